"""Keeps a live table's faces alive: their speech bubbles stay to be read, and they blink."""

from collections.abc import Callable, Sequence
from typing import Final

from ...engine.events import Remark
from ...play.table.clock import Alarm, Clock
from ..widgets.board import Board

READING_SECONDS: Final = 2.5
SECONDS_A_LETTER: Final = 0.05
BLINK_SECONDS: Final = 0.14
BLINK_AFTER_SECONDS: Final = 1.5
"""One face blinks this long after a move. Then they rest, so that an idle table does no work."""


class Cast:
    """`may_move` says whether anything may change now, which it may not while a card is live."""

    def __init__(
        self, board: Board, clock: Clock, may_move: Callable[[], bool], draw: Callable[[], object]
    ) -> None:
        self._board = board
        self._clock = clock
        self._may_move = may_move
        self._draw = draw
        self._waiting: list[Remark] = []
        self._read_by = 0.0
        self._blinks = 0
        self._reading, self._blinking = Alarm(clock), Alarm(clock)

    def hear(self, remarks: Sequence[Remark]) -> None:
        """Take in a move, and what was said about it."""
        self._waiting = [*self._waiting, *remarks][-2:]
        self._board.blinking = None
        if self._board.look.pixels and not self._board.look.reduced_motion:
            self._blinking.after(BLINK_AFTER_SECONDS, self._blink)

    def hush(self) -> None:
        """Drop what waits to be said, and let the next update take away what is on show."""
        self._waiting = []
        self._read_by = 0.0

    def update(self) -> None:
        """Show what waits to be said, and take away what has been read."""
        if not self._may_move():
            return
        now, shown = self._clock.now(), self._board.remarks
        unread = shown if now < self._read_by else ()
        if self._waiting:
            speakers = {each.seat for each in self._waiting}
            self._board.say(
                [*(each for each in unread if each.seat not in speakers), *self._waiting]
            )
            letters = sum(len(each.text) for each in self._waiting)
            self._read_by = now + READING_SECONDS + SECONDS_A_LETTER * letters
            self._reading.set(self._read_by, self.update)
            self._waiting = []
        elif shown and not unread:
            self._board.say(())

    def stop(self) -> None:
        self._reading.cancel()
        self._blinking.cancel()

    def _blink(self) -> None:
        seats = list(self._board.names.faces)
        if seats and self._may_move():
            self._blinks += 1
            self._board.blinking = seats[self._blinks % len(seats)]
            self._draw()
            self._blinking.after(BLINK_SECONDS, self._open_eyes)

    def _open_eyes(self) -> None:
        self._board.blinking = None
        self._draw()
