"""What every game is: a referee that applies moves and logs what they caused."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, Generic, Self, TypeVar

from msgspec.structs import replace

from ..common.errors import IllegalMove
from .events import End, EndReason, Event, Mark, MoodChange, Resign, Seat
from .rules import Rules

ViewT = TypeVar("ViewT")


class Game(ABC, Generic[ViewT]):
    """The whole state, hidden cards included.

    A game has no chance and no rhythm of its own: each move arrives with its time and any
    shuffled cards. A move is checked before anything changes, so an illegal one changes nothing.
    """

    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.seats: tuple[Seat, ...] = tuple(range(1, seats + 1))
        self.log: list[Event] = []
        self.turn: Seat | None = None
        self.result: End | None = None
        self.resigned: tuple[Seat, ...] = ()
        self.moods: dict[Seat, str] = {}
        """The mood of each bot that is in one. The referee only keeps the record."""

    @abstractmethod
    def view(self, seat: Seat | None = None) -> ViewT:
        """What `seat` knows. With no seat, what an onlooker knows."""

    @abstractmethod
    def open_view(self) -> ViewT:
        """The table with every card face up, for replays."""

    @abstractmethod
    def seats_in_play(self) -> list[Seat]:
        """The seats that have not gone out."""

    @abstractmethod
    def merits(self, seat: Seat) -> list[int]:
        """How well a seat has done, most important first. More is better."""

    @abstractmethod
    def opens_chapter(self, move: Event) -> bool:
        """Whether `move`, made now, would begin a round or a trick other than the first."""

    @abstractmethod
    def settles_moods(self, move: Event) -> bool:
        """Whether moods can change with `move`: the deal of a round, or the end of a pile."""

    @abstractmethod
    def _redo(self, event: Event) -> None: ...

    @abstractmethod
    def _play_on_without(self, t: int, seat: Seat) -> None:
        """Carry on after `seat` has resigned."""

    def may_resign(self, seat: Seat) -> bool:
        return seat in self.open_seats()

    def resign(self, t: int, seat: Seat) -> None:
        if not self.may_resign(seat):
            raise IllegalMove(f"seat {seat} has nothing to resign")
        self.resigned += (seat,)
        self.log.append(Resign(t, seat))
        self._play_on_without(t, seat)

    def open_seats(self) -> list[Seat]:
        """The seats that still have something to play for."""
        return [] if self.result else self.seats_in_play()

    def disclosed_events(self) -> int:
        """How much of the log can be reviewed without giving away a card that is still in play."""
        return len(self.log)

    def interrupt(self, t: int) -> None:
        """Close any move that depends on being quick, because play stops here."""

    def at_start(self) -> Self:
        """A game like this one, before its deal."""
        return type(self)(self.rules, len(self.seats))

    def redo(self, event: Event) -> None:
        """Make the move that `event` records, and log what really follows from it."""
        if self.result:
            raise IllegalMove("the game is already over")
        if type(event) is Mark:  # On a struct, an `isinstance` that fails is slow.
            self.log.append(event)
        elif type(event) is Resign:
            self.resign(event.t, event.seat)
        else:
            place = len(self.log)
            self._redo(event)
            if changes := event.mood_changes:
                self.change_moods(place, changes)

    def follow(self, events: Sequence[Event]) -> Iterator[Event]:
        """Redo the moves in `events`. Each is yielded just before it is made."""
        while len(self.log) < len(events):
            move = events[len(self.log)]
            yield move
            self.redo(move)

    def catch_up(self, events: Sequence[Event], count: int) -> None:
        """Redo the moves in `events` until the log holds at least `count` of them."""
        while len(self.log) < count:
            self.redo(events[len(self.log)])

    def change_moods(self, place: int, changes: tuple[MoodChange, ...]) -> None:
        """Record new moods with the latest move, which is at `place` in the log."""
        if not self.settles_moods(self.log[place]):
            raise IllegalMove("a mood changes only at a deal, or as a pile is won")
        moods = self.moods.copy()  # Views share the old ones.
        for change in changes:
            if change.seat not in self.seats:
                raise IllegalMove(f"there is no seat {change.seat} to have a mood")
            if change.mood:
                moods[change.seat] = change.mood
            else:
                moods.pop(change.seat, None)
        self.log[place] = replace(self.log[place], moods=changes)
        self.moods = moods

    def snapshot(self) -> Self:
        """An independent copy of this position, with an empty log."""
        twin = copy(self)
        for name, value in vars(self).items():
            setattr(twin, name, [] if name == "log" else _detached(value))
        return twin

    def _check_turn(self, seat: Seat) -> None:
        if seat != self.turn:
            whose = f"seat {self.turn}'s" if self.turn else "nobody's"
            raise IllegalMove(f"seat {seat} cannot move: it is {whose} turn")

    def _end(self, t: int, winners: tuple[Seat, ...], reason: EndReason) -> None:
        self.turn = None
        self.result = End(t, winners, reason)
        self.log.append(self.result)


AnyGame = Game[Any]


def _detached(value: object) -> object:
    if isinstance(value, dict):
        return {key: _detached(item) for key, item in value.items()}
    return copy(value)
