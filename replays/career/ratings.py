"""A person's rating in each pile game, from their replays. See docs/reference/ratings.md."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import exp, log, sqrt
from typing import Final, NamedTuple

from ...ai.strength.rating_scale import rating_of
from ...engine.ers.rules import ErsRules, with_slaps
from ...engine.player import Person
from ...settings.settings import Settings
from .library import SeatInGame, library_of
from .slap_evidence import Evidence, Performance, calibration_for

SETTLED_AFTER: Final = 5
"""A rating is provisional until it rests on this many games."""
FEWEST_PATTERNS: Final = 3
"""A game with fewer is too short to count, unless someone with a rating loses it."""
_USUAL_PATTERNS: Final = 15
_LOGIT_PER_POINT: Final = log(3) / 200

# In units of skill. How much a person varies from game to game, and how fast people improve.
_WOBBLE: Final = 0.008
_TREND: Final = 0.004
_TREND_SPREAD: Final = 0.009
_SEASONED_TREND_SPREAD: Final = 0.002
_TREND_KEPT: Final = 0.98
_UNSEEN_SPREAD: Final = 0.018
"""How much better or worse than their slaps suggest a person may really be."""
_UNSEEN_WOBBLE: Final = 0.003


class PlayedGame(NamedTuple):
    file: str
    game: Evidence
    mine: Performance


class RatingPoint(NamedTuple):
    file: str
    started: float
    rating: int
    deviation: int


@dataclass
class SkillBelief:
    """What is believed about a person's skill. It is a Kalman filter."""

    slapping: float = 0.0
    """What their slaps show."""
    trend: float = _TREND
    """How much that grows with each game."""
    unseen: float = 0.0
    """What their results show beyond that."""
    slapping_variance: float = 1.0
    trend_variance: float = _TREND_SPREAD**2
    covariance: float = 0.0
    unseen_variance: float = _UNSEEN_SPREAD**2

    @property
    def skill(self) -> float:
        return self.slapping + self.unseen

    @property
    def uncertainty(self) -> float:
        return sqrt(self.slapping_variance + self.unseen_variance)

    def next_game(self, practice: float = 1) -> None:
        """Allow for one more game of practice, or for part of one if the game was very short."""
        self.slapping += self.trend * practice
        self.slapping_variance += 2 * self.covariance + self.trend_variance + _WOBBLE**2
        self.covariance = _TREND_KEPT * (self.covariance + self.trend_variance)
        self.trend *= _TREND_KEPT
        self.trend_variance += (1 - _TREND_KEPT**2) * (
            _SEASONED_TREND_SPREAD**2 - self.trend_variance
        )
        self.unseen_variance += _UNSEEN_WOBBLE**2

    def see_slaps(self, skill: float, variance: float) -> None:
        total, surprise = self.slapping_variance + variance, skill - self.slapping
        self.slapping += self.slapping_variance / total * surprise
        self.trend += self.covariance / total * surprise
        self.trend_variance -= self.covariance**2 / total
        self.covariance *= variance / total
        self.slapping_variance *= variance / total

    def see_result(self, won: bool, skill: float, rivals: Sequence[float], slope: float) -> None:
        """Learn from the part of a result that `skill`, from the game's slaps, leaves open."""
        gaps = (slope * (rival - skill - self.unseen) for rival in rivals)
        chance = 1 / (1 + sum(exp(min(gap, 50)) for gap in gaps))
        self.unseen_variance = 1 / (1 / self.unseen_variance + slope**2 * chance * (1 - chance))
        self.unseen += self.unseen_variance * slope * (won - chance)


@dataclass
class Rating:
    belief: SkillBelief = field(default_factory=SkillBelief)
    history: list[RatingPoint] = field(default_factory=list)

    @property
    def latest(self) -> RatingPoint | None:
        return self.history[-1] if self.history else None

    @property
    def provisional(self) -> bool:
        return len(self.history) < SETTLED_AFTER

    def in_words(self) -> str:
        """The rating, with a question mark while it is provisional, as on chess sites."""
        if not self.latest:
            return "unrated"
        return f"{self.latest.rating}?" if self.provisional else str(self.latest.rating)


def played_in(parts: Iterable[SeatInGame]) -> list[PlayedGame]:
    return [
        PlayedGame(file, analysis.evidence, analysis.evidence.people[seat])
        for file, _, analysis, seat in parts
        if analysis.evidence
    ]


def points_per_skill(game: str, settings: Settings) -> float:
    """A game's rating scale. One that has left config.yaml is measured as plain Ratscrew."""
    preset = settings.presets.get(game)
    rules = with_slaps(preset.rules) if preset else None
    plain = settings.rules_of(ErsRules, ["slaps=[double, sandwich]"])
    return calibration_for(rules or plain).points_per_skill()


def rating_from(played: Sequence[PlayedGame], game: str, scale: float) -> Rating:
    """Rate a person at one game, whose `scale` is its points for each unit of skill."""
    rating = Rating()
    belief = rating.belief
    for file, evidence, mine in played:
        too_short = len(mine.chances.patterns) < FEWEST_PATTERNS
        if evidence.game != game or not evidence.rated:
            continue
        if too_short and (mine.place in (None, 1) or not rating.history):
            continue
        belief.next_game(min(1, len(mine.chances.patterns) / _USUAL_PATTERNS))
        belief.see_slaps(mine.skill, mine.variance)
        if mine.place and mine.rivals and rating.history:
            # The better player wins a short game less surely.
            sureness = min(1, sqrt((evidence.time_limit or 600) / 600))
            slope = _LOGIT_PER_POINT * scale * sureness
            shown_skill = (belief.slapping + mine.skill) / 2
            belief.see_result(mine.place == 1, shown_skill, mine.rivals, slope)
        points, deviation = rating_of(belief.skill, scale), round(belief.uncertainty * scale)
        shown = _as_players_expect(points, rating.latest, mine, evidence.finished)
        rating.history.append(RatingPoint(file, evidence.started, shown, deviation))
    return rating


def _as_players_expect(
    rating: int, before: RatingPoint | None, mine: Performance, finished: bool
) -> int:
    """A win never lowers a rating. Last place, leaving or a very short game never raises it."""
    if before and mine.place == 1:
        return max(rating, before.rating)
    too_short = len(mine.chances.patterns) < FEWEST_PATTERNS
    if before and (too_short or not finished or mine.place == len(mine.rivals) + 1):
        return min(rating, before.rating)
    return rating


def ratings_of(person: Person, settings: Settings) -> dict[str, Rating]:
    """A person's rating in each game that they have one for, with the latest played last."""
    played = played_in(library_of(settings).parts_of(person, "ers"))
    newest_first = dict.fromkeys(each.game.game for each in reversed(played))
    ratings = {
        game: rating_from(played, game, points_per_skill(game, settings))
        for game in reversed(newest_first)
    }
    return {game: rating for game, rating in ratings.items() if rating.history}
