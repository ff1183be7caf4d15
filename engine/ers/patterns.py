"""The slap patterns: those that come with the game, and those that people write."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Final

from msgspec import Meta, Struct

from ...common.errors import InvalidInput
from ...common.limits import Items, Prose
from ...common.text.words import listed
from ..cards import JOKER, OF_RANK, Card, parse_cards, ranks
from .notation import ANY, Pile, Shape, cards_for, matcher, parse_shape, parse_shapes, ways_in

REMOVED: Final = ("none",)
"""What config.yaml writes in place of a pattern's cards, to drop one that it would inherit."""
_NAME: Final = r"\A\w{1,24}\Z"


class Pattern(Struct, frozen=True, dict=True):
    name: str
    matches: Callable[[Pile], bool]
    description: str
    example_text: str
    shorthand: str = ""
    """How the heading of the table spells it, such as `7-x-7`."""
    ways: tuple[str, ...] = ()
    """Each way to make it, in the notation. Empty if that cannot express it."""
    shapes: tuple[Shape, ...] = ()
    repeats_a_rank: bool = False
    """Whether the top card's rank must be in the pile already, so most flips can skip the test."""
    uses_first_card: bool = False
    """Whether it is made by the top card and the pile's first, whatever lies between."""

    @property
    def example(self) -> tuple[Card, ...]:
        return parse_cards(self.example_text)

    @property
    def is_own(self) -> bool:
        return self.name not in PATTERNS

    @cached_property
    def depth(self) -> int:
        """How many cards on top of the pile a player must see to judge it."""
        return (
            1 if self.uses_first_card else max(map(len, self.shapes or [self.example_text.split()]))
        )

    @cached_property
    def new_ranks(self) -> set[int]:
        """The `rank_bit` of each card that could make it without its rank being in the pile."""
        if self.repeats_a_rank:
            return set()
        tops = {shape[-1].rank for shape in self.shapes} or {None}
        return {card.rank_bit for card in (JOKER, *OF_RANK.values()) if tops & {None, card.rank}}

    @property
    def needs_suits(self) -> bool:
        return not (self.ways or self.uses_first_card)

    @property
    def strictness(self) -> int:
        """How many of its cards leave no choice of rank, in its loosest way."""
        return min(
            len(shape) - shape.count(ANY) - len({slot.letter for slot in shape if slot.letter})
            for shape in self.shapes
        )

    @property
    def title(self) -> str:
        return pattern_title(self.name)

    @property
    def tip(self) -> str:
        """What to keep in mind, so as to see it coming."""
        if self.uses_first_card:
            return "Remember the rank of the pile's first card."
        if self.repeats_a_rank and not self.is_own:
            card = ("top card", "card under the top one", "third card down")[self.depth - 2]
            return f"Watch for the rank of the {card}."
        return f"Watch for this: {self.description}."

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        """The cards that make this pattern on a pile that has it."""
        if self.uses_first_card:
            return pile[0], pile[-1]
        tops = (tuple(pile[-size:]) for size in range(1, len(pile) + 1))
        return next(filter(self.matches, tops))

    def ranks_on(self, pile: Pile) -> str:
        return ranks(self.cards(pile))

    def told_on(self, pile: Pile) -> str:
        """The pattern and its ranks on a pile, as in "Sandwich 5 9 5"."""
        return f"{self.title.capitalize()} {self.ranks_on(pile)}"


def pattern_title(name: str) -> str:
    """A pattern's name on screen, such as 4-run for `run4`."""
    if name in PATTERNS and name[-1].isdigit():
        return f"{name[-1]}-{name[:-1]}"
    return name.replace("_", "-")


def _from_notation(
    name: str, text: str, description: str, example: str, shorthand: str = ""
) -> Pattern:
    ways = tuple(ways_in([text]))
    shapes = tuple(map(parse_shape, ways))
    repeats = all(top != ANY and top in under for *under, top in shapes)
    return Pattern(name, matcher(shapes), description, example, shorthand, ways, shapes, repeats)


def _top_bottom(pile: Pile) -> bool:
    return len(pile) > 1 and pile[-1].rank == pile[0].rank and pile[-1] is not JOKER


def _alike(span: int, trait: str) -> Callable[[Pile], bool]:
    def matches(pile: Pile) -> bool:
        top = pile[-span:]
        return len(top) == span and JOKER not in top and len({getattr(c, trait) for c in top}) == 1

    return matches


_TENS: Final = ", ".join(
    f"{one} {between} {other}"
    for between in ("", "J", "Q", "K", "A")
    for one, other in zip("A23456789", "98765432A", strict=True)
)

