"""Which cards would make a pattern if they came next. Good players know this before the flip."""

from collections.abc import Iterator, Sequence
from typing import Final

from ....common.text.words import listed
from ....engine.cards import DECK, RANK_NAMES, SUIT_SYMBOLS, Card
from ....engine.ers.view import ErsView

_ROOM: Final = 60
"""The longest line that still names the patterns."""


def what_to_watch_for(view: ErsView) -> str:
    """Name the cards that would make a pattern next. It is empty if there are none to come."""
    if not view.turn or not view.pile:
        return ""
    left, parts = list(DECK), []
    for pattern in view.rules.patterns:
        if cards := [card for card in left if pattern.matches((*view.pile, card))]:
            left = [card for card in left if card not in cards]
            everything = [card for card in DECK if pattern.matches((*view.pile, card))]
            parts.append((listed(list(_kinds(everything)), "or"), pattern.title))
    line = ", ".join(f"{cards} ({title})" for cards, title in parts)
    if len(line) > _ROOM:
        line = ", ".join(cards for cards, _ in parts)
    return line and f"Next, watch for: {line}"


def _kinds(cards: Sequence[Card]) -> Iterator[str]:
    """Name some cards by their ranks or by their suits, whichever their pattern asks for."""
    if len(cards) == len(DECK):
        return iter(["any card"])
    ranks = {card.rank for card in cards}
    if len(ranks) < len(RANK_NAMES):
        return (RANK_NAMES[rank] for rank in sorted(ranks))
    return (SUIT_SYMBOLS[suit] for suit in sorted({card.suit for card in cards}))
