"""Blames a lost life on whoever was at the other end of the seat's last swap that round."""

from ...engine.events import Event, Seat
from ...engine.syn.events import Reveal, Swap


class Grudge:
    def __init__(self, seat: Seat) -> None:
        self.enemy: Seat | None = None
        self._seat = seat
        self._suspect: Seat | None = None

    def observe(self, event: Event) -> None:
        if isinstance(event, Swap) and self._seat in (event.seat, event.target):
            self._suspect = event.target if event.seat == self._seat else event.seat
        elif isinstance(event, Reveal):
            if self._seat in event.losers and self._suspect:
                self.enemy = self._suspect
            self._suspect = None
