"""The figures of the lab's experiment, which sharpen as more games are played."""

from collections.abc import Sequence
from contextlib import closing
from copy import deepcopy
from typing import Final

from ....ai.arena import runner
from ....ai.arena.runner import Contest
from ....ai.games import BOTS
from ....ai.tally import Tally
from ....common.progress import report_progress
from .conduct import Conduct, conduct_in
from .experiment import Experiment

SEED: Final = 1
"""The seed of every trial, so that with the same deals a small change shows as a small one."""
_FIRST_LOOK: Final = 0.04
"""The share of the games that everything gets before anything gets more."""


class Run:
    """Some contests on the same deals, and their totals so far."""

    def __init__(self, contests: Sequence[Contest]) -> None:
        self.tallies: Sequence[Tally] = ()
        self._contests = contests

    @property
    def games(self) -> int:
        return self.tallies[0].games if self.tallies else 0

    def play_up_to(self, games: float, jobs: int) -> None:
        """Carry on from the last game that was counted."""
        earlier = self.tallies
        played = earlier[0].games if earlier else 0
        left = self._contests[0].whole_deals(round(games)) - played
        with closing(runner.play(self._contests, left, SEED, jobs, first=played)) as batches:
            for batch in batches:
                totals = deepcopy(batch)
                for total, tally in zip(totals, earlier, strict=False):
                    total.add(tally)
                if totals[0].games > self.games:  # A stopped thread may be just behind.
                    self.tallies = totals
                report_progress(self.games / (played + left))


class LabResults:
    """An experiment's figures, roughest first. `measure` may be stopped, and carries on later."""

    def __init__(self, experiment: Experiment, known: Sequence[Conduct] = ()) -> None:
        """`known` is what an earlier experiment measured. Its "before" is often this one's too."""
        self._experiment, self._known = experiment, known
        self.comparison = Run(experiment.contests)
        """The games before the change, and after it if there is one."""
        self.conducts: Sequence[Conduct] = ()
        """What the bot really does in each of those contests."""
        self.ratings: Sequence[int] | None = None
        contest = experiment.after
        self.games_due = contest.whole_deals(BOTS[contest.rules.FAMILY].lab_games)
        self._sweeps: dict[str, tuple[list[float], Run]] = {}

    def swept(self, setting: str) -> dict[float, Tally]:
        """The games so far at each value of a setting."""
        values, run = self._sweeps.get(setting, ([], Run([])))
        return dict(zip(values, run.tallies, strict=False))

    def measure(self, setting: str, jobs: int = 1) -> None:
        """Play the comparison, and the games that plot one setting."""
        games = self.games_due
        for contest in self._experiment.contests:
            contest.solve_ahead()
        sweep = self._experiment.sweep(setting)
        _, plot = self._sweeps.setdefault(setting, (list(sweep), Run(list(sweep.values()))))
        # The first games are played here, which is quicker than starting a worker.
        self.comparison.play_up_to(games * _FIRST_LOOK, jobs=1)
        self.conducts = self.conducts or [*map(self._conduct_in, self._experiment.contests)]
        plot.play_up_to(games * _FIRST_LOOK, jobs)
        self.comparison.play_up_to(games, jobs)
        if self.ratings is None:
            self.ratings = self._experiment.ratings()
        plot.play_up_to(games / 2, jobs)

    def _conduct_in(self, contest: Contest) -> Conduct:
        known = (conduct for conduct in self._known if conduct.contest == contest)
        return next(known, None) or conduct_in(contest)
