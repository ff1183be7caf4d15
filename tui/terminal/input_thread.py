"""What both drivers do on the thread that reads the terminal."""

from typing import Final

from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.events import Key
from textual.message import Message

from .keyboards import QUIT_KEYS, KeyNamer

SIDE_BUTTONS: Final = 128
"""The bit that marks a side button in a terminal's report of the mouse."""


class InputParser(XTermParser):
    def parse_mouse_code(self, code: str) -> Message | None:
        """Drop a mouse's side buttons, because Textual would take Back for the left one."""
        self.mouse_pixels = False  # Textual assumes them after a report of the size.
        report = self._re_sgr_mouse.match(code)
        return None if report and int(report[1]) & SIDE_BUTTONS else super().parse_mouse_code(code)


def stop_waiting_for_plugins() -> None:
    from ...ai.plugins.process import stop_waiting

    stop_waiting()


class QuitsAtOnce(Driver):
    """Lets a quit key end the wait for a plug-in, during which the app itself can do nothing."""

    def process_message(self, message: Message) -> None:
        if isinstance(message, Key) and KeyNamer().key_pressed(message) in QUIT_KEYS:
            stop_waiting_for_plugins()
        super().process_message(message)
