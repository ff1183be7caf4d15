"""The chances of winning from every count of lives, worked out from the fewest lives upward."""

from functools import lru_cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from ....engine.syn.rules import SynRules
from .ending import ending_for
from .hands import Floats
from .store import solution_for


@lru_cache(maxsize=12)
def chances_by_lives(rules: SynRules, players: int, most: int) -> Floats:
    """[each place's lives less one..., place]: its chance of winning, at the start of a round."""
    if players == 1:
        return np.ones((most, 1))
    if players == 2:
        counts = range(1, most + 1)
        losses = [[ending_for(rules, (first, last)).loss for last in counts] for first in counts]
        wins: Floats = 1 - np.array(losses)
        return wins
    losers = dict(solution_for(players, rules).loser_sets)
    nobody = losers.pop((), 0.0)
    everyone = losers.get(tuple(range(players)), 0.0)

    ended = (_after_the_bus if rules.bus else _after_knockouts)(rules, players, most)
    replays_wipeouts = rules.wipeout == "replay" and not rules.bus
    by_row = ended.reshape(-1, players)
    strides = (most + 1) ** np.arange(players)[::-1]
    lives = np.indices((most,) * players).reshape(players, -1).T + 1
    totals = lives.sum(axis=1)
    chances = np.zeros(lives.shape)

    for total in range(players, players * most + 1):
        (states,) = np.nonzero(totals == total)
        rows = lives[states] @ strides
        decisive = np.zeros((len(states), players))
        for places, chance in losers.items():
            decisive += chance * by_row.take(rows - strides[list(places)].sum(), axis=0)

        # A round in which no life is lost only passes the deal, and enough of those come full
        # circle. So add up one lap, and scale it by the geometric series of laps.
        idle = nobody + (everyone if total == players and replays_wipeouts else 0)
        passed = np.ravel_multi_index(tuple(np.roll(lives[states] - 1, -1, 1).T), (most,) * players)
        chances[states] = decisive
        for _ in range(players - 1 if idle else 0):
            chances[states] = decisive + idle * np.roll(chances[passed], 1, axis=1)
        chances[states] /= 1 - idle**players
        by_row[rows] = np.roll(chances[passed], 1, axis=1)
    return chances.reshape(*(most,) * players, players)


def _deal_passed(chances: Floats) -> Floats:
    """The chances once the deal passes to the first survivor, who moves to the end of the order."""
    return np.roll(np.moveaxis(chances, -2, 0), 1, axis=-1)


def _after_the_bus(rules: SynRules, players: int, most: int) -> Floats:
    """As `_after_knockouts`, but whoever has no life left plays on with one, and the bus goes."""
    passed = _deal_passed(chances_by_lives(replace(rules, bus=False), players, most))
    ended = np.pad(passed, [*[(1, 0)] * players, (0, 0)], mode="edge")
    ended[(slice(1, None),) * players] = 0
    return ended


def _after_knockouts(rules: SynRules, players: int, most: int) -> Floats:
    """[each place's lives..., place]: the chances as a round ends, where some seat is now out."""
    ended = np.zeros((*(most + 1,) * players, players))
    for alive in product((False, True), repeat=players):
        places = [place for place in range(players) if alive[place]]
        if not places:
            ended[(0,) * players] = rules.wipeout == "share"
        elif len(places) < players:
            passed = _deal_passed(chances_by_lives(rules, len(places), most))
            ended[tuple(slice(1, None) if each else 0 for each in alive)][..., places] = passed
    return ended
