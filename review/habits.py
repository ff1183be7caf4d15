"""What a person tends to do in each part of the strategy chart."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from msgspec import Struct

from ..ai.syn.chart_words import Cell, a_rank, in_place
from ..ai.syn.coach import review_game
from ..ai.syn.solver.table import table_name
from ..engine.progress import Progress
from ..engine.syn.rules import SynRules
from ..replays.index import Index, scan
from ..replays.replay import Replay


class Move(Struct, frozen=True, array_like=True):
    name: str
    table: str
    """The size of the round and its rules."""
    cell: Cell
    rank: int
    swapped: bool
    cost: float


def _moves_in(replay: Replay[Any]) -> list[Move]:
    header, rules = replay.header, replay.header.rules
    if not isinstance(rules, SynRules) or not header.people or not replay.in_records:
        return []
    review = review_game(rules, len(header.seats), replay.finished_rounds().events)
    return [
        Move(
            name=header.names[each.seat],
            table=table_name(len(each.view.order), rules),
            cell=Cell.of(each.view),
            rank=each.view.holding.rank,
            swapped=each.swapped,
            cost=each.cost,
        )
        for each in review.decisions
        if each.seat in header.people and not each.away
    ]


MOVES: Final = Index("moves", list[Move], _moves_in)


def moves_of(
    person: str, folder: Path, rules: SynRules, seats: int, progress: Progress | None = None
) -> list[Move]:
    """In rounds of this size, under these rules."""
    table, games = table_name(seats, rules), MOVES.look_up(folder, scan(folder), progress).values()
    moves = (move for game in games if isinstance(game, list) for move in game)
    return [move for move in moves if (move.name, move.table) == (person, table)]


def bad_habits(moves: Sequence[Move], seats: int) -> list[str]:
    """The costliest first."""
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
