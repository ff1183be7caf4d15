"""The lab's recent games, kept so that a change need not play them again."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from threading import Lock
from typing import Final

from ....ai.arena.runner import Batch, Contest, Played, play_batches
from ....common.progress import report_progress
from .conduct import SEED, Conduct
from .experiment import without_ids

_MOST_KEPT: Final = 200


class Run:
    """One contest, and all that is known of it so far."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.played: Played | None = None
        self.conduct: Conduct | None = None

    @property
    def games(self) -> int:
        return self.played.tally.games if self.played else 0


class Runs:
    """The runs last asked for. A bot's "before" and a plot's points are often among them."""

    def __init__(self) -> None:
        self._kept: deque[tuple[Contest, Run]] = deque(maxlen=_MOST_KEPT)
        self._playing = Lock()
        """Held while playing, because a stopped job may still be adding its last batch."""
        self._finding = Lock()

    def of(self, contest: Contest) -> Run:
        key = without_ids(contest)
        with self._finding:
            if kept := next((each for each in self._kept if each[0] == key), None):
                self._kept.remove(kept)
            run = kept[1] if kept else Run(contest)
            self._kept.append((key, run))
        return run

    def play(
        self,
        runs: Sequence[Run],
        games: float,
        jobs: int,
        until: Callable[[], bool] = lambda: False,
    ) -> None:
        """Bring each run up to so many games, the shortest first, or stop once `until` holds."""
        with self._playing:
            report_progress(0)  # A job that was stopped as it waited ends here.
            goal = runs[0].contest.whole_deals(round(games))
            waiting: deque[Run] = deque()

            def tasks() -> Iterator[Batch]:
                for run, numbers in _batches(runs, goal):
                    if until():
                        return
                    waiting.append(run)
                    yield run.contest, numbers

            with closing(play_batches(tasks(), SEED, jobs)) as results:
                for played in results:
                    run = waiting.popleft()
                    run.played = run.played.then(played) if run.played else played
                    report_progress(min(each.games for each in runs) / goal)


def _batches(runs: Iterable[Run], goal: int) -> list[tuple[Run, range]]:
    batches = []
    for run in dict.fromkeys(runs):
        size = run.contest.batch_size()
        starts = range(run.games, goal, size)
        batches += [(run, range(start, min(start + size, goal))) for start in starts]
    return sorted(batches, key=lambda batch: batch[1].start)
