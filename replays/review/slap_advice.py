"""Advice on a pile game, from what would have changed it."""

from typing import Final, get_args

from ...ai.level import MATCHED, RATINGS, LevelName
from ...common.text.words import count_of
from ...engine.events import Seat
from ..header import Header
from .slap_findings import findings_for
from .slap_review import SlapReview

RATING_STEP: Final = 200
_LEVELS: Final = get_args(LevelName)


def advice_for(review: SlapReview, seat: Seat) -> list[str]:
    """The advice for a seat, with the real cause first and a change of level last."""
    findings = findings_for(review, seat)
    lines = [finding.words for finding in findings]
    if not findings and not review.stats[seat].seen:
        lines = ["No pattern came up to slap."]
    elif all(finding.cause == "speed" and not finding.is_habit for finding in findings):
        lines.insert(0, "No misses and no false slaps.")  # Everyone loses some races.
    return [*lines, *_change_of_level(review, seat)]


def main_advice(review: SlapReview, seat: Seat) -> str:
    return " ".join([advice_for(review, seat)[0], *_change_of_level(review, seat)])


def slap_verdict(review: SlapReview, seat: Seat) -> str:
    stats = review.stats[seat]
    speed = f", at about {stats.median_ms:.0f} ms" if stats.median_ms else ""
    patterns = count_of(sum(stats.seen.values()), "pattern")
    return f"Won {stats.won} of {patterns}{speed}. {main_advice(review, seat)}"


def _change_of_level(review: SlapReview, seat: Seat) -> list[str]:
    advice = advice_on_level(review, seat)
    return [advice] if advice else []


def advice_on_level(review: SlapReview, seat: Seat) -> str | None:
    """What to try after a game that was never in doubt, if this person can change anything."""
    header = review.replay.header
    # A lesson is scripted, and a take-over was partly played by someone else.
    if seat not in header.people or not header.rules.slaps or header.guided or header.origin:
        return None
    if not (way := _one_sided(review, seat)):
        return None
    if _chose_the_bots(header) and (advice := _other_level(header, way)):
        return advice
    return "That was a rout. The trainer's slap drill is good practice." if way < 0 else None


def _chose_the_bots(header: Header) -> bool:
    """Whether one person picked the bots, and not the ladder, a tournament or friends."""
    alone = len(header.people) == 1 and not header.guests
    return alone and not header.rung and header.mode in ("game", "practice")


def _other_level(header: Header, way: int) -> str | None:
    bots = [player for player in header.seats if player.bot]
    levels = {player.level or "normal" for player in bots}
    level = next(iter(levels)) if len(levels) == 1 else ""
    if level in _LEVELS and 0 <= (place := _LEVELS.index(level) + way) < len(_LEVELS):
        return f"That was a rout. Try the {_LEVELS[place]} level."
    if level.isdecimal() and (rating := int(level) + way * RATING_STEP) in RATINGS:
        return f"That was a rout. Try a rating of {rating} as the level."
    if any(player.plugin for player in bots):
        return None  # A plug-in cannot be matched.
    if level != MATCHED:
        return "That was a rout. Try the level that is matched to you."
    if header.mode == "practice":
        return None  # The matching learns nothing from it.
    return f"That was a rout, so the next bots will be {'quicker' if way > 0 else 'slower'}."


def _one_sided(review: SlapReview, seat: Seat) -> int:
    """1 for a win that was never in doubt, -1 for such a loss, and otherwise 0."""
    result, counts = review.replay.result, [each for _, each in review.cards]
    if not result or not result.winners:
        return 0
    slapped, fair = sum(stats.won for stats in review.stats.values()), 1 / len(review.stats)
    share = review.stats[seat].won / slapped if slapped else fair
    if seat in result.winners:
        led_all_through = all(each[seat] == max(each.values()) for each in counts[1:])
        took_all = result.reason == "all_cards"
        return int(share > fair + (1 - fair) / 2 or (led_all_through and took_all))
    return -int(share < fair / 2 and counts[-1][seat] < counts[0][seat] / 2)
