"""A table that is open to friends: a room, its port and its invite."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from ..engine.errors import ScrewballError
from ..engine.progress import Progress, Stopped
from ..settings.settings import Settings
from ..table.clock import Clock
from ..table.job import Job
from ..table.lineup import Lineup
from ..table.session import Session
from .invite import Invite, new_secret
from .listening import Address, open_port
from .room import Room
from .server import Server
from .terms import Terms
from .tickets import HostsTicket, discard_hosts_ticket, hosts_ticket


class Hosting:
    def __init__(
        self, terms: Terms, settings: Settings, address: Address, clock: Clock, secret: str = ""
    ) -> None:
        usual = settings.preferences.hosting
        self._port = open_port(address.over(Address(usual.bind, usual.port, usual.public_url)))
        self.invite = Invite(self._port.url, secret or new_secret())
        self.room = Room(terms, settings, self.invite.secret, clock, self._in_background)
        self.room.on_deal, self.room.on_end = self._dealt, self._ended
        self.on_deal: Callable[[Session], object] = lambda _: None
        self.on_end: Callable[[Session], object] = lambda _: None
        self._job: Job[Lineup] | None = None

    @classmethod
    def resuming(cls, session: Session, settings: Settings, address: Address, clock: Clock) -> Self:
        """Under the same invite as before, if its ticket is still there."""
        assert session.recorder.path
        ticket = hosts_ticket(session.recorder.path) or HostsTicket(Address(), "", {})
        terms, address = Terms.resuming(session), address.over(ticket.address)
        try:
            hosting = cls(terms, settings, address, clock, ticket.secret)
        except ScrewballError:
            session.close()
            raise
        hosting.room.reopen(session, ticket.tokens)
        return hosting

    async def serve(self) -> None:
        """Until it is cancelled."""
        try:
            await Server(self.room, self._port).run()
        finally:
            self.close()

    def close(self) -> None:
        if self._job:
            self._job.stop()
        self.room.close()

    def _dealt(self, session: Session) -> None:
        if session.recorder.path and session.header.guests:
            tokens = {each.name: each.token for each in self.room.evening.seated_guests}
            HostsTicket(self._port.address, self.invite.secret, tokens).save(session.recorder.path)
        self.on_deal(session)

    def _ended(self, session: Session) -> None:
        if session.recorder.path and session.replay.result:
            discard_hosts_ticket(session.recorder.path)
        self.on_end(session)

    def _in_background(
        self,
        work: Callable[[Progress], Lineup],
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
