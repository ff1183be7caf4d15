"""Seeded chance, in named streams that cannot disturb one another."""

from collections.abc import Sequence
from hashlib import shake_128
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int | str) -> None:
        self.seed = seed

    def stream(self, name: str) -> Random:
        return Random(f"{self.seed}/{name}")

    def fraction(self, name: str) -> float:
        """A number from 0 up to 1 that depends only on the seed and the name."""
        return int.from_bytes(self._digest(name, 6)) / 2**48

    def draw(self, name: str, items: Sequence[T], count: int) -> list[T]:
        """The top `count` of `items` after the shuffle called `name`.

        The order depends only on the seed and the name. So a resumed game gets the deals it
        would have had, and every Python version deals the same daily table.
        """
        left = list(items)
        size = len(left)
        entropy = int.from_bytes(self._digest(name, count + 8))
        drawn = []
        for remaining in range(size, size - count, -1):
            entropy, pick = divmod(entropy, remaining)
            drawn.append(left.pop(pick))
        return drawn

    def shuffled(self, name: str, items: Sequence[T]) -> list[T]:
        return self.draw(name, items, len(items))

    def _digest(self, name: str, size: int) -> bytes:
        return shake_128(f"{self.seed}/{name}".encode()).digest(size)
