"""Who cost whom a life, as anyone at the table can work it out."""

from ..events import Event, Seat
from .events import Reveal, Swap


class Grudges:
    """Blames each lost life on the other end of that seat's last swap in the round."""

    def __init__(self) -> None:
        self.enemies: dict[Seat, Seat] = {}
        self._suspects: dict[Seat, Seat] = {}

    def observe(self, event: Event) -> None:
        if type(event) is Swap:
            self._suspects[event.seat], self._suspects[event.target] = event.target, event.seat
        elif type(event) is Reveal:
            for seat in self._suspects.keys() & event.losers:
                self.enemies[seat] = self._suspects[seat]
            self._suspects = {}

    def faces_enemy(self, seat: Seat, order: tuple[Seat, ...]) -> bool:
        """Whether the seat that acts after this one is its enemy."""
        enemy = self.enemies.get(seat)
        return enemy in order and seat in order and order.index(enemy) == order.index(seat) + 1
