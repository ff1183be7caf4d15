"""Solves a round from nothing, and lays the answer out as a table."""

from collections import defaultdict
from functools import partial

import numpy as np

from ....common.progress import progress_between, progress_shares, report_progress
from ....engine.syn.rules import SynRules
from .charting import Charting
from .equilibrium import find_equilibrium
from .evaluation import Evaluation
from .loser_sets import Places, loser_sets
from .table import IMPOSSIBLE, SCALE, StoredSolution, table_name
from .tree import Parts, Tree, king_placings
from .turns import Turn


def solve(players: int, rules: SynRules) -> StoredSolution:
    parts = Parts(rules)
    placings = king_placings(players, rules)
    # Each face-up King makes a tree about five times quicker.
    shares = progress_shares([0.2 ** len(kings) for kings in placings])
    loss, gain = np.zeros(players), np.zeros(players)
    losers: dict[Places, float] = defaultdict(float)
    charting = Charting(players)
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
        charting.add(believed, chance)
        choices = [turn for turn in tree.turns if turn.is_choice]
        turns += [(turn.history, kings) for turn in choices]
        pages += [_page(turn, believed) for turn in choices]

    report_progress(1.0)
    return StoredSolution(
        name=table_name(players, rules),
        loss=tuple(loss.tolist()),
        exploitability=max(float(gain.max()), 0.0),
        loser_sets=sorted((places, share) for places, share in losers.items() if share > 1e-13),
        chart=charting.chart(),
        turns=turns,
        pages=b"".join(pages),
    )


def _page(turn: Turn, believed: Evaluation) -> bytes:
    columns = believed.strategy, believed.if_keep, believed.if_swap
    cells = np.round(SCALE * np.stack([column[turn.slots] for column in columns], axis=1))
    possible = believed.chance[turn.slots] > 0
    dealt, held = np.array(turn.situations())[possible].T
    page = np.full((13, 13, 3), IMPOSSIBLE, dtype="<u2")
    page[dealt, held] = cells[possible]
    return page.tobytes()
