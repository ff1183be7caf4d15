"""Plays a replay in its recorded rhythm."""

from collections.abc import Callable
from functools import partial
from typing import Final

from ...engine.games import GAMES
from ...play.table.clock import Alarm, Clock
from ...replays.cursor import Cursor

SPEEDS: Final = (0.25, 0.5, 1, 2, 4, 8)
LONGEST_WAIT_MS: Final = 8000
EVEN_WAIT_MS: Final = 500
"""The wait in a game at the instant pace, which has no rhythm to follow."""


class Autoplay:
    """Steps a cursor on by the clock."""

    def __init__(self, cursor: Cursor, clock: Clock, seek: Callable[[int], None]) -> None:
        """`seek` shows a step. Call `follow` after the cursor moves, whatever has moved it."""
        self.playing = False
        self.speed: float = 1
        self._cursor = cursor
        self._seek = seek
        self._next_move = Alarm(clock)

    def toggle(self) -> None:
        if self.playing:
            self.stop()
        else:
            self.playing = True
            self._seek(self._cursor.step if self._cursor.step < self._cursor.last else 0)

    def stop(self) -> None:
        self.playing = False
        self._next_move.cancel()

    def turn_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]

    def follow(self) -> None:
        step = self._cursor.step
        if step == self._cursor.last:
            self.stop()
        elif self.playing:
            seconds = self._ms_after(step) / 1000 / self.speed
            self._next_move.after(seconds, partial(self._seek, step + 1))

    def _ms_after(self, step: int) -> int:
        recorded = self._cursor.time_at(step + 1) - self._cursor.time_at(step)
        if recorded < 5 and not GAMES[self._cursor.replay.header.family].real_time:
            return EVEN_WAIT_MS
        return min(recorded, LONGEST_WAIT_MS)
