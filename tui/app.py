"""The app: the shell, joined to its routes and to the terminal's input."""

import gc
import sys

from textual import events

from .routes import open_place
from .shell.page import Page
from .shell.places import Place
from .shell.shell import Shell


class ScrewballApp(Shell):
    def go(self, place: Place) -> None:
        self.attempt(lambda: open_place(place, self))

    def on_mount(self) -> None:
        self.go(self.opening)
        if not self.is_headless:
            # The input thread stamps keys, and must not wait 5 ms for its turn to run.
            sys.setswitchinterval(0.0005)

    async def on_event(self, event: events.Event) -> None:
        # Input is taken here, in the order read, before any widget or timer can come between.
        is_input = isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded
        if is_input and self.screen_stack and isinstance(page := self.screen, Page):
            await page.ready.wait()
            if self._take_input(page, event):
                return
        await super().on_event(event)

    def _take_input(self, page: Page, event: events.Event) -> bool:
        read_at = self.clock.read_at(event)
        if isinstance(event, events.MouseDown):
            return page.click_at(event.x, event.y, read_at)
        assert isinstance(event, events.Key)
        if event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
            return True
        typed = event.character if event.is_printable and event.character != " " else None
        return page.press(typed or event.key.removeprefix("shift+"), read_at)

    def post_display_hook(self) -> None:
        if self.screen_stack and isinstance(self.screen, Page):
            self.screen.frame_drawn()
            if not gc.isenabled() and self.screen.ready.is_set():
                # What start-up made lives for ever. Left in view, it would make each collection
                # long enough to blur a slap.
                gc.freeze()
                gc.enable()
