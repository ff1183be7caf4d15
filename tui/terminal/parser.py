"""Turns what a terminal sends into keys and clicks."""

from typing import Final

from textual._xterm_parser import XTermParser
from textual.message import Message

SIDE_BUTTONS: Final = 128
"""The bit that marks them in a terminal's report of the mouse."""


class InputParser(XTermParser):
    def parse_mouse_code(self, code: str) -> Message | None:
        """Textual would take a mouse's Back button for the left one."""
        report = self._re_sgr_mouse.match(code)
        return None if report and int(report[1]) & SIDE_BUTTONS else super().parse_mouse_code(code)
