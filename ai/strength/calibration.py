"""Measures, by playing, what the estimate of a bot's skill leaves out. Results are kept."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Final

import msgspec
from msgspec.structs import replace

from ...common.files import folders
from ...common.files.atomic import cache_key, read_state, write_state
from ...engine.ers.rules import ErsRules
from ..ers.skill import SLOWNESS, Yardstick, gap_for, level_at, steady_level
from ..ers.style import ErsStyle
from ..level import Level
from ..personality import Entrant, Personality
from .balancing import Budget, shares, shortened, trial

VERSION: Final = 2
"""The version of the results. Raise it when bots or the estimate change, and `make calibrate`."""
SHIPPED: Final = Path(__file__).with_name("calibrations.json")
WORK: Final = 400_000
ODDS_PER_200: Final = 3
_LEAST_POINTS_PER_SKILL: Final = 1000
_ROUGHLY: Final = 5
"""A rough correction takes this many times less play."""
_USUAL_ERROR: Final = 0.15
"""How far from the truth the estimate of a bot with no moods may be."""
_LONGEST_TRIAL: Final = 2000
"""Nearly every game ends within so many flips. Stopping sooner flatters a bot that tires."""


def untimed(rules: ErsRules) -> ErsRules:
    """The rules without their time limit, which makes no difference to a rating."""
    return replace(rules, time_limit=None)


def stand_in(model: Personality, style: ErsStyle, level: Level) -> Entrant:
    return Entrant("stand-in", None, replace(model, ers=style), level)


def habits_of(bot: Personality, rules: ErsRules) -> tuple[object, ...]:
    """All that decides how a bot plays a pile game, for the key of a figure that is kept."""

    def in_force(style: ErsStyle) -> ErsStyle:
        times = {each.name: float(style.time_for(each)) for each in rules.patterns}
        return replace(style, pattern_time=dict(sorted(times.items())))

    moods = bot.moods_in["ers"] if _is_moody(bot) else ()
    return (in_force(bot.ers), *((mood.condition, in_force(mood.style)) for mood in moods))


def _is_moody(bot: Personality) -> bool:
    return any(mood.style != bot.ers for mood in bot.moods_in["ers"])


def _styles_of(bot: Personality) -> list[ErsStyle]:
    return [bot.ers, *(mood.style for mood in bot.moods_in["ers"])]


class Calibration:
    def __init__(self, textbook: Personality, rules: ErsRules, work: int = WORK) -> None:
        self.yardstick = Yardstick(textbook.ers, untimed(rules))
        self._textbook = textbook
        self._rules = untimed(rules)
        self._work = work

    def points_per_skill(self) -> float:
        return _kept(self.key_of(None), self.measure_scale)

    def style_to_estimate(self, bot: Personality) -> ErsStyle:
        """The style that a bot's estimate goes by: its usual one, unless that is hopeless."""
        styles = _styles_of(bot) if _is_moody(bot) else []
        return next(filter(self._can_be_even, styles), bot.ers)

    def estimate(self, bot: Personality, level: Level) -> float:
        """A bot's skill before any correction."""
        return self.yardstick.skill_of(self.style_to_estimate(bot), level)

    def _can_be_even(self, style: ErsStyle) -> bool:
        return self.yardstick.reaction_for(style, 0) is not None

    def correction(self, bot: Personality) -> float:
        """How much more skill a bot has than its estimate says, for setting and naming ratings."""
        if habits_of(bot, self._rules) == habits_of(self._textbook, self._rules):
            return 0
        return _kept(self.key_of(bot), lambda: self.measure_correction(bot))

    def rough_correction(self, bot: Personality) -> float:
        """The correction if it comes with Screwball, and otherwise one that is quick to get.

        That is 0 for a bot with no moods. The estimate knows nothing of moods, so those take play.
        """
        key = self.key_of(bot)
        if key in _shipped() or not _is_moody(bot):
            return _shipped().get(key, 0.0)
        brief = Calibration(self._textbook, self._rules, self._work // _ROUGHLY)
        return _kept(f"{key}-rough", lambda: brief.measure_correction(bot))

    def rough_skill(self, bot: Personality, level: Level) -> float:
        return self.estimate(bot, level) + self.rough_correction(bot)

    def key_of(self, bot: Personality | None) -> str:
        # Neither the order of the patterns nor those that are off make a difference to a game.
        own = {each.name: each.ways for each in self._rules.patterns if each.is_own}
        rules = replace(self._rules, slaps=tuple(sorted(self._rules.slaps)), own_patterns=own)
        return cache_key(VERSION, rules, *(habits_of(bot, self._rules) if bot else [None]))

    def measure_scale(self) -> float:
        """Measure points per skill. With 200 more, textbook beats itself three times in four."""
        edge, target = 0.04, ODDS_PER_200 / (ODDS_PER_200 + 1)
        budget = Budget(2 * self._work)
        for number in budget:
            quicker, slower = (
                stand_in(self._textbook, self._textbook.ers, steady_level(sign * edge / 2))
                for sign in (1, -1)
            )
            game = budget.spend(trial(self._rules, [quicker, slower], gap_for(0), number))
            # In proportion, because the edge may be anything from 1% to 20%.
            edge *= 1 + 4.5 * (target - shares(game)[0]) / (number + 12)
            edge = min(edge, 200 / _LEAST_POINTS_PER_SKILL)
        return round(200 / edge)

    def people(self) -> list[Entrant]:
        """The mix of human-like players, each made as quick as a rating of 1500 takes."""
        skill_of, usual = self.yardstick.skill_of, steady_level(0)
        return [
            stand_in(self._textbook, style, steady_level(-skill_of(style, usual)))
            for style in self.yardstick.mix
        ]

    def measure_correction(self, bot: Personality) -> float:
        """Find the correction with which the bot, set to 1500, is even with people of 1500."""
        style = self.style_to_estimate(bot)
        if not self._can_be_even(style):
            return 0  # No speed makes it even with the mix, so there is nothing to measure.

        @cache
        def corrected_by(correction: float) -> Entrant:
            out_of_reach = SLOWNESS[correction > 0]
            reaction = self.yardstick.reaction_for(style, -correction) or out_of_reach
            return Entrant("measured", None, bot, level_at(reaction, 0))

        people, rules = self.people(), shortened(self._rules, _LONGEST_TRIAL)
        # Moods that are far apart may leave the estimate far off, which takes longer steps.
        skills = [self.yardstick.skill_of(each, steady_level(0)) for each in _styles_of(bot)]
        stride = 0.25 * max(1, (max(skills) - min(skills)) / _USUAL_ERROR)
        tried = [0.0]
        budget = Budget(self._work)
        for number in budget:
            # Each person has two games in a row, so that they both lead and follow.
            seated = [corrected_by(round(tried[-1], 3)), people[number // 2 % len(people)]]
            game = budget.spend(trial(rules, seated, gap_for(0), number))
            # The steps shrink slowly, or a bot whose speed matters little would never get there.
            step = stride / (number + 10) ** 0.7
            tried.append(tried[-1] + step * (shares(game)[0] - 0.5))
        # So the last try is still unsteady, and the mean of all but the early ones is better.
        return round(fmean(tried[len(tried) // 8 :]), 4)


def _kept(key: str, measure: Callable[[], float]) -> float:
    if key in _shipped():
        return _shipped()[key]
    path = folders.cache_dir() / "calibrations" / f"{key}.json"
    value = read_state(path, float)
    if value is None:
        value = measure()
        write_state(path, value)
    return value


@cache
def _shipped() -> dict[str, float]:
    return msgspec.json.decode(SHIPPED.read_bytes(), type=dict[str, float])
