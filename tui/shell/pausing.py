"""Keeps a game paused for as long as nobody can be playing it. Online, others still can."""

from typing import Final
from weakref import proxy

from ...play.table import intents
from ...play.table.attendance import Attendance
from ...play.table.connection import Keyboard
from .page import Page

WHY_UNATTENDED: Final = "You seemed to be away"


class Pauser:
    def __init__(self, page: Page, keyboard: Keyboard) -> None:
        self.by_player = False
        """The player has asked for a pause."""
        self.by_screen = False
        """The game's own screen is waiting for someone."""
        self.unattended = False
        """The player had gone, so the table asked for their pause."""
        self.attendance = Attendance(page.app.clock, keyboard.shared, self._pause_unattended)
        self._page = page
        self._keyboard = keyboard

    def start(self) -> None:
        pauser = proxy(self)  # The signal lives as long as the app, and must not keep the page.
        self._page.app.app_suspend_signal.subscribe(self._page, lambda _: pauser.pause(), True)
        if timed := self._page.timed_input:
            timed.stirred = self.attendance.stir
        self.check()

    def check(self) -> None:
        """Pause or resume the game, after the page may have come into view or gone out of it."""
        shared, in_view = self._keyboard.shared, self._page.in_view
        if shared.table.online:
            self._keyboard.send_for_all(intents.SetLooking(in_view))
        if shared.table.in_charge:
            playing = (in_view or shared.table.online) and not self.by_player and not self.by_screen
            shared.send(intents.Resume() if playing else intents.Pause())

    def pause(self) -> None:
        self.by_player = True
        self.check()

    def _pause_unattended(self) -> None:
        self.unattended = True
        self.pause()

    def toggle(self) -> None:
        self.unattended = False
        self.by_player = not self.by_player
        self.check()

    @property
    def label(self) -> str:
        """The pause key's label, always of one width so that the keys beside it stay put."""
        return "resume" if self.by_player else "pause "
