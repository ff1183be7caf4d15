"""A person's rank in Screw Your Neighbor. Wins there are mostly luck, so it goes by mistakes."""

from typing import Final, NamedTuple

from ...ai.syn.coach import Account
from ...ai.syn.solver.table import table_name
from ...common.text.words import count_of
from ...engine.player import Person
from ...engine.syn.rules import SynRules
from ..review.mistakes import GradedMove
from ..summary import Summary
from .library import Library


class Band(NamedTuple):
    name: str
    limit: float
    """Mistakes must cost less than this many lives a decision."""
    close_decisions: int
    """How many close decisions must show that. Anyone gets the plain ones right."""


BANDS: Final = (
    Band("Shark", 0.002, 50),
    Band("Expert", 0.005, 30),
    Band("Sharp", 0.01, 20),
    Band("Steady", 0.02, 10),
    Band("Learner", 0.04, 10),
    Band("Beginner", float("inf"), 10),
)
TOP: Final = BANDS[0]
RECENT_DECISIONS: Final = 150
"""A rank rests on this many, or on as many more as hold the top rank's close decisions."""


class GradedGame(NamedTuple):
    file: str
    game: Summary
    account: Account


class Rank(NamedTuple):
    """A person's latest decisions, which may still be too few to earn a band."""

    games: int
    recent: Account

    @property
    def cost(self) -> float:
        """The lives that mistakes cost, for each decision."""
        return self.recent.mistakes / self.recent.decisions

    @property
    def band(self) -> Band | None:
        return next(filter(self._earns, BANDS), None)

    @property
    def next_band(self) -> Band | None:
        """The band above this one, or the lowest for someone who has none."""
        above = BANDS[: BANDS.index(self.band)] if self.band else BANDS
        return above[-1] if above else None

    @property
    def provisional(self) -> bool:
        return self.recent.close_decisions < TOP.close_decisions

    @property
    def needs(self) -> str:
        """What a first rank still takes, such as "3 more close decisions"."""
        return count_of(self.short_of(BANDS[-1]), "more close decision")

    def short_of(self, band: Band) -> int:
        """How many more close decisions a band takes."""
        return max(0, band.close_decisions - self.recent.close_decisions)

    def _earns(self, band: Band) -> bool:
        # A rule of thumb can have a lucky run, but it never finds its own exceptions.
        if band is TOP and self.recent.exceptions_found <= 2 * self.recent.errors:
            return False
        return self.cost < band.limit and not self.short_of(band)

    def in_words(self) -> str:
        if not self.band:
            return f"Rank in {self.needs}"
        return f"Rank: {self.band.name}{', so far' if self.provisional else ''}"


def graded_games(person: Person, library: Library) -> list[GradedGame]:
    """This person's finished games without hints, oldest first."""
    return [
        GradedGame(file, summary, analysis.accounts[seat - 1])
        for file, summary, analysis, seat in library.parts_of(person, "syn")
        if analysis.accounts
    ]


def moves_of(person: Person, library: Library, rules: SynRules, seats: int) -> list[GradedMove]:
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
        if recent.decisions < RECENT_DECISIONS or recent.close_decisions < TOP.close_decisions:
            recent.add(account)
    return Rank(len(counted), recent) if recent.decisions else None
