"""Screwball's public Python interface, for plugged-in bots. See docs/reference/plugins.md."""

from random import Random
from types import SimpleNamespace

from .engine.cards import Card
from .engine.ers.match import Reaction
from .engine.ers.view import ErsView
from .engine.syn.match import Choice
from .engine.syn.view import SynView

__all__ = ["Bot", "Card", "Choice", "ErsView", "Event", "Reaction", "SynView"]


class Event(SimpleNamespace):
    """Something that happened, as one seat saw it. Its other attributes depend on `do`."""

    do: str
    """Its kind, such as `swap` or `slap`."""
    t: int
    """Milliseconds of play since the game began."""


class Bot:
    """The base class of a plugged-in bot. Unchanged, it never swaps and never slaps.

    Subclass it in a file of its own, or name the subclass in a `screwball.bots` entry point.
    One is made for each seat of each game.
    """

    def __init__(self, seat: int, random: Random) -> None:
        self.seat = seat
        self.random = random
        """The source for all of this bot's chance, so that a seed fixes the game."""

    def observe(self, event: Event) -> None:
        """Called with each event in order, before the next question and when the game ends."""

    def choose(self, view: SynView) -> Choice:
        """Called on this seat's turn in Screw Your Neighbor."""
        return Choice(swap=False)

    def react(self, view: ErsView) -> Reaction | None:
        """Called as each card lands in a pile game. Return None to leave it alone."""
        return None
