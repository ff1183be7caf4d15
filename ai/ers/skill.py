"""How well a bot slaps, as one number, estimated without playing a game.

Skill says how much quicker than usual a mix of human-like players must be to break even against the
bot. It is a logarithm: `textbook@normal` has 0, and 0.1 is worth being about 10% quicker than that.
The estimate leaves out moods and some habits, so ai/strength/calibration.py corrects it by playing.
"""

from collections.abc import Callable
from functools import cache
from math import exp, log
from typing import Final

from msgspec.structs import replace

from ...engine.ers.rules import ErsRules
from ..level import Level
from .races import Racer, as_racer, lead
from .style import ErsStyle

SKILLS: Final = (-1.2, 0.9)
"""The range that can be told apart."""
SLOWNESS: Final = (0.2, 4.0)
"""The range of a level's `reaction`."""
USUAL_GAP_MS: Final = 900
GAPS_MS: Final = (450, 2400)

# Sloppier players are quicker, by as much as makes each of them about even with textbook.
_MIX: Final[tuple[dict[str, float], ...]] = (
    {},
    {"reaction_ms": 552, "miss_rate": 0.1, "false_slap_rate": 0.02},
    {"reaction_ms": 529, "spread_ms": 55, "tail_ms": 90, "miss_rate": 0.2, "false_slap_rate": 0.04},
)


def gap_for(skill: float) -> int:
    """The time between cards at a table of this skill. Better players play faster."""
    return round(min(max(USUAL_GAP_MS * exp(-skill), GAPS_MS[0]), GAPS_MS[1]))


def steady_level(skill: float) -> Level:
    """A level that changes a player's speed and nothing else."""
    return Level(gap_for(skill), exp(-skill), slips=1, mistake_rate=0)


def level_at(reaction: float, skill: float) -> Level:
    """The level with this reaction. Its slips shrink with it, as those of the named levels do."""
    slips = reaction ** (2.2 if reaction < 1 else 1.2)
    return Level(gap_for(skill), round(reaction, 4), round(min(max(slips, 0.1), 5), 4), 0)


class Yardstick:
    """The mix of human-like players, under one set of rules."""

    def __init__(self, textbook: ErsStyle, rules: ErsRules) -> None:
        self.rules = rules
        self.mix = [replace(textbook, **changes) for changes in _MIX]
        self._rivals: dict[float, list[Racer]] = {}
        """The mix at each skill. Every search for a skill tries the same few."""
        self.head_start = 0.0
        """How much quicker the mix must be, for textbook to come out at exactly 0."""
        self.head_start = self.skill_of(textbook, steady_level(0))

    def skill_of(self, style: ErsStyle, level: Level) -> float:
        player = as_racer(style, level, self.rules)
        return _zero_of(lambda skill: self._lead(player, skill), *SKILLS)

    def reaction_for(self, style: ErsStyle, skill: float) -> float | None:
        """The `reaction` of the level that gives a bot this skill, if there is such a level."""

        def lead_at(slowness: float) -> float:
            return self._lead(as_racer(style, level_at(exp(slowness), skill), self.rules), skill)

        quickest, slowest = map(log, SLOWNESS)
        if lead_at(quickest) < 0 or lead_at(slowest) > 0:
            return None
        return exp(_zero_of(lead_at, quickest, slowest))

    def _lead(self, player: Racer, skill: float) -> float:
        theirs = skill + self.head_start
        if theirs not in self._rivals:
            level = steady_level(theirs)
            self._rivals[theirs] = [as_racer(each, level, self.rules) for each in self.mix]
        return sum(lead(player, each, self.rules, gap_for(skill)) for each in self._rivals[theirs])


def _zero_of(falling: Callable[[float], float], low: float, high: float) -> float:
    """Where a falling function crosses zero, or the nearer end if it never does."""
    falling = cache(falling)
    for _ in range(6):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > 0 else (low, middle)
    above, below = falling(low), falling(high)
    if above <= 0 or below >= 0:
        return low if above <= 0 else high
    return low + (high - low) * above / (above - below)
