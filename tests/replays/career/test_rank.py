from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from screwball.ai.seating import start_match
from screwball.ai.syn.coach import Account, review_game
from screwball.engine.chance import Chance
from screwball.engine.games import new_game
from screwball.engine.match import Opening
from screwball.replays.career.rank import GradedGame, Rank, rank_from
from screwball.replays.career.rating_reports import rank_section
from support.commands import screwball_json
from support.games import DEFAULTS, rules


def swapping_up_to(limit):
    bot = DEFAULTS.entrant("textbook")
    style = replace(bot.personality.syn, swap_at_or_below=limit)
    return replace(bot, personality=replace(bot.personality, syn=style))


def bands_earned(bot, seats, games):
    """For each seat at a table of such bots, its band after each game."""
    careers = {seat: [] for seat in range(1, seats + 1)}
    for seed in range(games):
        game = new_game(rules("syn"), seats)
        start_match(game, dict.fromkeys(careers, bot), Chance(seed), Opening(900)).play_out()
        for seat, account in review_game(game.rules, seats, game.log).accounts.items():
            careers[seat].append(GradedGame("", SimpleNamespace(tags=()), account))
    ranks = [[rank_from(each[: n + 1]) for n in range(games)] for each in careers.values()]
    return [[rank and rank.band and rank.band.name for rank in each] for each in ranks]


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6, 8, 12])
def test_a_rule_of_thumb_never_earns_the_top_rank_and_perfect_play_does(seats):
    games = 80 if seats in (2, 8, 12) else 50
    for bands in bands_earned(swapping_up_to(7), seats, games):
        assert "Shark" not in bands
    perfect = bands_earned(DEFAULTS.entrant("shark@brutal"), seats, games)
    assert any(bands[-1] == "Shark" for bands in perfect)
    assert {bands[0] for bands in perfect} == {None}


def rank(close, cost=0, exceptions=12):
    recent = Account(200, mistakes=200 * cost, close_decisions=close, exceptions_found=exceptions)
    return Rank(9, recent)


@pytest.mark.parametrize(
    ("mine", "words", "way_up"),
    [
        (rank(1), "Rank in 9 more close decisions", "It takes 9 more close decisions."),
        (rank(10, 0.3), "Rank: Beginner, so far", "Learner begins under 4."),
        (rank(12), "Rank: Steady, so far", "Sharp takes 8 more close decisions."),
        (rank(49), "Rank: Expert, so far", "Shark takes 1 more close decision."),
        (rank(50, 0.015), "Rank: Steady", "Sharp begins under 1."),
        (rank(50, exceptions=0), "Rank: Expert", '"swap a 7 or lower" gets wrong.'),
        (rank(50), "Rank: Shark", "That is over your last 200 decisions."),
    ],
)
def test_a_rank_goes_by_the_cost_of_mistakes_over_enough_close_decisions(mine, words, way_up):
    assert mine.in_words() == words
    assert any(line.endswith(way_up) for line in rank_section(mine).lines)


def test_the_command_says_what_a_first_rank_takes():
    facts = screwball_json("rating", "--game", "syn")
    assert (facts["band"], facts["needs"]) == (None, {"close_decisions": 10})
