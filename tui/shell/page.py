"""The base of every screen: keys, the footer, slow work, and a window that is too small."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.errors import NoWidget
from textual.screen import Screen
from textual.worker import get_current_worker

from ...engine.errors import ScrewballError
from ..widgets import layout
from ..widgets.form import Form
from ..widgets.key_bar import KeyAction, KeyBar, act
from ..widgets.panel import Panel
from .shell import Shell

T = TypeVar("T")
Progress = Callable[[float], None]


class Abandoned(Exception):
    """Raised inside slow work, through its progress callback, when nobody wants it any more."""


class Page(Screen[None]):
    app: Shell
    STYLES: ClassVar[tuple[str, ...]] = ()
    """The files in styles/ that this page needs, besides page.tcss."""

    def __init__(self) -> None:
        super().__init__()
        self.app.load_styles(self.STYLES)
        self.ready = asyncio.Event()
        self.too_small = False
        self.key_read_at = 0.0
        """When the key now being handled was read."""
        self._footer = KeyBar()
        self._size_notice = Panel(id="too-small")

    def body(self) -> ComposeResult:
        yield from ()

    def key_actions(self) -> Iterable[KeyAction]:
        """The keys that work now. The footer is drawn from these."""
        yield self.back()

    def draw(self) -> None:
        """Bring the widgets up to date."""

    def room_changed(self) -> None:
        """The window has become too small, or big enough again."""

    def frame_drawn(self) -> None:
        """A frame has just been written to the terminal."""

    @property
    def on_top(self) -> bool:
        stack = self.app.screen_stack
        return bool(stack) and stack[-1] is self

    @property
    def typing(self) -> bool:
        """A text box has the focus, and wants every key but those that leave it."""
        return False

    def back(self, label: str = "back") -> KeyAction:
        return act("escape q", label, self.app.leave)

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield self._footer
        yield self._size_notice

    def on_mount(self) -> None:
        self.redraw()
        self.ready.set()

    def on_unmount(self) -> None:
        self.ready.set()

    def redraw(self) -> None:
        self.draw()
        self._footer.offer(self.footer_actions())

    def footer_actions(self) -> Iterable[KeyAction]:
        return self.key_actions()

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def on_option_list_option_selected(self) -> None:
        self.redraw()

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.set_class(layout.is_roomy(event.size), "roomy")
        needs = f"Screwball needs {layout.SMALLEST_WINDOW.width}x{layout.SMALLEST_WINDOW.height}"
        self._size_notice.put(f"This window is too small.\n{needs}, and it is {width}x{height}.")
        if self.too_small != layout.is_too_small(event.size):
            self.too_small = self._size_notice.display = not self.too_small
            self.room_changed()
        self.redraw()

    def press(self, key: str, read_at: float) -> bool:
        """Handle a key. False leaves it to the focused widget."""
        self.key_read_at = read_at
        if self.typing and (len(key) == 1 or key not in ("enter", "escape", "up", "down")):
            return False
        actions = [action for action in self.key_actions() if action.run]
        # Case matters only where a page binds both; otherwise Caps Lock is ignored.
        action = next((a for name in (key, key.lower()) for a in actions if name in a.keys), None)
        if action and action.run:
            action.run()
        elif not (isinstance(self.focused, Form) and self.focused.press(key)):
            return False
        if self.on_top:
            self.redraw()
        return True

    def click_at(self, x: int, y: int, read_at: float) -> bool:
        with suppress(NoWidget):
            widget, _ = self.get_widget_at(x, y)
            left, top = widget.content_region.offset
            if isinstance(widget, Panel) and (key := widget.key_at(x - left, y - top)):
                return self.press(key, read_at)
        return False

    def in_background(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        progress: Callable[[float], object] = lambda _: None,
        failed: Callable[[ScrewballError], object] | None = None,
    ) -> None:
        """Run `work` in a thread. Leaving the page, or starting other work, abandons it."""

        def run() -> None:
            worker = get_current_worker()

            def tell(callback: Callable[..., object], value: object) -> None:
                if worker.is_cancelled:
                    raise Abandoned
                # Through the app's queue, so that the callback may replace this very page.
                self.app.call_later(lambda: None if worker.is_cancelled else _drop(callback(value)))

            with suppress(Abandoned):
                try:
                    tell(done, work(lambda fraction: tell(progress, fraction)))
                except ScrewballError as error:
                    tell(failed or self.app.complain, error)

        self.run_worker(run, thread=True, exclusive=True)


def _drop(_: object) -> None:
    """Textual would await a callback's result."""
