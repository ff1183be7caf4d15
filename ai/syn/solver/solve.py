"""Solves a round from nothing, and lays the answer out as a table."""

from collections import defaultdict
from functools import partial

import numpy as np

from ....common.progress import progress_between, progress_shares, report_progress
from ....engine.syn.rules import SynRules
from .chart import ALWAYS, NEVER, Chart, Sight, sight
from .equilibrium import find_equilibrium
from .evaluation import Evaluation
from .hands import Floats
from .loser_sets import Places, loser_sets
from .table import IMPOSSIBLE, SCALE, StoredSolution, table_name
from .tree import SharedArrays, Tree, king_placings
from .turns import Turn


def solve(players: int, rules: SynRules) -> StoredSolution:
    parts = SharedArrays(rules)
    placings = king_placings(players, rules)
    # Each face-up King makes a tree about five times quicker.
    shares = progress_shares([0.2 ** len(kings) for kings in placings])
    loss, gain = np.zeros(players), np.zeros(players)
    losers: dict[Places, float] = defaultdict(float)
    builder = _ChartBuilder(players)
    turns, pages = [], []

    for (kings, chance), (start, end) in zip(placings.items(), shares, strict=True):
        report_progress(start)
        tree = Tree(parts, players, kings)
        with progress_between(start, end):
            believed = find_equilibrium(tree)
        # The figures are for the strategy as stored, with nobody slipping.
        played = Evaluation(tree, believed.strategy, slip=0)
        loss += chance * played.loss()
        gain += chance * played.gain()
        for places, share in loser_sets(played, partial(report_progress, end)).items():
            losers[places] += chance * share
        builder.add(believed, chance)
        choices = [turn for turn in tree.turns if turn.is_choice]
        turns += [(turn.history, kings) for turn in choices]
        pages += [_page(turn, believed) for turn in choices]

    report_progress(1.0)
    return StoredSolution(
        name=table_name(players, rules),
        loss=tuple(loss.tolist()),
        exploitability=max(float(gain.max()), 0.0),
        loser_sets=sorted((places, share) for places, share in losers.items() if share > 1e-13),
        chart=builder.chart(),
        turns=turns,
        pages=b"".join(pages),
    )


class _ChartBuilder:
    """Chooses the limits of a chart: for each seat and sight, the one that loses least."""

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


def _page(turn: Turn, believed: Evaluation) -> bytes:
    columns = believed.strategy, believed.if_keep, believed.if_swap
    cells = np.round(SCALE * np.stack([column[turn.slots] for column in columns], axis=1))
    possible = believed.chance[turn.slots] > 0
    dealt, held = np.array(turn.situations())[possible].T
    page = np.full((13, 13, 3), IMPOSSIBLE, dtype="<u2")
    page[dealt, held] = cells[possible]
    return page.tobytes()
