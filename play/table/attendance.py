"""Notices that the only person at a pile game has gone."""

from collections.abc import Callable
from typing import Any, Final

from ...engine.ers.events import Flip
from ...engine.ers.rules import pile_rules
from ...engine.ers.silence import ANSWER_MS, Silence
from ...engine.ers.stalling import AUTO_FLIP_MS
from .clock import Alarm, Clock, whole_ms
from .connection import SeatConnection
from .updates import Update

_MARGIN_MS: Final = 500
"""The game's time stands still while a card is drawn, and the replay must show a whole silence."""
_ASKED_AFTER_MS: Final = 13_000
"""Someone with no cards may be silent only for want of a pattern, so they are asked in time."""


class Attendance:
    """Calls `on_gone` when they have. Screw Your Neighbor needs none: it waits at their turn."""

    def __init__(
        self, clock: Clock, connection: SeatConnection[Any], on_gone: Callable[[], None]
    ) -> None:
        table = connection.table
        is_alone = len(table.people) == 1 and not table.online
        self._applies = is_alone and pile_rules(table.rules) is not None and not table.guided
        self._clock = clock
        self._connection = connection
        self._on_gone = on_gone
        self._alarm = Alarm(clock)
        self._heard_at = clock.now()
        self._stirred_at = connection.latest.status.t
        self._silence = Silence(self._stirred_at)

    def stir(self) -> None:
        """Take a sign of life, which is any key or click, whether or not it makes a move."""
        self._stirred_at = self._time
        self._silence = Silence(self._stirred_at)
        self._arm()

    def hear(self, update: Update) -> None:
        self._heard_at = self._clock.now()
        for event in (event for step in update.steps for event in step.events):
            is_own = isinstance(event, Flip) and event.seat in self._connection.table.people
            # A flip that was asked for early lands on the beat, and the replay knows only that.
            was_asked_for = is_own and 0 <= event.t - self._stirred_at < AUTO_FLIP_MS
            if was_asked_for:
                self._silence = Silence(event.t)
            self._silence.see(event, flipped_itself=is_own and not was_asked_for)
        if update.status.running:
            self._arm()
        else:
            self.stir()

    def stop(self) -> None:
        self._alarm.cancel()

    @property
    def in_doubt(self) -> bool:
        """Whether the table will pause in a few seconds, unless they show that they are there."""
        return self._is_watching and self._time - self._silence.since >= _ASKED_AFTER_MS

    @property
    def _is_watching(self) -> bool:
        latest = self._connection.latest
        return self._applies and latest.status.running and latest.in_play and not latest.status.over

    @property
    def _time(self) -> int:
        return self._connection.latest.status.t + whole_ms(self._clock.now() - self._heard_at)

    def _arm(self) -> None:
        self._alarm.cancel()
        if not self._is_watching:
            return
        pause_at, view = self._silence.pause_at, self._connection.latest.view
        if view.pile and view.flip.pattern:
            if self._connection.table.mode == "practice":
                return  # It has promised to wait for this slap.
            pause_at = max(pause_at, view.flip.t + ANSWER_MS)  # A pause would take the chance away.
        self._alarm.after(max(0, pause_at + _MARGIN_MS - self._time) / 1000, self._on_gone)
