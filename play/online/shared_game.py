"""One game in a room: it passes the members' intents to the host, and its updates to them."""

from collections import deque
from collections.abc import Callable
from functools import cached_property, partial
from typing import Final

from msgspec.structs import replace

from ...engine.events import Seat
from ...engine.games import GAMES
from ..narration.games import NARRATORS
from ..narration.names import Names
from ..narration.picture import portraits_of
from ..table import intents
from ..table.clock import Clock
from ..table.host import Host
from ..table.pacer import Pacer
from ..table.session import Session
from ..table.talking import Talking
from ..table.updates import Step, Update
from .finished_game import FinishedGame
from .lockstep import Lockstep
from .members import MOMENT_SECONDS, Link, Member, Members, Presence
from .messages import Cast, Seated, Told, Waited, raw

STEPS_TO_CATCH_UP: Final = 12
"""How much of the game so far a latecomer is told."""


class SharedGame:
    def __init__(
        self,
        session: Session,
        members: Members,
        clock: Clock,
        talking: Talking | None,
        ended: Callable[[], object],
    ) -> None:
        header = session.header
        self.session = session
        self.over = False
        self._members = members
        self._ended = ended
        self._seat_called = {header.names[seat]: seat for seat in header.people}
        self._away: frozenset[Seat] = frozenset()
        self._played_for: frozenset[Seat] = frozenset()
        self._paused_for_guests = False
        self._real_time = GAMES[header.family].real_time
        self._host = Host(session, clock, talking, Lockstep if self._real_time else Pacer)
        self._table = replace(self._host.table, online=True)
        # The onlookers' connection is last, so it hears each change after all the seats have.
        self._connections = {seat: self._host.connect(seat) for seat in (*header.people, None)}
        self._public = self._connections[None]
        """The onlookers' connection, through which the room also runs the game."""
        self._recent: dict[Seat | None, deque[Step]] = {
            seat: deque(maxlen=STEPS_TO_CATCH_UP) for seat in self._connections
        }
        self._last_told: dict[Seat | None, Update] = {}
        self._shown_on: dict[Member, Link | None] = {}
        for seat, connection in self._connections.items():
            connection.listen(partial(self._pass_on, seat))

    def start(self, pace: str) -> None:
        self._public.send(intents.SetPace(pace))
        self._public.send(intents.Resume())
        for member in self._members:
            self.show_to(member)

    def close(self) -> None:
        self._shown_on.clear()
        self._public.send(intents.Leave())

    def seat_of(self, member: Member) -> Seat | None:
        return self._seat_called.get(member.name)

    def show_to(self, member: Member) -> None:
        """Tell a member how the table stands, and from now on of every change."""
        self._shown_on = {each: link for each, link in self._shown_on.items() if each.link}
        self._shown_on[member] = member.link
        seat = self.seat_of(member)
        update = replace(self._connections[seat].latest, steps=tuple(self._recent[seat]))
        table = replace(self._table, in_charge=member.is_host)
        if member.device == "browser":
            member.show_cast(Cast(portraits_of(self.session.header.names, table.faces)))
            table = replace(table, faces={})
        told = self._told(member, update)
        member.send(Seated(self.session.header.family, raw(table), seat, told))
        if update.status.over:
            member.send(self.finished.told_to(member.name))

    @property
    def _players(self) -> dict[Seat, Member]:
        return {seat: each for each in self._members if (seat := self.seat_of(each))}

    @property
    def is_abandoned(self) -> bool:
        """Whether the game is paused for people who are no longer expected."""
        expected = (each.presence.is_in_the_room for each in self._players.values())
        return self._paused_for_guests and not any(expected)

    def follow_presence(self, now: float) -> None:
        for seat, member in self._players.items():
            if member.presence is Presence.REMOVED and self.session.match.game.may_resign(seat):
                self._host.resign(seat)
        if not self.over and not self._members.has_host:
            self._pause_while_deserted()
        if not self.over:
            self._note_who_is_away(now)

    def _pause_while_deserted(self) -> None:
        """Pause while no player is connected, for a table that has no host to do so."""
        presences = [member.presence for member in self._players.values()]
        anyone_can_lose = not self._public.latest.status.only_bots_left
        if not self._paused_for_guests:
            if anyone_can_lose and not any(each.is_connected for each in presences):
                self._paused_for_guests = True
                self._public.send(intents.Pause())
        elif Presence.HERE in presences or not anyone_can_lose:
            self._paused_for_guests = False
            self._public.send(intents.Resume())

    def _note_who_is_away(self, now: float) -> None:
        players = self._players
        absent = (seat for seat in players if players[seat].presence is not Presence.HERE)
        away = frozenset(absent).difference(self.session.match.game.resigned)
        played_for = frozenset(seat for seat in away if self._plays_for(players[seat], now))
        played_for |= self._played_for & away  # A phone that is locked, and then loses its link.
        if (away, played_for) != (self._away, self._played_for):
            self._away = away
            self._played_for = played_for
            self._host.set_away(away, played_for)

    def _plays_for(self, member: Member, now: float) -> bool:
        if not self._real_time:
            return True  # The match itself waits as long as a hold before it takes a turn.
        return not member.presence.is_in_the_room or member.has_looked_away_for(MOMENT_SECONDS, now)

    def skip_wait_for_the_gone(self) -> None:
        on_turn = self._players.get(self.session.match.game.turn or 0)
        if on_turn and on_turn.presence is Presence.GONE and not self._real_time:
            self._public.send(intents.SkipWait())

    def hear(self, member: Member, message: intents.Intent | Waited) -> None:
        seat, pacer = self.seat_of(member), self._host.pacer
        lockstep = pacer if isinstance(pacer, Lockstep) else None
        match message:
            # These bypass the host, which would tell everyone at once that something had come.
            case intents.Drawn(flip) if seat and lockstep:
                lockstep.start_stopwatch(seat, flip)
            case Waited(on, ms) if seat and lockstep:
                lockstep.hear(seat, on, ms)
            case intents.Flip(on, ms) | intents.Slap(on, ms) if seat and lockstep:
                lockstep.hear(seat, on, ms, message.MOVE)
            case intents.Keep() | intents.Swap():
                if message.MOVE in self._connections[seat].latest.moves:
                    self._connections[seat].send(message)
            case intents.SkipToResult() if seat or member.is_host:
                if self._connections[seat].latest.status.only_bots_left:
                    self._connections[seat].send(message)
            case intents.Pause() | intents.Resume() if member.is_host:
                obey = partial(self._connections[seat].send, message)
                if lockstep and lockstep.running:
                    lockstep.pause_when_heard(obey if isinstance(message, intents.Pause) else None)
                else:
                    obey()
            case intents.SetPace() if member.is_host:
                self._connections[seat].send(message)

    def _pass_on(self, seat: Seat | None, update: Update) -> None:
        if self.over:
            return
        # Repeats are dropped, or a guest's idle presses could fill everyone else's link.
        timeless = replace(update, status=replace(update.status, t=0))
        if timeless == self._last_told.get(seat):
            return
        self._last_told[seat] = replace(timeless, steps=())
        self._recent[seat].extend(update.steps)
        for member, link in list(self._shown_on.items()):
            if link and member.link is link and self.seat_of(member) == seat:
                if update.status.over:
                    member.send(self.finished.told_to(member.name))
                member.send(self._told(member, update))
        if seat is None and (update.status.over or update.status.failure):
            self.over = True
            self._ended()

    def _told(self, member: Member, update: Update) -> Told:
        if not member.is_host:
            # Both may name files on the host's machine.
            failure = update.status.failure and "A bot failed on the host's machine."
            status = replace(update.status, save_problem=None, failure=failure)
            update = replace(update, status=status)
        if member.device != "browser":
            return Told(raw(update))
        seat = self.seat_of(member)
        names = Names(self._table, [seat] if seat else [])
        picture = NARRATORS[self.session.header.family].picture
        return Told(raw(update), picture(self._table, update, names))

    @cached_property
    def finished(self) -> FinishedGame:
        return FinishedGame(self.session.replay)
