"""Finds a bot's best settings by playing, and spends few games on the hopeless ones."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import hypot, sqrt
from typing import Final

from ..tally import Tally

Point = tuple[int, ...]
"""An index into each setting's values."""
CountWins = Callable[[list[Point], range], list[int]]
"""Plays the games with these numbers at each point, and says how many each one won."""

HALVINGS: Final = 4
"""A trial is first judged on a sixteenth of its games, then on an eighth, and so on."""
FEWEST_GAMES: Final = 25
"""No trial is judged on fewer, unless it has no more."""
HOPELESS: Final = 2
"""A trial is dropped when it is this many standard errors behind the leader."""
MISSED: Final = 2.2
"""A result this many standard errors from its goal is a miss.

The usual 1.96 would blame more than one search in twenty, as a goal may lie between two steps.
"""

PROBES: Final = 5
"""How many values of a setting are tried at once, before closing in on the best."""
PASSES: Final = 3


def search(
    sizes: Sequence[int], start: Point, best_of: Callable[[list[Point]], Point]
) -> Iterator[Point]:
    """Search a grid one setting at a time, yielding the best point after each comparison."""
    best = start
    for _ in range(PASSES):
        before = best
        for axis, size in enumerate(sizes):
            low, high = 0, size - 1
            while True:
                stride = max(1, -(-(high - low) // (PROBES - 1)))
                indexes = {*range(low, high + 1, stride), high}
                line = [best, *((*best[:axis], i, *best[axis + 1 :]) for i in sorted(indexes))]
                best = best_of(list(dict.fromkeys(line)))
                yield best
                if stride == 1:
                    break
                low, high = max(0, best[axis] - stride + 1), min(size - 1, best[axis] + stride - 1)
        if best == before:
            return


def tune(
    sizes: Sequence[int], start: Point, goal: float | None, games: int, count_wins: CountWins
) -> Iterator[Point]:
    """Yield the best point so far, or the nearest to a `goal`. The last is the answer.

    The whole search is made on a few games, then again on twice as many, and so on. So no games
    go on settling a close race between two points that the search is about to leave behind.
    """
    trials, stages, best = _Trials(goal, count_wins), stages_of(games), start
    for reached in range(1, len(stages) + 1):
        for leader in search(sizes, best, partial(trials.race, stages[:reached])):
            best = leader
            yield best


def is_on_target(confirmed: Tally, goal: float, trial_games: int) -> bool:
    """Whether chance explains the gap between the goal and the win rate on fresh deals.

    Chance has two turns: it sways which settings the search picks, and then the fresh deals.
    """
    variance = goal * (1 - goal) * (1 / trial_games + 1 / confirmed.games)
    # Wins come whole, so a rate can be half a game from the nearest that it could have been.
    return abs(confirmed.win_rate() - goal) <= MISSED * sqrt(variance) + 0.5 / confirmed.games


def stages_of(games: int) -> list[range]:
    """The numbers of a trial's games, split at each place where it is judged."""
    early = [games // 2**halving for halving in range(HALVINGS, 0, -1)]
    stops = [0, *(stop for stop in early if stop >= FEWEST_GAMES), games]
    return [range(first, stop) for first, stop in pairwise(stops)]


class _Trials:
    """Each point's results so far. All points play the same deals, and none plays one twice."""

    def __init__(self, goal: float | None, count_wins: CountWins) -> None:
        self._goal = goal
        self._count_wins = count_wins
        self._games: Counter[Point] = Counter()
        self._wins: Counter[Point] = Counter()

    def race(self, stages: Sequence[range], points: list[Point]) -> Point:
        """The best of the points, or the first of equals. One that is dropped may race again."""
        leader = points[0]
        for stage in stages:
            if len(points) == 1:
                break
            self._play(points, stage)
            leader = max(points, key=self._score)
            points = [point for point in points if not self._is_hopeless(point, leader)]
        return leader

    def _play(self, points: list[Point], stage: range) -> None:
        if due := [point for point in points if self._games[point] < stage.stop]:
            for point, wins in zip(due, self._count_wins(due, stage), strict=True):
                self._games[point] += len(stage)
                self._wins[point] += wins

    def _score(self, point: Point) -> float:
        rate = self._wins[point] / self._games[point]
        return rate if self._goal is None else -abs(rate - self._goal)

    def _is_hopeless(self, point: Point, leader: Point) -> bool:
        # This treats the two as independent. They share deals, so it errs toward playing on.
        error = hypot(self._standard_error(point), self._standard_error(leader))
        return self._score(leader) - self._score(point) > HOPELESS * error

    def _standard_error(self, point: Point) -> float:
        # Two more wins and two more losses keep a clean sweep from looking certain.
        games = self._games[point] + 4
        rate = (self._wins[point] + 2) / games
        return sqrt(rate * (1 - rate) / games)
