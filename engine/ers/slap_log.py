"""Which cards can still be slapped, and who has slapped them."""

from typing import Final, Self

from ..cards import Card
from ..events import Seat
from .events import BLIND_MS, Flip, Slap
from .view import Race

LATE_WINDOW_MS: Final = 1000
"""How long after a pattern's pile is taken a slap is still timed as late."""
COVER_GRACE_MS: Final = 200
"""How long after a pattern is covered a person's slap still counts as aimed at it."""


class SlapLog:
    """The flips of the pile on the table or, until the next flip, of the one just taken."""

    def __init__(self) -> None:
        self.race: Race | None = None
        self._flips: list[Flip] = []
        self._pile: tuple[Card, ...] = ()
        self._closed_through = 0
        self._slapped_through: dict[Seat, int] = {}

    def __copy__(self) -> Self:
        twin = type(self)()
        vars(twin).update(vars(self))
        twin._flips = self._flips.copy()
        twin._slapped_through = self._slapped_through.copy()
        return twin

    @property
    def open(self) -> bool:
        """Whether any card has been flipped since the last pause."""
        return bool(self._flips) and self._flips[-1].number > self._closed_through

    def add_target(self, flip: Flip, pile: tuple[Card, ...]) -> None:
        if len(pile) == 1:
            self._flips = []
        self._flips.append(flip)
        self._pile = pile

    def add_slap(self, slap: Slap) -> None:
        self._slapped_through[slap.seat] = slap.aimed_at
        race = self.race
        if race and race.slaps[0].aimed_at == slap.aimed_at:
            self.race = Race(race.pile, (*race.slaps, slap))
        elif not race or race.slaps[0].aimed_at < slap.aimed_at:
            self.race = Race(self._pile[: slap.aimed_at - self._flips[0].number + 1], (slap,))

    def close(self) -> None:
        if self._flips:
            self._closed_through = self._flips[-1].number

    def target(self, on: int) -> Flip:
        return self._flips[on - self._flips[0].number]

    def aim(self, t: int) -> int:
        """The flip that a person's slap key at time `t` is aimed at."""
        if not self._flips:
            return 0
        top = self._flips[-1]
        just_covered = (
            len(self._flips) > 1 and self._flips[-2].pattern and t - top.t < COVER_GRACE_MS
        )
        return top.number - 1 if just_covered and not top.pattern else top.number

    def refusal(self, t: int, seat: Seat, on: int, taken_at: int | None) -> str | None:
        flips = self._flips
        if not flips or not flips[0].number <= on <= flips[-1].number or on <= self._closed_through:
            return f"flip {on} cannot be slapped now"
        if taken_at is not None and (not self.target(on).pattern or t - taken_at > LATE_WINDOW_MS):
            return "the pile is empty"
        if self._slapped_through.get(seat, 0) >= on:
            return f"seat {seat} has already slapped this card"
        if flips[-1].seat == seat and t - flips[-1].t < BLIND_MS:
            return f"seat {seat}'s hand is still on its own card"
        return None
