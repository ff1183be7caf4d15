"""Textual's driver for Windows."""

from textual.drivers.windows_driver import WindowsDriver

from .quitting import QuitsAtOnce


class TerminalDriver(QuitsAtOnce, WindowsDriver):
    pass
