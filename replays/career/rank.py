"""A person's rank in Screw Your Neighbor. Wins there are mostly luck, so it goes by mistakes."""

from typing import Final, NamedTuple

from ...ai.syn.coach import Account
from ...ai.syn.solver.table import table_name
from ...engine.player import Person
from ...engine.syn.rules import SynRules
from ..review.mistakes import Move
from ..summary import Summary
from .library import Library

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
"""The ranks. Each is for those whose mistakes cost less than so many lives a decision."""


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
        return f"{self.band}, so far" if self.provisional else self.band


def graded_games(person: Person, library: Library) -> list[GradedGame]:
    """This person's finished games without hints, oldest first."""
    return [
        GradedGame(file, summary, analysis.accounts[seat - 1])
        for file, summary, analysis, seat in library.parts_of(person, "syn")
        if analysis.accounts
    ]


def moves_of(person: Person, library: Library, rules: SynRules, seats: int) -> list[Move]:
    """This person's moves in rounds of this size, under these rules."""
    table = table_name(seats, rules)
    return [
        move
        for part in library.parts_of(person, "syn")
        for move in part.analysis.moves
        if move.seat == part.seat and move.table == table
    ]


def rank_from(games: list[GradedGame]) -> Rank | None:
    """The rank that the latest games earn. One with a chosen seed or deal does not count."""
    counted = [each.account for each in games if not {"seed", "deal"} & set(each.game.tags)]
    recent = Account()
    for account in reversed(counted):
        if recent.decisions < RECENT_DECISIONS:
            recent.add(account)
    if not recent.decisions:
        return None
    return Rank(len(counted), recent.decisions, recent.mistakes / recent.decisions)
