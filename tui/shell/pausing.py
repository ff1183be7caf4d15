"""Keeps a game paused for as long as nobody can be playing it."""

from ...play import intents
from ...play.connection import SeatConnection
from .page import Page


class Pauser:
    def __init__(self, page: Page, connection: SeatConnection) -> None:
        self.by_player = False
        """The player has asked for a pause."""
        self.by_screen = False
        """The game's own screen is waiting for someone."""
        self._page = page
        self._connection = connection

    def start(self) -> None:
        self._page.app.app_suspend_signal.subscribe(self._page, lambda _: self.pause(), True)
        self.check()

    def check(self) -> None:
        """Call this whenever the page may have come into view or gone out of it."""
        playing = self._page.in_view and not self.by_player and not self.by_screen
        self._connection.send(intents.Resume() if playing else intents.Pause())

    def pause(self) -> None:
        self.by_player = True
        self.check()

    def toggle(self) -> None:
        self.by_player = not self.by_player
        self.check()

    @property
    def label(self) -> str:
        """Both are the same width, so that the keys beside it stay where they are."""
        return "resume" if self.by_player else "pause "
