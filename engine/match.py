"""The one match loop. It is told the time; it never reads a clock."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from .cards import Card
from .chance import Chance
from .events import Event, Seat
from .game import Game

Move = Literal["stand", "swap", "flip", "slap"]
GameT = TypeVar("GameT", bound=Game[Any])


FixedDeal = Sequence[Sequence[Card]]
"""A pile game's hands or, as its only item, the top of the deck in Screw Your Neighbor."""


class Opening(Struct, frozen=True):
    """How a match begins. Each game takes from this what applies to it."""

    gap_ms: int
    deal: FixedDeal = ()
    leader: Seat = 1
    joiners: int = 0
    """How many of the last seats start with no cards."""
    patient: bool = False
    """The table waits for people to slap."""


class Match(ABC, Generic[GameT]):
    """A game, with the chance, the rhythm and the bots that move it along.

    Seats without a bot are people, who `submit` their moves. A bot that has an `observe` method
    is told every event, as its seat saw it.
    """

    def __init__(self, game: GameT, bots: Mapping[Seat, object], chance: Chance) -> None:
        self.game = game
        self.chance = chance
        self.now = game.log[-1].t if game.log else 0
        self.due: int | None = None
        """When something next happens by itself. None while waiting for a person, or when over."""
        self.pace = 1.0
        self._observers: dict[Seat, Callable[[Event], None]] = {
            seat: bot.observe for seat, bot in bots.items() if hasattr(bot, "observe")
        }
        self._told = 0

    @abstractmethod
    def can(self, seat: Seat, move: Move) -> bool: ...

    @abstractmethod
    def submit(self, seat: Seat, move: Move) -> bool:
        """A person's move, made now. An illegal one returns False and changes nothing."""

    @abstractmethod
    def _step(self, until: int) -> None:
        """Do what is due now, and work out the next `due`. It may go on, but not to `until`."""

    def set_pace(self, pace: float) -> None:
        """Scale the waits that begin from now on."""
        self.pace = pace

    def advance_to(self, time: int) -> None:
        """Play everything due before `time`.

        What is due at `time` itself waits, so that a move submitted now can still tie with it.
        """
        while self.due is not None and self.due < time:
            self.now = self.due
            self._step(time)
        self.now = max(self.now, time)

    def play_out(self) -> None:
        """Play until the game is over or a person must move."""
        while self.due is not None:
            self.now = self.due
            self._step(sys.maxsize)

    def _tell_observers(self) -> None:
        news = self.game.log[self._told :]
        self._told += len(news)
        for seat, observe in self._observers.items():
            for event in news:
                observe(event.seen_by(seat))


AnyMatch = Match[Any]
