"""Figures that were worked out elsewhere."""

import pytest

from screwball.ai.syn.solver import Situation, solution_for
from screwball.engine.cards import RANKS
from support.house_rules import DEFAULT, LE_HER


def after_stands(place: int, rank: int) -> Situation:
    return Situation(("stand",) * place, (), rank, rank)


def test_le_her_has_waldegraves_solution() -> None:
    solution = solution_for(2, LE_HER)
    first, dealer = ([solution.swap_chance(after_stands(p, r)) for r in RANKS] for p in (0, 1))
    assert first == pytest.approx([1] * 6 + [3 / 8] + [0] * 6, abs=1e-4)
    assert dealer == pytest.approx([1] * 7 + [5 / 8] + [0] * 5, abs=1e-4)
    assert 1 - solution.loss[0] == pytest.approx(11327 / 22100, abs=1e-8)


@pytest.mark.parametrize(
    ("limits", "loss"),
    [((6, 7, 8), (0.3153, 0.3993, 0.3582)), ((5, 6, 7, 7), (0.2155, 0.2811, 0.3208, 0.2704))],
)
def test_default_tables(limits: tuple[int, ...], loss: tuple[float, ...]) -> None:
    solution = solution_for(len(limits), DEFAULT)
    assert solution.loss == pytest.approx(loss, abs=5e-5)
    assert solution.chart.limits["quiet"] == dict(enumerate(limits))
    for place, limit in enumerate(limits):
        swaps = [solution.swap_chance(after_stands(place, rank)) for rank in RANKS]
        assert swaps == [rank <= limit for rank in RANKS]


def test_a_queen_swapped_away_has_a_sensible_answer() -> None:
    solution = solution_for(4, DEFAULT)
    handed_a_queen = Situation(("swap",), (), dealt=3, holding=12)
    assert solution.swap_chance(handed_a_queen) == 0
    if_keep, if_swap = solution.loss_chances(handed_a_queen)
    assert if_keep == 0 < if_swap
