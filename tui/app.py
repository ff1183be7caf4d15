"""The app: the shell, joined to its routes and to the terminal."""

import asyncio
import gc
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any

from rich.console import RenderableType
from textual import events
from textual._styles_cache import StylesCache
from textual.driver import Driver

from .routes import open_place
from .shell.bindings import textual_name
from .shell.page import Page
from .shell.places import Place
from .shell.shell import Shell
from .terminal import text_boxes
from .terminal.input_thread import stop_waiting_for_plugins
from .terminal.keyboards import QUIT_KEYS, KeyNamer
from .terminal.pointer import LEFT_BUTTON, Pointer, target_at


def _copy_to_system_clipboard(text: str) -> None:
    import pyperclip  # The first frame should not wait for it.

    with suppress(pyperclip.PyperclipException, OSError):  # Many machines have no clipboard.
        pyperclip.copy(text)


class ScrewballApp(Shell):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.crashed = False
        self._pointer = Pointer()
        self._keyboard = KeyNamer()

    def go(self, place: Place) -> None:
        # Textual caches this method by its instance, and so keeps all that closed pages drew.
        StylesCache.get_inner_outer.cache_clear()
        self.attempt(lambda: open_place(place, self))

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from .terminal.windows_driver import TerminalDriver
        else:
            from .terminal.driver import TerminalDriver
        return TerminalDriver

    def copy_to_clipboard(self, text: str) -> None:
        """Copy through the terminal, and through the system for terminals that ignore that."""
        super().copy_to_clipboard(text)
        if not self.is_headless:
            Thread(target=_copy_to_system_clipboard, args=(text,), daemon=True).start()

    def on_mount(self) -> None:
        self.call_later(self._draw_first_frame)
        self.go(self.start_at)
        if self.is_headless:
            return
        # The input thread stamps keys, and must not wait 5 ms for its turn to run.
        sys.setswitchinterval(0.0005)
        if sys.platform != "win32":
            for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                if signal.getsignal(ending) != signal.SIG_IGN:
                    signal.signal(ending, partial(self._end_on_signal, asyncio.get_running_loop()))

    def _draw_first_frame(self) -> None:
        """Draw now, before queued work such as the deal, which has to load the bots' talk."""
        self.screen._refresh_layout()

    def _end_on_signal(self, loop: asyncio.AbstractEventLoop, number: int, _: object) -> None:
        stop_waiting_for_plugins()
        if not loop.is_closed():
            loop.call_soon_threadsafe(self.exit, None, 128 + number)

    def panic(self, *renderables: RenderableType) -> None:
        self.crashed = True
        super().panic(*renderables)

    @property
    def _page(self) -> Page | None:
        return self.screen if self.screen_stack and isinstance(self.screen, Page) else None

    async def on_event(self, event: events.Event) -> None:
        # Input comes through here in the order read, before any widget or timer can come between.
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if isinstance(event, events.MouseDown | events.MouseUp) and event.button != LEFT_BUTTON:
            return
        if is_input and (page := self._page):
            await page.ready.wait()
            if isinstance(event, events.Key | events.Paste):
                self.app_focus = True  # A file can be dropped on a window that is not in front.
            await text_boxes.catch_up(page.focused)
            if isinstance(event, events.Key):
                passes_on = self._take_key(page, event)
            elif isinstance(event, events.MouseDown | events.MouseUp):
                passes_on = self._take_click(page, event)
            else:
                passes_on = page.in_view
            if not passes_on:
                return
            if isinstance(event, events.Paste):
                text_boxes.fit_paste(event, page.focused)
            elif isinstance(event, events.Key) and text_boxes.is_command(event, page.focused):
                if not await self._check_bindings(event.key, priority=True):
                    await self._check_bindings(event.key)
                return
        await super().on_event(event)

    def _take_key(self, page: Page, event: events.Key) -> bool:
        """Give a key to the app or to timed input. True if Textual should go on to handle it."""
        key = self._keyboard.key_pressed(event, page.bound_keys | self.keys.all)
        quits_unseen = not page.in_view and key in ("q", *self.keys.of("quit"))
        if key in QUIT_KEYS or quits_unseen:
            self.exit()
            return False
        if key == "ctrl+z":
            self._suspend()
            return False
        if not page.in_view:
            return False
        if page.timed_input and page.timed_input.take_key(key, self.clock.read_at(event)):
            return False
        if not (page.focused and page.focused.check_consume_key(event.key, event.character)):
            event.key = textual_name(key)
        return True

    def _take_click(self, page: Page, event: events.MouseDown | events.MouseUp) -> bool:
        """Give a click to timed input, or drop it. True if Textual should go on to handle it."""
        target, read_at = target_at(page, event.screen_offset), self.clock.read_at(event)
        if isinstance(event, events.MouseUp):
            # A scroll bar that is being dragged must hear the release, wherever it happens.
            return self._pointer.release(target) or self.mouse_captured is not None
        if not self._pointer.press(event, target, read_at):
            return False
        timed = page.timed_input
        if not page.in_view or (target.key and timed and timed.take_click(target.key, read_at)):
            self._pointer.spend()
            return False
        return True

    def _suspend(self) -> None:
        self.app_suspend_signal.publish(self)
        # Without a shell above it, nothing could ever wake the app again.
        if sys.platform != "win32" and not self.is_headless and os.getsid(0) != os.getpgrp():
            os.killpg(0, signal.SIGTSTP)  # The whole job, as the terminal itself would.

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
