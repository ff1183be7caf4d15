"""The settings that the lab can turn: a bot's own in one game, and then those of its moods."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from msgspec import inspect

from ....ai.arena.runner import Contest
from ....ai.personality import STYLES
from ....common.declarations import NumberType, Setting, settings_of
from ....engine.ers.rules import with_slaps
from . import variations

_SWEEP_STEPS: Final = range(-3, 4)


class Dial(NamedTuple):
    key: str
    """The setting's full name."""
    label: str
    setting: Setting
    value: Any
    number: NumberType | None
    """The range of a dial that turns through numbers."""
    mood: str = ""
    is_amount: bool = False
    """Whether its value is what a mood adds."""

    @property
    def title(self) -> str:
        return f"{self.label} when {self.mood}" if self.mood else self.label

    @property
    def shown(self) -> str:
        if not self.number:
            return self.setting.in_words(self.value)
        return f"{self.value:+g}" if self.is_amount else f"{self.value:g}"

    @property
    def note(self) -> str:
        name = self.key.removeprefix(variations.IN_MOOD)
        if self.is_amount:
            return f"{name}: This is added to its usual setting while it is {self.mood}."
        return f"{name}: {self.setting.note if self.number else self.setting.about.explanation}"

    @property
    def step(self) -> float:
        """How far one press turns it."""
        assert self.number
        if isinstance(self.number, inspect.IntType):
            return 10 if (self.number.le or 0) >= 100 else 1
        return 0.02 if (self.number.le or 0) <= 5 else 0.5

    def turned(self, by: int) -> float:
        return self._moved(by * self.step)

    def nearby(self) -> list[float]:
        """A few values around the present one, to plot."""
        stride = {0.02: 0.1, 0.5: 1, 10: 20}.get(self.step, self.step)
        return sorted({self._moved(stride * steps) for steps in _SWEEP_STEPS})

    def _moved(self, amount: float) -> float:
        assert self.number
        value: float = self.value + amount
        return round(max(self.number.ge or 0, min(value, self.number.le or 0)), 3)


def dials_of(contest: Contest) -> dict[str, Dial]:
    """The dials of a contest's first bot, by key."""
    return {dial.key: dial for dial in (*_own_dials(contest), *_mood_dials(contest))}


def _own_dials(contest: Contest) -> Iterator[Dial]:
    family, slapping = contest.rules.FAMILY, with_slaps(contest.rules)
    style = contest.entrants[0].personality.style_for(family)
    for setting in settings_of(STYLES[family]):
        key, value = f"{family}.{setting.key}", getattr(style, setting.key)
        if isinstance(value, dict):
            for pattern in slapping.patterns if slapping else ():
                name = f"{key}.{pattern.name}"
                time = variations.current_value(contest, name)
                yield Dial(name, f"Time: {pattern.title}", setting, time, setting.number)
        else:
            yield Dial(key, setting.about.label, setting, value, setting.number)


def _mood_dials(contest: Contest) -> Iterator[Dial]:
    settings = {each.key: each for each in settings_of(STYLES[contest.rules.FAMILY])}
    for key, number in variations.mood_numbers(contest).items():
        _, mood, name = key.split(".")
        value, adds = variations.current_value(contest, key), variations.is_amount(contest, key)
        yield Dial(key, settings[name].about.label, settings[name], value, number, mood, adds)
