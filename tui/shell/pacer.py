"""Tells a match the time. This is what makes a reaction run from the draw to the key."""

from collections.abc import Callable
from typing import Protocol

from ...play.clock import Alarm, Clock


class Timeline(Protocol):
    now: int
    due: int | None

    def advance_to(self, time: int) -> None: ...


class Pacer:
    def __init__(
        self, clock: Clock, timeline: Timeline, play: Callable[[Callable[[], object]], None]
    ) -> None:
        """`play` is handed each change to make, so that it can save and redraw afterwards."""
        self.running = False
        self._clock = clock
        self._timeline = timeline
        self._play = play
        self._alarm = Alarm(clock)
        self._armed_for: int | None = None
        self._origin = 0.0
        self._undrawn_card: int | None = None

    def start(self) -> None:
        self.running = True
        self._undrawn_card = None
        self._set_time(self._timeline.now)

    def stop(self) -> None:
        self.running = False
        self.arm()

    def time_at(self, moment: float) -> int:
        """The game's time at a moment on the clock."""
        if not self.running or self.awaits_draw:
            return self._timeline.now
        # Whole milliseconds, rounded down: writing the card and reading the key add a little.
        return max(self._timeline.now, round((moment - self._origin) * 1e6) // 1000)

    @property
    def time(self) -> int:
        return self.time_at(self._clock.now())

    @property
    def awaits_draw(self) -> bool:
        return self.running and self._undrawn_card is not None

    def jump_to(self, time: int) -> None:
        self._set_time(max(time, self.time))

    def card_landed(self, time: int) -> None:
        """Stop the game's time, for everyone, until that card is on the screen."""
        self._undrawn_card = time

    def card_drawn(self) -> None:
        if (landed := self._undrawn_card) is not None:
            self._undrawn_card = None
            self._set_time(landed)

    def arm(self) -> None:
        """Wake for whatever is due next. An alarm that is already right is left alone."""
        due = self._timeline.due if self.running and not self.awaits_draw else None
        if due is None:
            self._alarm.cancel()
        elif due != self._armed_for:
            self._alarm.set(self._origin + (due + 0.5) / 1000, self._wake)
        self._armed_for = due

    def _set_time(self, time: int) -> None:
        self._origin = self._clock.now() - time / 1000
        self._armed_for = None
        self.arm()

    def _wake(self) -> None:
        # Only as far as what was due, however late this is: the next card must be drawn first.
        due, self._armed_for = self._armed_for, None
        if due is not None:
            self._play(lambda: self._timeline.advance_to(due + 1))
