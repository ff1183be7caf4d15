"""Shuffled deals, and fixed ones as `--deal` gives them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil

from ...common.errors import InvalidInput
from ..cards import DECK, JOKER, SUIT_SYMBOLS, Card, parse_card, parse_cards
from ..chance import Chance
from .rules import MAX_DECKS, MAX_JOKERS, ErsRules

Hands = Sequence[Sequence[Card]]
"""Each seat's cards, in seat order, top card first."""


def shuffled_hands(rules: ErsRules, seats: int, chance: Chance) -> Hands:
    deck = chance.shuffled("deal", rules.deck)
    return [deck[first::seats] for first in range(seats)]


def parse_deal(text: str, rules: ErsRules, seats: int, joiners: int) -> Hands:
    """Reads `--deal`. The hands of the last `joiners` seats must be empty, or left out."""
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
    held = Counter(chain(*hands))
    if (jokers := held.pop(JOKER, 0)) > rules.jokers:
        raise _too_many(JOKER.code, "jokers", jokers, MAX_JOKERS)
    for card, copies in held.most_common(1):
        if copies > rules.decks:
            raise _too_many(card.code, "decks", copies, MAX_DECKS)
    return hands


def _too_many(what: str, rule: str, needed: int, most: int) -> InvalidInput:
    advice = f"raise `{rule}` to {needed}"
    if needed > most:
        advice = f"it needs {needed} {rule} and the most is {most}, so take some cards out"
    return InvalidInput(f"the deal has more of {what} than the deck does; {advice}")


def _from_record(parts: list[str], decks: int) -> list[tuple[Card, ...]]:
    # Stepping rank and suit together keeps the stand-in number cards from making patterns.
    numbers = [card for card in DECK if 2 <= card.rank <= 10]
    for_each = {symbol: len(numbers if symbol == "-" else SUIT_SYMBOLS) for symbol in "-JQKA"}
    needed = {s: ceil("".join(parts).count(s) / each) for s, each in for_each.items()}
    if needed[scarcest := max(needed, key=needed.__getitem__)] > decks:
        raise _too_many(repr(scarcest), "decks", needed[scarcest], MAX_DECKS)
    supplies: dict[str, Iterator[Card]] = {
        letter: iter([parse_card(letter + suit) for suit in SUIT_SYMBOLS] * decks)
        for letter in "JQKA"
    }
    supplies["-"] = iter(
        [numbers[index * 11 % len(numbers)] for index in range(len(numbers))] * decks
    )
    return [tuple(next(supplies[symbol]) for symbol in part) for part in parts]
