"""Answers about a solved round."""

import struct
from collections.abc import Iterator, Mapping
from itertools import product

from ....engine.cards import ACE, RANKS
from ....engine.syn.rules import SynRules
from ....engine.syn.view import KEPT
from .situation import History, Situation
from .table import CELL, CELL_BYTES, IMPOSSIBLE, PAGE_BYTES, SCALE, StoredSolution

_read_cell = struct.Struct(CELL).unpack_from


class Solution:
    """An equilibrium of one round, each seat minimizing its chance of holding a losing card."""

    def __init__(self, table: StoredSolution, rules: SynRules) -> None:
        self.players = len(table.loss)
        self.loss = table.loss
        """By acting order, the chance of losing the round."""
        self.exploitability = table.exploitability
        """The most that any one seat could cut its chance of losing by playing otherwise."""
        self.loser_sets: Mapping[tuple[int, ...], float] = dict(table.loser_sets)
        """The chance that exactly the seats at these indexes in acting order lose."""
        self.chart = table.chart
        self._pages = table.pages
        self._starts = {
            (alike, kings): page * PAGE_BYTES
            for page, (history, kings) in enumerate(table.turns)
            for alike in _played_alike(history, kings if rules.block == "stops" else ())
        }

    def swap_chance(self, situation: Situation) -> float:
        """How often to swap, or as the dealer to cut."""
        return self._cell(situation)[0] / SCALE

    def loss_chances(self, situation: Situation) -> tuple[float, float]:
        """The chance of losing if the seat keeps, and if it swaps. Later seats play perfectly."""
        _, if_keep, if_swap = self._cell(situation)
        return if_keep / SCALE, if_swap / SCALE

    def situations(self) -> Iterator[Situation]:
        """Every situation that some deal and some legal moves lead to, in acting order."""
        for history, kings in sorted(self._starts, key=lambda turn: len(turn[0])):
            start = self._starts[history, kings]
            cells = struct.iter_unpack(CELL, self._pages[start : start + PAGE_BYTES])
            for (dealt, holding), cell in zip(product(RANKS, RANKS), cells, strict=True):
                if cell[0] != IMPOSSIBLE:
                    yield Situation(history, kings, dealt, holding)

    def _cell(self, situation: Situation) -> tuple[int, int, int]:
        start = self._starts.get((situation.history, situation.kings))
        if start is not None and situation.dealt in RANKS and situation.holding in RANKS:
            index = (situation.dealt - ACE) * len(RANKS) + situation.holding - ACE
            cell = _read_cell(self._pages, start + index * CELL_BYTES)
            if cell[0] != IMPOSSIBLE:
                return cell
        raise KeyError(f"no deal for {self.players} seats leads to {situation}")


def _played_alike(history: History, kings: tuple[int, ...]) -> Iterator[History]:
    """The histories that share a page. A swap into a face-up King is the same as a keep."""
    choices: list[History] = [
        (KEPT, "blocked") if place + 1 in kings else (play,) for place, play in enumerate(history)
    ]
    return product(*choices)
