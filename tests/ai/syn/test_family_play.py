"""The bots and the coach, under the family rules and at tables too large to solve."""

from random import Random
from statistics import fmean

import pytest

from screwball.ai.syn.advice import why_ungraded
from screwball.ai.syn.bot import SynPlayer
from screwball.ai.syn.chart_words import Cell, rule_for
from screwball.ai.syn.coach import hindsight, review_game, winning_chances
from screwball.ai.syn.estimate import estimated_risks
from screwball.ai.syn.odds import Odds, has_odds, swap_chance
from screwball.ai.syn.solver import most_seats
from screwball.ai.syn.solver.table import table_name
from screwball.engine.cards import DECK
from screwball.engine.chance import Chance
from screwball.engine.syn.game import SynGame
from screwball.replays.career.swap_fit import SeenTurn, fit_swaps
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, bot_game, rules, syn, syn_round
from support.paths import FROZEN

FAMILY = {"ace": "high", "block": "passes", "deck_king": "lose"}


def bot(name, house, seat=2, seed=1):
    entrant = DEFAULTS.entrant(name)
    return SynPlayer(entrant.personality.syn, entrant.level, house, seat, Chance(seed))


def rounds(house, seats, count, swaps):
    """Each round's game, played to its showdown by `swaps`, with the view of every turn."""
    random = Random(1)
    for _ in range(count):
        game, views = SynGame(house, seats), []
        game.deal(0, random.sample(DECK, seats + 1))
        while game.turn:
            views.append(view := game.view(game.turn))
            game.decide(0, game.turn, random.random() < swaps(view))
        game.show_cards(0)
        yield game, views


def by_estimate(view):
    keep, swap = estimated_risks(view)
    return swap < keep


@pytest.mark.parametrize("name", [key for key in DEFAULTS.bots if key != "coin"])
def test_no_bot_gives_up_a_high_ace(name):
    view = syn("AS 5D 6D 7D 8D 9D 10D", ace="high").view(2)
    assert not any(bot(f"{name}@easy", view.rules, seed=n).choose(view).swap for n in range(40))


@pytest.mark.parametrize(("card", "swaps"), [("2S", True), ("6S", True), ("7S", False)])
def test_a_limit_names_the_same_card_when_the_ace_is_high(card, swaps):
    view = syn(f"{card} 5D 6D", ace="high").view(2)
    assert bot("textbook", view.rules).choose(view).swap == swaps


def test_a_mimic_takes_a_kept_high_ace_for_no_whim():
    house = rules("syn", ace="high")
    views = [view for _, views in rounds(house, 4, 60, lambda view: 0) for view in views]
    turns = [SeenTurn(view, 2 <= view.holding.rank <= 5, False) for view in views]
    fitted = fit_swaps(turns, 0.15)
    assert (fitted["swap_at_or_below"].value, fitted["whim_rate"].value) == (5, 0)


def test_the_odds_of_a_high_ace_are_those_of_a_king():
    high = Odds.of(syn("2C 5D AS 9H 3C", "ss", ace="high").view(4))
    assert high == Odds.of(syn("AC 4D KS 8H 2C", "ss").view(4))


def test_the_chart_and_habits_go_by_the_order_in_force():
    high = rules("syn", ace="high")
    assert rule_for(Cell("king", 0), 1, 4, high).endswith("an Ace is face up, swap only a 2.")
    assert table_name(4, high) != table_name(4, rules("syn"))


@pytest.mark.parametrize("changes", [FAMILY, {"block": "none"}], ids=str)
def test_refereed_rounds_lose_as_often_as_the_coach_says(changes):
    expected, lost, count = [0.0] * 6, [0] * 6, 3000
    for game, views in rounds(rules("syn", **changes), 6, count, swap_chance):
        for view in views:
            place = len(view.history)
            expected[place] += Odds.of(view).by(game.history[place] != "stand") / count
            lost[place] += (view.seat in game.reveal.losers) / count
    assert lost == pytest.approx(expected, abs=0.015)


