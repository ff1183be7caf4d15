"""Advice on a pile game, from what would have changed it."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Final, Literal, NamedTuple, get_args

from ...ai.level import MATCHED, RATINGS, LevelName
from ...common.text.words import article_for, count_of, listed
from ...engine.ers.patterns import Pattern
from ...engine.events import Seat
from ..header import Header
from .lost_piles import Loss
from .slap_review import SlapReview

GAINS_MS: Final = (20, 40, 60, 80, 100, 150)
"""The gains in speed to advise. The least that wins most of what the last would is named."""
RATING_STEP: Final = 200
_LEVELS: Final = get_args(LevelName)
HABIT: Final = 3
"""How many patterns must be left unslapped before that is called a habit."""

Cause = Literal["not_slapping", "one_pattern", "misses", "false_slaps", "speed"]


class Finding(NamedTuple):
    cause: Cause
    cards: int
    """About how many cards it cost."""
    words: str


def findings_for(review: SlapReview, seat: Seat) -> list[Finding]:
    """What went wrong for a seat, with what cost most first."""
    losses, result = review.losses[seat], review.replay.result
    findings = [*_patterns_left(review, seat), *_false_slaps(losses)]
    if not (result and seat in result.winners):
        findings += _speed(losses, review.replay.header.rules.patterns)
    return sorted(findings, key=lambda finding: -finding.cards)


def advice_for(review: SlapReview, seat: Seat) -> list[str]:
    """The advice for a seat, with what was worth most first and a change of level last."""
    lines = [finding.words for finding in findings_for(review, seat)]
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


def _patterns_left(review: SlapReview, seat: Seat) -> Iterator[Finding]:
    """The patterns that a seat did not go for: as one habit if it is that, or else by kind."""
    seen, patterns = review.stats[seat].seen, review.replay.header.rules.patterns
    left = [loss for loss in review.losses[seat] if loss.was_left]
    by_kind = {each.name: [loss for loss in left if loss.pattern == each.name] for each in patterns}
    shunned = [name for name, own in by_kind.items() if _is_habit(own, seen.get(name, 0))]
    chances = sum(seen.values())
    if len(shunned) == 1 and len(seen) > 1:
        others_left = len(left) - len(by_kind[shunned[0]])
        is_general = 2 * others_left > chances - seen[shunned[0]]
    else:
        is_general = _is_habit(left, chances)
    if is_general:
        count = f"{len(left)} of {count_of(chances, 'pattern')}"
        tip = f"Slap every {_titles(patterns, 'and')}, even if you may be late."
        yield Finding(
            "not_slapping", _cards(left), f"You did not go for {count}, {_cost(left)}. {tip}"
        )
        return
    too_soon = 0
    for pattern in patterns:
        own = by_kind[pattern.name]
        missed = [loss for loss in own if loss.kind == "missed"]
        times = count_of(seen.get(pattern.name, 0), "time")
        if pattern.name in shunned:
            what = f"You did not go for the {pattern.title} {len(own)} of {times}"
            yield Finding("one_pattern", _cards(own), f"{what}, {_cost(own)}. {pattern.tip}")
            continue
        too_soon += len(own) - len(missed)
        if missed:
            what = f"The {pattern.title} was missed {len(missed)} of {times}"
            yield Finding("misses", _cards(missed), f"{what}, {_cost(missed)}. {pattern.tip}")
    if too_soon:
        count = count_of(too_soon, "pattern")
        yield Finding(
            "speed", 0, f"You did not slap {count}, which went too soon to count as missed."
        )


def _is_habit(left: Sequence[Loss], chances: int) -> bool:
    return len(left) >= HABIT and 2 * len(left) > chances


def _false_slaps(losses: Sequence[Loss]) -> Iterator[Finding]:
    if false := [loss for loss in losses if loss.kind == "false"]:
        cards, slaps = _cards(false), count_of(len(false), "false slap")
        cost = f"cost {count_of(cards, 'card')}" if cards else "cost no cards"
        yield Finding(
            "false_slaps", cards, f"{slaps} {cost}. Read the card before your hand moves."
        )


def _speed(losses: Sequence[Loss], patterns: Sequence[Pattern]) -> Iterator[Finding]:
    races = [loss for loss in losses if loss.is_lost_race and loss.cards]
    if not races:
        return
    if any(loss.untimed for loss in races):
        # No slap was timed, so nothing can be said of how much speed was lacking.
        count, worth = count_of(len(races), "pattern"), count_of(_cards(races), "card")
        yield Finding("speed", _cards(races), f"Others were first to {count}, worth {worth}.")
        return

    def won_by(gain: int) -> list[Loss]:
        return [loss for loss in races if (loss.late_by or 0) < gain]

    within_reach, tip = won_by(GAINS_MS[-1]), _how_to_be_quicker(patterns)
    if 2 * len(within_reach) >= len(races):
        gain = next(ms for ms in GAINS_MS if 2 * len(won_by(ms)) >= len(within_reach))
        more, cards = count_of(len(won_by(gain)), "more race"), _cards(won_by(gain))
        what = f"{gain} ms faster would have won {more}, worth about {count_of(cards, 'card')}"
        yield Finding("speed", cards, f"{what}. {tip}")
    else:
        margin = median(loss.late_by or 0 for loss in races)
        what = f"You lost {count_of(len(races), 'race')} by about {margin:.0f} ms"
        yield Finding("speed", _cards(races), f"{what}, {_cost(races)}. {tip}")


def _how_to_be_quicker(patterns: Sequence[Pattern]) -> str:
    """A pattern of several cards can be seen coming. One of a single card cannot."""
    if foreseen := [each for each in patterns if each.depth > 1 or each.uses_first_card]:
        titles = _titles(foreseen, "or")
        return f"Before each flip, think what would make {article_for(titles)} {titles}."
    return f"Keep a finger ready, and watch only for the {_titles(patterns, 'or')}."


def _titles(patterns: Sequence[Pattern], joiner: str) -> str:
    return listed([each.title for each in patterns], joiner)


def _cards(losses: Sequence[Loss]) -> int:
    return sum(loss.cards for loss in losses)


def _cost(losses: Sequence[Loss]) -> str:
    cards = _cards(losses)
    return f"which gave up {count_of(cards, 'card')}" if cards else "but that cost no cards"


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
