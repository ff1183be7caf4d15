"""The solver's figures against every deal played out, and against the real referee."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from screwball.ai.syn.solver import Situation, Solution, solution_for
from screwball.ai.syn.solver.chart import sight
from screwball.ai.syn.solver.equilibrium import PRECISION, TWO_SEAT_PRECISION
from screwball.engine.cards import DECK, KING
from screwball.engine.syn.game import SynGame
from screwball.engine.syn.rules import SynRules
from support.brute_force import BruteForce
from support.house_rules import DEFAULT, EVERY_TABLE, rules_id

FACE_UP = replace(DEFAULT, kings_shown="at_deal", ties="safe", deck_king="refuse")


def worst_move(solution: Solution) -> float:
    worst = 0.0
    for situation in solution.situations():
        swap = solution.swap_chance(situation)
        if_keep, if_swap = solution.loss_chances(situation)
        worst = max(worst, (if_keep - if_swap) * (swap < 1), (if_swap - if_keep) * (swap > 0))
    return worst


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=rules_id)
@pytest.mark.parametrize("players", [2, 3])
def test_every_figure_matches_brute_force(players: int, rules: SynRules) -> None:
    solution = solution_for(players, rules)
    slip = (TWO_SEAT_PRECISION if players == 2 else PRECISION).slip
    truth = BruteForce(players, rules, solution.swap_chance, slip)

    assert solution.loss == pytest.approx(truth.loss, abs=1e-12)
    assert solution.exploitability == pytest.approx(truth.exploitability(), abs=1e-12)
    assert solution.exploitability < 1e-4
    possible = {losers: chance for losers, chance in truth.loser_sets.items() if chance}
    assert solution.loser_sets == pytest.approx(possible, abs=1e-12)
    assert Counter(solution.situations()) == Counter(truth.believed.keys())
    for situation in truth.believed:
        pairs = zip(solution.loss_chances(situation), truth.loss_chances(situation), strict=True)
        assert all(abs(stored - true) < 2e-5 for stored, true in pairs), situation


def test_the_chart_costs_what_it_says() -> None:
    solution = solution_for(3, FACE_UP)
    truth = BruteForce(3, FACE_UP, solution.swap_chance, PRECISION.slip)
    added = [0.0] * 3
    for each, (_, if_keep, if_swap) in truth.believed.items():
        place, seen = len(each.history), sight(each.history, each.kings, each.dealt, each.holding)
        swaps = each.holding <= solution.chart.limits[seen][place]
        added[place] += (swaps - solution.swap_chance(each)) * (if_swap - if_keep)
    assert solution.chart.cost == pytest.approx(max(added), abs=2e-5)


@pytest.mark.parametrize(
    ("players", "rules"),
    [*((n, DEFAULT) for n in (2, 3, 5, 6)), *((4, rules) for rules in EVERY_TABLE[::4])],
    ids=rules_id,
)
def test_no_move_in_the_solution_is_a_mistake(players: int, rules: SynRules) -> None:
    solution = solution_for(players, rules)
    assert solution.exploitability < 1e-4
    circles = (rules.deck_king, rules.ties) == ("lose", "safe")
    assert worst_move(solution) < (0.008 if circles else 0.0025)
    assert sum(solution.loser_sets.values()) == pytest.approx(1)
    for place, loss in enumerate(solution.loss):
        with_place = [chance for losers, chance in solution.loser_sets.items() if place in losers]
        assert sum(with_place) == pytest.approx(loss)


@pytest.mark.parametrize(("players", "rules"), [(6, DEFAULT), (4, FACE_UP)], ids=rules_id)
def test_refereed_rounds_lose_as_predicted(players: int, rules: SynRules) -> None:
    solution, rounds, dice = solution_for(players, rules), 15_000, random.Random(1)
    expected, lost = [0.0] * players, [0] * players
    for _ in range(rounds):
        game = SynGame(rules, players)
        game.deal(0, dice.sample(DECK, players + 1))
        for place, seat in enumerate(game.order):
            situation = Situation.of(game.view(seat))
            swap = dice.random() < solution.swap_chance(situation)
            expected[place] += solution.loss_chances(situation)[swap]
            game.decide(0, seat, swap)
        for seat in rules.losers(game.cards):
            lost[game.order.index(seat)] += 1
    assert [count / rounds for count in lost] == pytest.approx(solution.loss, abs=0.012)
    assert [total / rounds for total in expected] == pytest.approx(solution.loss, abs=0.007)


@pytest.mark.parametrize(("players", "rules"), [(6, DEFAULT), (5, FACE_UP)], ids=rules_id)
def test_wild_play_among_many_kings_always_has_an_answer(players: int, rules: SynRules) -> None:
    solution, dice = solution_for(players, rules), random.Random(2)
    cards = [card for card in DECK if card.rank in (1, 12, KING)]
    for _ in range(3000):
        game = SynGame(rules, players)
        game.deal(0, dice.sample(cards, players + 1))
        for seat in game.order:
            chances = solution.loss_chances(Situation.of(game.view(seat)))
            assert 0 <= min(chances) <= max(chances) <= 1
            game.decide(0, seat, dice.random() < 0.7)


@pytest.mark.parametrize(
    "situation",
    [
        Situation((), (), 3, 4),
        Situation((), (), 14, 14),
        Situation((), (0,), KING, KING),
        Situation(("swap",), (), KING, 4),
        Situation(("blocked",), (), 4, 4),
        Situation(("blocked", "swap"), (), 4, 5),
        Situation(("blocked",) * 5, (), KING, KING),
        Situation((*("blocked",) * 4, "stand"), (), KING, KING),
    ],
)
def test_impossible_situations_are_refused(situation: Situation) -> None:
    with pytest.raises(KeyError):
        solution_for(6, DEFAULT).swap_chance(situation)
