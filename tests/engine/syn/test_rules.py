import pytest

from screwball.common.errors import IllegalMove
from screwball.engine.cards import parse_cards
from screwball.engine.events import Out
from screwball.engine.syn.events import Deal
from screwball.engine.syn.game import SynGame
from support.games import codes, events, rules, syn, syn_round


def held(game):
    return {seat: card.code for seat, card in game.cards.items()}


def known(game, seat):
    return {holder: card.code for holder, card in game.view(seat).cards.items()}


def test_the_deal_starts_at_the_dealers_left():
    game = syn("2C 3C 4C 5C 9H")
    assert held(game) == {2: "2C", 3: "3C", 4: "4C", 1: "5C"}
    assert game.turn == 2


def test_a_low_card_travels_round_to_the_dealer_who_cuts_it_away():
    game = syn("AC 3C 4C 5C 9H", "ssss")
    assert held(game) == {2: "3C", 3: "4C", 4: "5C", 1: "9H"}
    assert game.lives == {1: 3, 2: 2, 3: 3, 4: 3}


def test_a_king_blocks_is_shown_and_its_holder_still_takes_a_turn():
    game = syn("2C KS 4C 9H", "s")
    assert held(game) == {2: "2C", 3: "KS", 1: "4C"}
    assert game.turn == 3
    assert known(game, 1) == {3: "KS", 1: "4C"}


@pytest.mark.parametrize(
    ("deck_king", "ends_with", "loser"), [("keep", "KH", 2), ("refuse", "2C", 1)]
)
def test_cutting_a_king(deck_king, ends_with, loser):
    game = syn("5C 2C KH", "ks", deck_king=deck_king)
    assert held(game)[1] == ends_with
    assert game.reveal.losers == (loser,)


@pytest.mark.parametrize(
    ("ties", "cards", "losers"),
    [
        ("all", "9C 3C 7C 3H AS", (3, 1)),
        ("first", "9C 3C 7C 3H AS", (3,)),
        ("safe", "9C 3C 7C 3H AS", (4,)),
        ("safe", "9C 3C 9D 3H AS", ()),
        ("all", "AC KC 2C QH 5S", (2,)),
    ],
)
def test_who_loses(ties, cards, losers):
    assert syn(cards, "kkkk", ties=ties).reveal.losers == losers


def test_a_wipeout_is_replayed_by_the_next_dealer():
    game = syn("4C 4H 9S", "kk", lives=1)
    assert game.lives == {1: 1, 2: 1}
    assert game.result is None
    assert game.next_order == (1, 2)


def test_a_wipeout_can_be_shared():
    assert syn("4C 4H 9S", "kk", lives=1, wipeout="share").result.winners == (1, 2)


def test_a_tie_with_a_life_to_spare_is_no_wipeout():
    game = syn_round(syn("2C 9H 9S", "kk", lives=2), "4C 4H 9S", "kk")
    assert game.result.winners == (1,)


@pytest.mark.parametrize(
    ("cards", "out", "second_round"),
    [
        ("9C 8C 7C 6C 2C AS", [1], {3: "2D", 4: "3D", 5: "4D", 2: "5D"}),
        ("2C 8C 7C 6C 9C AS", [2], {4: "2D", 5: "3D", 1: "4D", 3: "5D"}),
        ("2C 8C 7C 6C 2H AS", [2, 1], {4: "2D", 5: "3D", 3: "4D"}),
    ],
    ids=["the dealer", "the dealer's neighbor", "both"],
)
def test_an_elimination_skips_no_turn_and_misdeals_no_card(cards, out, second_round):
    game = syn(cards, "kkkkk", lives=1)
    assert [event.seat for event in events(game, Out)] == out
    game.deal(0, parse_cards("2D 3D 4D 5D 6D")[: len(second_round) + 1])
    assert held(game) == second_round
    for seat in second_round:
        assert game.turn == seat
        game.decide(0, seat, False)


def test_a_swap_skips_a_seat_that_is_out():
    game = syn_round(syn("9C 8C 2C 6C AS", "kkkk", lives=1), "2D 3D 4D 5D", "s")
    assert held(game) == {3: "3D", 1: "2D", 2: "4D"}


def test_a_seat_follows_the_card_that_it_handed_over():
    game = syn("2C 7D 9H JS 4S", "ss")
    assert known(game, 2) == {2: "7D", 4: "2C"}
    assert known(game, 3) == {2: "7D", 3: "9H", 4: "2C"}
    assert known(game, 1) == {1: "JS"}
    assert known(game, None) == {}
    assert game.view(2).trail(4) == (2, 3, 4)


def test_kings_can_be_dealt_face_up():
    view = syn("2C KD 9H 4S", kings_shown="at_deal").view()
    assert codes(view.cards.values()) == "KD"
    assert view.dealt_kings == (1,)


@pytest.mark.parametrize("cards", ["2C 2C 3C", "2C 3C 2C", "2C 3C JOKER"])
def test_an_impossible_deal_is_refused(cards):
    first, second, deck = parse_cards(cards)
    with pytest.raises(IllegalMove, match="3 different cards"):
        SynGame(rules("syn"), 2).redo(Deal(0, 1, 1, {2: first, 1: second}, deck))
