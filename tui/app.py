"""The app: the shell, joined to its routes and to the terminal's input."""

import gc
import sys
from contextlib import suppress
from typing import Any

from textual import events
from textual.errors import NoWidget

from .routes import open_place
from .shell.bindings import textual_name
from .shell.page import Page
from .shell.places import Place
from .shell.shell import Shell
from .widgets.panel import Panel


class ScrewballApp(Shell):
    _took_press = False

    def go(self, place: Place) -> None:
        self.attempt(lambda: open_place(place, self))

    def on_mount(self) -> None:
        self.go(self.opening)
        if not self.is_headless:
            # The input thread stamps keys, and must not wait 5 ms for its turn to run.
            sys.setswitchinterval(0.0005)

    @property
    def _page(self) -> Page | None:
        return self.screen if self.screen_stack and isinstance(self.screen, Page) else None

    async def on_event(self, event: events.Event) -> None:
        # Input comes through here in the order read, before any widget or timer can come between.
        if isinstance(event, events.InputEvent) and not event.is_forwarded and (page := self._page):
            await page.ready.wait()
            if self._take_timed(page, event):
                return
            if isinstance(event, events.Key):
                event.key = _bound_name(page, event)
        await super().on_event(event)

    def _take_timed(self, page: Page, event: events.InputEvent) -> bool:
        if isinstance(event, events.MouseUp):
            # Textual must not see a release without its press, or it clicks some stale widget.
            taken, self._took_press = self._took_press, False
            return taken
        if not page.timed_input or not (key := _key_of(page, event)):
            return False
        taken = page.timed_input.take_key(key.lower(), self.clock.read_at(event))
        if isinstance(event, events.MouseDown):
            self._took_press = taken
        return taken

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        handled = await super().run_action(*arguments, **options)
        if handled and (page := self._page) and page.ready.is_set():
            page.redraw()
        return handled

    def post_display_hook(self) -> None:
        if not (page := self._page):
            return
        if page.timed_input:
            page.timed_input.frame_drawn()
        if not gc.isenabled() and page.ready.is_set():
            # What start-up made lives for ever. Left in view, it would make each collection long
            # enough to blur a slap.
            gc.freeze()
            gc.enable()


def _key_of(page: Page, event: events.InputEvent) -> str | None:
    """The key that was pressed, or the one that a click stands for."""
    if isinstance(event, events.Key):
        typed = event.character if event.is_printable and event.character != " " else None
        return typed or event.key.removeprefix("shift+")
    if isinstance(event, events.MouseDown):
        with suppress(NoWidget):
            widget, _ = page.get_widget_at(event.x, event.y)
            if isinstance(widget, Panel):
                return widget.key_at(*(event.offset - widget.content_region.offset))
    return None


def _bound_name(page: Page, event: events.Key) -> str:
    """The key as bindings name it. Caps Lock is ignored, unless the page binds both cases."""
    if page.focused and page.focused.check_consume_key(event.key, event.character):
        return event.key
    name = textual_name(_key_of(page, event) or event.key)
    return name if name in page.bound_keys else name.lower()
