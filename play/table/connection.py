"""A seat's connection to its host, which is all that a table screen holds of a game."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, Protocol

from ...engine.events import Seat
from .intents import Intent
from .updates import TableInfo, Update, ViewT


class SeatConnection(Protocol[ViewT]):
    @property
    def table(self) -> TableInfo[Any]: ...

    @property
    def latest(self) -> Update[ViewT]: ...

    def listen(self, listener: Callable[[Update[ViewT]], None] | None) -> None:
        """Hand `listener` the latest update, and then each new one."""

    def send(self, intent: Intent) -> None: ...


class LocalConnection:
    """Calls the host directly, with no queue or encoding between, so a slap is timed exactly."""

    def __init__(self, table: TableInfo, first: Update, send: Callable[[Intent], None]) -> None:
        self.table = table
        self.latest = first
        self._send = send
        self._listener: Callable[[Update], None] | None = None

    def listen(self, listener: Callable[[Update], None] | None) -> None:
        self._listener = listener
        if listener:
            listener(self.latest)

    def send(self, intent: Intent) -> None:
        self._send(intent)

    def deliver(self, update: Update) -> None:
        self.latest = update
        if self._listener:
            self._listener(update)


class Keyboard(NamedTuple, Generic[ViewT]):
    """The connections of the people who sit at one keyboard."""

    seats: Mapping[Seat, SeatConnection[ViewT]]
    shared: SeatConnection[ViewT]
    """What all of them may see: a lone player's own seat, or else an onlooker's.

    It is updated last, so by then the others are up to date too.
    """

    def send_for_all(self, intent: Intent) -> None:
        """Send from every seat an intent that is true of the screen, and so of everyone at it."""
        for connection in dict.fromkeys([*self.seats.values(), self.shared]):
            connection.send(intent)

    @property
    def watching(self) -> bool:
        """Whether the game goes on with nobody here having anything left to play for."""
        playing = any(seat.latest.in_play for seat in self.seats.values())
        return not playing and not self.shared.latest.status.over
