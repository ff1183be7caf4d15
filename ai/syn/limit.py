"""A bot's swap limit in one situation, as the sum of its settings."""

from math import floor
from typing import NamedTuple

from ...engine.cards import KING
from .style import SynStyle


class SwapLimit(NamedTuple):
    base: int
    shifts: dict[str, float]
    """What is added to the base, by the reason for it."""

    @property
    def rank(self) -> int:
        """The highest rank that is swapped."""
        return max(0, min(KING, floor(sum(self.shifts.values(), self.base) + 0.5)))

    def in_words(self, usual: int, mood: str) -> str:
        """The sum, starting from the bot's `usual` limit. It is empty if nothing was added."""
        shifts = {f"for being {mood}": self.base - usual, **self.shifts}
        parts = [
            f"{'and' if amount > 0 else 'less'} {round(abs(amount), 2):g} {reason}"
            for reason, amount in shifts.items()
            if amount
        ]
        return ", ".join([f"its {usual}", *parts]) if parts else ""


def swap_limit(
    style: SynStyle, place: int, seats: int, last_life: bool = False, at_enemy: bool = False
) -> SwapLimit:
    """The limit when `place` of a round's `seats` have already acted."""
    deals = place == seats - 1
    shifts = {
        "for its seat": style.seat_shift * place,
        f"at a table of {seats}": style.table_shift * (4 - seats),
        "for dealing": style.dealer_shift * deals,
        "for a grudge": style.grudge_shift * (at_enemy and not deals),
        "on its last life": style.last_life_shift * last_life,
    }
    return SwapLimit(style.swap_at_or_below, shifts)
