"""What a miss, a false slap and a lost race cost, and what the coach says of them."""

import re

import pytest

from screwball.play.table.plan import Plan
from screwball.replays.replay import Replay
from screwball.replays.review.mistakes import mistakes_in
from screwball.replays.review.slap_advice import advice_for
from screwball.replays.review.slap_review import review_slaps
from support.games import DEFAULTS, ers

THREE_DOUBLES = "2C 3C 4C {} 9C/2D 3D 4D {} 9D"


def played(deal, script, **changes):
    """A move a second, which is time enough to slap. You are in seat 1."""
    game = ers(deal, **changes)
    for number, step in enumerate(script, 1):
        if step == "f":
            game.flip(1000 * number, game.turn)
        elif step == "c":
            game.claim(1000 * number)
        else:
            game.slap(1000 * number, int(step), game.flips)
    return replay_of(game)


def replay_of(game):
    preset = DEFAULTS.game("ers").with_changes({"penalty": game.rules.penalty})
    return Replay(Plan(preset, bots=("otto",)).lineup(DEFAULTS).header(0), game.log)


def advice(replay):
    return advice_for(review_slaps(replay), 1)


def costs(replay):
    return [round(52 * mistake.cost) for mistake in mistakes_in(replay, [1])]


def test_three_misses_in_one_trick_give_up_one_pile():
    replay = played(THREE_DOUBLES.format("5C 7C", "JD"), "fffffffffc")
    assert advice(replay)[0].startswith("You did not go for 3 of 3 patterns, which gave up 6 cards")
    assert costs(replay) == [2, 2, 2]


def test_misses_in_a_pile_that_you_then_win_cost_nothing():
    replay = played(THREE_DOUBLES.format("JC", "7D"), "ffffffffc")
    assert advice(replay)[0].startswith("You did not go for 3 of 3 patterns, but that cost no")
    assert costs(replay) == [0, 0, 0]


def test_misses_in_separate_tricks_each_give_up_their_pile():
    assert costs(played("2C 3C 5C 9C/2D 4D 3D 9D", "ff2fff2")) == [2, 3]


@pytest.mark.parametrize(
    ("penalty", "taker", "cost"),
    [("burn", "1", "no cards"), ("burn", "2", "1 card"), ("pay", "1", "1 card")],
)
def test_a_burned_card_that_you_win_back_is_not_lost(penalty, taker, cost):
    replay = played("2C 3C 8C 9C/8D 9D", f"ff1f{taker}", penalty=penalty)
    assert any(line.startswith(f"1 false slap cost {cost}.") for line in advice(replay))


def test_a_race_for_a_pile_that_you_won_anyway_is_not_worth_more_speed():
    game = ers("2C JC 9C/2D 7D 9D", "fff")
    game.slap(game.last_flip.t + 30, 2, 2)
    game.flip(2000, 2)
    game.claim(3000)
    assert "ms" in advice_for(review_slaps(replay_of(game)), 2)[0]
    game = ers("2C 5C 7C 9C/2D JD 9D", "fff")
    game.slap(game.last_flip.t + 30, 2, 2)
    game.flip(2000, 2)
    game.flip(3000, 1)
    game.claim(4000)
    assert advice_for(review_slaps(replay_of(game)), 2) == ["No misses and no false slaps."]


@pytest.mark.parametrize(
    ("yours", "words"),
    [
        (None, ["You did not go for the double 1 of 2 times, which gave up 2 cards."]),
        (900, ["No misses and no false slaps.", "You lost 1 of 2 races, by about 232 ms."]),
    ],
)
def test_a_pattern_that_you_did_not_slap_is_not_called_a_lost_race(yours, words):
    game = ers("2C 3C 9C/2D 3D 9D", "ff")
    game.slap(game.last_flip.t + 545, 1, 2)
    game.flip(3000, 1)
    game.flip(4000, 2)
    game.slap(4668, 2, 4)
    if yours:
        game.slap(4000 + yours, 1, 4)
    assert [re.split(r"(?<=\.) ", line)[0] for line in advice(replay_of(game))] == words
