"""The high Ace, the ways of blocking, the cut that costs a life, and the bus."""

from statistics import fmean

import pytest

from screwball.engine.cards import parse_cards
from screwball.engine.syn.events import Deal, Reveal, high_or_low
from support.games import bot_game, codes, events, rules, syn, syn_round


def held(game):
    return codes(game.cards.values())


def test_a_high_ace_beats_the_king_and_blocks_in_its_place():
    game = syn("3C KS AH 2D 9S", "sskk", ace="high")
    assert game.history == ("swap", "blocked", "stand", "stand")
    assert held(game) == "KS 3C AH 2D"
    assert game.reveal.losers == (1,)


def test_the_rules_about_the_blocker_follow_a_high_ace():
    assert held(syn("5C 2C AH", "ks", ace="high", deck_king="refuse")) == "5C 2C"
    assert held(syn("5C 2C KH", "ks", ace="high", deck_king="refuse")) == "5C KH"
    assert codes(syn("KC AC 4H", ace="high", kings_shown="at_deal").view().shown) == "AC"


def test_a_high_ace_is_a_high_card_to_a_tell():
    cards, high = parse_cards("AS 4S 5S 10S"), rules("syn", ace="high")
    assert [high_or_low(card, high) for card in cards] == ["high", "low", None, "high"]


def test_with_no_blocker_a_king_is_like_any_other_card():
    game = syn("2C KS KH", "ss", block="none", deck_king="lose", kings_shown="at_deal")
    assert held(game) == "KS KH"
    assert game.history == ("swap", "cut")
    assert game.view().shown == ()


def test_a_blocked_swap_goes_on_and_the_blockers_have_had_their_turn():
    game = syn("2C KS KH 9D 7C 4S", "s", block="passes")
    assert held(game) == "9D KS KH 2C 7C"
    assert (game.log[-1].past, game.log[-1].target, game.turn) == ((3, 4), 5, 5)
    assert codes(game.view().shown) == "KS KH"
    assert game.view(5).trail(5) == (2, 5)
    assert {seat: card.code for seat, card in game.view(5).cards.items()}[2] == "9D"


def test_a_swap_cannot_go_past_the_dealer():
    game = syn("2C KS KH 4S", "s", block="passes")
    assert held(game) == "2C KS KH"
    assert game.history == ("blocked", "passed", "passed")
    assert game.reveal.losers == (2,)


def test_a_swap_is_offered_past_a_face_up_king():
    assert syn("2C KS 9H 4S", block="passes", kings_shown="at_deal").view(2).target == 1


@pytest.mark.parametrize(("moves", "losers"), [("kks", (2, 1)), ("kkk", (2,))])
def test_cutting_the_blocker_costs_the_dealer_a_life_as_well(moves, losers):
    assert syn("3C 9D 5H KS", moves, deck_king="lose").reveal.losers == losers


def test_a_fined_dealer_loses_only_one_life():
    assert syn("KC 5H KS", "ks", deck_king="lose").lives == {1: 2, 2: 2}


def test_all_who_go_out_first_ride_the_bus_and_it_comes_once():
    game = syn("2C 2D 9H 8S 7C", "kkkk", lives=1, bus=True)
    assert game.reveal.bus == (2, 3)
    assert game.lives == {1: 1, 2: 1, 3: 1, 4: 1}
    syn_round(game, "2C 2D 9H 8S 7C", "kkkk")
    assert game.reveal.bus == ()
    assert game.lives == {1: 1, 2: 1, 3: 0, 4: 0}


def test_losing_a_spare_life_does_not_call_the_bus():
    game = syn("2C 9H 7C", "kk", lives=2, bus=True)
    assert (game.lives, game.riders) == ({1: 2, 2: 1}, ())


@pytest.mark.parametrize("wipeout", ["replay", "share"])
def test_the_bus_comes_before_a_wipeout(wipeout):
    game = syn("4C 4H 9S", "kk", lives=1, bus=True, wipeout=wipeout)
    assert (game.riders, game.reveal.wipeout, game.result) == ((2, 1), False, None)


def test_someone_who_resigned_neither_rides_the_bus_nor_sends_it_away():
    game = syn("2C 9H 8S 7C", lives=1, bus=True)
    game.resign(0, 2)
    for seat in game.order:
        game.decide(0, seat, False)
    game.show_cards(0)
    assert (game.lives[2], game.riders) == (0, ())


@pytest.mark.parametrize(
    ("changes", "said", "unsaid"),
    [
        ({"ace": "high", "deck_king": "lose"}, "If that is an Ace, the dealer loses", "King"),
        ({"ace": "high", "kings_shown": "at_deal"}, "Aces are dealt face up", "King"),
        ({"block": "none", "deck_king": "refuse"}, "No card can refuse", "If that is"),
    ],
)
def test_the_help_tells_only_the_rules_in_force(changes, said, unsaid):
    text = " ".join(rules("syn", **changes).explain().values())
    assert said in text
    assert unsaid not in text


def test_a_round_of_twelve_bots_takes_hardly_longer_than_one_of_six():
    def seconds(seats):
        game = bot_game("syn", ",".join(["textbook"] * seats), "lives=9").match.game
        rounds = zip(events(game, Deal), events(game, Reveal), strict=True)
        return fmean(end.t - deal.t for deal, end in rounds if len(deal.cards) == seats) / 1000

    assert seconds(12) < min(10, 1.2 * seconds(6))
