"""The slap patterns. Each is a small function of the pile, oldest card first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, Literal

from ..cards import ACE, JACK, JOKER, KING, QUEEN, Card, parse_cards

Pile = Sequence[Card]
PatternName = Literal[
    "joker", "jack", "double", "sandwich", "marriage", "top_bottom", "tens", "divorce", "hoagie",
    "flush3", "flush4", "color3", "color4", "run3", "run4",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Pattern:
    name: PatternName
    matches: Callable[[Pile], bool]
    description: str
    example: tuple[Card, ...]

    @property
    def title(self) -> str:
        return self.name.replace("_", "-")

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        """The cards that make this pattern on a pile that has it."""
        if self.name == "top_bottom":
            return pile[0], pile[-1]
        return next(tuple(pile[-n:]) for n in range(1, 5) if self.matches(pile[-n:]))


def _joker(pile: Pile) -> bool:
    return pile[-1] is JOKER


def _jack(pile: Pile) -> bool:
    return pile[-1].rank == JACK


def _same_rank(span: int) -> Callable[[Pile], bool]:
    def matches(pile: Pile) -> bool:
        return len(pile) >= span and pile[-1].rank == pile[-span].rank != JOKER.rank

    return matches


def _top_bottom(pile: Pile) -> bool:
    return len(pile) > 1 and pile[-1].rank == pile[0].rank and pile[-1] is not JOKER


def _tens(pile: Pile) -> bool:
    def add_up(other: Card) -> bool:
        return other.rank + pile[-1].rank == 10 and JOKER not in (other, pile[-1])

    if len(pile) >= 2 and add_up(pile[-2]):
        return True
    return len(pile) >= 3 and pile[-2].rank in (JACK, QUEEN, KING, ACE) and add_up(pile[-3])


def _royal_couple(span: int) -> Callable[[Pile], bool]:
    def matches(pile: Pile) -> bool:
        return len(pile) >= span and {pile[-1].rank, pile[-span].rank} == {QUEEN, KING}

    return matches


def _in_a_row(span: int, holds: Callable[[Pile], bool]) -> Callable[[Pile], bool]:
    def matches(pile: Pile) -> bool:
        top = pile[-span:]
        return len(top) == span and JOKER not in top and holds(top)

    return matches


def _consecutive(cards: Pile) -> bool:
    return {(b.rank - a.rank) % 13 for a, b in pairwise(cards)} in ({1}, {12})


def _one_suit(cards: Pile) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_color(cards: Pile) -> bool:
    return len({card.red for card in cards}) == 1


_TABLE: Final[tuple[tuple[PatternName, Callable[[Pile], bool], str, str], ...]] = (
    ("joker", _joker, "a joker on top", "JOKER"),
    ("jack", _jack, "a Jack on top", "JS"),
    ("double", _same_rank(2), "the same rank twice", "7S 7H"),
    ("sandwich", _same_rank(3), "the same rank around one card", "5D 9C 5S"),
    ("marriage", _royal_couple(2), "a Queen and a King together", "QH KS"),
    ("top_bottom", _top_bottom, "the rank of the pile's first card", "4C 9H 2S 8D 4H"),
    ("tens", _tens, "two add up to ten, even around a letter", "3H 7C"),
    ("divorce", _royal_couple(3), "a Queen and a King around one card", "KC 6D QS"),
    ("hoagie", _same_rank(4), "the same rank around two cards", "5H 7C 9D 5C"),
    ("flush3", _in_a_row(3, _one_suit), "three of one suit", "2H 9H 6H"),
    ("flush4", _in_a_row(4, _one_suit), "four of one suit", "3S 8S 5S 10S"),
    ("color3", _in_a_row(3, _one_color), "three of one color", "4D 9H 2D"),
    ("color4", _in_a_row(4, _one_color), "four of one color", "6C 2S 9C 4S"),
    ("run3", _in_a_row(3, _consecutive), "three ranks in a row, up or down", "6D 7S 8H"),
    ("run4", _in_a_row(4, _consecutive), "four ranks in a row, up or down", "QC KH AS 2D"),
)

PATTERNS: Final[dict[PatternName, Pattern]] = {
    name: Pattern(name, matches, description, parse_cards(example))
    for name, matches, description, example in _TABLE
}
"""Easiest to see first. A pile that makes several patterns is named for the first."""

REPEATS: Final = frozenset(["double", "sandwich", "hoagie", "top_bottom"])
"""The patterns that need the top card's rank to be in the pile already."""
