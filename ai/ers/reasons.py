"""Why a bot slapped when it did, or missed a pattern, in the terms of config.yaml."""

from typing import Literal, NamedTuple

from ...engine.ers.rules import ErsRules
from ..level import Level
from ..sums import rate_in_steps
from .slips import jumpiness, slip_rate, tiredness_ms, unnoticed
from .style import FASTEST_MS, ErsStyle

Cause = Literal[
    "sight", "memory", "memory_error", "false_slap_rate", "random_slap_rate", "blind_rate"
]
"""What set a slap off."""


class Reasons(NamedTuple):
    """A bot as it is at one card."""

    usual: ErsStyle
    mood: str
    style: ErsStyle
    level: Level
    rules: ErsRules
    tilt: int

    def for_miss(self) -> str:
        rate = unnoticed(self.style, self.rules)
        return self._rate(
            "miss_rate",
            (f"for {len(self.rules.patterns)} patterns", rate),
            ("level", slip_rate(rate, self.level)),
        )

    def for_slap(self, cause: Cause, pattern: str | None, t: int, ms: int) -> str:
        """`pattern` is what the card made at time `t`, and `ms` is how long the slap took."""
        style = self.style
        if cause == "sight":
            assert pattern
            factor = style.time_for(self.rules.pattern(pattern))
            added = {"tilt": style.tilt_ms * self.tilt, "tired": tiredness_ms(style, t)}
            return self._time("reaction_ms", ms, {"pattern": factor}, added)
        if cause == "memory":
            return f"{self._rate(cause)}; {self._time('anticipation_ms', ms, {}, {})}"
        if cause == "false_slap_rate":
            rate = jumpiness(style, self.tilt)
            return self._rate(cause, ("tilt", rate), ("level", slip_rate(rate, self.level)))
        return self._rate(cause)

    def _rate(self, key: str, *steps: tuple[str, float]) -> str:
        in_mood = self.mood, getattr(self.style, key)
        return rate_in_steps(key, getattr(self.usual, key), in_mood, *steps)

    def _time(self, key: str, ms: int, factors: dict[str, float], added: dict[str, float]) -> str:
        """A sum that comes to `ms`, read from left to right."""
        usual, mean = getattr(self.usual, key), getattr(self.style, key)
        parts = [f"{key} {usual}", *_terms({self.mood: mean - usual})]
        for cause, factor in {**factors, "level": self.level.reaction}.items():
            if factor != 1:
                parts.append(f"x{factor:.3g} {cause}")
                mean *= factor
        rest = "to a bot's least" if ms == FASTEST_MS else "by chance"
        return ", ".join([*parts, *_terms({**added, rest: ms - mean - sum(added.values())})])


def _terms(added: dict[str, float]) -> list[str]:
    return [f"{round(ms):+} {cause}" for cause, ms in added.items() if round(ms)]
