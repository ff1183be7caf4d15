"""The one match loop. It is told the time; it never reads a clock."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Final, Generic, Literal, Protocol, TypeVar, get_args

from msgspec import Struct

from .cards import Card
from .chance import Chance
from .events import Event, MoodChange, Seat
from .game import Game

Move = Literal["keep", "swap", "flip", "slap"]
MOVES: Final[tuple[Move, ...]] = get_args(Move)
GameT = TypeVar("GameT", bound=Game[Any])


FixedDeal = Sequence[Sequence[Card]]
"""A pile game's hands or, as its only item, the top of the deck in Screw Your Neighbor."""


class MoodSettler(Protocol):
    """Keeps the bots' moods. If it has an `observe`, that is told what an onlooker sees."""

    def settle(self, view: Any, t: int) -> tuple[MoodChange, ...]:
        """Put each bot in the mood that suits the table now, and say whose has changed."""


class Opening(Struct, frozen=True):
    """How a match begins. Each game takes from this what applies to it."""

    gap_ms: int
    deal: FixedDeal = ()
    leader: Seat = 1
    joiners: int = 0
    """How many of the last seats start with no cards."""
    patient: bool = False
    """Whether the table waits for people to slap."""
    watched: bool = True
    """Whether anyone will see the log. If not, it omits the slaps' reasons, and the tells.

    The bots still read those tells.
    """
    moods: MoodSettler | None = None


class Match(ABC, Generic[GameT]):
    """A game, with the chance, the rhythm and the bots that move it along.

    Seats without a bot are people, who `submit` their moves. A bot that has an `observe` method
    is told every event, as its seat saw it.
    """

    PACES: ClassVar[dict[str, float]]
    """How each pace scales the table's waits, slowest first."""

    def __init__(
        self, game: GameT, bots: Mapping[Seat, object], chance: Chance, moods: MoodSettler | None
    ) -> None:
        self.game = game
        self.chance = chance
        self.now = game.log[-1].t if game.log else 0
        self.due: int | None = None
        """When something next happens by itself. None while waiting for a person, or when over."""
        self.pace = 1.0
        self.away: frozenset[Seat] = frozenset()
        """The people whom the table does not wait for."""
        self.at_end: list[Callable[[], None]] = []
        """Callbacks, each called once when play has brought the game to its end."""
        self._observers: list[tuple[Seat | None, Callable[[Event], None]]] = []
        self._moods = moods
        for seat, bot in (*bots.items(), (None, moods)):
            if observe := getattr(bot, "observe", None):
                self._observers.append((seat, observe))
        self._told = 0

    @abstractmethod
    def can(self, seat: Seat, move: Move, on: int | None = None) -> bool:
        """Whether a person's move would count now. `submit` asks this, and nothing else."""

    @abstractmethod
    def submit(self, seat: Seat, move: Move, on: int | None = None) -> bool:
        """Make a person's move now, and say whether it counts.

        `on` is the number of the flip that the person was looking at, if that is not the latest.
        """

    @abstractmethod
    def _step(self, until: int) -> None:
        """Do what is due now, and work out the next `due`. It may go on, but not to `until`."""

    def submit_at(self, time: int, seat: Seat, move: Move, on: int | None = None) -> bool:
        """Make a move that a person made at `time`, which may be a little while ago."""
        self.advance_to(time)
        return self.submit(seat, move, on)

    def offers(self, seat: Seat) -> tuple[Move, ...]:
        """The moves that are open to a person until something next happens."""
        return tuple(move for move in MOVES if self.can(seat, move))

    @property
    def card_is_live(self) -> bool:
        """Whether players may have to react at any moment, so nothing should distract them."""
        return False

    def stop_at(self, time: int) -> None:
        """Stop play at `time`, leaving nothing half done. It may go on later from there."""
        self.now = max(self.now, time if self.due is None else min(time, self.due))

    def set_pace(self, pace: float) -> None:
        """Scale the waits that begin from now on."""
        self.pace = pace

    @abstractmethod
    def set_away(self, seats: frozenset[Seat]) -> None:
        """From now on, play for these people rather than wait for them."""

    def resign(self, seat: Seat) -> None:
        """Take a person out of the game now, if they still have anything to play for."""
        if self.game.may_resign(seat):
            self._resign(seat)
            self._call_if_over()

    @abstractmethod
    def _resign(self, seat: Seat) -> None:
        """Log the resignation, and work out the next `due`."""

    def advance_to(self, time: int) -> None:
        """Play everything due before `time`.

        What is due at `time` itself waits, so that a move submitted now can still tie with it.
        """
        while self.due is not None and self.due < time:
            self.now = self.due
            self._step(time)
        self.now = max(self.now, time)
        self._call_if_over()

    def play_out(self) -> None:
        """Play until the game is over or a person must move."""
        while self.due is not None:
            self.now = self.due
            self._step(sys.maxsize)
        self._call_if_over()

    def _call_if_over(self) -> None:
        while self.game.result and self.at_end:
            self.at_end.pop(0)()

    def _settle_moods(self, place: int) -> tuple[MoodChange, ...]:
        """Let moods change with the latest move, which is at `place` in the log."""
        if not self._moods or self.game.result:
            return ()
        if self._observers:
            self._tell_observers()
        if changes := self._moods.settle(self.game.view(), self.now):
            self.game.change_moods(place, changes)
        return changes

    def _tell_observers(self) -> None:
        log = self.game.log
        news, self._told = log[self._told :], len(log)
        for event in news:
            for seat, observe in self._observers:
                observe(event.seen_by(seat))


AnyMatch = Match[Any]
