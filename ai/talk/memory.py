"""What a bot brings to a table from earlier games."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Final, NamedTuple

from ...engine.events import Seat
from ..facts import Facts

JUST_NOW: Final = timedelta(minutes=20)
_OUTCOMES: Final = {1: "won", -1: "lost", 0: "level"}


class Past(NamedTuple):
    """One player's games with one other."""

    outcomes: tuple[int, ...] = ()
    """Each game, oldest first: 1 if this player finished ahead, -1 if behind and 0 if level."""
    ended: datetime | None = None
    """When their last game ended, if that is known."""
    last_counted: bool = True
    """Whether their last game is among the outcomes."""
    victories: tuple[int, ...] = ()
    """The same games: 1 if this player won and the other did not, -1 the other way, or else 0."""

    @property
    def wins(self) -> int:
        return self.outcomes.count(1)

    @property
    def losses(self) -> int:
        return self.outcomes.count(-1)

    def facts(self, now: datetime, this_game: int | None = None) -> Facts:
        """The facts of their record, which includes `this_game` once that is over."""
        record = self
        if this_game is not None:
            record = Past((*self.outcomes, this_game), victories=(*self.victories, this_game))
        facts: Facts = {
            "met": len(record.outcomes),
            "my_wins": record.wins,
            "your_wins": record.losses,
            "lead": record.wins - record.losses,
            "streak": record.run_of(1),
            "their_streak": record.run_of(-1),
            "rematch": self.ended is not None and abs(now - self.ended) < JUST_NOW,
        }
        if self.outcomes and self.last_counted:
            facts["last"] = _OUTCOMES[self.outcomes[-1]]
        if self.ended:
            facts["days"] = max(0, (now - self.ended).days)
        return facts

    def run_of(self, victory: int) -> int:
        return len(list(takewhile(lambda each: each == victory, reversed(self.victories))))


class Memory(NamedTuple):
    now: datetime
    pasts: dict[tuple[Seat, Seat], Past]
    """The past of each bot's seat with each other seat, where it is known."""
    remarks: dict[Seat, Sequence[str]]
    """What each bot said in its last few games, oldest first."""
    counts: bool = True
    """Whether the game at this table will be added to the record."""
