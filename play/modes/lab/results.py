"""The figures of the lab's experiment, which sharpen as more games are played."""

from collections.abc import Sequence
from typing import Final

from ....ai.games import BOTS
from ....ai.tally import Tally
from .conduct import Conduct, conduct_in
from .experiment import Experiment
from .runs import Run, Runs

SHARP: Final = 0.02
"""The win rate gets all the games until its 95% margin is this small."""
_FIRST_LOOK: Final = 0.04
"""The share of `games_due` that each point of the plot gets for its first, rough drawing."""


class LabResults:
    """An experiment's figures, roughest first. `measure` may be stopped, and carries on later."""

    def __init__(self, experiment: Experiment, runs: Runs | None = None) -> None:
        """`runs` is what earlier experiments have played."""
        self._experiment = experiment
        self.runs = runs or Runs()
        self._compared = [*map(self.runs.of, experiment.contests)]
        self._sweeps: dict[str, dict[float, Run]] = {}
        self.ratings: Sequence[int] | None = None
        contest = experiment.after
        self.games_due = contest.whole_deals(BOTS[contest.rules.FAMILY].lab_games)

    @property
    def tallies(self) -> list[Tally]:
        """The games before the change, and after it if there is one, once each has some."""
        played = [run.played for run in self._compared if run.played]
        is_ready = len(played) == len(self._compared)
        return [each.beside(played[0]) for each in played] if is_ready else []

    @property
    def games(self) -> int:
        """How many games each of `tallies` has at least."""
        return min(run.games for run in self._compared)

    @property
    def conducts(self) -> list[Conduct]:
        """What the bot really does before the change and after it, once both are known."""
        known = [run.conduct for run in self._compared if run.conduct]
        return known if len(known) == len(self._compared) else []

    def is_sharp(self) -> bool:
        played = self._compared[-1].played
        return played is not None and played.tally.margin() <= SHARP

    def swept(self, setting: str) -> dict[float, Tally]:
        """The games so far at each value of a setting that has any."""
        runs = self._sweeps.get(setting, {})
        return {value: run.played.tally for value, run in runs.items() if run.played}

    def measure(self, setting: str, jobs: int = 1) -> None:
        """Play the comparison, and the games that plot one setting."""
        play, compared, games = self.runs.play, self._compared, self.games_due
        sweep = self._experiment.sweep(setting)
        self._sweeps[setting] = {value: self.runs.of(each) for value, each in sweep.items()}
        plot = [*self._sweeps[setting].values()]
        # The first games are played here, which is quicker than starting a worker.
        play(compared, min(games, self._experiment.after.batch_size()), jobs=1)
        play(compared[-1:], games, jobs, until=self.is_sharp)
        for run in compared:
            run.conduct = run.conduct or conduct_in(run.contest)
        play(plot, games * _FIRST_LOOK, jobs)
        if self.ratings is None:
            self.ratings = self._experiment.ratings()
        play(compared, games, jobs)
        play(plot, games / 2, jobs)
