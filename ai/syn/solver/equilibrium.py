"""The search for a strategy that no seat wants to leave, in any situation."""

from math import log
from typing import Final, NamedTuple

import numpy as np

from ....common.progress import progress_between, report_progress
from .evaluation import Evaluation
from .hands import Floats
from .table import SCALE
from .tree import Tree


class Precision(NamedTuple):
    slip: float
    """The chance, as the seats believe, that each earlier move was a coin toss.

    That gives a meaning to moves that the solution never makes, such as swapping a Queen away.
    """
    gain: float
    """The most that a seat should save, over all deals, by a best response."""
    move: float
    """The most that a move in the solution should cost. The coach's line for a mistake is 0.01."""


PRECISION: Final = Precision(slip=1e-3, gain=2e-5, move=0.002)
TWO_SEAT_PRECISION: Final = Precision(slip=1e-6, gain=1e-8, move=0.002)
"""Two seats cost nothing to solve, and a larger slip would shift Le Her's famous 3/8."""
MAX_PASSES: Final = 400

_FIRST_STEP: Final = 4.0
_LONGEST_STEP: Final = 1e4
_SPEED_UP: Final = 1.1
_SLOW_DOWN: Final = 0.6
_LOOK_AHEAD: Final = 3
_FURTHER_AHEAD: Final = 6
_BIAS_TO_KEEP: Final = 1e-9
"""Settles exact ties, which rounding errors would otherwise decide."""


def find_equilibrium(tree: Tree) -> Evaluation:
    """The first strategy within tolerance, or else the closest one seen."""
    precision = TWO_SEAT_PRECISION if tree.players == 2 else PRECISION
    best = _search(tree, precision, _LOOK_AHEAD)
    if best.worst_move() > precision.move:
        with progress_between(1, 1):
            again = _search(tree, precision, _FURTHER_AHEAD)
        return min(best, again, key=Evaluation.worst_move)
    return best


def _search(tree: Tree, precision: Precision, look_ahead: int) -> Evaluation:
    def miss(evaluation: Evaluation) -> float:
        """How many times its tolerance the worse of the two errors is, or 1 if both are within."""
        gain = float(evaluation.gain().max())
        return max(gain / precision.gain, evaluation.worst_move() / precision.move, 1)

    climber = Climber(tree.size, look_ahead)
    best = latest = Evaluation(tree, climber.strategy(), precision.slip)
    first_miss = best_miss = miss(best)
    for done in range(MAX_PASSES):
        if best_miss == 1:
            break
        report_progress(max(done / MAX_PASSES, 1 - log(best_miss) / log(first_miss)))
        climber.climb(latest.if_keep - latest.if_swap - _BIAS_TO_KEEP)
        latest = Evaluation(tree, climber.strategy(), precision.slip)
        if (latest_miss := miss(latest)) < best_miss:
            best, best_miss = latest, latest_miss
    return best


class Climber:
    """Optimistic gradient steps on each situation's swap chance, each with its own step length.

    Unlike the average that CFR converges in, these reach exactly 0 and 1, so no trace of a bad
    move is left for a bot to sample.
    """

    def __init__(self, size: int, look_ahead: int) -> None:
        self._look_ahead = look_ahead
        self._swap: Floats = np.zeros(size)
        self._step: Floats = np.full(size, _FIRST_STEP)
        self._saving: Floats = np.zeros(size)

    def strategy(self) -> Floats:
        """The strategy to try next, rounded as a table stores it."""
        # Looking ahead stops two seats that outguess each other from circling forever.
        ahead = np.clip(self._swap + self._look_ahead * self._step * self._saving, 0, 1)
        return np.round(ahead * SCALE) / SCALE

    def climb(self, saving: Floats) -> None:
        """Take a step. `saving` is how much better swapping was than keeping, at `strategy()`."""
        overshot = saving * self._saving < 0
        on_its_way = self.strategy() != (saving > 0)
        change = np.select([overshot, on_its_way], [_SLOW_DOWN, _SPEED_UP], 1)
        self._step = np.minimum(self._step * change, _LONGEST_STEP)
        self._swap = np.clip(self._swap + self._step * saving, 0, 1)
        self._saving = saving
