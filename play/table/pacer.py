"""Tells a match the time. This is what makes a reaction run from the draw to the key."""

from collections.abc import Callable
from functools import partial
from typing import Final

from ...engine.events import Seat
from ...engine.match import AnyMatch
from .clock import Alarm, Clock, whole_ms

REMEMBERED_FLIPS: Final = 8

Change = Callable[[Callable[[], object]], None]
"""Has the host make a change to the match, save it and tell the seats."""


class Pacer:
    def __init__(self, clock: Clock, match: AnyMatch, change: Change) -> None:
        self.running = False
        self.undrawn: int | None = None
        """The number of the flip that time is standing still for, until it is on the screen."""
        self._clock = clock
        self._match = match
        self._change = change
        self._alarm = Alarm(clock)
        self._armed_for: int | None = None
        self._origin = 0.0
        self._shown_at: dict[int, int] = {}

    @property
    def time(self) -> int:
        if not self.running or self.undrawn is not None:
            return self._match.now
        return max(self._match.now, whole_ms(self._clock.now() - self._origin))

    def time_of(self, flip: int, ms: int) -> int:
        """The game's time `ms` after that flip was drawn, but never in the past or the future."""
        claimed = self._shown_at[flip] + ms if flip in self._shown_at else 0
        return max(self._match.now, min(claimed, self.time))

    def start(self) -> None:
        self.running = True
        self._set_time(self._match.now)

    def stop(self) -> None:
        self.running, self.undrawn = False, None
        self.arm()

    def jump_to(self, time: int) -> None:
        self._set_time(max(time, self.time))

    def set_away(self, seats: frozenset[Seat], played_for: frozenset[Seat]) -> None:
        """Have the table take the turns of `played_for`, among the `seats` that are away."""
        self._match.advance_to(self.time)
        self._match.set_away(played_for)

    def resign(self, seat: Seat) -> None:
        self._match.advance_to(self.time)
        self._match.resign(seat)

    def await_draw(self, flip: int, time: int) -> None:
        """Stop the game at `time`, for everyone, until that flip is on the screen."""
        self.undrawn, self._shown_at[flip] = flip, time
        self._shown_at.pop(flip - REMEMBERED_FLIPS, None)

    def drawn(self, flip: int) -> None:
        if flip == self.undrawn:
            self.undrawn = None
            self._set_time(self._shown_at[flip])

    def arm(self) -> None:
        """Wake for whatever is due next. An alarm that is already right is left alone."""
        due = self._match.due if self.running and self.undrawn is None else None
        if due is None:
            self._alarm.cancel()
        elif due != self._armed_for:
            self._alarm.set(self._origin + (due + 0.5) / 1000, self._ring)
        self._armed_for = due

    def _set_time(self, time: int) -> None:
        self._origin = self._clock.now() - time / 1000
        self._armed_for = None
        self.arm()

    def _ring(self) -> None:
        # Only as far as what was due, however late this is: the next card must be drawn first.
        due, self._armed_for = self._armed_for, None
        if due is not None:
            self._change(partial(self._match.advance_to, due + 1))
