"""A card as a person names it, with or without its suit."""

import re
from typing import Final, NamedTuple

from ...common.errors import InvalidInput
from ...engine.cards import JOKER, RANK_NAMES, SUIT_SYMBOLS, Card

_RANK_WORDS: Final = "ace two three four five six seven eight nine ten jack queen king".split()
_RANKS: Final = {
    **{name.lower(): rank for rank, name in RANK_NAMES.items()},
    **dict(zip(_RANK_WORDS, RANK_NAMES, strict=True)),
    "t": 10,
}
_SUITS: Final = {
    spelling: suit
    for suit, word, hollow in zip(
        "CDHS", ("club", "diamond", "heart", "spade"), "♧♢♡♤", strict=True
    )
    for spelling in (suit.lower(), SUIT_SYMBOLS[suit], hollow, word, f"{word}s")
}
_CARD: Final = re.compile(f"({'|'.join(_RANKS)}) ?(?:(?:of )?({'|'.join(_SUITS)}))?")
_EMOJI_STYLE: Final = "\N{VARIATION SELECTOR-16}"


class Face(NamedTuple):
    rank: int
    suit: str = ""
    """Empty if it was left out."""

    @classmethod
    def of(cls, card: Card) -> "Face":
        return cls(card.rank, card.suit)

    @classmethod
    def read(cls, typed: object) -> "Face":
        text = typed.lower().replace(_EMOJI_STYLE, "").strip() if isinstance(typed, str) else ""
        if text in ("joker", "jk"):
            return cls.of(JOKER)
        if not (found := _CARD.fullmatch(text)):
            what = repr(typed[:40]) if isinstance(typed, str) else "this"
            raise InvalidInput(f"{what} is not a card; write one such as 9, K, 10H or Queen")
        return cls(_RANKS[found[1]], _SUITS.get(found[2], ""))

    def fits(self, other: "Face") -> bool:
        """Whether the two could be one card."""
        return self.rank == other.rank and len({self.suit, other.suit} - {""}) < 2

    def __str__(self) -> str:
        return RANK_NAMES.get(self.rank, JOKER.code) + self.suit
