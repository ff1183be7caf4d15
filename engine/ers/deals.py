"""Shuffled deals, and fixed ones as `--deal` gives them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from ..cards import DECK, SUIT_SYMBOLS, Card, parse_card, parse_cards
from ..chance import Chance
from ..errors import InvalidInput
from .rules import ErsRules

Hands = Sequence[Sequence[Card]]
"""In seat order, top card first."""


def shuffled_hands(rules: ErsRules, seats: int, chance: Chance) -> Hands:
    deck = chance.shuffled("deal", rules.deck)
    return [deck[first::seats] for first in range(seats)]


def parse_deal(text: str, rules: ErsRules, seats: int, joiners: int) -> Hands:
    """A hand for each seat. Those of the last `joiners` seats must be empty, or left out."""
    hands, dealt_in = parse_hands(text, rules), seats - joiners
    if not dealt_in <= len(hands) <= seats or any(hands[dealt_in:]):
        size = "short" if len(hands) < seats else "long"
        raise InvalidInput(
            f"the deal is too {size}: {dealt_in} seats need as many hands, split by /,"
            f" and it has {len(hands)}"
        )
    return hands


def parse_hands(text: str, rules: ErsRules) -> Hands:
    """Read `JS 10H 2C/7D 7C`, or the record books' `--J-/K-J-`."""
    parts = [part.strip() for part in text.upper().split("/")]
    if all(re.fullmatch(r"[-JQKA]*", part) for part in parts):
        hands = _from_record(parts, rules.decks)
    else:
        hands = [parse_cards(part) for part in parts]
    if not any(hands):
        raise InvalidInput("the deal has no cards")
    for card in Counter(chain(*hands)) - Counter(rules.deck):
        option = "decks" if card.suit else "jokers"
        raise InvalidInput(f"the deal has more of {card.code} than the deck does; raise `{option}`")
    return hands


def _from_record(parts: list[str], decks: int) -> list[tuple[Card, ...]]:
    # Stepping rank and suit together keeps the stand-in number cards from making patterns.
    numbers = [card for card in DECK if 2 <= card.rank <= 10]
    supplies: dict[str, Iterator[Card]] = {
        letter: iter([parse_card(letter + suit) for suit in SUIT_SYMBOLS] * decks)
        for letter in "JQKA"
    }
    supplies["-"] = iter(
        [numbers[index * 11 % len(numbers)] for index in range(len(numbers))] * decks
    )

    def draw(symbol: str) -> Card:
        if card := next(supplies[symbol], None):
            return card
        raise InvalidInput(f"the deal has more of {symbol!r} than the deck does; raise `decks`")

    return [tuple(draw(symbol) for symbol in part) for part in parts]
