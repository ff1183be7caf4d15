"""Fits a threshold bot to someone's swaps. Each possible bot is weighed by how well it agrees."""

from collections.abc import Sequence
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from ...ai.syn.bot import HUMAN_SIZED_RANKS
from ...engine.cards import KING
from ...engine.syn.view import SynView

_ODDS_OF_LIMITS: Final[dict[str, dict[float, float]]] = {
    "swap_at_or_below": dict.fromkeys(range(KING + 1), 1),
    "dealer_shift": {-2: 1, -1: 3, 0: 20, 1: 5, 2: 2},
    "last_life_shift": {**dict.fromkeys(range(-4, 7), 0.7), -1: 3, 0: 20, 1: 3},
    "seat_shift": {-0.5: 1, 0: 20, 0.3: 1, 0.7: 2, 1: 1},
    "table_shift": {0: 20, 0.5: 3, 1: 1},
    "grudge_shift": {0: 20, 3: 1},
}
"""Each value, with how likely it is before any game is seen. Most people have few quirks."""
_ODDS_OF_NOISE: Final[dict[str, dict[float, float]]] = {
    "reads_swaps": {0: 3, 0.3: 1, 0.7: 1, 1: 3},
    "whim_rate": {0: 6, 0.04: 3, 0.12: 1, 0.25: 1, 0.4: 0.5},
    "fallibility": {0: 2, 0.5: 1, 1: 2},
}
_SLIP: Final = 0.002
"""The chance of a wrong key, which even the steadiest player may press."""


class SeenTurn(NamedTuple):
    view: SynView
    swapped: bool
    faces_enemy: bool
    """The next seat is the one that cost this seat its latest life."""


class Guess(NamedTuple):
    value: float
    chance: float
    """The chance that it is the best value tried, and no more than the moves alone make it."""


def fit_swaps(moves: Sequence[SeenTurn], mistake_rate: float) -> dict[str, Guess]:
    """Guess each setting, for a bot that will usually play at a level with `mistake_rate`."""
    rank = np.array([v.rules.value(v.holding.rank) for v, _, _ in moves])
    is_highest = np.array([v.holding.rank == v.rules.ranks[-1] for v, _, _ in moves])
    swapped = np.array([turn.swapped for turn in moves])
    got_higher = rank > [v.rules.value((v.dealt or v.holding).rank) for v, _, _ in moves]
    # Moves with the same shifts have the same limit, so each such group is looked up once.
    shifts, group = np.unique([*map(_what_shifts_apply, moves)], axis=0, return_inverse=True)
    in_group = np.eye(len(shifts))[group.ravel()]
    limits = np.floor(np.array(list(product(*_ODDS_OF_LIMITS.values()))) @ shifts.T + 0.5)
    limits, any_limit = limits.clip(0, KING).astype(int), np.arange(KING + 1)[:, None]
    is_close = (any_limit - HUMAN_SIZED_RANKS < rank) & (rank <= any_limit + HUMAN_SIZED_RANKS)
    is_close &= rank <= KING

    scores = []
    for reads, whims, fallibility in product(*_ODDS_OF_NOISE.values()):
        swaps = _flipped(rank <= any_limit, is_close * fallibility * mistake_rate)
        swaps = _flipped(swaps, ~is_highest * whims) * (1 - reads * got_higher)
        by_limit = np.log(_flipped(np.where(swapped, swaps, 1 - swaps), _SLIP))
        scores.append(np.take_along_axis(by_limit @ in_group, limits, axis=0).sum(axis=1))
    settings = _ODDS_OF_NOISE | _ODDS_OF_LIMITS
    odds = np.exp(np.array(scores) - np.max(scores)).reshape([len(v) for v in settings.values()])
    for prior in np.ix_(*(np.array(list(values.values())) for values in settings.values())):
        odds *= prior

    guesses = {}
    for axis, (key, values) in enumerate(settings.items()):
        by_value = np.moveaxis(odds, axis, 0).reshape(len(values), -1).sum(axis=1) / odds.sum()
        best = by_value.argmax()
        by_moves = by_value / np.array(list(values.values()))
        chance = min(by_value[best], by_moves[best] / by_moves.sum())
        guesses[key] = Guess(list(values)[best], float(chance))
    return {key: guesses[key] for key in (*_ODDS_OF_LIMITS, *_ODDS_OF_NOISE)}


def _what_shifts_apply(turn: SeenTurn) -> list[float]:
    """How many times each of `_ODDS_OF_LIMITS` counts toward the limit in this turn."""
    view = turn.view
    last_life = view.seat is not None and view.lives[view.seat] == 1
    return [
        1,
        view.target is None,
        last_life,
        len(view.history),
        4 - len(view.order),
        turn.faces_enemy,
    ]


def _flipped(chance: np.ndarray, rate: np.ndarray | float) -> np.ndarray:
    flipped: np.ndarray = chance * (1 - rate) + (1 - chance) * rate
    return flipped
