"""Figures from other people's programs, by the command line. See docs/reference/testing.md."""

from collections import deque

import pytest

from screwball.engine.chance import Chance
from screwball.engine.ers.deals import shuffled_hands
from support.commands import screwball_json
from support.games import Hand, codes, ers_match, rules

RECORDS = [
    ("------------KAQ----J------/-JQQK---K----JK--QA-A-JA--", 4791, 670, 0),
    ("---JQ---K-A----A-J-K---QK-/-J-----------AJQA----K---Q", 5790, 805, 0),
    ("---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---", 8344, 1164, 0),
    ("---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA", 474, 66, 1),
]


def simulate(game, bots, games, *more):
    return screwball_json("simulate", game, "--bots", bots, "--games", games, "--seed", 1, *more)


@pytest.mark.parametrize(("deal", "cards", "tricks", "draws"), RECORDS)
def test_beggar_my_neighbour_records(deal, cards, tricks, draws):
    run = screwball_json("simulate", "beggar", f"--deal={deal}")
    assert run["mean_flips"] == cards
    assert run["mean_tricks"] == tricks
    assert run["draws"] == draws


def count_by_hand(hands):
    """Beggar-My-Neighbour as the record hunters play it, written without the engine."""
    hands = [deque("JQKA".find(card.rank_name) + 1 for card in hand) for hand in hands]
    player = cards = tricks = 0
    while all(hands):
        pile, owed = [], None
        while hands[player] and owed != 0:
            pile.append(card := hands[player].popleft())
            owed = card or (owed and owed - 1)
            player ^= bool(card) or owed is None
        player ^= 1
        hands[player].extend(pile)
        cards, tricks = cards + len(pile), tricks + 1
    return cards, tricks


def test_random_deals_go_just_as_they_do_by_hand():
    for seed in range(200):
        hands = shuffled_hands(rules("beggar"), 2, Chance(seed))
        deal = "/".join(map(codes, hands))
        match = ers_match(deal, {1: Hand(), 2: Hand()}, slaps=[])
        match.play_out()
        assert (match.game.flips, match.game.tricks) == count_by_hand(hands)


def test_random_deals_of_beggar_my_neighbour_match_the_published_means():
    run = simulate("beggar", "statue,statue", 3000)
    # Three standard errors, from the published deviation of 206 cards.
    assert run["mean_flips"] == pytest.approx(254.7, abs=11.3)
    assert run["mean_tricks"] == pytest.approx(35.24, abs=1.6)


@pytest.mark.parametrize(
    ("bots", "rate"),
    [
        ("textbook,statue,statue,statue", 0.677),
        ("shark,textbook,textbook,textbook", 0.281),
        ("textbook,textbook,textbook,textbook", 0.25),
    ],
)
def test_screw_your_neighbor_win_rates(bots, rate):
    assert simulate("syn", bots, 6000)["bots"][0]["win_rate"] == pytest.approx(rate, abs=0.018)
