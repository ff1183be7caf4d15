from contextlib import suppress
from itertools import product
from random import Random

import pytest

from screwball.common.errors import InvalidInput
from screwball.engine.cards import JOKER, OF_RANK, parse_cards
from screwball.engine.ers.patterns import PATTERNS, Pattern, own_pattern
from support.games import codes, ers, rules
from support.patterns import any_pattern, check_against_the_oracle

CASES = {
    "double": (["5C 5H", "2D KC KS"], ["5C", "5C 6C 5H", "JOKER JOKER"]),
    "sandwich": (["5C 7D 5H", "5C JOKER 5H"], ["5C 5H", "5C 7D 9S 5H", "JOKER 2C JOKER"]),
    "hoagie": (["5C 7D 9S 5H"], ["5C 7D 5H"]),
    "top_bottom": (["5C 5H", "5C 2D 9S KH 5H"], ["5C", "2D 5C 9S 5H", "JOKER 3C JOKER"]),
    "tens": (
        ["3C 7D", "AC 9D", "AC KD 9S", "5C 5D", "4C AD 6S"],
        ["10C", "3C 2D 7S", "10C JOKER", "3C JOKER 7D", "3C KD QD 7S"],
    ),
    "marriage": (["QC KD", "KD QC"], ["QC QD", "QC 2D KD"]),
    "divorce": (["QC 2D KD", "KD 9C QC"], ["QC KD"]),
    "run3": (
        ["4C 5D 6S", "6S 5D 4C", "KC AD 2S"],
        ["4C 5D", "4C 6D 5S", "4C 5D 4S", "JOKER AC 2D"],
    ),
    "run4": (["QC KD AS 2H", "2H AS KD QC"], ["9C 4C 5D 6S"]),
    "flush3": (["2C 9C KC"], ["2C 9S KC", "JOKER JOKER JOKER"]),
    "flush4": (["2C 9C KC 4C"], ["2H 9C KC 4C"]),
    "color3": (["2H 9D KH"], ["2H 9S KH", "2C JOKER KS"]),
    "color4": (["2S 9C KC 4S"], ["2H 9C KC 4S"]),
    "joker": (["2C JOKER"], ["JOKER 2C"]),
    "jack": (["JC"], ["JC QC", "JOKER"]),
}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_matches_just_what_it_should(name):
    pattern, (matching, others) = PATTERNS[name], CASES[name]
    found = [pile for pile in matching + others if pattern.matches(parse_cards(pile))]
    assert found == matching
    assert pattern.matches(pattern.example)


def test_a_pattern_names_its_own_cards():
    pile = parse_cards("9C 2D AC KD 9S")
    assert codes(PATTERNS["tens"].cards(pile)) == "AC KD 9S"
    assert codes(PATTERNS["top_bottom"].cards(pile)) == "9C 9S"


def test_a_pattern_may_be_any_number_of_cards():
    def five_red(pile):
        return len(pile) >= 5 and all(card.red for card in pile[-5:])

    pattern = Pattern("color4", five_red, "five red cards", "2H 3D 4H 5D 6H")
    assert codes(pattern.cards(parse_cards("KS 9H 2D 7H 7D AH"))) == "9H 2D 7H 7D AH"
    assert pattern.depth == 5


def test_tens_are_every_pair_that_adds_up_to_ten():
    for one, middle, top in product([JOKER, *OF_RANK.values()], repeat=3):
        others = [middle, one] if middle.rank_name in "JQKA" else [middle]
        adds_up = any(each.rank and top.rank and each.rank + top.rank == 10 for each in others)
        assert PATTERNS["tens"].matches((one, middle, top)) == adds_up


@pytest.mark.parametrize(
    ("text", "matching", "others"),
    [
        ("x x x", ["2D 7C 7D 7H"], ["7C 7D", "7C 2D 7H", "JOKER JOKER JOKER"]),
        ("6 9, 9 6", ["6C 9D", "9D 6C"], ["6C 6D", "6C 2D 9H"]),
        ("x ? ? ? x", ["4C JOKER 4D KH 4S"], ["4C 2D KH 4S"]),
        ("x x+1", ["7C 8D", "KC AD", "AC 2D"], ["8C 7D", "JOKER AC", "KC JOKER"]),
        ("x x - 1", ["AC KD", "2C AD"], ["KC AD"]),
        ("T 10", ["10C 10D"], ["10C"]),
        ("7", ["2C 7D"], ["7D 2C"]),
        ("a b a", ["5C 9D 5H", "5C 5D 5H"], ["5C JOKER 5H"]),
        ("Q ?", ["QC JOKER"], ["2C QC"]),
        ("x Joker x", ["5C JOKER 5H"], ["5C 2D 5H"]),
    ],
)
def test_the_notation_means_what_it_says(text, matching, others):
    pattern = own_pattern("ours", (text,))
    assert [pile for pile in matching + others if pattern.matches(parse_cards(pile))] == matching


def test_random_patterns_match_as_trying_every_rank_for_every_letter_does():
    accepted = 0
    for seed in range(120):
        ways = any_pattern(seed)
        with suppress(InvalidInput):
            check_against_the_oracle(own_pattern("ours", tuple(ways)), ways, Random(seed), 15)
            accepted += 1
    assert accepted > 60


@pytest.mark.parametrize(
    ("ways", "reason"),
    [
        *((each, "matches every card") for each in ("?", "x", "x ?", "x y", "x+1 ? y", "7, x")),
        (list("A23456789TJQK"), "matches every card"),
        ([f"x ? x+{step}" for step in range(13)], "matches every card"),
        ("x x x x x", "never occur: it needs 5 cards of one rank"),
        ("7 7 ? 7 7 7", "never occur: it needs 5 cards of one rank"),
        ("x x+13", "never occur"),
        ("joker x", "never occur: it needs 1 joker"),
        ("J 2 3 4", "never occur: the J wins the pile after 1 flip"),
        ("x " + "? " * 60 + "x", "62 cards are too many"),
        *((each, "could mean two things") for each in ("q k", "j j", "a a", "k x k", "t t")),
        *(
            (each, "is not a card")
            for each in ("xx", "7-7", "X X", "1 1", "11", "7H 7S", "7+1", "x+")
        ),
        *((each, "has no cards") for each in ("", [], None, "7 7,")),
        (["x", "x"], "lists x twice"),
    ],
)
def test_a_pattern_is_refused_with_the_reason(ways, reason):
    with pytest.raises(InvalidInput, match=reason):
        rules("ers", patterns={"ours": ways}, slaps=["ours"])


@pytest.mark.parametrize(
    ("ways", "changes"),
    [
        ("x x x x x", {"decks": 2}),
        ("J 2 3 4", {"chances": {"J": 3}}),
        ("J 2 3 4", {"last_chance": 4}),
        ("J Q 3 4", {}),
        ("J ? 3 4", {}),
        (list("A23456789TJQ"), {}),
    ],
)
def test_a_pattern_that_can_occur_is_taken(ways, changes):
    assert rules("ers", patterns={"ours": ways}, slaps=["ours"], **changes).slaps == ("ours",)


def test_a_pile_is_named_for_the_strictest_of_ones_own():
    own = {"pair_up": "7 ?", "triple": "x x x", "off": "2"}
    game = ers("7C 7H 5D/7D 2S 5C", "ffffff", patterns=own, slaps="double pair_up triple")
    made = [event.pattern for event in game.log[1:]]
    assert made == [None, "pair_up", "triple", "pair_up", None, "double"]