def test_the_packaged_games_are_graded_at_six_seats():
    for preset in ("syn", "party", "aces-high"):
        assert most_seats(rules(preset)) == 6
    assert most_seats(rules("party", ties="safe")) == 5


@pytest.mark.parametrize("changes", [{}, FAMILY], ids=str)
def test_the_estimate_costs_little_where_the_solution_can_check_it(changes):
    played = rounds(rules("syn", **changes), 6, 300, swap_chance)
    odds = [(Odds.of(view), by_estimate(view)) for _, views in played for view in views]
    assert fmean(each.by(swap) - min(each.keep, each.swap) for each, swap in odds) < 0.002


def test_at_twelve_the_estimate_loses_less_than_a_fixed_limit():
    lost = [0, 0]
    for parity in (0, 1):

        def choose(view, parity=parity):
            is_shark = view.seat % 2 == parity
            return by_estimate(view) if is_shark else view.holding.rank <= min(6, view.dealt.rank)

        for game, _ in rounds(rules("syn"), 12, 500, choose):
            for seat in game.reveal.losers:
                lost[seat % 2 == parity] += 1
    assert lost[True] < 0.9 * lost[False]


def test_shark_says_when_it_only_estimates():
    view = syn("AC 5D 6D 7D 8D 9D 10D JD").view(2)
    choice = bot("shark", view.rules).choose(view)
    assert not has_odds(view)
    assert choice.swap
    assert "rough estimate" in choice.why


def test_grading_starts_when_few_enough_are_left():
    game = syn("2C 5D 6D 7D 8D 9D 10D JD", "k" * 7, lives=1)
    syn_round(game, "AC 5D 6D 7D 8D 9D 10D", "k" * 6)
    review = review_game(game.rules, 7, game.log)
    assert (len(review.ungraded), len(review.decisions)) == (7, 6)
    assert (review.accounts[2].decisions, review.accounts[2].ungraded) == (0, 1)
    assert [d.grade for d in review.decisions if d.view.holding.code == "AC"] == ["blunder"]
    before, after, _ = winning_chances(game.rules, 7, game.log)
    assert before is None
    assert sum(after.values()) == pytest.approx(1)


def test_the_review_names_what_it_does_not_grade():
    path = bot_game("party", ",".join(["otto"] * 12)).recorder.path
    assert "does not grade a round of more than 6 players" in screwball("review", path).output
    document = screwball_json("review", path)
    first, last = document["decisions"][0], document["decisions"][-1]
    assert (first["grade"], first["risk"], document["win_chances"][0]) == ("ungraded", None, None)
    assert last["risk"]


def test_whoever_went_out_before_any_graded_round_is_not_said_to_have_lost_no_life():
    report = screwball("review", FROZEN.with_name("format-2") / "syn.yaml").output
    table = report.split("Where the lives went, in the graded rounds")[1].split("Bad luck is")[0]
    players = [row.split()[0] for row in table.strip().splitlines()[2:]]
    assert players == ["Mabel", "Otto", "Dash", "Fizz", "Vera"]


def test_the_ending_knows_whether_the_bus_has_gone():
    game = syn("AC 9H 5S", lives=1, bus=True)
    assert Odds.of(game.view(2)).is_close
    game.decide(0, 2, False)
    game.decide(0, 1, False)
    game.show_cards(0)
    assert Odds.of(syn_round(game, "AC 9H 5S", "").view(1)).keep > 0.9


def test_hindsight_gives_a_turn_to_a_seat_that_was_passed():
    before = syn("2C KS 9H 5S", block="passes")
    real = syn("2C KS 9H 5S", "ss", block="passes")
    outcome = hindsight(before, real.log[1:])
    assert (outcome.card.code, outcome.would_lose, outcome.did_lose) == ("2C", True, False)


def test_the_coach_says_when_house_rules_keep_it_from_six_seats():
    words = why_ungraded(rules("syn", block="passes", ties="safe"))
    assert words.endswith("more than 5 players with these rules.")
