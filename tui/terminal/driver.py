"""Textual's driver for Linux and macOS, made to survive what real terminals do."""

import codecs
import os
import selectors
import sys
from contextlib import suppress
from typing import Any, Final

from rich.cells import cell_len
from textual.drivers import linux_driver
from textual.drivers.linux_driver import LinuxDriver

from .input_thread import InputParser, QuitsAtOnce, stop_waiting_for_plugins

HUNG_UP: Final = 129
"""The exit status of a program whose terminal has gone."""


def _question_marks(error: UnicodeError) -> tuple[str, int]:
    """Replace what cannot be encoded with marks of the same width, so that nothing moves."""
    assert isinstance(error, UnicodeEncodeError)
    return "?" * cell_len(error.object[error.start : error.end]), error.end


codecs.register_error("screwball.question_marks", _question_marks)


class _Output:
    """The terminal's output. If a write could fail, Textual would wait for ever on its writer."""

    def __init__(self) -> None:
        assert sys.__stderr__
        self._file = sys.__stderr__
        self._file.reconfigure(errors="screwball.question_marks")

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


class TerminalDriver(QuitsAtOnce, LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file: Any = _Output()

    def start_application_mode(self) -> None:
        """Have text sent as text. Reported as keys, what an IME or a dead key types is garbled."""
        # Textual looks these up by name, and offers no other way to choose them.
        vars(linux_driver).update(KITTY_REPORT_ALL_KEYS=0, KITTY_REPORT_ASSOCIATED_TEXT=0)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def _enable_mouse_pixels(self) -> None:
        """Leave the mouse in cells, since a terminal may give its size in pixels as 0."""

    def _get_terminal_size(self) -> tuple[int, int]:
        # Textual asks stdout, which may be a file.
        with suppress(OSError):
            columns, rows = os.get_terminal_size(self.fileno)
            if columns and rows:
                return columns, rows
        return super()._get_terminal_size()

    def run_input_thread(self) -> None:
        """Skips input that means nothing, and ends the app when the terminal closes."""
        parser, decode = InputParser(), codecs.getincrementaldecoder("utf-8")("ignore").decode
        with selectors.SelectSelector() as selector:
            selector.register(self.fileno, selectors.EVENT_READ)
            while not self.exit_event.is_set():
                text = ""
                if selector.select(0.1):
                    if not (data := self._read()):
                        stop_waiting_for_plugins()
                        self._loop.call_soon_threadsafe(self._app.exit, None, HUNG_UP)
                        return
                    text = decode(data)
                try:
                    for event in parser.feed(text) if text else ():
                        self.process_message(event)
                    for event in parser.tick():
                        self.process_message(event)
                except (ValueError, OverflowError):
                    parser = InputParser()  # An escape sequence named a key that cannot exist.

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
