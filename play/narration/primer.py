"""A game in a few lines, for someone who has never seen it."""

from msgspec import Struct


class Example(Struct, frozen=True):
    name: str
    cards: tuple[str, ...]
    """Their codes, oldest first."""
    words: str


class Primer(Struct, frozen=True):
    lines: tuple[str, ...]
    examples: tuple[Example, ...] = ()
    """They follow on from the last line."""
