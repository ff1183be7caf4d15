"""A seat connection whose host is at the other end of a link."""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from ...engine.events import Seat
from ..table import intents
from ..table.clock import Alarm, Clock, whole_ms
from ..table.intents import Intent
from ..table.updates import TableInfo, Update
from .messages import FromGuest, Waited

REPORT_SECONDS: Final = 0.025
MOST_UNHEARD_STEPS: Final = 50


class RemoteSeat:
    def __init__(
        self,
        table: TableInfo[Any],
        seat: Seat | None,
        first: Update,
        clock: Clock,
        send: Callable[[FromGuest], None],
    ) -> None:
        self.table = table
        self.seat = seat
        self.latest = first
        self._clock = clock
        self._send = send
        self._listener: Callable[[Update], None] | None = None
        self._drawn: int | None = None
        self._reports = Alarm(clock)
        self._muted = False

    def listen(self, listener: Callable[[Update], None] | None) -> None:
        self._listener = listener
        if listener:
            listener(self.latest)

    def send(self, intent: Intent) -> None:
        match intent:
            case intents.SetMuted(muted):
                self._muted = muted
                self._restate()
            case intents.Leave():
                self.stop_reporting()
                self._send(intents.SetLooking(True))
            case intents.Drawn(flip):
                self._drawn = flip
                if self.seat:
                    now = self._clock.now()
                    self._report_at(now + REPORT_SECONDS, flip, now)
                    self._send(intent)
            case _:
                self._send(intent)

    def deliver(self, update: Update) -> None:
        status = update.status
        if not status.running or status.over:
            self.stop_reporting()
        # The host names a card in every update, but its stopwatch must start only once.
        undrawn = None if status.undrawn == self._drawn else status.undrawn
        unheard = () if self._listener else self.latest.steps[-MOST_UNHEARD_STEPS:]
        steps = [replace(step, said=()) if self._muted else step for step in update.steps]
        self.latest = replace(
            update,
            steps=(*unheard, *steps),
            status=replace(status, undrawn=undrawn, muted=self._muted),
            greetings=() if self._muted else update.greetings,
        )
        if self._listener:
            self._listener(self.latest)

    def lose(self, why: str) -> None:
        """The host cannot be reached. If it is again, there will be a new connection."""
        self._restate(running=False, countdown=0, undrawn=None, lost=why)

    def stop_reporting(self) -> None:
        self._reports.cancel()
        self._drawn = None

    def _restate(self, **changes: Any) -> None:
        status = replace(self.latest.status, **changes)
        self.deliver(replace(self.latest, steps=(), greetings=(), status=status))

    def _report_at(self, when: float, flip: int, drawn_at: float) -> None:
        # The alarm rings behind every key read before `when`, so only that much is vouched for.
        def report() -> None:
            self._report_at(max(when + REPORT_SECONDS, self._clock.now()), flip, drawn_at)
            self._send(Waited(flip, whole_ms(when - drawn_at)))

        self._reports.set(when, report)
