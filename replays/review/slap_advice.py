"""Advice on a pile game, from what would have changed it."""

from collections.abc import Iterator, Sequence
from typing import Final

from ...common.text.words import count_of
from ...engine.events import Seat
from .lost_piles import Loss
from .routs import after_a_rout
from .slap_review import SlapReview

GAINS_MS: Final = (20, 40, 60, 80, 100, 150)
"""What looking ahead can gain. Advice names the least that wins most of what the last would."""


def advice_for(review: SlapReview, seat: Seat) -> list[str]:
    """What was worth most comes first, and a change of level last."""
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
    advice = after_a_rout(review, seat)
    return [advice] if advice else []
