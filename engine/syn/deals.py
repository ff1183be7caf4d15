"""Fixed first deals, as `--deal` gives them."""

from collections import Counter

from ...common.errors import InvalidInput
from ..cards import JOKER, parse_cards
from ..match import FixedDeal
from .rules import SynRules


def parse_deal(text: str, rules: SynRules, seats: int, joiners: int) -> FixedDeal:
    """The top of the deck, top card first."""
    if "/" in text:
        raise InvalidInput(
            "Screw Your Neighbor takes the top of the deck, such as '3C KS', not hands"
        )
    cards = parse_cards(text)
    if JOKER in cards:
        raise InvalidInput("Screw Your Neighbor has no jokers")
    if twice := [card for card, copies in Counter(cards).items() if copies > 1]:
        raise InvalidInput(f"the deal has {twice[0].code} more than once, but there is one deck")
    if len(cards) < seats:
        raise InvalidInput(
            f"the deal is too short: {seats} seats need {seats} cards, not {len(cards)}"
        )
    return [cards]
