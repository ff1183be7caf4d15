"""Makes a bot win as often as is asked, by as small a change as will do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from math import sqrt
from typing import Final, NamedTuple

from ....ai.arena import runner, tuning
from ....ai.arena.runner import Contest
from ....ai.tally import Tally
from ....common.errors import InvalidInput
from ....common.progress import progress_between, report_progress
from ....common.text.words import count_of
from ....engine.cards import KING
from ....engine.ers.rules import with_slaps
from ....engine.rules import Family
from . import leeway, variations
from .leeway import Leg, Values

USUAL_GAMES: Final[dict[Family, int]] = {"syn": 3000, "ers": 500}
"""How many games settle a close trial, and how many confirm the answer."""
CLEAR: Final = 3
"""A trial stops early once it is this many standard errors from the goal."""
NEAR_ENOUGH: Final = 0.75
"""A whole trial this many standard errors from the goal ends the search."""
MOST_HALVINGS: Final = 12
_SEARCHED: Final = 0.7
"""How much of the work is done after the search."""


class Aimed(NamedTuple):
    values: Values
    """The settings to change, as `variations.varied` takes them. There may be none."""
    before: Tally
    after: Tally
    """The games on fresh deals, which took no part in the search."""
    on_target: bool
    sentence: str
    """What changed and how it plays now, or what the nearest is and why."""

    @property
    def rate(self) -> float:
        return self.after.win_rate()


def aim(
    base: Contest, goal: float, games: int | None = None, seed: int = 1, jobs: int | None = 1
) -> Aimed:
    """Make the first bot win this share of its games. It reports progress, so it can be stopped.

    After Ctrl+C in the search, the nearest so far is confirmed.
    """
    _check_can_be_aimed(base)
    games = base.whole_deals(games or USUAL_GAMES[base.rules.FAMILY])
    trials = _Trials(base, goal, games, seed, jobs)
    try:
        with progress_between(0, _SEARCHED):
            values, obstacle = _search(trials)
    except KeyboardInterrupt:
        values, obstacle = trials.nearest(trials.tried), "the search was stopped"

    contests = [base, variations.varied(base, values)] if values else [base]
    totals = runner.play(contests, games, seed + 1, jobs)
    with progress_between(_SEARCHED, 1), closing(totals):
        for tallies in totals:
            report_progress(tallies[0].games / games)
    before, after = tallies[0], tallies[-1]
    low, high = after.interval()
    on_target = low <= goal <= high if obstacle else tuning.is_on_target(after, goal, games)
    found = Aimed(values, before, after, on_target, "")
    return found._replace(sentence=_in_words(base, goal, found, obstacle))


def _check_can_be_aimed(base: Contest) -> None:
    bot = base.entrants[0]
    if bot.plugin:
        raise InvalidInput(f"{bot.key} is a plug-in, and has no settings to change")
    if with_slaps(base.rules) and (bot.is_matched or bot.rating is not None):
        raise InvalidInput(
            f"the level of {bot.label} sets its strength, and would undo any change;"
            " choose easy, normal, hard or brutal"
        )


def _in_words(base: Contest, goal: float, found: Aimed, obstacle: str | None) -> str:
    name, wanted = base.entrants[0].personality.name, f"{goal * 100:g}%"
    wins = f"wins {found.rate:.0%} of {count_of(found.after.games, 'fresh deal')}"
    if found.values:
        change = leeway.in_words(base, found.values)
        result = f"{name} now {wins}, where it won {found.before.win_rate():.0%}. {change}"
    else:
        result = f"{name} {wins} as it is, and nothing was changed."
    if found.on_target:
        return result
    if obstacle:
        return f"The nearest to {wanted} is {found.rate:.0%}, because {obstacle}. {result}"
    return f"{result} That misses {wanted} by the luck of the deals. More games get nearer."


class _Trials:
    """The results of each change so far. All play the same deals, and none plays one twice."""

    def __init__(self, base: Contest, goal: float, games: int, seed: int, jobs: int | None) -> None:
        self.base = base
        self.goal = goal
        self._stages = tuning.stages_of(games)
        self._seed = seed
        self._jobs = jobs
        self._games: Counter[frozenset[tuple[str, float]]] = Counter()
        self._wins: Counter[frozenset[tuple[str, float]]] = Counter()

    @property
    def tried(self) -> list[Values]:
        return [dict(sorted(key)) for key in self._games] or [{}]

    def way(self, values: Values) -> int:
        """1 if the bot must be stronger than this, -1 if weaker, and 0 if it is near enough."""
        for stage in self._stages:
            short = self.goal - self._rate(values, stage)
            # One more win and one more loss leave some doubt about a goal of 0% or 100%.
            rate = (self.goal * stage.stop + 1) / (stage.stop + 2)
            errors = abs(short) / sqrt(rate * (1 - rate) / stage.stop)
            if errors > CLEAR:
                break
        return 0 if errors <= NEAR_ENOUGH else 1 if short > 0 else -1

    def rough_rate(self, values: Values) -> float:
        """The win rate, on enough games to tell which of two neighboring limits is better."""
        return [self._rate(values, stage) for stage in self._stages[:-1] or self._stages][-1]

    def nearest(self, candidates: Sequence[Values]) -> Values:
        """The nearest to the goal on the games played so far, or the first of equals."""

        def distance(values: Values) -> float:
            key = frozenset(values.items())
            return abs(self._wins[key] / self._games[key] - self.goal) if self._games[key] else 1

        return min(candidates, key=distance)

    def _rate(self, values: Values, stage: range) -> float:
        key = frozenset(values.items())
        if self._games[key] < stage.stop:
            self._wins[key] += self._count_wins(variations.varied(self.base, values), stage)
            self._games[key] += len(stage)
        return self._wins[key] / self._games[key]

    def _count_wins(self, contest: Contest, stage: range) -> int:
        run = runner.play([contest], len(stage), self._seed, self._jobs, first=stage.start)
        with closing(run):
            for (tally,) in run:
                # Nobody knows how many trials it will take, so the end is only ever approached.
                played = self._games.total() + tally.games
                report_progress(played / (played + 2 * self._stages[-1].stop))
        return tally.bots[0].wins


def _search(trials: _Trials) -> tuple[Values, str | None]:
    """The changes that meet the goal. If none does, the nearest, and what stands in the way."""
    rules = trials.base.rules
    if rules.FAMILY == "ers" and not with_slaps(rules):
        return {}, "this game has no slaps, so the deal decides it"
    if not (way := trials.way({})):
        return {}, None
    return (_search_swapping if rules.FAMILY == "syn" else _search_slapping)(trials, way)


def _search_slapping(trials: _Trials, way: int) -> tuple[Values, str | None]:
    for leg in leeway.slapping_legs(trials.base, stronger=way > 0):
        if trials.way(leg(1)) != way:
            return _close_in(trials, leg, way), None
    if way > 0:
        return leg(
            1
        ), "it is as quick as a bot can be and misses nothing, and the rest is not speed"
    return leg(1), "it wins that often with the cards alone, though it misses every pattern"


def _search_swapping(trials: _Trials, way: int) -> tuple[Values, str | None]:
    """Move the limit only as far as noticing and mistakes cannot make up."""
    base, tried = trials.base, []
    for limit in _limits_to_try(trials, way):
        tried.append(utmost := leeway.swapping(base, limit, care=way))
        if trials.way(utmost) != way:
            return _with_least_care(trials, limit, tried[-2:])
    strategy = base.entrants[0].personality.syn.strategy
    if strategy == "coin":
        return {}, "it tosses a coin, and no setting changes how that falls"
    nearest = max(tried, key=lambda values: way * trials.rough_rate(values))
    if way < 0:
        return nearest, "the cards win it that many games, however badly it is set to play"
    best = "plays the solved game" if strategy == "solver" else "has its best limit"
    return nearest, f"the luck of the cards decides the rest, even when it {best}"


def _limits_to_try(trials: _Trials, way: int) -> Iterator[int]:
    """The bot's limit, and then those further off on each side, for as long as that helps."""

    def progress_at(limit: int) -> float:
        return way * trials.rough_rate(leeway.swapping(trials.base, limit, care=way))

    style = trials.base.entrants[0].personality.syn
    own = style.swap_at_or_below
    yield own
    sides = [-1, 1] if style.strategy == "threshold" else []
    for distance in range(1, KING + 1):
        sides = [
            side
            for side in sides
            if 0 <= (limit := own + side * distance) <= KING
            and progress_at(limit) >= progress_at(limit - side)
        ]
        limits = (own + side * distance for side in sides)
        yield from sorted(limits, key=progress_at, reverse=True)


def _with_least_care(
    trials: _Trials, limit: int, latest: Sequence[Values]
) -> tuple[Values, str | None]:
    """At this limit, change noticing and mistakes by as little as will do, either way."""
    plain = leeway.swapping(trials.base, limit, care=0)
    if not (way := trials.way(plain)):
        return plain, None

    def leg(at: float) -> Values:
        return leeway.swapping(trials.base, limit, way * at)

    if trials.way(leg(1)) == way:
        return trials.nearest([*latest, leg(1)]), "its limit moves by a whole rank at a time"
    return _close_in(trials, leg, way), None


def _close_in(trials: _Trials, leg: Leg, way: int) -> Values:
    """Halve a leg that starts short of the goal, and whose end reaches it."""
    short, past = 0.0, 1.0
    for _ in range(MOST_HALVINGS):
        middle = (short + past) / 2
        found = trials.way(leg(middle))
        if not found:
            return leg(middle)
        short, past = (middle, past) if found == way else (short, middle)
    return trials.nearest([leg(short), leg(past)])
