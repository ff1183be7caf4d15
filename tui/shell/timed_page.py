"""A page where time runs: the tables and the slap drill, all timed by this same code."""

from collections.abc import Callable, Iterable
from typing import Final, Protocol

from ...engine.errors import BotError
from ...play.clock import Alarm
from ..widgets.action_bar import KeyAction, KeyBar
from ..widgets.layout import is_too_small
from .pacer import Pacer, Timeline
from .page import Page
from .timed_input import TimedInput

COUNT_FROM: Final = 3
COUNT_SECONDS: Final = 0.6


class Slappable(Timeline, Protocol):
    def _hold_table(self, until: int) -> None: ...


class _ActionKeys(TimedInput):
    def __init__(self, page: "TimedPage") -> None:
        self._page = page

    def take_key(self, key: str, read_at: float) -> bool:
        return self._page.press(key, read_at)

    def frame_drawn(self) -> None:
        self._page.frame_drawn()


class TimedPage(Page):
    counts_down = False

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self.pacer = Pacer(self.app.clock, timeline, self.play)
        self.paused = self.too_small = False
        self.key_read_at = 0.0
        self.timed_input = _ActionKeys(self)
        self._footer = self._actions = KeyBar()  # type: ignore[assignment]
        self.count = 0
        """The number on show during a countdown."""
        self._countdown = Alarm(self.app.clock)

    def key_actions(self) -> Iterable[KeyAction]:
        return ()

    def footer_actions(self) -> Iterable[KeyAction]:
        return self.key_actions()

    def frame_drawn(self) -> None:
        """A frame has just been written to the terminal."""

    def redraw(self) -> None:
        self.draw()
        self._actions.offer(self.footer_actions())

    def press(self, key: str, read_at: float) -> bool:
        self.key_read_at = read_at
        run = next((a.run for a in self.key_actions() if a.run and key in a.keys), None)
        if run:
            run()
            if self.on_top:
                self.redraw()
        return run is not None

    def on_resize(self) -> None:
        if self.too_small != is_too_small(self.app.size):
            self.too_small = not self.too_small
            self.room_changed()

    def changed(self) -> None:
        """The timeline has moved on."""

    def settle(self) -> None:
        """Play is about to stop."""

    def bot_failed(self, error: BotError) -> None:
        raise error

    def play(self, change: Callable[[], object]) -> None:
        try:
            change()
        except BotError as error:
            self.pacer.stop()
            self.bot_failed(error)
            return
        self.changed()
        self.pacer.arm()
        self.redraw()

    def strike(self, table: Slappable, move: Callable[[], object]) -> None:
        """Make a person's move at the time that its key was read."""
        time = self.pacer.time_at(self.key_read_at)

        def change() -> None:
            # A card that is overdue was not on the screen, so it cannot come before this key.
            overdue = table.due is not None and table.due < time
            table._hold_table(time)
            table.advance_to(time)
            move()
            if overdue:
                table.advance_to(time + 1)

        self.play(change)

    def hold(self) -> None:
        self._countdown.cancel()
        self.count = 0
        if self.pacer.running:
            self.pacer.stop()
            self.play(self.settle)

    def release(self) -> None:
        if self.paused or self.too_small or not self.on_top or self.pacer.running or self.count:
            return
        self._count(COUNT_FROM if self.counts_down else 0)

    def skip_countdown(self) -> None:
        self._count(0)

    def _count(self, number: int) -> None:
        self.count = number
        if number:
            self._countdown.after(COUNT_SECONDS, lambda: self._count(number - 1))
        else:
            self._countdown.cancel()
            self.pacer.start()
        self.redraw()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.room_changed()

    def room_changed(self) -> None:
        if self.paused or self.too_small:
            self.hold()
        else:
            self.release()

    def on_screen_resume(self) -> None:
        self.release()

    def on_screen_suspend(self) -> None:
        if not self.on_top:
            self.hold()

    def on_unmount(self) -> None:
        self._countdown.cancel()
        self.pacer.stop()
