"""Evens out the bots that come with Screwball among themselves.

Habits suit some rivals better than others, so two bots that are each even with the human-like mix
need not be even with each other.
"""

from collections.abc import Mapping
from itertools import combinations
from math import exp
from typing import Final

from ...engine.ers.rules import ErsRules
from ..ers.skill import Yardstick, gap_for, level_at
from ..ers.style import ErsStyle
from ..level import Level
from ..personality import Personality
from .balancing import Budget, shares, shortened, step_size, trial
from .calibration import stand_in

FURTHEST_POINTS: Final = 100
"""A bot stays this near to even with the mix, because its rating is first of all for people."""


def evened_out(
    corrections: Mapping[str, float], bots: Mapping[str, Personality], rules: ErsRules, work: int
) -> dict[str, float]:
    """New `corrections`, with which each of those bots wins half its games against the rest.

    A winner is slowed by as much as its loser is quickened, so together they stay as strong.
    """
    yardstick = Yardstick(bots["textbook"].ers, rules)
    styles = {key: bots[key].ers for key in corrections}
    reactions = {key: _reaction(yardstick, styles[key], corrections[key]) for key in corrections}

    def level_of(key: str) -> Level:
        return level_at(reactions[key], 0)

    pairs = list(combinations(corrections, 2))
    budget = Budget(work)
    for number in budget:
        # Each pair has two games in a row, so that both lead.
        one, other = pair = pairs[number // 2 % len(pairs)]
        seated = [stand_in(bots[key], styles[key], level_of(key)) for key in pair]
        game = budget.spend(trial(shortened(rules), seated, gap_for(0), number))
        games_each = 2 * number // len(corrections)
        nudge = exp(step_size(games_each, 2) * (shares(game)[0] - 0.5))
        reactions[one] *= nudge
        reactions[other] /= nudge
    return {key: round(-yardstick.skill_of(styles[key], level_of(key)), 4) for key in corrections}


def league_shift(evened: float, against_mix: float, points_per_skill: float) -> float:
    reach = FURTHEST_POINTS / points_per_skill
    return round(min(max(evened - against_mix, -reach), reach), 4)


def _reaction(yardstick: Yardstick, style: ErsStyle, correction: float) -> float:
    reaction = yardstick.reaction_for(style, -correction)
    assert reaction, "a packaged bot can play at 1500"
    return reaction
