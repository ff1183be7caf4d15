"""A person's mistakes in a game, and the habits that they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Final

from msgspec import Struct

from ...ai.ers.perception import pattern_on
from ...ai.syn.chart_words import Cell, in_place
from ...ai.syn.coach import Review
from ...ai.syn.solver.table import table_name
from ...engine.cards import Card, a_rank
from ...engine.ers.patterns import Pattern
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ...engine.rules import Family
from ...engine.syn.rules import SynRules
from ..replay import Replay
from .lost_piles import losses_in
from .takeovers import review_swaps

LONGEST_RUN: Final = 6


class Mistake(Struct, frozen=True, array_like=True, gc=False):
    key: str
    """A name for it that stays the same if the file is renamed or copied."""
    seat: Seat
    event: int
    cost: float
    """What it cost, as a share of all of a player's lives, or of all the cards."""


def mistakes_in(replay: Replay[Any], seats: Sequence[Seat]) -> list[Mistake]:
    """These seats' mistakes, in the order that they were made."""
    header = replay.header
    found = [] if replay.sealed else sorted(_FINDERS[header.family](replay.finished_rounds()))
    game = f"{header.started.isoformat()} {header.seed % 10**6}"
    return [
        Mistake(f"{game} {event} {seat}", seat, event, cost)
        for event, seat, cost in found
        if seat in seats
    ]


def _decisions(replay: Replay[SynRules]) -> Iterator[tuple[int, Seat, float]]:
    rules = replay.header.rules
    for each in review_swaps(replay).decisions:
        if each.cost:
            yield each.event, each.seat, each.cost_in_lives / rules.lives


def _slaps(replay: Replay[ErsRules]) -> Iterator[tuple[int, Seat, float]]:
    rules = replay.header.rules
    for seat, losses in losses_in(replay).items():
        for loss in losses:
            if loss.is_mistake:
                yield loss.event, seat, loss.cards / len(rules.deck)


_FINDERS: Final[dict[Family, Any]] = {"syn": _decisions, "ers": _slaps}


def run_before(pile: tuple[Card, ...], patterns: Sequence[Pattern]) -> tuple[Card, ...]:
    """The pile's last few cards, cut so that they end as it did and make no pattern sooner."""

    def plays_alike(run: tuple[Card, ...]) -> bool:
        sooner = any(pattern_on(run[:size], patterns) for size in range(1, len(run)))
        return not sooner and pattern_on(run, patterns) is pattern_on(pile, patterns)

    longest = max([LONGEST_RUN, *(pattern.depth for pattern in patterns)])
    sizes = range(min(len(pile), longest), 0, -1)
    runs = [*(pile[-size:] for size in sizes), *((pile[0], *pile[-size:]) for size in sizes[1:])]
    return next(filter(plays_alike, runs), pile[-longest:])


class GradedMove(Struct, frozen=True, array_like=True, gc=False):
    """One graded decision, and its cell in the strategy chart."""

    seat: Seat
    table: str
    """The size of the round and its rules."""
    cell: Cell
    rank: int
    swapped: bool
    cost: float


def moves_in(review: Review, seats: Sequence[Seat]) -> list[GradedMove]:
    return [
        GradedMove(
            seat=each.seat,
            table=table_name(len(each.view.order), each.view.rules),
            cell=Cell.of(each.view),
            rank=each.view.holding.rank,
            swapped=each.swapped,
            cost=each.cost,
        )
        for each in review.decisions
        if each.seat in seats and each.counts
    ]


def bad_habits(moves: Sequence[GradedMove], seats: int) -> list[str]:
    """A sentence for each kind of mistake among the moves, the costliest first."""
    costs: Counter[tuple[int, int, bool]] = Counter()
    for move in moves:
        costs[move.cell.place, move.rank, move.swapped] += round(1000 * move.cost)
    lines = []
    for (place, rank, swapped), _ in (+costs).most_common():
        held = [move for move in moves if (move.cell.place, move.rank) == (place, rank)]
        wrong = sum(move.cost > 0 and move.swapped == swapped for move in held)
        verb = "keep" if not swapped else "cut" if place == seats - 1 else "swap"
        where, card = in_place(place, seats), a_rank(rank)
        if wrong > 1:
            lines.append(f"{where} you {verb} {card} too often: {wrong} times in {len(held)}.")
        else:
            lines.append(f"{where} you once chose to {verb} {card}, which was a mistake.")
    return lines