_EASIEST_FIRST: Final = (
    _from_notation("joker", "joker", "a joker on top", "JOKER"),
    _from_notation("jack", "J", "a Jack on top", "JS"),
    _from_notation("double", "x x", "the same rank twice", "7S 7H", "7-7"),
    _from_notation("sandwich", "x ? x", "the same rank around one card", "5D 9C 5S", "7-x-7"),
    _from_notation("marriage", "Q K, K Q", "a Queen and a King together", "QH KS", "Q-K"),
    Pattern(
        "top_bottom",
        _top_bottom,
        "the rank of the pile's first card",
        "4C 9H 2S 8D 4H",
        repeats_a_rank=True,
        uses_first_card=True,
    ),
    _from_notation("tens", _TENS, "two that add up to ten, even around a J, Q, K or A", "3H 7C"),
    _from_notation("divorce", "K ? Q, Q ? K", "a Queen and a King around one card", "KC 6D QS"),
    _from_notation("hoagie", "x ? ? x", "the same rank around two cards", "5H 7C 9D 5C", "7-x-x-7"),
    Pattern("flush3", _alike(3, "suit"), "three of one suit", "2H 9H 6H"),
    Pattern("flush4", _alike(4, "suit"), "four of one suit", "3S 8S 5S 10S"),
    Pattern("color3", _alike(3, "red"), "three of one color", "4D 9H 2D"),
    Pattern("color4", _alike(4, "red"), "four of one color", "6C 2S 9C 4S"),
    _from_notation("run3", "x x+1 x+2, x x-1 x-2", "three ranks in a row, up or down", "6D 7S 8H"),
    _from_notation(
        "run4", "x x+1 x+2 x+3, x x-1 x-2 x-3", "four ranks in a row, up or down", "QC KH AS 2D"
    ),
)

PATTERNS: Final = {each.name: each for each in _EASIEST_FIRST}
"""The packaged patterns. A pile that makes several is named for the first."""


@lru_cache(256)
def own_pattern(name: str, texts: tuple[str, ...]) -> Pattern:
    shapes = parse_shapes(texts)
    example = cards_for(shapes[0])
    spelled = ("x" if s == ANY else c.rank_name for s, c in zip(shapes[0], example, strict=True))
    description = listed(ways_in(texts), "or") + _legend(shapes)
    codes = " ".join(card.code for card in example)
    return _from_notation(name, ",".join(texts), description, codes, "-".join(spelled))


def _legend(shapes: Sequence[Shape]) -> str:
    slots = [slot for shape in shapes for slot in shape]
    meanings = []
    if letters := sorted({slot.letter for slot in slots if slot.letter}):
        meanings.append(f"{'each letter' if letters[1:] else letters[0]} is any one rank")
    if ANY in slots:
        meanings.append("? is any card")
    return f", where {listed(meanings)}" if meanings else ""


def read_name(text: str) -> str:
    """A pattern's name in its one spelling: `Six Nine` and `six-nine` are both `six_nine`."""
    name = re.sub(r"[ -]", "_", text.strip().lower())
    if not re.match(_NAME, name) or not name.strip("_"):
        raise InvalidInput(
            f"{text[:40]!r} cannot name a pattern; use 1 to 24 letters, digits, spaces or hyphens"
        )
    return name


def is_free(name: str) -> bool:
    """Whether a pattern of one's own may have this name."""
    return pattern_title(name) not in (*map(pattern_title, PATTERNS), *REMOVED)


def read_own_name(text: str) -> str:
    if not is_free(name := read_name(text)):
        meaning = "means no pattern at all" if name in REMOVED else "is a packaged pattern"
        raise InvalidInput(f"{name} {meaning}; give yours another name")
    return name


def _read_way(text: str) -> str:
    for way in ways_in([text]) if (text,) != REMOVED else ():
        parse_shape(way)
    return text


def _read_ways(texts: list[str]) -> list[str]:
    if tuple(texts) != REMOVED:
        parse_shapes(texts)
    return texts


# `read` is how files/schema.py checks each of these where it stands, so that errors have a line.
PatternName = Annotated[str, Meta(pattern=_NAME, examples=[*PATTERNS], extra={"read": read_name})]
OwnName = Annotated[str, Meta(pattern=_NAME, extra={"read": read_own_name})]
Ways = Annotated[
    Items[Annotated[Prose, Meta(extra={"read": _read_way})]], Meta(extra={"read": _read_ways})
]
