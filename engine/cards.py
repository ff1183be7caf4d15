"""Playing cards. There is one object per card face, so cards compare by identity."""

from collections.abc import Callable, Iterable
from typing import Final

from ..common.errors import InvalidInput
from ..common.text.words import article_for

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS: Final = range(ACE, KING + 1)
RANK_NAMES: Final = dict(zip(RANKS, "A 2 3 4 5 6 7 8 9 10 J Q K".split(), strict=True))
SUIT_SYMBOLS: Final = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Card:
    """A playing card. `code` is its form in files (`10H`), and `str` on screen (`10♥`)."""

    __slots__ = ("code", "rank", "rank_bit", "rank_name", "red", "suit")

    def __init__(self, rank: int, suit: str) -> None:
        self.rank: Final = rank
        self.rank_bit: Final = 1 << abs(rank)
        self.suit: Final = suit
        self.red: Final = suit in ("D", "H")
        self.rank_name: Final = RANK_NAMES.get(rank, "?" if rank else "joker")
        self.code: Final = self.rank_name.upper() + suit

    @staticmethod
    def from_text(text: str) -> "Card":
        return parse_card(text)

    def __str__(self) -> str:
        return self.rank_name + SUIT_SYMBOLS[self.suit] if self.suit else self.rank_name.title()

    def __repr__(self) -> str:
        return self.code

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        # Copies and worker processes must get the one shared object back.
        return card_with_code, (self.code,)


JOKER: Final = Card(0, "")
FACE_DOWN: Final = Card(-1, "")
"""Stands for a card that may be counted but not seen."""
DECK: Final = tuple(Card(rank, suit) for suit in SUIT_SYMBOLS for rank in RANKS)
OF_RANK: Final = {card.rank: card for card in DECK}
"""A card of each rank, for where the suit does not matter."""

_SPELLINGS: Final = {
    "JOKER": JOKER,
    "JK": JOKER,
    **{card.code: card for card in DECK},
    **{str(card): card for card in DECK},
    **{f"T{card.suit}": card for card in DECK if card.rank == 10},
}


def parse_card(text: str) -> Card:
    try:
        return _SPELLINGS[text.upper()]
    except KeyError:
        raise InvalidInput(
            f"{text!r} is not a card; write a rank and a suit, such as 10H or AS, or JOKER"
        ) from None


def card_with_code(code: str) -> Card:
    """The card that has this `code`, which in what a seat is told may be the face-down one."""
    return FACE_DOWN if code == FACE_DOWN.code else parse_card(code)


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def rank_word(rank: int) -> str:
    return {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}.get(rank, str(rank))


def a_rank(rank: int) -> str:
    word = rank_word(rank)
    return f"{article_for(word)} {word}"


def ranks(cards: Iterable[Card]) -> str:
    return " ".join(card.rank_name for card in cards)
