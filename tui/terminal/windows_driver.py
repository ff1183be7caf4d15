"""Textual's driver for Windows, made to survive what real terminals do."""

from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver

from .input_thread import InputParser, QuitsAtOnce


class _InputThread(win32.EventMonitor):
    def run(self) -> None:
        """Read on after input that stops Textual's own reader, such as half of an emoji."""
        while not self.exit_event.is_set():
            super().run()


class TerminalDriver(QuitsAtOnce, WindowsDriver):
    def start_application_mode(self) -> None:
        # Textual looks these up by name, and offers no other way to choose them.
        vars(win32).update(EventMonitor=_InputThread, XTermParser=InputParser)
        super().start_application_mode()
