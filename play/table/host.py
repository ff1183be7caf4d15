"""The host of a table. It has no screen: seats send it intents, and it sends them updates."""

from collections.abc import Callable
from functools import partial
from typing import Final, assert_never

from msgspec.structs import replace

from ...common.errors import BotError
from ...engine.ers.events import Flip
from ...engine.events import Remark, Seat
from ...engine.games import GAMES
from . import intents
from .clock import Alarm, Clock
from .connection import Keyboard, LocalConnection
from .feed import SeatFeed
from .intents import Intent
from .pacer import Pacer
from .session import Session
from .talking import Talking
from .updates import Status, TableInfo

COUNT_FROM: Final = 3
COUNT_SECONDS: Final = 0.6


class Host:
    """Owns a session's match and its file, the pace, pausing and the table talk.

    A table starts paused. Every change is saved before any seat hears of it.
    """

    def __init__(
        self,
        session: Session,
        clock: Clock,
        talking: Talking | None = None,
        pacer: type[Pacer] = Pacer,
    ) -> None:
        header = session.header
        self.session = session
        self.table = replace(
            TableInfo.of(header),
            # A guided round stops at each new idea, and a quicker pace would run past them.
            paces=("normal",) if header.guided else tuple(session.match.PACES),
            guided=header.guided,
            tags=session.tags,
            faces={seat: bot.personality.face for seat, bot in session.lineup.entrants.items()},
        )
        self.pacer = pacer(clock, session.match, self._change)
        self._match = session.match
        self._real_time = GAMES[header.family].real_time
        self._seats: list[tuple[SeatFeed, LocalConnection]] = []
        self._countdown, self._count = Alarm(clock), 0
        self._pace = "normal"
        self._talking = talking
        self._talk_has_begun = False
        self._greetings: tuple[Remark, ...] = ()
        self._muted = False
        self._away: frozenset[Seat] = frozenset()
        self._heard = 0
        self._flips = 0
        self._failure: str | None = None
        self._closed = False
        self._follow_log()

    def connect(self, seat: Seat | None) -> LocalConnection:
        """Connect a seat or, with None, an onlooker."""
        feed = SeatFeed(self._match, self.session.recorder.sidenotes, seat)
        first = feed.next_update(self._status())
        connection = LocalConnection(self.table, first, partial(self._receive, seat))
        self._seats.append((feed, connection))
        return connection

    def connect_keyboard(self) -> Keyboard:
        seats = {seat: self.connect(seat) for seat in self.table.people}
        shared = next(iter(seats.values())) if len(seats) == 1 else self.connect(None)
        return Keyboard(seats, shared)

    def set_away(self, seats: frozenset[Seat], played_for: frozenset[Seat]) -> None:
        """Say who is away, so nobody waits for their slaps. The table plays for `played_for`."""
        if not self._closed:
            self._away = seats
            self._change(partial(self.pacer.set_away, seats, played_for))

    def resign(self, seat: Seat) -> None:
        if not self._closed:
            self._change(partial(self.pacer.resign, seat))

    def _receive(self, seat: Seat | None, intent: Intent) -> None:
        if isinstance(intent, intents.Drawn):
            # No update follows this, because drawing one would delay a key that is about to come.
            self.pacer.drawn(intent.flip)
        elif not self._closed:
            self._change(partial(self._obey, seat, intent))

    def _obey(self, seat: Seat | None, intent: Intent) -> None:
        match, pacer = self._match, self.pacer
        match intent:
            case intents.Keep() | intents.Swap():
                if seat and pacer.running:
                    match.submit_at(pacer.time, seat, intent.MOVE)
            case intents.Flip(on, ms) | intents.Slap(on, ms):
                if seat and pacer.running:
                    match.submit_at(pacer.time_of(on, ms), seat, intent.MOVE, on)
            case intents.TakeHint():
                if seat and match.offers(seat):
                    self.session.mark("hint")
            case intents.Pause():
                self._pause()
            case intents.Resume():
                if not pacer.running and not self._count:
                    self._count_down(COUNT_FROM if self._real_time else 0)
            case intents.SkipCountdown():
                if self._count:
                    self._count_down(0)
            case intents.SkipWait(until):
                limits = [time for time in (until, match.due) if time is not None]
                if limits and pacer.running and not self._real_time:
                    pacer.jump_to(min(limits))
            case intents.SkipToResult():
                if self._only_bots_left:
                    self._begin_talk()
                    pacer.stop()
                    match.play_out()
            case intents.SetPace(pace):
                # A game that has no such pace plays at its fastest.
                self._pace = pace if pace in self.table.paces else self.table.paces[-1]
                match.set_pace(match.PACES[self._pace])
            case intents.SetMuted(muted):
                self._muted = muted
            case intents.Leave():
                self._pause()
                self._close()
            case intents.Drawn() | intents.SetLooking():
                pass
            case _:
                assert_never(intent)

    def _count_down(self, number: int) -> None:
        self._count = number
        if number < COUNT_FROM:  # The first number is the first frame, which must not wait.
            self._begin_talk()
        if number:
            next_number = partial(self._count_down, number - 1)
            self._countdown.after(COUNT_SECONDS, partial(self._change, next_number))
            return
        self._countdown.cancel()
        self.pacer.start()
        if self._real_time:
            self.pacer.await_draw(self._flips, self._match.now)

    def _begin_talk(self) -> None:
        """The bots catch up with a resumed game, or greet a pile game that has just been dealt."""
        if self._talk_has_begun or not self._talking:
            return
        self._talk_has_begun = True
        log, recorder = self._match.game.log, self.session.recorder
        may_greet = self._real_time and len(log) == 1 and not recorder.sidenotes and not self._muted
        self._talking.follow(log, self._match.pace if may_greet else None)
        if may_greet and recorder.sidenotes:
            self._greetings = recorder.sidenotes[0].said
            recorder.add_late_sidenotes()

    def _pause(self) -> None:
        self._countdown.cancel()
        self._count = 0
        if self.pacer.running:
            time = self.pacer.time
            self.pacer.stop()
            self._match.stop_at(time)

    def _close(self) -> None:
        self._closed = True
        self.session.close()

    def _change(self, change: Callable[[], object]) -> None:
        """Make a change, save it, and only then tell the seats."""
        try:
            change()
        except BotError as error:
            self._failure = str(error)
            self.pacer.stop()
            self._close()
        self._follow_log()
        if self._match.game.result:
            self.session.close()
        else:
            self.session.save()
        self.pacer.arm()
        status = self._status()
        greetings = self._greetings
        self._greetings = ()
        for feed, connection in self._seats:
            connection.deliver(feed.next_update(status, greetings))

    def _follow_log(self) -> None:
        news = self._match.game.log[self._heard :]
        self._heard += len(news)
        for event in news:
            if isinstance(event, Flip):
                self._flips = event.number
                if self.pacer.running:
                    self.pacer.await_draw(event.number, event.t)
        if self._talking and self._talk_has_begun and news:
            # A game that was skipped to its end has stopped, but its winner still speaks.
            is_heard = self.pacer.running or self._match.game.result
            is_live = self._match.card_is_live and not self._match.game.result
            may_speak = is_heard and not self._muted and not is_live
            pace = self._match.pace if may_speak else None
            self._talking.follow(self._match.game.log, pace, skipped=not self.pacer.running)

    @property
    def _only_bots_left(self) -> bool:
        return not set(self.table.people) & set(self._match.game.open_seats())

    def _status(self) -> Status:
        return Status(
            t=self.pacer.time,
            running=self.pacer.running,
            countdown=self._count,
            undrawn=self.pacer.undrawn,
            pace=self._pace,
            pace_factor=self._match.pace,
            muted=self._muted,
            over=self._match.game.result is not None,
            only_bots_left=self._only_bots_left,
            away=tuple(sorted(self._away)),
            save_problem=self.session.save_problem,
            failure=self._failure,
        )
