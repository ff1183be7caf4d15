"""A person's rating in each pile game, from their replays. See docs/reference/ratings.md."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from math import exp, log, sqrt
from statistics import median
from typing import Final, NamedTuple

from ...ai.strength.rating_scale import rating_of
from ...common.text.words import count_of
from ...engine.ers.rules import ErsRules, with_slaps
from ...engine.player import Person
from ...settings.settings import Settings
from .library import SeatInGame, library_of
from .slap_evidence import Evidence, Performance, calibration_for

FEWEST_GAMES: Final = 3
FEWEST_SLAPS: Final = 20
"""There is no rating until this many games agree, and this many slaps have been timed."""
SETTLED_AFTER: Final = 5
"""A rating is provisional until it rests on this many games."""
FEWEST_PATTERNS: Final = 3
"""A game with fewer is too short to count, unless someone with a rating loses it."""
_USUAL_PATTERNS: Final = 15
_COMPARED_GAMES: Final = 5
"""A game is judged beside the latest games, for as long as it is one of this many."""
_USUAL_ERRORS: Final = 2.5
"""A game that is more standard errors than this from their median soon counts for little."""
_AGREEING_ERRORS: Final = 3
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

    @property
    def too_short(self) -> bool:
        return len(self.mine.chances.patterns) < FEWEST_PATTERNS

    @property
    def slaps(self) -> int:
        return sum(chance.slapped_at is not None for chance in self.mine.chances.patterns)

    def errors_from(self, skill: float) -> float:
        """How far this game's slaps are from a skill, in standard errors."""
        return abs(self.mine.skill - skill) / sqrt(self.mine.variance)


class RatingPoint(NamedTuple):
    file: str
    started: float
    rating: int
    deviation: int
    provisional: bool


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

    def after(self, played: PlayedGame, usual: float, scale: float) -> "SkillBelief":
        """The belief after one more game. The further that is from `usual`, the less it counts."""
        belief, mine = copy(self), played.mine
        doubt = max(1, played.errors_from(usual) / _USUAL_ERRORS) ** 4
        belief.next_game(min(1, len(mine.chances.patterns) / _USUAL_PATTERNS))
        belief.see_slaps(mine.skill, mine.variance * doubt)
        if mine.place and mine.rivals and self != SkillBelief():
            # The better player wins a short game less surely.
            sureness = min(1, sqrt((played.game.time_limit or 600) / 600))
            slope = _LOGIT_PER_POINT * scale * sureness
            shown_skill = (belief.slapping + mine.skill) / 2
            belief.see_result(mine.place == 1, shown_skill, mine.rivals, slope)
        return belief


@dataclass
class Rating:
    belief: SkillBelief = field(default_factory=SkillBelief)
    """What is known from the first game on. It is for matching, and is never shown."""
    history: list[RatingPoint] = field(default_factory=list)
    """The rating after each game, from the first at which it meant something."""
    games: int = 0
    games_needed: int = FEWEST_GAMES
    slaps_needed: int = FEWEST_SLAPS
    last_file: str = ""
    """The latest rated game, even if it showed too little to count."""

    @property
    def latest(self) -> RatingPoint | None:
        return self.history[-1] if self.history else None

    @property
    def provisional(self) -> bool:
        return not self.latest or self.latest.provisional

    @property
    def peak(self) -> RatingPoint | None:
        """The highest rating that was not provisional."""
        settled = (point for point in self.history if not point.provisional)
        return max(settled, key=lambda point: point.rating, default=None)

    @property
    def needs(self) -> list[str]:
        """What a first rating still takes, such as "2 more games" and "9 more slaps"."""
        needs = {"more game": self.games_needed, "more slap": self.slaps_needed}
        return [count_of(number, what) for what, number in needs.items() if number]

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
    """Rate a person at one game, whose `scale` is its points for each unit of skill.

    Only later games can show that one was a fluke, so the last few are weighed afresh each time.
    """
    rating, before_recent = Rating(), SkillBelief()
    recent: list[PlayedGame] = []
    for each in played:
        if each.game.game != game or not each.game.rated:
            continue
        rating.last_file = each.file
        if not _counts(each, is_rated=bool(rating.history)):
            continue
        recent.append(each)
        usual = median(one.mine.skill for one in recent)
        beliefs = [before_recent]
        for one in recent:
            beliefs.append(beliefs[-1].after(one, usual, scale))
        rating.belief = beliefs[-1]
        rating.games += 1
        if not rating.history:
            rating.games_needed = _games_needed(recent, usual)
            rating.slaps_needed = max(0, rating.slaps_needed - each.slaps)
        if not rating.games_needed and not rating.slaps_needed:
            rating.history.append(_point_after(each, rating, scale))
        if len(recent) == _COMPARED_GAMES:
            before_recent, recent = beliefs[1], recent[1:]
    return rating


def _counts(played: PlayedGame, is_rated: bool) -> bool:
    """A game that shows little cannot start a rating, but losing it still lowers one."""
    if played.too_short or not played.slaps:
        return is_rated and played.mine.place not in (None, 1)
    return True


def _games_needed(recent: Sequence[PlayedGame], usual: float) -> int:
    """Enough games must agree. Someone whose games never do is rated after a few more."""
    agreeing = sum(each.errors_from(usual) <= _AGREEING_ERRORS for each in recent)
    if agreeing >= FEWEST_GAMES or len(recent) == _COMPARED_GAMES:
        return 0
    return max(1, FEWEST_GAMES - len(recent))


def _point_after(played: PlayedGame, rating: Rating, scale: float) -> RatingPoint:
    points = rating_of(rating.belief.skill, scale)
    if rating.latest:
        points = _as_players_expect(points, rating.latest.rating, played)
    deviation = round(rating.belief.uncertainty * scale)
    provisional = rating.games < SETTLED_AFTER
    return RatingPoint(played.file, played.game.started, points, deviation, provisional)


def _as_players_expect(rating: int, before: int, played: PlayedGame) -> int:
    """A win never lowers a rating. Last place, leaving or a very short game never raises it."""
    mine = played.mine
    if mine.place == 1:
        return max(rating, before)
    if played.too_short or not played.game.finished or mine.place == len(mine.rivals) + 1:
        return min(rating, before)
    return rating


def ratings_of(person: Person, settings: Settings) -> dict[str, Rating]:
    """A person's rating, or progress toward one, in each game. The latest played is last."""
    played = played_in(library_of(settings).parts_of(person, "ers"))
    newest_first = dict.fromkeys(each.game.game for each in reversed(played))
    ratings = {
        game: rating_from(played, game, points_per_skill(game, settings))
        for game in reversed(newest_first)
    }
    return {game: rating for game, rating in ratings.items() if rating.last_file}
