"""The slap patterns. Each is a small function of the pile, oldest card first."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Final, Literal

from msgspec import Struct

from ..cards import ACE, JACK, JOKER, KING, QUEEN, Card, parse_cards

Pile = Sequence[Card]
PatternName = Literal[
    "joker", "jack", "double", "sandwich", "marriage", "top_bottom", "tens", "divorce", "hoagie",
    "flush3", "flush4", "color3", "color4", "run3", "run4",
]  # fmt: skip


class Pattern(Struct, frozen=True):
    name: PatternName
    matches: Callable[[Pile], bool]
    description: str
    example_text: str
    shorthand: str = ""
    """How the heading of the table spells it, such as `7-x-7`."""
    repeats_a_rank: bool = False
    """The top card's rank must be in the pile already, so most flips need not test it."""
    uses_first_card: bool = False
    """It is made by the top card and the pile's first, whatever lies between."""

    @property
    def example(self) -> tuple[Card, ...]:
        return parse_cards(self.example_text)

    @property
    def depth(self) -> int:
        """How many cards on top of the pile a player must see to judge it."""
        return 1 if self.uses_first_card else len(self.example_text.split())

    @property
    def title(self) -> str:
        """`run4` is a 4-run."""
        word, size = self.name[:-1], self.name[-1]
        return f"{size}-{word}" if size.isdigit() else self.name.replace("_", "-")

    @property
    def tip(self) -> str:
        """What to keep in mind, so as to see it coming."""
        if self.uses_first_card:
            return "Remember the rank of the pile's first card."
        if self.repeats_a_rank:
            card = ("top card", "card under the top one", "third card down")[self.depth - 2]
            return f"Watch for the rank of the {card}."
        return f"Watch for this: {self.description}."

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        """The cards that make this pattern on a pile that has it."""
        if self.uses_first_card:
            return pile[0], pile[-1]
        tops = (tuple(pile[-size:]) for size in range(1, len(pile) + 1))
        return next(filter(self.matches, tops))


def _joker(pile: Pile) -> bool:
    return pile[-1] is JOKER


def _jack(pile: Pile) -> bool:
    return pile[-1].rank == JACK


def _same_rank(span: int) -> Callable[[Pile], bool]:
    def matches(pile: Pile) -> bool:
        return len(pile) >= span and pile[-1].rank == pile[-span].rank and pile[-1] is not JOKER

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


_EASIEST_FIRST: Final = (
    Pattern("joker", _joker, "a joker on top", "JOKER"),
    Pattern("jack", _jack, "a Jack on top", "JS"),
    Pattern("double", _same_rank(2), "the same rank twice", "7S 7H", "7-7", repeats_a_rank=True),
    Pattern(
        "sandwich",
        _same_rank(3),
        "the same rank around one card",
        "5D 9C 5S",
        "7-x-7",
        repeats_a_rank=True,
    ),
    Pattern("marriage", _royal_couple(2), "a Queen and a King together", "QH KS", "Q-K"),
    Pattern(
        "top_bottom",
        _top_bottom,
        "the rank of the pile's first card",
        "4C 9H 2S 8D 4H",
        repeats_a_rank=True,
        uses_first_card=True,
    ),
    Pattern("tens", _tens, "two that add up to ten, even around a J, Q, K or A", "3H 7C"),
    Pattern("divorce", _royal_couple(3), "a Queen and a King around one card", "KC 6D QS"),
    Pattern(
        "hoagie",
        _same_rank(4),
        "the same rank around two cards",
        "5H 7C 9D 5C",
        "7-x-x-7",
        repeats_a_rank=True,
    ),
    Pattern("flush3", _in_a_row(3, _one_suit), "three of one suit", "2H 9H 6H"),
    Pattern("flush4", _in_a_row(4, _one_suit), "four of one suit", "3S 8S 5S 10S"),
    Pattern("color3", _in_a_row(3, _one_color), "three of one color", "4D 9H 2D"),
    Pattern("color4", _in_a_row(4, _one_color), "four of one color", "6C 2S 9C 4S"),
    Pattern("run3", _in_a_row(3, _consecutive), "three ranks in a row, up or down", "6D 7S 8H"),
    Pattern("run4", _in_a_row(4, _consecutive), "four ranks in a row, up or down", "QC KH AS 2D"),
)

PATTERNS: Final[dict[PatternName, Pattern]] = {each.name: each for each in _EASIEST_FIRST}
"""A pile that makes several patterns is named for the first."""
LONGEST_REACH: Final = max(each.depth for each in _EASIEST_FIRST) - 1
"""How far under the top card any pattern looks, apart from at the pile's first card."""
