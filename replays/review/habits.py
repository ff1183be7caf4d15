"""What a person tends to do in each part of the strategy chart."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from ...ai.syn.chart_words import Cell, in_place
from ...ai.syn.coach import Review
from ...ai.syn.solver.table import table_name
from ...engine.cards import a_rank
from ...engine.events import Seat


class Move(Struct, frozen=True, array_like=True):
    """One graded decision, and its cell in the strategy chart."""

    seat: Seat
    table: str
    """The size of the round and its rules."""
    cell: Cell
    rank: int
    swapped: bool
    cost: float


def moves_in(review: Review, seats: Sequence[Seat]) -> list[Move]:
    return [
        Move(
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


def bad_habits(moves: Sequence[Move], seats: int) -> list[str]:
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
