"""What a bot's level, its tilt and the time played make of its settings."""

from typing import Final

from ...engine.ers.events import Slap
from ...engine.ers.rules import ErsRules
from ..level import Level
from .style import ErsStyle

MAX_TILT: Final = 3
MAX_FATIGUE_MINUTES: Final = 10


def slip_rate(rate: float, level: Level) -> float:
    """Scale a rate of slips so that never stays never, and always stays always."""
    return float(1 - (1 - rate) ** level.slips)


def unnoticed(style: ErsStyle, rules: ErsRules) -> float:
    """How often it misses a pattern under these rules, before its level."""
    extra_patterns = max(0, len(rules.patterns) - 2)
    return 1 - (1 - style.miss_rate) * (1 - style.miss_per_pattern) ** extra_patterns


def miss_rate(style: ErsStyle, level: Level, rules: ErsRules) -> float:
    return slip_rate(unnoticed(style, rules), level)


def jumpiness(style: ErsStyle, tilt: int) -> float:
    """How often it slaps a near miss, before its level."""
    return min(1, style.false_slap_rate + tilt * style.tilt_false_rate)


def tilt_after(slap: Slap, tilt: int) -> int:
    """How many late or false slaps in a row weigh on a bot, after this one of its own."""
    return 0 if slap.outcome == "won" else min(MAX_TILT, tilt + 1)


def tiredness_ms(style: ErsStyle, t: int) -> float:
    return style.fatigue_ms_per_min * min(t / 60_000, MAX_FATIGUE_MINUTES)
