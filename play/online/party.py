"""What the app holds while playing with friends, whether it is the host or a guest."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from ...engine.player import Player
from ...replays.replay import Replay
from ...settings.settings import Settings
from ..table.clock import Clock
from ..table.connection import Keyboard
from ..table.home_game import where_it_is_saved
from ..table.lineup import with_ids
from ..table.session import Session
from .client import stay_connected
from .guest import Guest
from .hosting import Hosting
from .invite import Invite
from .messages import FromGuest, Ready, decode
from .room import Room


class DirectLink:
    """The host's own people are guests too, with no socket in between."""

    ping_ms = None

    def __init__(self, room: Room, guest: Guest) -> None:
        self._guest = guest
        guest.connect(lambda text: room.hear(self, decode(text, FromGuest)))

    def send(self, text: str) -> None:
        self._guest.receive(text)

    def close(self) -> None:
        self._guest.disconnect()


def seat_hosts(room: Room, clock: Clock) -> list[Guest]:
    """A guest for each of the host's people and, unless there is just one, for their screen."""
    names = room.state.setup.hosts
    guests = {name: Guest(clock, None) for name in (names if len(names) == 1 else (*names, ""))}
    room.add_hosts({name: DirectLink(room, guest) for name, guest in guests.items()})
    return list(guests.values())


class Party:
    """A game among friends. The app holds it in place of a `HomeGame`."""

    with_friends = True

    def __init__(
        self,
        invite: Invite,
        guests: list[Guest],
        host: Hosting | None,
        work: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        self.invite = invite
        self.host = host
        self.room = host.room if host else None
        self.screen = guests[-1]
        """The guest whose view this screen may show to all who are at it."""
        self.session: Session | None = host.room.state.unfinished if host else None
        """The latest game, for its host."""
        self._guests = guests
        self._work = work
        self._task: asyncio.Task[None] | None = None

    @classmethod
    def hosting(cls, hosting: Hosting, clock: Clock) -> Self:
        party = cls(hosting.invite, seat_hosts(hosting.room, clock), hosting, hosting.serve)
        hosting.on_deal = partial(setattr, party, "session")
        return party

    @classmethod
    def joining(cls, invite: Invite, name: str, settings: Settings, clock: Clock) -> Self:
        (player,) = with_ids([Player(settings.player.name)], settings)
        guest = Guest(clock, settings.replay_dir, player.id)
        return cls(invite, [guest], None, partial(stay_connected, guest, invite, name))

    def invite_to(self, address: str) -> None:
        assert self.host
        self.host.invite_to(address)
        self.invite = self.host.invite

    def discard_ticket(self) -> None:
        if self.host:
            self.host.discard_ticket()

    def start(self, failed: Callable[[asyncio.Task[None]], object]) -> None:
        self._task = asyncio.create_task(self._work())
        self._task.add_done_callback(
            lambda task: None if task.cancelled() or not task.exception() else failed(task)
        )

    async def close(self) -> None:
        self.screen.on_change = lambda: None
        if self.room:
            self.room.close()
        if self._task and self._task.cancel():
            with suppress(asyncio.CancelledError):
                await self._task
        for guest in self._guests:
            guest.disconnect()

    @property
    def keyboard(self) -> Keyboard | None:
        if not (shared := self.screen.connection):
            return None
        connections = (guest.connection for guest in self._guests)
        return Keyboard({each.seat: each for each in connections if each and each.seat}, shared)

    @property
    def score(self) -> str:
        return self.screen.lobby.score if self.screen.lobby else ""

    @property
    def finished(self) -> Replay | None:
        replay = self.session.replay if self.session else self.screen.replay
        return replay if replay and replay.result else None

    @property
    def may_rematch(self) -> bool:
        return not self.screen.refused

    @property
    def save_problem(self) -> str | None:
        return (self.session or self.screen).save_problem

    def save_in(self, folder: Path) -> None:
        (self.session or self.screen).save_in(folder)

    def leave(self) -> None:
        if self.session:
            self.session.close()

    def parting_words(self) -> list[str]:
        return where_it_is_saved(self.session) if self.session else self.screen.parting_words()

    def ask_for_rematch(self) -> None:
        """Be ready for the next deal, unless the host has changed the game or its rules."""
        if self.screen.lobby and self.screen.lobby.rematch:
            self.be_ready()

    def be_ready(self) -> None:
        for guest in self._guests:
            guest.send(Ready())
