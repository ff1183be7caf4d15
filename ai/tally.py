"""What happened over many games, and how sure we can be of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from math import sqrt
from typing import Final

from ..engine.events import End, Seat
from ..engine.rules import Family

Z_95: Final = 1.959964


@dataclass(slots=True)
class BotTally:
    wins: int = 0
    keeps: int = 0
    swaps: int = 0
    slaps_won: int = 0
    slaps_late: int = 0
    false_slaps: int = 0
    blind_slaps: int = 0
    timed_slaps: int = 0
    reaction_total_ms: int = 0
    in_mood: dict[str, int] = field(default_factory=dict)
    """How many of its decisions, or of the flips, it spent in each mood."""

    @property
    def actions(self) -> int:
        return self.keeps + self.swaps + self.slaps_won + self.slaps_late + self.false_slaps

    def count_mood(self, mood: str | None, count: int) -> None:
        if mood and count:
            self.in_mood[mood] = self.in_mood.get(mood, 0) + count


Seated = Mapping[Seat, BotTally]


@dataclass(slots=True)
class Tally:
    """The counts of a run. They are whole numbers, so they add up the same in any order."""

    family: Family
    bots: list[BotTally]
    games: int = 0
    draws: int = 0
    rounds: int = 0
    flips: int = 0
    tricks: int = 0
    patterns: int = 0
    paired: int = 0
    """How many of the games the first contest of the run has played too."""
    gained: int = 0
    """Paired games that the first bot won here but lost in the first contest."""
    dropped: int = 0
    """Paired games that it lost here but won there."""

    @property
    def actions(self) -> int:
        return self.flips + sum(bot.actions for bot in self.bots)

    def count_result(self, result: End, seated: Seated) -> None:
        self.games += 1
        self.draws += not result.winners
        for seat in result.winners:
            seated[seat].wins += 1

    def add(self, other: "Tally") -> None:
        _add_counts(self, other)
        for mine, theirs in zip(self.bots, other.bots, strict=True):
            _add_counts(mine, theirs)
            for mood, count in theirs.in_mood.items():
                mine.count_mood(mood, count)

    def win_rate(self, bot: int = 0) -> float:
        return ratio(self.bots[bot].wins, self.games) or 0

    def interval(self, bot: int = 0) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0% and 100%."""
        if not self.games:
            return 0, 1
        rate, pull = self.win_rate(bot), Z_95**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        half = Z_95 * sqrt((rate * (1 - rate) + pull / 4) / self.games) / (1 + pull)
        return max(0, min(rate, middle - half)), min(1, max(rate, middle + half))

    def margin(self) -> float:
        """Half the width of the first bot's interval."""
        low, high = self.interval()
        return (high - low) / 2

    def difference(self) -> tuple[float, float, float]:
        """The first bot's win rate less that in the first contest, and a paired 95% interval.

        Agresti and Min's adjustment keeps the interval from closing up when few deals differ.
        """
        gained, dropped, games = self.gained + 0.5, self.dropped + 0.5, self.paired + 2
        middle = (gained - dropped) / games
        half = Z_95 * sqrt(gained + dropped - (gained - dropped) ** 2 / games) / games
        observed = ratio(self.gained - self.dropped, self.paired) or 0
        return observed, max(-1, middle - half), min(1, middle + half)


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _add_counts(total: Tally | BotTally, part: Tally | BotTally) -> None:
    for name in (counter.name for counter in fields(total) if counter.type is int):
        setattr(total, name, getattr(total, name) + getattr(part, name))
