"""The bot lab's experiment, which is one bot with some settings changed, and its results."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final

from msgspec import inspect
from msgspec.structs import replace

from ....ai.arena import runner
from ....ai.arena.runner import Contest
from ....ai.games import BOTS
from ....ai.personality import Entrant
from ....ai.strength.rating_scale import rating_of, skill_of_bot
from ....ai.syn.solving import solve_up_to
from ....ai.tally import Tally
from ....common.declarations import NumberType
from ....common.progress import report_progress
from ....engine.ers.rules import with_slaps
from ....replays.career.slap_evidence import calibration_for
from ....settings.bot_ids import marked
from ....settings.changes import changed
from ....settings.config import default_settings
from ....settings.saving import NewBot
from ....settings.settings import Preset, Settings
from . import contests, variations

_SWEEP_STEPS: Final = range(-3, 4)
SEED: Final = 1
"""The seed of every trial, so that with the same deals a small change shows as a small one."""
_FIRST_LOOK: Final = 0.1
"""The share of the games that is played before anything else."""


@dataclass(frozen=True)
class Experiment:
    settings: Settings
    preset: Preset
    bot: str
    level: str
    opponents: tuple[str, ...]
    values: Mapping[str, Any] = field(default_factory=dict)
    """The changed settings, by their full names."""

    @cached_property
    def before(self) -> Contest:
        specs = [f"{name}@{self.level}" for name in (self.bot, *self.opponents)]
        contest = contests.contest(self.settings, self.preset, specs)
        return dataclasses.replace(contest, from_every_seat=True)

    @cached_property
    def after(self) -> Contest:
        return variations.varied(self.before, self.values)

    @property
    def new_bot(self) -> NewBot:
        is_packaged = self.bot in default_settings().bots
        name = f"my-{self.bot}" if is_packaged else self.bot
        return NewBot(name, self.bot, variations.as_changes(self.values))

    def ratings(self) -> list[int]:
        """The bot's rating before and after, or nothing in a game with no slaps."""
        if not (rules := with_slaps(self.preset.rules)):
            return []
        calibration = calibration_for(rules)
        bots = (self.before.entrants[0], self.after.entrants[0])
        scale = calibration.points_per_skill()
        return [rating_of(skill_of_bot(bot, calibration), scale) for bot in bots]

    def sweep(self, setting: str, number: NumberType) -> dict[float, Contest]:
        """A few values around the present one."""
        now, stride = variations.current_value(self.after, setting), _stride(number)
        values = {within(number, now + stride * steps) for steps in _SWEEP_STEPS}
        return {value: variations.varied(self.after, {setting: value}) for value in sorted(values)}


def step(number: NumberType) -> float:
    """How far one press turns a setting."""
    if isinstance(number, inspect.IntType):
        return 10 if (number.le or 0) >= 100 else 1
    return 0.02 if (number.le or 0) <= 5 else 0.5


def _stride(number: NumberType) -> float:
    return {0.02: 0.1, 0.5: 1, 10: 20}.get(step(number), step(number))


def within(number: NumberType, value: float) -> float:
    return round(max(number.ge or 0, min(value, number.le or 0)), 3)


def variant_of(parent: Entrant, bot: NewBot) -> Entrant:
    """The changed bot, with its own name and identity, so that it joins no other's record."""
    personality = changed(replace(parent.personality, name=bot.name), bot.changes, "")
    key = f"{bot.name}-on-trial" if bot.name == parent.key else bot.name
    identity = marked(key, "on trial", parent.id or parent.key, bot.changes)
    return replace(parent, key=key, personality=personality, id=identity)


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
