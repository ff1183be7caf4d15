"""Seeded chance, in named streams that cannot disturb one another."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from struct import Struct
from typing import Final, TypeVar

T = TypeVar("T")

_SIXTEEN_WORDS: Final = Struct("<16I")
_FIRST_WORD: Final = Struct("<I")


class Chance:
    """The source of all luck. Each result depends only on the seed and a name.

    So a resumed game gets the deals it would have had, and one bot's luck is not another's.
    """

    def __init__(self, seed: int | str, events_before: int = 0) -> None:
        self._seed = seed
        self._prefix = f"{seed}/"
        self._sitting = f" after event {events_before}" if events_before else ""

    def resumed(self, events: int) -> "Chance":
        """The chance for a game that carries on after so many events."""
        return Chance(self._seed, events)

    def stream(self, name: str) -> Random:
        """A generator to draw from during play. A resumed game gets a fresh one, not a repeat."""
        return Random(self._prefix + name + self._sitting)

    def shuffled(self, name: str, items: Sequence[T]) -> list[T]:
        order = list(items)
        Random(self._prefix + name).shuffle(order)
        return order

    def draw(self, name: str, items: Sequence[T], count: int) -> list[T]:
        """Up to sixteen of `items`: far quicker than a shuffle, and alike on every Python."""
        left, drawn = list(items), []
        words = _SIXTEEN_WORDS.unpack(blake2b((self._prefix + name).encode()).digest())
        for word in words[:count]:
            drawn.append(left.pop(word % len(left)))
        return drawn

    def fraction(self, name: str) -> float:
        """A number from 0 up to 1."""
        word: int = _FIRST_WORD.unpack_from(blake2b((self._prefix + name).encode()).digest())[0]
        return word / 2**32
