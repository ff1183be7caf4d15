import pytest

from screwball.common.errors import InvalidInput
from screwball.engine.ers.deals import parse_hands
from support.games import rules


@pytest.mark.parametrize(
    ("deal", "advice"),
    [
        ("J" * 60 + "/-", "needs 15 decks and the most is 3"),
        ("JJJJJ/" + "-" * 73, "raise `decks` to 3"),
        ("2C 2C/3C 3C 3C", "raise `decks` to 3"),
        ("2C 2C/3C 3C 3C 3C", "needs 4 decks and the most is 3"),
        ("JK JK/2C", "raise `jokers` to 2"),
        ("JK " * 7 + "/2C", "needs 7 jokers and the most is 6"),
    ],
    ids=range(6),
)
def test_a_deal_with_too_many_cards_gets_advice_that_can_work(deal, advice):
    with pytest.raises(InvalidInput, match=advice):
        parse_hands(deal, rules("ers"))


def test_following_the_advice_works():
    assert [len(hand) for hand in parse_hands("JJJJJ/" + "-" * 73, rules("ers", decks=3))] == [
        5,
        73,
    ]
