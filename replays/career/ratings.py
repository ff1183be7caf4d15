"""A person's rating in each pile game, from their replays. See docs/reference/ratings.md."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import exp, log, sqrt
from statistics import median
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...ai.strength.calibration import ODDS_PER_200
from ...ai.strength.rating_scale import rating_of
from ...common.progress import report_progress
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
_FORGOTTEN_AFTER: Final = 3
_MOST_LEFT_BEHIND: Final = 199
"""After that many ordinary games, a spoiled one may have left this many points."""
_ONE_GAMES_SWAY: Final = 150
"""How many points hang on any one game. It is less, as the standings without one are estimates."""
_CORRECTED_GAMES: Final = 4
"""For this many games after the first rating, being rid of a spoiled game outranks a result."""
_REAL_CHANGE: Final = 700
"""A rating this many points from the median of the latest games may move by any amount."""
_LOGIT_PER_POINT: Final = log(ODDS_PER_200) / 200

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

    def is_ordinary_for(self, skill: float) -> bool:
        is_whole = self.game.finished and not self.too_short
        return is_whole and self.errors_from(skill) <= _AGREEING_ERRORS


class RatingPoint(NamedTuple):
    file: str
    started: float
    rating: int
    deviation: int
    provisional: bool
    is_correction: bool = False
    """Whether it was moved, whatever the game's result, to be rid of an early game that misled."""


class SkillBelief(Struct):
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
        odds = [exp(min(slope * (rival - skill - self.unseen), 50)) for rival in rivals]
        chance = 1 / (1 + sum(odds))
        self.unseen_variance = 1 / (1 / self.unseen_variance + slope**2 * chance * (1 - chance))
        self.unseen += self.unseen_variance * slope * (won - chance)

    def after(self, played: PlayedGame, usual: float, scale: float) -> "SkillBelief":
        """The belief after one more game. The further that is from `usual`, the less it counts."""
        belief, mine = replace(self), played.mine
        doubt = max(1, played.errors_from(usual) / _USUAL_ERRORS) ** 4
        belief.next_game(min(1, len(mine.chances.patterns) / _USUAL_PATTERNS))
        belief.see_slaps(mine.skill, mine.variance * doubt)
        if mine.place and mine.rivals and self != _NOTHING_KNOWN:
            # The better player wins a short game less surely.
            sureness = min(1, sqrt((played.game.time_limit or 600) / 600))
            slope = _LOGIT_PER_POINT * scale * sureness
            shown_skill = (belief.slapping + mine.skill) / 2
            belief.see_result(mine.place == 1, shown_skill, mine.rivals, slope)
        return belief


_NOTHING_KNOWN: Final = SkillBelief()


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


class _Standing(NamedTuple):
    """Where some games have left a person."""

    belief: SkillBelief
    before_recent: SkillBelief
    recent: tuple[PlayedGame, ...] = ()
    games: int = 0
    games_needed: int = FEWEST_GAMES
    slaps_needed: int = FEWEST_SLAPS
    points: int | None = None
    has_changed: bool = False
    """Whether most of the recent games were far to one side of the rating, which is no fluke."""

    def after(self, played: PlayedGame, scale: float) -> "_Standing":
        """Only later games can show that one was a fluke, so the last few are weighed afresh."""
        if not _counts(played, is_rated=self.points is not None):
            return self
        recent = (*self.recent, played)
        usual = median(each.mine.skill for each in recent)
        beliefs = [self.before_recent]
        for each in recent:
            beliefs.append(beliefs[-1].after(each, usual, scale))
        oldest = int(len(recent) == _COMPARED_GAMES)
        standing = self._replace(
            belief=beliefs[-1],
            before_recent=beliefs[oldest],
            recent=recent[oldest:],
            games=self.games + 1,
        )
        points = rating_of(standing.belief.skill, scale)
        if self.points is None:
            games, slaps = _games_needed(recent, usual), max(0, self.slaps_needed - played.slaps)
            first = None if games or slaps else points
            return standing._replace(games_needed=games, slaps_needed=slaps, points=first)
        has_changed = abs(rating_of(usual, scale) - self.points) > _REAL_CHANGE
        if not has_changed:
            points = _within(_ONE_GAMES_SWAY, self.points, points)
        points = _as_players_expect(points, self.points, played)
        return standing._replace(points=points, has_changed=has_changed)


