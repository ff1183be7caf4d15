"""Measures, by playing, what the estimate of a bot's skill leaves out. Results are kept."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Final

import msgspec
from msgspec.structs import replace

from ...common.files import folders
from ...common.files.atomic import cache_key, read_state, write_state
from ...engine.ers.rules import ErsRules
from ..ers.skill import Yardstick, gap_for, level_at, steady_level
from ..ers.style import ErsStyle
from ..level import Level
from ..personality import Entrant, Personality
from .balancing import Budget, shares, shortened, step_size, trial

VERSION: Final = 1
"""The version of the results. Raise it when bots or the estimate change, and `make calibrate`."""
SHIPPED: Final = Path(__file__).with_name("calibrations.json")
WORK: Final = 400_000
ODDS_PER_200: Final = 3
_LEAST_POINTS_PER_SKILL: Final = 1000


def untimed(rules: ErsRules) -> ErsRules:
    """The rules without their time limit, which makes no difference to a rating."""
    return replace(rules, time_limit=None)


def stand_in(model: Personality, style: ErsStyle, level: Level) -> Entrant:
    return Entrant("stand-in", None, replace(model, ers=style), level)


class Calibration:
    def __init__(self, textbook: Personality, rules: ErsRules, work: int = WORK) -> None:
        self.yardstick = Yardstick(textbook.ers, untimed(rules))
        self._textbook = textbook
        self._rules = untimed(rules)
        self._work = work

    def points_per_skill(self) -> float:
        return _kept(self.key_of(None), lambda: self.measure_scale())

    def correction(self, style: ErsStyle) -> float:
        """How much more skill a bot has than its estimate says, for setting and naming ratings."""
        if style == self._textbook.ers:
            return 0
        return _kept(self.key_of(style), lambda: self.measure_correction(style))

    def known_correction(self, style: ErsStyle) -> float:
        """The correction if it comes with Screwball, and otherwise 0. It never plays."""
        return _shipped().get(self.key_of(style), 0.0)

    def key_of(self, style: ErsStyle | None) -> str:
        # Neither the order of the patterns nor those that are off make a difference to a game.
        own = {each.name: each.ways for each in self._rules.patterns if each.is_own}
        rules = replace(self._rules, slaps=tuple(sorted(self._rules.slaps)), own_patterns=own)
        return cache_key(VERSION, rules, style)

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

    def measure_correction(self, style: ErsStyle) -> float:
        yardstick = self.yardstick
        level = level_at(yardstick.reaction_for(style, 0) or 1, 0)
        bot, rules = stand_in(self._textbook, style, level), shortened(self._rules)
        estimate = skill = yardstick.skill_of(style, level)
        budget = Budget(self._work)
        for number in budget:
            # Each of the mix has two games in a row, so that it both leads and follows.
            rival_style = yardstick.mix[number // 2 % len(yardstick.mix)]
            rival = stand_in(
                self._textbook, rival_style, steady_level(skill + yardstick.head_start)
            )
            game = budget.spend(trial(rules, [bot, rival], gap_for(skill), number))
            skill += step_size(number, 2) * (shares(game)[0] - 0.5)
        return round(skill - estimate, 4)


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
