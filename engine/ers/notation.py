"""The notation of slap patterns, such as `x ? x` or `6 9, 9 6`. The oldest card comes first."""

import re
from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random
from typing import Final, NamedTuple

from ...common.errors import InvalidInput
from ..cards import DECK, JOKER, RANK_NAMES, RANKS, Card, parse_card

Pile = Sequence[Card]

MOST_CARDS: Final = 8
"""The smallest table can show this many."""
MOST_SHAPES: Final = 50
_NAMED_RANKS: Final = {name: rank for rank, name in RANK_NAMES.items()} | {"T": 10}
_TRIAL_PILES: Final = 2000


class Slot(NamedTuple):
    """What one card must be. With no letter and no rank, it is any card."""

    rank: int | None = None
    letter: str = ""
    step: int = 0
    """How far above its letter's rank it is. The Ace follows the King."""


Shape = tuple[Slot, ...]
"""One way of making a pattern."""

ANY: Final = Slot()


def ways_in(texts: Sequence[str]) -> list[str]:
    """Splits a pattern's ways at commas, whether or not YAML has made a list of them."""
    return [" ".join(way.split()) for text in texts for way in text.split(",")]


def parse_shape(text: str) -> Shape:
    words = re.sub(r"(?<=\b[a-z]) ?([+-]) ?(?=[0-9])", r"\1", text).split()
    if not words:
        raise InvalidInput("it has no cards; write some, such as x ? x")
    if len(words) > MOST_CARDS:
        raise InvalidInput(
            f"{len(words)} cards are too many; the table shows at most {MOST_CARDS} of a pile"
        )
    shape = tuple(map(_slot, words))
    plainly_letters = {slot.letter for slot in shape if slot.step}
    if any(slot.letter == "b" for slot in shape):
        plainly_letters.add("a")
    for _, letter, _ in shape:
        if letter.upper() in _NAMED_RANKS and letter not in plainly_letters:
            raise InvalidInput(
                f"{letter!r} could mean two things; write {letter.upper()} for that rank,"
                " or x for any rank"
            )
    return shape


def _slot(word: str) -> Slot:
    if word == "?":
        return ANY
    if word in _NAMED_RANKS:
        return Slot(_NAMED_RANKS[word])
    if word.lower() == JOKER.rank_name:
        return Slot(JOKER.rank)
    if not (found := re.fullmatch(r"([a-z])([+-][0-9]{1,9})?", word)):
        raise InvalidInput(
            f"{word[:20]!r} is not a card; write a rank (A, 2 to 10, J, Q, K), a small letter,"
            " a step such as x+1, or ?, with spaces between"
        )
    step = int(found[2] or 0)
    if abs(step) >= len(RANKS):
        raise InvalidInput(f"{word} can never occur, because ranks are at most 12 apart")
    return Slot(None, found[1], step % len(RANKS))


def parse_shapes(texts: Sequence[str]) -> tuple[Shape, ...]:
    """Reads a pattern's ways, and refuses what could not be a pattern under any rules."""
    ways = ways_in(texts) or [""]
    if len(ways) > MOST_SHAPES:
        raise InvalidInput(f"it lists {len(ways)} ways, and the most is {MOST_SHAPES}")
    shapes = tuple(map(parse_shape, ways))
    for index, shape in enumerate(shapes):
        if shape in shapes[:index]:
            raise InvalidInput(
                f"it lists {ways[index]} twice; a comma means 'or', so put only spaces between"
                " cards that follow each other"
            )
    # A pattern that misses fewer piles than this would spoil a game just the same.
    random = Random(0)
    piles = (random.sample(DECK, MOST_CARDS) for _ in range(_TRIAL_PILES))
    if all(map(matcher(shapes), piles)):
        raise InvalidInput(
            "it matches every card; name a rank, repeat a letter, or list fewer ways"
        )
    return shapes


def matcher(shapes: Sequence[Shape]) -> Callable[[Pile], bool]:
    """A test of whether a pile has any shape. For speed, it tries only those that fit its top."""
    if len(shapes) == 1 and len(only := _tests(shapes[0])) == 1:  # The usual ones need no loop.
        place, other, wanted = only[0]
        size = len(shapes[0])
        return lambda pile: len(pile) >= size and pile[place].rank == wanted[pile[other].rank]
    tested = [(shape[-1].rank, len(shape), _tests(shape)) for shape in shapes]
    by_top_rank = [
        [(size, tests) for top, size, tests in tested if top in (None, rank)]
        for rank in (JOKER.rank, *RANKS)
    ]

    def matches(pile: Pile) -> bool:
        for size, tests in by_top_rank[pile[-1].rank]:
            if len(pile) >= size:
                for place, other, wanted in tests:
                    if pile[place].rank != wanted[pile[other].rank]:
                        break
                else:
                    return True
        return False

    return matches


def _tests(shape: Shape) -> list[tuple[int, int, list[int | None]]]:
    """A shape's tests: a place, another place, and the rank wanted at one for each at the other."""
    places = list(enumerate(shape, -len(shape)))
    latest = {slot.letter: place for place, slot in places}
    letters = [slot.letter for slot in shape]
    tests: list[tuple[int, int, list[int | None]]] = []
    for place, (rank, letter, step) in places:
        other = latest[letter]
        if rank is not None:
            tests.append((place, place, [rank] * (len(RANKS) + 1)))
        elif letter and (place != other or letters.count(letter) == 1):
            apart = step - shape[other].step
            # A joker has no rank, so no letter stands for it.
            tests.append((place, other, [None, *(_above(each, apart) for each in RANKS)]))
    return tests


def _above(rank: int, step: int) -> int:
    return (rank - 1 + step) % len(RANKS) + 1


def cards_for(shape: Shape, liked: Sequence[int] = (7, 3, 10, 5, 12, 2, 9, 4)) -> tuple[Card, ...]:
    """Cards that make a shape. Where it has a choice, it takes the first `liked` rank not used."""
    used = [slot.rank for slot in shape]
    letters: dict[str, int] = {}
    cards = []
    for (rank, letter, step), suit in zip(shape, cycle("SHCD")):
        if rank is None:
            spare = next(each for each in liked if each not in used)
            rank = _above(letters.setdefault(letter, spare - step), step) if letter else spare
            used.append(rank)
        cards.append(parse_card(RANK_NAMES[rank] + suit) if rank else JOKER)
    return tuple(cards)
