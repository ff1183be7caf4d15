"""Which cards can still be slapped, and who has slapped them."""

from typing import Final, Self

from ..events import Seat
from .events import BLIND_MS, Flip, Slap, Take
from .view import Race

LATE_WINDOW_MS: Final = 1000
"""How long after a pattern's pile is taken a slap is still timed as late."""
COVER_GRACE_MS: Final = 200
"""How long after a pattern is covered a person's slap still counts as aimed at it."""


class SlapLog:
    """The flips of the pile on the table or, until the next flip, of the one just taken."""

    def __init__(self) -> None:
        self.flips: list[Flip] = []
        self.punished_at: dict[int, int] = {}
        """When the first false slap landed on each of those flips."""
        self._closed_through = 0
        self._slapped_through: dict[Seat, int] = {}
        self._race: tuple[Slap, ...] = ()
        self._race_pile: list[Flip] = []

    def __copy__(self) -> Self:
        twin = type(self)()
        vars(twin).update(vars(self))
        twin.flips = self.flips.copy()
        twin._slapped_through = self._slapped_through.copy()
        twin.punished_at = self.punished_at.copy()
        return twin

    @property
    def open(self) -> bool:
        """Whether any card has been flipped since the last pause."""
        return bool(self.flips) and self.flips[-1].number > self._closed_through

    def new_pile(self) -> None:
        self.flips = []
        self.punished_at.clear()

    def add_slap(self, slap: Slap) -> None:
        self._slapped_through[slap.seat] = slap.aimed_at
        if slap.outcome == "false":
            self.punished_at.setdefault(slap.aimed_at, slap.t)
        latest = self._race[0].aimed_at if self._race else 0
        if slap.aimed_at == latest:
            self._race += (slap,)
        elif slap.aimed_at > latest:
            self._race = (slap,)
            self._race_pile = self.flips  # It may grow, but a new pile gets a new list.

    def race(self) -> Race | None:
        """The slaps at the latest card that anyone slapped, as an onlooker saw them."""
        if not self._race:
            return None
        cards = self._race[0].aimed_at - self._race_pile[0].number + 1
        slaps = [slap.seen_by(None) for slap in self._race]
        return Race(tuple(self._race_pile[:cards]), tuple(slaps))

    def close(self) -> None:
        if self.flips:
            self._closed_through = self.flips[-1].number

    def target(self, on: int) -> Flip:
        return self.flips[on - self.flips[0].number]

    def aim(self, t: int, on: int) -> int:
        """The flip that a person is slapping for, whose hand lands at `t` on flip number `on`."""
        if not self.flips or not self.flips[0].number < on <= self.flips[-1].number:
            return on
        seen, covered = self.target(on), self.target(on - 1)
        just_covered = covered.pattern and not seen.pattern and t - seen.t < COVER_GRACE_MS
        return covered.number if just_covered else on

    def refusal(self, t: int, seat: Seat, on: int, take: Take | None) -> str | None:
        """Why a slap would not count, or None. `take` is given if this pile has been taken."""
        flips = self.flips
        if not flips or on <= self._closed_through:
            return f"flip {on} cannot be slapped now"
        top = flips[-1]
        if not 0 <= top.number - on < len(flips):
            return f"flip {on} is not on this pile"
        if take and (t - take.t > LATE_WINDOW_MS or not flips[on - flips[0].number].pattern):
            return "the pile is empty"
        if self._slapped_through.get(seat, 0) >= on:
            return f"seat {seat} has already slapped this card"
        if top.seat == seat and t - top.t < BLIND_MS:
            return f"seat {seat}'s hand is still on its own card"
        return None
