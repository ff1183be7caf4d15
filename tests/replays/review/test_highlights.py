import pytest
from msgspec.structs import replace

from screwball.common.text.words import article_for
from screwball.replays.reader import read_replay
from screwball.replays.replay import Replay
from screwball.replays.review.highlights import highlight_of
from support.games import ers, run, syn, syn_round
from support.paths import FROZEN


def told(game, seat):
    header = read_replay(FROZEN / f"{game.rules.FAMILY}.yaml").header
    names = ["Ann", "Bo", "Cy"][: len(game.seats)]
    seats = tuple(replace(header.seats[0], name=name) for name in names)
    return highlight_of(Replay(replace(header, rules=game.rules, seats=seats), game.log), seat)


@pytest.mark.parametrize(
    ("cards", "moves", "seat", "words"),
    [
        ("2C KS 5D", "sk", 1, "Saved by a King from Bo's 2"),
        ("2C KS 5D", "sk", 2, "Ran into Ann's King and went out"),
        ("2C 9S 5D", "kk", 2, "Kept a 2 and went out"),
        ("2C 9S 5D", "sk", 2, "Put Ann out with a 2"),
        ("5C 8S 3D", "ks", 1, "Cut an 8 for a 3 and went out"),
        ("QC QS 3D", "kk", 1, "A wipeout, holding a Queen"),
    ],
)
def test_what_stands_out_in_a_round(cards, moves, seat, words):
    assert told(syn(cards, moves, lives=1), seat) == words


@pytest.mark.parametrize(
    ("cards", "moves", "seat", "words"),
    [
        ("2C AS 5D", "sk", 1, "Saved by an Ace from Bo's 2"),
        ("2C AS 5D", "sk", 2, "Ran into Ann's Ace and went out"),
        ("2C 9D 5S AH", "kks", 1, "Cut an Ace and went out"),
    ],
)
def test_it_follows_the_rules_in_force(cards, moves, seat, words):
    assert told(syn(cards, moves, lives=1, ace="high", deck_king="lose"), seat) == words


def test_a_comeback_and_a_clean_sheet():
    game = syn("9C 7S 3D", "kk", lives=2)
    assert told(syn_round(game, "9C 7S 3D", "kk"), 1) == "Lost 1 life in 2 rounds so far"
    assert told(syn_round(game, "7C 9S 3D", "kk"), 1) == "Hung on by one life for 2 rounds"
    game = syn_round(syn("9C 7S 3D", "kk", lives=2), "7C 9S 3D", "kk")
    assert told(game, 2) == "A clean sheet over 2 rounds"


def test_a_round_that_has_not_been_shown_tells_nothing():
    assert {told(syn("2C KS 5D 9H", "s"), seat) for seat in (1, 2, 3)} == {"Only just begun"}


def photo_finish(cards, flips, margin=3):
    """The second seat slaps the last flip so many ms before the first does."""
    game = ers(cards, "f" * flips)
    landed = game.log[-1].t
    game.slap(landed + 400, 2, flips)
    game.slap(landed + 400 + margin, 1, flips)
    return game


def test_a_photo_finish_has_its_margin_from_both_sides():
    game = photo_finish("2C 4C 5C 9C/3D 6D 5D 9D", flips=6)
    assert told(game, 1) == "Lost a 6-card pile by 3 ms"
    assert told(game, 2) == "Won a 6-card pile by 3 ms"


def test_a_photo_finish_is_no_wider_than_at_the_table():
    cards = "2C 4C 6C 8C 10C 2H 4H 6H 8H 5C 9C/3D 7D 9H 3H 7H 9S 3S 7S 3C 5D 9D"
    assert told(photo_finish(cards, flips=20, margin=20), 1) == "Lost a 20-card pile by 20 ms"
    assert " ms" not in told(photo_finish(cards, flips=20, margin=21), 1)


def test_cards_are_counted_through_flips_and_penalties():
    game = run(ers("2C 4C 5C 9C/3D 6D 7D 9D"), "ff1")
    assert told(game, 1) == "Holding 2 cards after 2 flips"


def test_a_pile_game_that_has_only_been_dealt_tells_nothing():
    assert told(ers("2C 4C/3D 6D"), 1) == "Only just begun"


def test_a_photo_finish_for_eight_cards_is_for_an_8_card_pile():
    game = photo_finish("2C 4C 6C 5C 9C/3D 7D 8D 5D 9D", flips=8)
    assert told(game, 2) == "Won an 8-card pile by 3 ms"


def test_a_piles_size_takes_the_article_that_is_spoken():
    sizes = [size for size in range(1, 163) if article_for(str(size)) == "an"]
    assert sizes == [8, 11, 18, *range(80, 90)]
