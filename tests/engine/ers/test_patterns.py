import pytest

from screwball.engine.cards import parse_cards
from screwball.engine.ers.patterns import PATTERNS, Pattern
from support.games import codes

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
