"""Measures an experiment, the roughest figures first, so that something shows at once."""

from collections.abc import Mapping, Sequence
from typing import Final

from ....ai.arena import runner
from ....ai.games import BOTS
from ....ai.syn.solving import solve_up_to
from ....ai.tally import Tally
from ....common.progress import report_progress
from .experiment import Experiment

SEED: Final = 1
"""The seed of every trial, so that with the same deals a small change shows as a small one."""
_FIRST_LOOK: Final = 0.1
"""The share of the games that is played before anything else."""


class LabResults:
    """An experiment's figures, roughest first. `measure` may be stopped, and carries on later."""

    def __init__(self, experiment: Experiment) -> None:
        self.tallies: Sequence[Tally] = ()
        """The games before the change, and after it if there is one."""
        self.ratings: Sequence[int] | None = None
        self.sweeps: dict[str, dict[float, Tally]] = {}
        """By setting, the games so far at each value."""
        self._experiment = experiment

    def measure(self, setting: str, sweep: Mapping[float, runner.Contest]) -> None:
        contest = self._experiment.after
        games = contest.whole_deals(BOTS[contest.rules.FAMILY].lab_games)
        first_look = contest.whole_deals(round(games * _FIRST_LOOK))
        bots = (*contest.entrants, *self._experiment.before.entrants)
        if any(bot.needs_solution for bot in bots):
            solve_up_to(contest.rules, len(contest.entrants))
        self._compare(first_look)
        self._sweep(setting, sweep, first_look)
        if self.ratings is None:
            self.ratings = self._experiment.ratings()
        self._compare(games)
        self._sweep(setting, sweep, contest.whole_deals(games // 2))

    def _sweep(self, setting: str, sweep: Mapping[float, runner.Contest], games: int) -> None:
        played = max((tally.games for tally in self.sweeps.get(setting, {}).values()), default=0)
        contests = list(sweep.values())
        for tallies in runner.play(contests, games, SEED) if sweep and played < games else ():
            if tallies[0].games > played:
                self.sweeps[setting] = dict(zip(sweep, tallies, strict=True))
            report_progress(0)

    def _compare(self, games: int) -> None:
        played, trial = self.tallies[0].games if self.tallies else 0, self._experiment
        contests = [trial.before, trial.after] if trial.values else [trial.before]
        for tallies in runner.play(contests, games, SEED) if played < games else ():
            if tallies[0].games > played:
                self.tallies = tallies
            report_progress(0)
