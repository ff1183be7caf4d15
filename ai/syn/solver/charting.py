"""Chooses the limits of a chart: for each seat and sight, the one that loses least."""

from collections import defaultdict

import numpy as np

from .chart import ALWAYS, NEVER, Chart, Sight, sight
from .evaluation import Evaluation
from .hands import Floats


class Charting:
    def __init__(self, players: int) -> None:
        # By seat and sight, then by held rank: how often it comes up, and what swapping saves.
        self._totals: dict[tuple[int, Sight], Floats] = defaultdict(lambda: np.zeros((2, 13)))
        self._saved_by_solution = np.zeros(players)

    def add(self, play: Evaluation, weight: float) -> None:
        chances = weight * play.chance
        savings = chances * (play.if_keep - play.if_swap)
        for turn in play.tree.turns:
            place = len(turn.history)
            if not turn.is_choice:
                continue
            self._saved_by_solution[place] += (savings * play.strategy)[turn.slots].sum()
            for slot, (dealt, held) in enumerate(turn.situations(), turn.slots.start):
                totals = self._totals[place, sight(turn.history, play.tree.kings, dealt, held)]
                totals[0, held] += chances[slot]
                totals[1, held] += savings[slot]

    def chart(self) -> Chart:
        limits: dict[Sight, dict[int, int]] = defaultdict(dict)
        cost = self._saved_by_solution.copy()
        for (place, seen), (chances, savings) in sorted(self._totals.items()):
            saved_by_limit = np.cumsum([0, *savings])
            limit = int(saved_by_limit.round(12).argmax())
            cost[place] -= saved_by_limit[limit]
            if not chances[:limit].any():
                limit = NEVER
            elif not chances[limit:].any():
                limit = ALWAYS
            limits[seen][place] = limit
        return Chart(dict(limits), max(float(cost.max()), 0.0))
