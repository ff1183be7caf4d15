"""What every game is: a referee that applies moves and logs what they caused."""

from abc import ABC, abstractmethod
from copy import copy
from typing import Generic, Self, TypeVar

from .errors import IllegalMove
from .events import End, EndReason, Event, Mark, Seat

ViewT = TypeVar("ViewT")


class Game(ABC, Generic[ViewT]):
    """The whole state, hidden cards included.

    A game has no chance and no rhythm of its own: each move arrives with its time and any
    shuffled cards. A move is checked before anything changes, so an illegal one changes nothing.
    """

    def __init__(self, seats: int) -> None:
        self.seats: tuple[Seat, ...] = tuple(range(1, seats + 1))
        self.log: list[Event] = []
        self.turn: Seat | None = None
        self.result: End | None = None

    @abstractmethod
    def view(self, seat: Seat | None = None) -> ViewT:
        """What `seat` knows. With no seat, what an onlooker knows."""

    @abstractmethod
    def open_view(self) -> ViewT:
        """The table with every card face up, for replays."""

    @abstractmethod
    def _redo(self, event: Event) -> None: ...

    def redo(self, event: Event) -> None:
        """Make the move that `event` records, and log what really follows from it."""
        if self.result:
            raise IllegalMove("the game is already over")
        if isinstance(event, Mark):
            self.log.append(event)
        else:
            self._redo(event)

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


def _detached(value: object) -> object:
    if isinstance(value, dict):
        return {key: _detached(item) for key, item in value.items()}
    return copy(value)
