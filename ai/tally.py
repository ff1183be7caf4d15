"""What happened over many games, and how sure we can be of it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from math import sqrt
from typing import Final

from ..engine.ers.events import BLIND_MS, Slap
from ..engine.ers.game import ErsGame
from ..engine.events import Seat
from ..engine.games import AnyGame
from ..engine.syn.events import Cut, Stand, Swap

Z_95: Final = 1.959964


@dataclass(slots=True)
class BotTally:
    wins: int = 0
    stands: int = 0
    swaps: int = 0
    slaps_won: int = 0
    slaps_late: int = 0
    false_slaps: int = 0
    blind_slaps: int = 0
    timed_slaps: int = 0
    reaction_total_ms: int = 0

    @property
    def actions(self) -> int:
        return self.stands + self.swaps + self.slaps_won + self.slaps_late + self.false_slaps

    def count(self, slap: Slap) -> None:
        if slap.outcome == "won":
            self.slaps_won += 1
        elif slap.outcome == "late":
            self.slaps_late += 1
        else:
            self.false_slaps += 1
        if slap.reaction_ms < BLIND_MS:
            self.blind_slaps += 1
        elif slap.pattern:
            self.timed_slaps += 1
            self.reaction_total_ms += slap.reaction_ms


@dataclass(slots=True)
class Tally:
    """Only whole numbers, so the sum is the same however the games were shared out."""

    bots: list[BotTally]
    games: int = 0
    draws: int = 0
    rounds: int = 0
    flips: int = 0
    tricks: int = 0
    patterns: int = 0
    gained: int = 0
    """Deals that the first bot won here but lost in the first contest of the run."""
    dropped: int = 0
    """Deals that it lost here but won there."""

    @property
    def actions(self) -> int:
        return self.flips + sum(bot.actions for bot in self.bots)

    def count(self, game: AnyGame, seated: Mapping[Seat, BotTally]) -> None:
        assert game.result
        self.games += 1
        self.draws += not game.result.winners
        for seat in game.result.winners:
            seated[seat].wins += 1
        if isinstance(game, ErsGame):
            self.flips += game.flips
            self.tricks += game.tricks
            self.patterns += game.patterns_made
            for event in game.log:
                if type(event) is Slap:
                    seated[event.seat].count(event)
        else:
            self.rounds += game.round
            for event in game.log:
                if type(event) is Stand:
                    seated[event.seat].stands += 1
                elif type(event) is Swap or type(event) is Cut:
                    seated[event.seat].swaps += 1

    def add(self, other: "Tally") -> None:
        _add_counts(self, other)
        for mine, theirs in zip(self.bots, other.bots, strict=True):
            _add_counts(mine, theirs)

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

    def difference(self) -> tuple[float, float, float]:
        """The first bot's win rate less that in the first contest, and a paired 95% interval.

        Agresti and Min's adjustment keeps the interval from closing up when few deals differ.
        """
        gained, dropped, games = self.gained + 0.5, self.dropped + 0.5, self.games + 2
        middle = (gained - dropped) / games
        half = Z_95 * sqrt(gained + dropped - (gained - dropped) ** 2 / games) / games
        observed = ratio(self.gained - self.dropped, self.games) or 0
        return observed, max(-1, middle - half), min(1, middle + half)

    def behavior(self, bot: int = 0) -> dict[str, float | None]:
        mine = self.bots[bot]
        if self.rounds:
            return {"swap_rate": ratio(mine.swaps, mine.swaps + mine.stands)}
        return {
            "mean_reaction_ms": ratio(mine.reaction_total_ms, mine.timed_slaps),
            "slap_rate": ratio(mine.slaps_won + mine.slaps_late, self.patterns),
            "slap_win_rate": ratio(mine.slaps_won, self.patterns),
            "false_slap_rate": ratio(mine.false_slaps, self.flips),
            "blind_slap_rate": ratio(mine.blind_slaps, self.flips),
        }


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _add_counts(total: Tally | BotTally, part: Tally | BotTally) -> None:
    for name in (counter.name for counter in fields(total) if counter.type is int):
        setattr(total, name, getattr(total, name) + getattr(part, name))
