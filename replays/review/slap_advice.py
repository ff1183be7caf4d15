"""Advice on a pile game, from what would have changed it."""

from collections.abc import Iterator, Sequence
from typing import Final, get_args

from ...ai.level import MATCHED, RATINGS, LevelName
from ...common.text.words import count_of
from ...engine.events import Seat
from ..header import Header
from .lost_piles import Loss
from .slap_review import SlapReview

GAINS_MS: Final = (20, 40, 60, 80, 100, 150)
"""The gains in speed to advise. The least that wins most of what the last would is named."""
RATING_STEP: Final = 200
_LEVELS: Final = get_args(LevelName)


def advice_for(review: SlapReview, seat: Seat) -> list[str]:
    """The advice for a seat, with what was worth most first and a change of level last."""
    losses, result = review.losses[seat], review.replay.result
    findings = [*_misses(review, seat), *_false_slaps(losses)]
    if not (result and seat in result.winners):
        findings += _speed(losses)
    lines = [line for _, line in sorted(findings, key=lambda finding: -finding[0])]
    if not lines and not review.stats[seat].seen:
        lines.append("No pattern came up to slap.")
    return [*(lines or ["No misses and no false slaps."]), *_change_of_level(review, seat)]


def main_advice(review: SlapReview, seat: Seat) -> str:
    return " ".join([advice_for(review, seat)[0], *_change_of_level(review, seat)])


def slap_verdict(review: SlapReview, seat: Seat) -> str:
    stats = review.stats[seat]
    speed = f", at about {stats.median_ms:.0f} ms" if stats.median_ms else ""
    patterns = count_of(sum(stats.seen.values()), "pattern")
    return f"Won {stats.won} of {patterns}{speed}. {main_advice(review, seat)}"


def _misses(review: SlapReview, seat: Seat) -> Iterator[tuple[int, str]]:
    seen = review.stats[seat].seen
    misses = [loss for loss in review.losses[seat] if loss.kind == "missed"]
    for name in dict.fromkeys(loss.pattern for loss in misses if loss.pattern):
        missed = [loss for loss in misses if loss.pattern == name]
        cards = sum(loss.cards for loss in missed)
        pattern = review.replay.header.rules.pattern(name)
        times = f"{len(missed)} of {count_of(seen[name], 'time')}"
        cost = f"which gave up {count_of(cards, 'card')}" if cards else "but that cost no cards"
        yield cards, f"The {pattern.title} was missed {times}, {cost}. {pattern.tip}"


def _false_slaps(losses: Sequence[Loss]) -> Iterator[tuple[int, str]]:
    if false := [loss for loss in losses if loss.kind == "false"]:
        cards, slaps = sum(loss.cards for loss in false), count_of(len(false), "false slap")
        cost = f"cost {count_of(cards, 'card')}" if cards else "cost no cards"
        yield cards, f"{slaps} {cost}. Read the card before your hand moves."


def _speed(losses: Sequence[Loss]) -> Iterator[tuple[int, str]]:
    beaten = [loss for loss in losses if loss.kind == "beaten" and loss.cards]
    if any(loss.untimed for loss in beaten):
        cards = sum(loss.cards for loss in beaten)
        patterns, worth = count_of(len(beaten), "pattern"), count_of(cards, "card")
        # No slap was timed, so nothing can be said of how much speed was lacking.
        line = f"Others were first to {patterns}, worth {worth}."
        yield cards, line
        return

    def won_by(gain: int) -> list[Loss]:
        return [loss for loss in beaten if loss.late_by is not None and loss.late_by < gain]

    if within_reach := won_by(GAINS_MS[-1]):
        gain = next(ms for ms in GAINS_MS if 2 * len(won_by(ms)) >= len(within_reach))
        races, cards = len(won_by(gain)), sum(loss.cards for loss in won_by(gain))
        yield (
            cards,
            f"{gain} ms faster would have won {count_of(races, 'more race')}, worth about"
            f" {count_of(cards, 'card')}. Before each flip, think what would make a pattern.",
        )
    elif late := sum(loss.late_by is not None for loss in beaten):
        yield 0, f"{count_of(late, 'slap')} came at least {GAINS_MS[-1]} ms too late."
    if unslapped := sum(loss.late_by is None for loss in beaten):
        patterns = count_of(unslapped, "pattern")
        yield 0, f"You did not slap {patterns}, which went too soon to count as missed."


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
