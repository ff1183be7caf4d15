"""A person's rank in Screw Your Neighbor. Wins there are mostly luck, so it goes by mistakes."""

from pathlib import Path
from typing import Final, NamedTuple

from ..ai.syn.coach import Account
from ..engine.progress import Progress
from ..replays.index import scan
from ..replays.store import SUMMARIES, Summary
from .records import ACCOUNTS, is_graded

RECENT_DECISIONS: Final = 150
SETTLED_AFTER: Final = 30
"""A rank is provisional until it rests on this many decisions."""
BANDS: Final = (
    (0.002, "Shark"),
    (0.005, "Expert"),
    (0.01, "Sharp"),
    (0.02, "Steady"),
    (0.04, "Learner"),
    (float("inf"), "Beginner"),
)
"""Each is for those whose mistakes cost less than this many lives a decision."""


class GradedGame(NamedTuple):
    file: str
    game: Summary
    account: Account


class Rank(NamedTuple):
    games: int
    decisions: int
    cost: float
    """The lives that mistakes cost, for each decision."""

    @property
    def band(self) -> str:
        return next(name for limit, name in BANDS if self.cost < limit)

    @property
    def provisional(self) -> bool:
        return self.decisions < SETTLED_AFTER

    def in_words(self) -> str:
        return f"{self.band}?" if self.provisional else self.band


def graded_games(person: str, folder: Path, progress: Progress | None = None) -> list[GradedGame]:
    """This person's finished games without hints, oldest first."""
    stamps = scan(folder)
    games = {
        file: game
        for file, game in SUMMARIES.look_up(folder, stamps, progress).items()
        if isinstance(game, Summary)
        and game.in_records
        and is_graded(game)
        and game.seat_of(person)
    }
    accounts = ACCOUNTS.look_up(folder, {file: stamps[file] for file in games}, progress)
    graded = [
        GradedGame(file, game, seats[(game.seat_of(person) or 0) - 1])
        for file, game in games.items()
        if isinstance(seats := accounts[file], list)
    ]
    return sorted(graded, key=lambda each: (each.game.started, stamps[each.file]))


def rank_from(games: list[GradedGame]) -> Rank | None:
    """From the latest games. One with a chosen seed or deal does not count."""
    counted = [each.account for each in games if not {"seed", "deal"} & set(each.game.tags)]
    recent = Account()
    for account in reversed(counted):
        if recent.decisions < RECENT_DECISIONS:
            recent.add(account)
    if not recent.decisions:
        return None
    return Rank(len(counted), recent.decisions, recent.mistakes / recent.decisions)
