"""A seat that resigns is out, and the others play on."""

import pytest

from screwball.common.errors import IllegalMove
from screwball.engine.chance import Chance
from screwball.engine.events import End, Out, Resign
from screwball.engine.syn.match import Choice, SynMatch
from support.games import codes, ers, events, run, syn, syn_round


def finish_round(game):
    while game.turn:
        game.decide(0, game.turn, False)
    game.show_cards(0)


def test_a_neighbors_card_stays_in_the_round_until_the_showdown():
    game = syn("2C KH 9S 4D", lives=3)
    game.resign(0, 3)
    assert game.open_seats() == [1, 2]
    finish_round(game)
    assert game.lives == {1: 3, 2: 2, 3: 0}
    assert game.next_order == (1, 2)


class Swapper:
    def choose(self, view):
        return Choice(swap=True)


@pytest.mark.parametrize(
    ("seat", "plays"), [(2, ("stand", "swap", "cut")), (3, ("swap", "stand", "cut"))]
)
def test_a_bot_that_is_put_in_a_resigned_seat_keeps_its_card(seat, plays):
    game = syn("2C 5H 9S 4D", lives=3)
    game.resign(0, seat)
    match = SynMatch(game, dict.fromkeys(game.seats, Swapper()), Chance(0))
    match.advance_to(5000)
    assert game.history == plays


def test_the_deal_passes_over_a_dealer_who_resigns_between_rounds():
    game = syn("2C KH 9S 5S 4D", "kkkk", lives=3)
    game.resign(0, 2)
    assert syn_round(game, "2C KH 9S 4D", "").order == (4, 1, 3)


@pytest.mark.parametrize(("rule", "winners"), [("replay", None), ("share", (1, 2))])
def test_the_best_card_does_not_win_for_a_seat_that_has_resigned(rule, winners):
    game = syn("2C KH 2S 4D", lives=1, wipeout=rule)
    game.resign(0, 3)
    finish_round(game)
    assert (game.result and game.result.winners) == winners
    assert not game.lives[3]


@pytest.mark.parametrize("start", [lambda: syn("KH 2C 4D"), lambda: ers("2C/3D 4D 5D", "f")])
def test_the_last_player_wins_at_once(start):
    game = start()
    game.resign(900, 2)
    assert game.log[-3:] == [Resign(900, 2), Out(900, 2), End(900, (1,), "last_alive")]


def test_a_hand_leaves_the_game_and_the_rest_are_played_for():
    game = ers("2C 3C/4D 5D 6D/7H", "f", last_chance=0)
    game.resign(300, 2)
    assert [codes(hand) for hand in game.hands.values()] == ["3C", "", "7H"]
    assert run(game, "ffce").result.winners == (1,)
    assert game.counts == {1: 3, 2: 0, 3: 0}


def test_a_challenge_lapses_with_its_challenger():
    game = ers("KC 3C/4D 5D/7H", "ff")
    game.resign(600, 1)
    assert (codes(game.pile), game.challenger, game.turn) == ("KC 4D", None, 2)


def test_a_pile_that_was_going_to_the_seat_goes_to_the_next():
    game = ers("2C/3D/4H 5H", "fff")
    game.resign(900, 3)
    assert run(game, "c").counts == {1: 3, 2: 0, 3: 0}


def test_it_is_a_draw_if_the_seat_held_every_card():
    game = ers("2C/3D/4H 5H", "fffc")
    game.resign(1200, 3)
    assert game.result.winners == ()


def test_no_penalty_is_paid_to_a_seat_that_has_resigned():
    game = ers("KC 3C/4D 5D/7H 8H", "ff", penalty="pay")
    game.resign(600, 2)
    assert codes(run(game, "3").burned) == "7H"


def test_a_seat_resigns_only_once():
    game = syn("2C KH 9S 4D")
    game.resign(0, 3)
    with pytest.raises(IllegalMove, match="nothing to resign"):
        game.resign(0, 3)
    assert len(events(game, Resign)) == 1
