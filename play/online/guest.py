"""One person's end of a room. It has no socket: it is handed text, and a way to send some."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Final, cast

from ...common.errors import ScrewballError
from ...engine.games import GAMES
from ...replays.replay import Replay
from ...replays.sharing import played_elsewhere
from ..table import intents
from ..table.clock import Alarm, Clock
from ..table.updates import TableInfo, Update
from . import checks, messages
from .messages import FromGuest, FromHost, Garbled, Here, Lobby, Ready, Refused, decode, encode
from .remote_seat import RemoteSeat

HERE_SECONDS: Final = 0.5


class Guest:
    def __init__(self, clock: Clock, folder: Path | None, player_id: str | None = None) -> None:
        """Finished games are saved in `folder`, with `player_id` on this guest's seat.

        The host's own people have neither.
        """
        self.lobby: Lobby | None = None
        self.connection: RemoteSeat | None = None
        self.replay: Replay[Any] | None = None
        """The connection's game, once that is finished."""
        self.save_problem: str | None = None
        self.refused: Refused | None = None
        """Why this guest is no longer in the room, or never got in."""
        self.lost: str | None = None
        """Why the host cannot be reached just now."""
        self.on_change: Callable[[], object] = lambda: None
        self.on_welcome: Callable[[str], object] = lambda _: None
        self._clock = clock
        self._folder = folder
        self._player_id = player_id
        self._send: Callable[[str], None] | None = None
        self._looking = True
        self._unsent_ready = False
        self._pulse = Alarm(clock)

    @property
    def may_come_back(self) -> bool:
        """Whether this guest holds a seat in an unfinished game, as far as is known."""
        if self.refused and self.refused.reason == "removed":
            return False
        if self.connection and self.connection.seat and not self.connection.latest.status.over:
            return True
        return bool(self.lobby and self.lobby.resuming)

    @property
    def awaits_replay(self) -> bool:
        """Whether the game has ended and the host has yet to send its replay."""
        is_over = self.connection is not None and self.connection.latest.status.over
        return is_over and self._folder is not None and not self.replay

    def connect(self, send: Callable[[str], None]) -> None:
        self._send = send

    def disconnect(self, why: str | None = None) -> None:
        self._send, self.lost = None, why
        self._pulse.cancel()
        if self.connection and not self.connection.latest.status.over:
            self.connection.lose(why or "You have left the table.")
        self.on_change()

    def end(self, refused: Refused) -> None:
        self.refused = refused
        self.disconnect(refused.text)

    def send(self, message: FromGuest) -> None:
        if isinstance(message, intents.SetLooking):
            self._looking = message.looking
            message = Here(message.looking)
        if self._send:
            self._send(encode(message))
        elif isinstance(message, Ready):
            self._unsent_ready = True

    def receive(self, data: str | bytes) -> None:
        try:
            self._take(decode(data, FromHost))
        except Garbled as error:
            self.end(Refused("junk", f"You have left, because the host made no sense: {error}."))

    def _take(self, message: FromHost) -> None:
        match message:
            case messages.Told():
                if self.connection:
                    table, seat = self.connection.table, self.connection.seat
                    self.connection.deliver(_checked_update(message, table, seat))
                return
            case messages.Beat():
                return
            case messages.Welcome(token):
                self.lost = None
                self.on_welcome(token)
                self._beat()
            case Refused():
                checks.check_parts(message)
                self.end(message)
            case Lobby():
                checks.check_parts(message)
                self.lobby = message
                self._forget_a_game_that_has_gone(message)
                self._send_late_ready(message)
            case messages.Seated():
                self._sit(message)
            case messages.Finished():
                self._keep(message.replay)
        self.on_change()

    def _forget_a_game_that_has_gone(self, lobby: Lobby) -> None:
        status = self.connection.latest.status if self.connection else None
        if not lobby.playing and status and not status.over and not status.failure:
            self.connection = None

    def _send_late_ready(self, lobby: Lobby) -> None:
        """Ask for a rematch that was wanted while the link was down."""
        was_asked, self._unsent_ready = self._unsent_ready, False
        if was_asked and lobby.rematch:
            self.send(Ready())

    def _sit(self, seated: messages.Seated) -> None:
        table = decode(seated.table, cast(Any, TableInfo)[GAMES[seated.family].rules])
        checks.check_table(table, seated.seat)
        first = _checked_update(seated.told, table, seated.seat)
        if self.connection:
            if self.replay and first.status.over and first.view == self.connection.latest.view:
                return  # This guest has seen that ending already.
            self.connection.stop_reporting()
        self.connection = RemoteSeat(table, seated.seat, first, self._clock, self.send)
        self.replay = None

    def _keep(self, text: str) -> None:
        if self.replay or not self.connection or not self._folder:
            return
        sent, seat = checks.received_replay(text, self.connection.table), self.connection.seat
        self.replay = played_elsewhere(sent, but={seat: self._player_id} if seat else {})
        try:
            self.save_in(self._folder)
        except ScrewballError as error:
            self.save_problem = str(error)

    def save_in(self, folder: Path) -> None:
        assert self.replay
        path = checks.save_received(self.replay, folder)
        self.replay = replace(self.replay, path=path)
        self.save_problem = None

    def parting_words(self) -> list[str]:
        if self.may_come_back:
            return ["Your seat is kept. Join with the same invite to get it back."]
        if self.save_problem:
            return [f"The last game is not saved. {self.save_problem}"]
        return [f"Replay: {self.replay.path}"] if self.replay else []

    def _beat(self) -> None:
        self._pulse.after(HERE_SECONDS, self._beat)
        self.send(Here(self._looking))


def _checked_update(told: messages.Told, table: TableInfo, seat: int | None) -> Update:
    kind, generic = GAMES[table.rules.FAMILY], cast(Any, Update)
    update: Update = decode(told.update, generic[kind.view, kind.events])
    checks.check_update(update, table, seat)
    return update
