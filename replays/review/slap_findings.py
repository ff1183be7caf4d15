"""What went wrong for a seat in a pile game, with the real cause first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Final, Literal, NamedTuple

from ...common.text.words import count_of, listed
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from .lost_piles import Loss
from .slap_review import SlapReview
from .slap_stats import SlapStats

GAINS_MS: Final = (20, 40, 60, 80, 100, 150)
"""The gains in speed to advise. The least that wins most of what the last would is named."""
STOP_MS: Final = 150
"""How long it takes to stop a hand that is on its way."""
HABIT: Final = 1 / 3
"""The share of patterns left alone, or of slaps that were false, that makes a habit."""
FLEETING_MS: Final = 250
"""A pattern that went sooner than this was gone before anyone could react."""
MOST_NAMED: Final = 4

Cause = Literal["not_slapping", "one_pattern", "speed", "false_slaps"]


class Finding(NamedTuple):
    cause: Cause
    is_habit: bool
    """Whether it ran through the game. One slip on a big pile can cost more, but teaches less."""
    cards: int
    words: str
    """The first sentence names the cause, since a result may have room for no more."""


def findings_for(review: SlapReview, seat: Seat) -> list[Finding]:
    """Habits first, and then whatever cost the most cards."""
    rules, stats = review.replay.header.rules, review.stats[seat]
    losses = [loss for loss in review.losses[seat] if not _was_fleeting(loss)]
    left = _left_alone(losses, stats.median_ms)
    outrun = [loss for loss in losses if loss.kind == "beaten" and loss not in left]
    findings = [
        *_not_going(left, stats, rules),
        *_false_slaps(losses, stats.won, rules),
        *_speed(outrun, review, seat),
    ]
    return sorted(findings, key=lambda finding: (not finding.is_habit, -finding.cards))


def _was_fleeting(loss: Loss) -> bool:
    return loss.was_left and not loss.is_mistake and (loss.gone_ms or 0) < FLEETING_MS


def _left_alone(losses: Sequence[Loss], usual_ms: float | None) -> list[Loss]:
    """The patterns that a seat never went for.

    Someone slow who sees the pile go may stop their hand, so a pattern that went well before
    their usual time is not one of them. Their latest slap shows how late they still follow through.
    """
    stop_ms = max([STOP_MS, *(loss.late_by or 0 for loss in losses)])
    least_ms = (usual_ms or 0) - stop_ms
    return [
        loss
        for loss in losses
        if loss.kind == "missed" or (loss.was_left and (loss.gone_ms or 0) >= least_ms)
    ]


def _not_going(left: Sequence[Loss], stats: SlapStats, rules: ErsRules) -> Iterator[Finding]:
    if not left:
        return
    seen = stats.seen
    kinds, total = Counter(loss.pattern for loss in left if loss.pattern), sum(seen.values())
    commonest, count = kinds.most_common(1)[0]
    goes_for_others = len(left) - count < HABIT * (total - seen[commonest])
    is_blind_spot = goes_for_others and len(stats.reactions.get(commonest, ())) < HABIT * count
    if len(left) > max(1, HABIT * total) and not is_blind_spot:
        what = f"You did not go for {len(left)} of {count_of(total, 'pattern')}, {_cost(left)}."
        yield Finding("not_slapping", True, _cards(left), f"{what} {_tip(left, rules)}")
        return
    for name, count in kinds.items():
        these, pattern = [loss for loss in left if loss.pattern == name], rules.pattern(name)
        times = f"{count} of {count_of(seen[name], 'time')}"
        what = f"You did not go for the {pattern.title} {times}, {_cost(these)}."
        is_habit = count > max(1, HABIT * seen[name])
        yield Finding("one_pattern", is_habit, _cards(these), f"{what} {pattern.tip}")


def _false_slaps(losses: Sequence[Loss], won: int, rules: ErsRules) -> Iterator[Finding]:
    if not (false := [loss for loss in losses if loss.kind == "false"]):
        return
    cards, slaps = _cards(false), won + sum(loss.slapped for loss in losses)
    cost = count_of(cards, "card") if cards else "no cards"
    wanted = f"one of the {len(rules.patterns)} patterns"
    if len(rules.patterns) <= MOST_NAMED:
        wanted = listed([f"the {pattern.title}" for pattern in rules.patterns], "or")
    what = f"{count_of(len(false), 'false slap')} cost {cost}."
    remedy = f"Wait until you see {wanted}."
    yield Finding("false_slaps", len(false) > max(1, HABIT * slaps), cards, f"{what} {remedy}")


def _speed(outrun: Sequence[Loss], review: SlapReview, seat: Seat) -> Iterator[Finding]:
    """What slowness cost. It is a habit in a seat that won less than an even share."""
    replay, stats = review.replay, review.stats[seat]
    tries = stats.won + len(outrun)
    is_habit = stats.won * len(review.stats) < tries
    is_winner = replay.result and seat in replay.result.winners
    if not _cards(outrun) or (is_winner and not is_habit):
        return
    remedy = _tip(outrun, replay.header.rules)
    if replay.header.mode == "typed":
        what = f"Others were first to {count_of(len(outrun), 'pattern')}, {_cost(outrun)}."
        yield Finding("speed", is_habit, _cards(outrun), f"{what} {remedy}")
        return
    races = [loss for loss in outrun if loss.slapped]
    if _cards(races):
        lost = f"You lost {len(races)} of {count_of(stats.won + len(races), 'race')}"
        yield Finding("speed", is_habit, _cards(races), f"{lost}, {_margin(races)}. {remedy}")
    if _cards(gone := [loss for loss in outrun if not loss.slapped]):
        took = median(loss.gone_ms or 0 for loss in gone)
        what = (
            f"You were too slow to slap {count_of(len(gone), 'pattern')}, gone in about"
            f" {took:.0f} ms against your usual {stats.median_ms:.0f}."
        )
        yield Finding("speed", is_habit, _cards(gone), f"{what} {remedy}")


def _margin(races: Sequence[Loss]) -> str:
    """How much more speed these lost races called for."""

    def won_by(gain: int) -> list[Loss]:
        return [loss for loss in races if (loss.late_by or 0) < gain]

    within_reach = won_by(GAINS_MS[-1])
    if 2 * len(within_reach) < len(races) or not _cards(within_reach):
        return f"by about {median(loss.late_by or 0 for loss in races):.0f} ms"
    gain = next(ms for ms in GAINS_MS if 2 * _cards(won_by(ms)) >= _cards(within_reach))
    worth = count_of(_cards(won_by(gain)), "card")
    return f"and {gain} ms faster would have won {len(won_by(gain))}, worth about {worth}"


def _tip(losses: Sequence[Loss], rules: ErsRules) -> str:
    """How to see the pattern coming that these losses were most often on."""
    [(name, _)] = Counter(loss.pattern for loss in losses if loss.pattern).most_common(1)
    pattern = rules.pattern(name)
    if len(rules.patterns) == 1:
        return pattern.tip
    return f"Start with the {pattern.title}. {pattern.tip}"


def _cards(losses: Sequence[Loss]) -> int:
    return sum(loss.cards for loss in losses)


def _cost(losses: Sequence[Loss]) -> str:
    cards = _cards(losses)
    return f"which gave up {count_of(cards, 'card')}" if cards else "but that cost no cards"
