"""The solution boiled down to a few limits that a person can remember."""

from typing import Final, Literal

from msgspec import Struct

from .situation import History, was_handed

Sight = Literal["quiet", "king", "one_swap", "more_swaps", "lower", "same", "higher"]
"""What a seat has seen, coarsely. The last three compare a card passed to it with its own."""

NEVER: Final = 0
ALWAYS: Final = 13


class Chart(Struct, frozen=True):
    limits: dict[Sight, dict[int, int]]
    """By sight and index in acting order, the highest rank to swap. Absent if it cannot occur."""
    cost: float
    """The most that a seat adds to its chance of losing by using the chart against the solution."""


def sight(history: History, kings: tuple[int, ...], dealt: int, holding: int) -> Sight:
    if was_handed(history):
        return "lower" if holding < dealt else "same" if holding == dealt else "higher"
    # A blocked swap gives away a low card too, unless the King was there for all to see.
    if tries := history.count("swap") + (0 if kings else history.count("blocked")):
        return "one_swap" if tries == 1 else "more_swaps"
    return "king" if kings else "quiet"
