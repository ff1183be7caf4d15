"""A pile game's table. Nobody sees a hand, so every seat has the same view."""

from typing import Literal

from msgspec import Struct

from ..cards import Card
from ..events import End, Seat
from .events import Flip, Slap, Take
from .rules import ErsRules

Phase = Literal["deal", "flip", "claim", "shuffle", "closing", "over"]
"""What comes next. In `claim` the last slap window is open; in `closing` the result is settled."""


class Race(Struct, frozen=True, gc=False):
    """The slaps aimed at one card, in the order that they landed."""

    flips: tuple[Flip, ...]
    """The pile up to that card."""
    slaps: tuple[Slap, ...]

    @property
    def pile(self) -> tuple[Card, ...]:
        return tuple(flip.card for flip in self.flips)


class Discipline(Struct, frozen=True, gc=False):
    """What false slaps and empty hands have cost each seat."""

    strikes: dict[Seat, int]
    barred: frozenset[Seat] = frozenset()
    """Seats that may not slap until the pile is next taken."""
    out: frozenset[Seat] = frozenset()


class ErsView(Struct, frozen=True, gc=False):
    rules: ErsRules
    phase: Phase
    counts: dict[Seat, int]
    """How many cards each seat holds."""
    pile: tuple[Card, ...]
    """The pile, oldest card first, without burned cards."""
    burned: tuple[Card, ...]
    flip: Flip | None
    """The latest flip of the game, with the pattern that it made."""
    turn: Seat | None
    challenger: Seat | None
    owed: int
    """The chances left to answer the challenger."""
    last_chance: int | None
    """The cards left to flip, during a last chance."""
    discipline: Discipline
    tricks: int
    take: Take | None
    """How the latest pile was taken."""
    race: Race | None
    """The latest card that anyone slapped."""
    result: End | None
    hands: dict[Seat, tuple[Card, ...]] | None = None
    """Every hand, but only in a replay with all cards open."""
    moods: dict[Seat, str] = {}
