"""A table that is open to friends: a room, its port and its invite, with or without a screen."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Final, Self

from ...ai.arena.signals import noting_signals
from ...common.errors import ScrewballError
from ...common.progress import Stopped
from ...replays.header import Header
from ...replays.summary import Summary
from ...settings.settings import Settings
from ..table.clock import Clock, LoopClock
from ..table.job import Job
from ..table.lineup import Lineup
from ..table.session import Session
from .invite import Invite, new_secret
from .listening import EVERY_ADDRESS, THIS_MACHINE, Address, open_port
from .room import Room
from .server import Server
from .table_setup import TableSetup
from .tickets import HostsTicket, RoomsTicket, SavedRoom, discard_hosts_ticket, hosts_ticket

SIGNAL_SECONDS: Final = 0.25
"""How often to look for a signal. On Windows, one does not wake a loop that waits on sockets."""
_TICKET_IS_LOST: Final = (
    "This game's invite is lost, so only this computer can join."
    f" To let friends in, use `screwball resume --bind {EVERY_ADDRESS}`."
)


class Hosting:
    def __init__(
        self, setup: TableSetup, settings: Settings, address: Address, clock: Clock
    ) -> None:
        usual = settings.preferences.hosting
        self._port = open_port(address.over(Address(usual.bind, usual.port, usual.public_url)))
        self.invite = Invite(self._port.url, address.secret or new_secret())
        self.warning = self._port.warning
        self.room = Room(setup, settings, self.invite.secret, clock, self._in_background)
        self.room.on_deal = self._dealt
        self.room.on_end = self._ended
        self.room.on_change = self._keep_ticket
        self.on_deal: Callable[[Session], object] = lambda _: None
        self.on_end: Callable[[Session], object] = lambda _: None
        self._job: Job[Lineup] | None = None
        self._rooms_ticket = RoomsTicket(self.invite.secret)
        self._kept: tuple[HostsTicket, Header | None] | None = None

    @classmethod
    def opening(cls, setup: TableSetup, settings: Settings, address: Address, clock: Clock) -> Self:
        """Open a new room or, if the address has its secret, one that stopped between games."""
        hosting = cls(setup, settings, address, clock)
        hosting.room.restore(hosting._rooms_ticket.read())
        return hosting

    @classmethod
    def resuming(cls, session: Session, settings: Settings, address: Address, clock: Clock) -> Self:
        """Reopen an unfinished game's room, under the same invite if its ticket is still there.

        Only the ticket says how widely the room listened, so without it the narrowest is assumed.
        """
        assert session.recorder.path
        found = hosts_ticket(session.header, session.recorder.path)
        ticket = found or HostsTicket(Address(THIS_MACHINE), "", {})
        setup = TableSetup.resuming(session)
        if saved := ticket.state:
            plan = replace(setup.plan, changes=saved.changes, level=saved.level)
            setup = replace(setup, plan=plan, wanted=saved.wanted)
        try:
            hosting = cls(setup, settings, ticket.reopened_at(address), clock)
        except ScrewballError:
            session.close()
            raise
        # The room may have played on since this game was put aside.
        hosting.room.restore(hosting._rooms_ticket.read() or ticket)
        hosting.room.reopen(session, ticket.tokens)
        if not found and not address.bind:
            hosting.room.state.notice = _TICKET_IS_LOST
        return hosting

    @property
    def addresses(self) -> dict[str, str]:
        """The addresses that the invite could name, each with its adapter's name."""
        return self._port.hosts

    def invite_to(self, address: str) -> None:
        self._port.address = self._port.address._replace(chosen=address)
        self.invite = self.invite._replace(url=self._port.url)
        self._keep_ticket()

    async def serve(self) -> None:
        self._keep_ticket()
        try:
            await Server(self.room, self._port).run()
        finally:
            self.close()

    def close(self) -> None:
        if self._job:
            self._job.stop()
        self.room.close()
        self._rooms_ticket.release()

    def discard_ticket(self) -> None:
        """Discard the room's ticket, so that only an unfinished game can be resumed."""
        self.room.on_change = lambda: None
        self._rooms_ticket.discard()

    def _keep_ticket(self) -> None:
        state = self.room.state
        session = state.session
        game = (
            session.header if session and session.header.guests and session.recorder.path else None
        )
        tokens = {each.name: each.token for each in self.room.members.guests}
        address = self._port.address._replace(secret="")
        ticket = HostsTicket(address, self.invite.secret, tokens, SavedRoom.of(state))
        if (ticket, game) == self._kept:
            return
        self._kept = (ticket, game)
        if game:
            ticket.save(game)
            self._rooms_ticket.discard()
        else:
            self._rooms_ticket.save(ticket)

    def _dealt(self, session: Session) -> None:
        self._keep_ticket()
        self.on_deal(session)

    def _ended(self, session: Session) -> None:
        if session.recorder.path and session.replay.result:
            discard_hosts_ticket(session.header, session.recorder.path)
        self.on_end(session)

    def _in_background(
        self,
        work: Callable[[], Lineup],
        done: Callable[[Lineup], object],
        failed: Callable[[ScrewballError], object],
    ) -> None:
        def finish(future: asyncio.Future[Lineup]) -> None:
            with suppress(Stopped):
                try:
                    lineup = future.result()
                except ScrewballError as error:
                    failed(error)
                else:
                    done(lineup)

        self._job = Job(work)
        asyncio.wrap_future(self._job.future).add_done_callback(finish)


def _in_one_line(session: Session) -> str:
    summary = Summary.of(session.replay)
    saved = f"Not saved. {session.save_problem}" if session.save_problem else session.replay.path
    return f"{', '.join(summary.names)}: {summary.outcome}. {saved}"


async def serve_headless(
    open_table: Callable[[Clock], Hosting],
    pace: str | None,
    say: Callable[[str], None],
    advise: Callable[[str], None],
) -> signal.Signals:
    """Say the invite, serve games until a signal comes, and return that signal."""
    hosting = open_table(LoopClock())
    hosting.room.pace = pace or hosting.room.pace
    hosting.on_end = lambda session: say(_in_one_line(session))
    serving = asyncio.create_task(hosting.serve())
    with noting_signals() as stops:
        try:
            say(str(hosting.invite))
            for advice in filter(None, (hosting.room.state.notice, hosting.warning)):
                advise(advice)
            if len(hosting.addresses) > 1:
                listed = ", ".join(f"{ip} ({name})" for ip, name in hosting.addresses.items())
                advise(f"If friends cannot connect, give --bind another address: {listed}.")
            while not serving.done():
                await asyncio.wait([serving], timeout=SIGNAL_SECONDS)
                if stops:
                    break
        finally:
            serving.cancel()
            with suppress(asyncio.CancelledError):
                await serving
            hosting.close()
    return signal.Signals(stops[0])
