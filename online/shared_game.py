"""One game in a room: it passes the members' intents to the host, and its updates to them."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from ..engine.events import Seat
from ..engine.games import GAMES
from ..narration import ending
from ..narration.games import TELLINGS
from ..narration.names import Names
from ..replays.writer import replay_text
from ..table import intents
from ..table.clock import Clock
from ..table.host import Host
from ..table.pacer import Pacer
from ..table.session import Session
from ..table.updates import Step, Update
from .lockstep import Lockstep
from .members import Member, Members
from .messages import Finished, Seated, Told, Waited, raw

STEPS_TO_CATCH_UP: Final = 12
"""How much of the game so far a latecomer is told."""


class SharedGame:
    def __init__(
        self,
        session: Session,
        members: Members,
        clock: Clock,
        talk_rate: float,
        ended: Callable[[], object],
    ) -> None:
        header = session.header
        self.session = session
        self.over = False
        self._members = members
        self._ended = ended
        self._seat_called = {header.names[seat]: seat for seat in header.people}
        self._away: frozenset[Seat] = frozenset()
        self._host = Host(
            session, clock, talk_rate, Lockstep if GAMES[header.family].real_time else Pacer
        )
        self._table = replace(self._host.table, online=True)
        # The onlookers' connection is last, so it hears each change after all the seats have.
        self._connections = {seat: self._host.connect(seat) for seat in (*header.people, None)}
        self._recent: dict[Seat | None, deque[Step]] = {
            seat: deque(maxlen=STEPS_TO_CATCH_UP) for seat in self._connections
        }
        self._shown_to: list[Member] = []
        self._ending: Finished | None = None
        for seat, connection in self._connections.items():
            connection.listen(partial(self._pass_on, seat))

    def start(self, pace: str) -> None:
        self._connections[None].send(intents.SetPace(pace))
        for member in self._members:
            self.show_to(member)
        self._connections[None].send(intents.Resume())

    def close(self) -> None:
        self._shown_to.clear()
        self._connections[None].send(intents.Leave())

    def seat_of(self, member: Member) -> Seat | None:
        return self._seat_called.get(member.name)

    def show_to(self, member: Member) -> None:
        """Tell a member how the table stands, and from now on of every change."""
        self._shown_to = [each for each in self._shown_to if each.link and each is not member]
        self._shown_to.append(member)
        seat = self.seat_of(member)
        update = replace(self._connections[seat].latest, steps=tuple(self._recent[seat]))
        table = raw(replace(self._table, in_charge=member.is_host))
        member.send(Seated(self.session.header.family, table, seat, self._told(member, update)))
        if update.status.over:
            member.send(self._finished(member))

    def check_who_is_away(self, now: float) -> None:
        present = {self.seat_of(each) for each in self._members if not each.is_away(now)}
        away = frozenset(self._table.people) - present
        if away != self._away and not self.over:
            self._away = away
            self._host.set_away(away)

    def skip_wait_for_leavers(self) -> None:
        turn = self.session.match.game.turn
        if GAMES[self.session.header.family].real_time or not turn:
            return
        if any(each.left and self.seat_of(each) == turn for each in self._members):
            self._connections[None].send(intents.SkipWait())

    def hear(self, member: Member, message: intents.Intent | Waited) -> None:
        seat, pacer = self.seat_of(member), self._host.pacer
        match message:
            # These bypass the host, which would tell everyone at once that something had come.
            case intents.Drawn(flip) if seat and isinstance(pacer, Lockstep):
                pacer.start_stopwatch(seat, flip)
            case Waited(on, ms) if seat and isinstance(pacer, Lockstep):
                pacer.hear(seat, on, ms)
            case intents.Flip(on, ms) | intents.Slap(on, ms) if seat and isinstance(
                pacer, Lockstep
            ):
                pacer.hear(seat, on, ms, message.MOVE)
            case intents.Keep() | intents.Swap():
                if message.MOVE in self._connections[seat].latest.moves:
                    self._connections[seat].send(message)
            case intents.SkipToResult() if seat or member.is_host:
                if self._connections[seat].latest.status.only_bots_left:
                    self._connections[seat].send(message)
            case intents.Pause() | intents.Resume() if member.is_host:
                obey = partial(self._connections[seat].send, message)
                if isinstance(pacer, Lockstep) and pacer.running:
                    pacer.pause_when_heard(obey if isinstance(message, intents.Pause) else None)
                else:
                    obey()
            case intents.SetPace() if member.is_host:
                self._connections[seat].send(message)

    def _pass_on(self, seat: Seat | None, update: Update) -> None:
        if self.over:
            return
        self._recent[seat].extend(update.steps)
        for member in self._shown_to:
            if member.link and self.seat_of(member) == seat:
                if update.status.over:
                    member.send(self._finished(member))
                member.send(self._told(member, update))
        if seat is None and (update.status.over or update.status.failure):
            self.over = True
            self._ended()

    def _names_for(self, member: Member) -> Names:
        seat = self.seat_of(member)
        return Names(self._table, [seat] if seat else [])

    def _told(self, member: Member, update: Update) -> Told:
        if not member.is_host:
            # Both may name files on the host's machine.
            failure = update.status.failure and "A bot failed on the host's machine."
            status = replace(update.status, save_problem=None, failure=failure)
            update = replace(update, status=status)
        if member.device != "browser":
            return Told(raw(update))
        picture = TELLINGS[self.session.header.family].picture
        return Told(raw(update), picture(self._table, update, self._names_for(member)))

    def _finished(self, member: Member) -> Finished:
        replay = self.session.replay
        assert replay.result
        self._ending = self._ending or Finished(
            replay=replay_text(replay.header, replay.events),
            headline="",
            facts=tuple(ending.facts(replay)),
            placings=tuple((each.place, each.name, each.score) for each in ending.placings(replay)),
        )
        return replace(
            self._ending, headline=ending.headline(replay.result, self._names_for(member))
        )