class _Course(NamedTuple):
    """A person's rated games, and the course that their rating has taken.

    Any game may have been spoiled, so this also follows where they would stand without each of the
    last four, and keeps the rating near all of those.
    """

    rated: tuple[PlayedGame, ...] = ()
    counted: tuple[PlayedGame, ...] = ()
    history: tuple[RatingPoint, ...] = ()
    now: _Standing = _Standing(_NOTHING_KNOWN, _NOTHING_KNOWN)
    without: tuple[_Standing, ...] = ()
    """The first lacks the oldest of the four, and the last lacks the latest."""

    def after(self, played: PlayedGame, scale: float) -> "_Course":
        rated, history = (*self.rated, played), self.history
        if not _counts(played, is_rated=bool(history)):
            return self._replace(rated=rated)
        counted = (*self.counted, played)
        others = (other.after(played, scale) for other in self.without[-_FORGOTTEN_AFTER:])
        without, now = (*others, self.now), self.now.after(played, scale)
        if now.points is None:
            return _Course(rated, counted, history, now, without)
        held = now.points if now.has_changed else _near_all(without, now.points)
        if history:
            held = _as_players_expect(held, history[-1].rating, played)
        points = held
        if len(history) <= _CORRECTED_GAMES:
            points = _rid_of_an_early_game(counted, held, scale)
        deviation, provisional = round(now.belief.uncertainty * scale), now.games < SETTLED_AFTER
        is_correction = bool(history) and points != held
        point = RatingPoint(
            played.file, played.game.started, points, deviation, provisional, is_correction
        )
        return _Course(rated, counted, (*history, point), now._replace(points=points), without)

    def rating(self) -> Rating:
        now, last_file = self.now, self.rated[-1].file if self.rated else ""
        needed = now.games_needed, now.slaps_needed
        return Rating(replace(now.belief), [*self.history], now.games, *needed, last_file)


_latest_courses: dict[tuple[str, str, float], _Course] = {}
"""By person, game and scale. Thousands of games take seconds to rate, and one more should not."""


def rating_from(played: Sequence[PlayedGame], game: str, scale: float) -> Rating:
    """Rate a person at one game, whose `scale` is its points for each unit of skill."""
    course = _Course()
    for each in _rated(played, game):
        course = course.after(each, scale)
    return course.rating()


def _rating_carried_on(name: str, played: Sequence[PlayedGame], game: str, scale: float) -> Rating:
    """The same as `rating_from`, but it goes on from this person's last rating if it can."""
    rated, key = _rated(played, game), (name, game, scale)
    course = _latest_courses.get(key)
    if not course or rated[: len(course.rated)] != course.rated:
        course = _Course()
    for each in rated[len(course.rated) :]:
        report_progress(len(course.rated) / len(rated))
        course = _latest_courses[key] = course.after(each, scale)
    return course.rating()


def _rated(played: Sequence[PlayedGame], game: str) -> tuple[PlayedGame, ...]:
    return tuple(each for each in played if each.game.game == game and each.game.rated)


def _near_all(without: Sequence[_Standing], points: int) -> int:
    """A win lowers none of these standings, so staying near them never needs a fall after one."""
    for other in reversed(without):
        if other.points is not None:
            points = _within(_ONE_GAMES_SWAY, other.points, points)
    return points


def _rid_of_an_early_game(played: Sequence[PlayedGame], points: int, scale: float) -> int:
    """Bring a rating near where it would be without a game that three ordinary ones have followed.

    Without an early game the first rating would have come later, and could have been anywhere. So
    this alone may have to go against a result.
    """
    earlier, since = played[:-_FORGOTTEN_AFTER], played[-_FORGOTTEN_AFTER:]
    if not earlier:
        return points
    without = rating_from([*earlier[:-1], *since], since[0].game.game, scale)
    if not without.latest or not all(each.is_ordinary_for(without.belief.skill) for each in since):
        return points
    return _within(_MOST_LEFT_BEHIND, without.latest.rating, points)


def _within(reach: int, center: int, points: int) -> int:
    return min(max(points, center - reach), center + reach)


def _counts(played: PlayedGame, is_rated: bool) -> bool:
    """A game that shows little cannot start a rating, but losing it still lowers one."""
    chances = played.mine.chances.patterns
    if played.too_short or all(each.slapped_at is None for each in chances):
        return is_rated and played.mine.place not in (None, 1)
    return True


def _games_needed(recent: Sequence[PlayedGame], usual: float) -> int:
    """Enough games must agree. Someone whose games never do is rated after a few more."""
    agreeing = sum(each.errors_from(usual) <= _AGREEING_ERRORS for each in recent)
    if agreeing >= FEWEST_GAMES or len(recent) == _COMPARED_GAMES:
        return 0
    return max(1, FEWEST_GAMES - len(recent))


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
        game: _rating_carried_on(person.name, played, game, points_per_skill(game, settings))
        for game in reversed(newest_first)
    }
    return {game: rating for game, rating in ratings.items() if rating.last_file}
