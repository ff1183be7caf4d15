"""The guided rounds: short games with stacked deals."""

from dataclasses import replace
from typing import Final

from ..engine.rules import Family
from ..table.plan import Plan

_GUIDED: Final = Plan("", seed=1, mode="practice", guided=True, packaged=True)

GUIDES: Final[dict[Family, Plan]] = {
    # Whether the learner swaps or keeps, Dash has a low card and runs into the dealer's King.
    "syn": replace(
        _GUIDED,
        game="syn",
        changes=("lives=1", "tells=false"),
        bots=("textbook", "dash"),
        bots_first=1,
        deal="AC 3D KS 8H",
    ),
    # A false slap costs nothing, because a burned card would spoil the rest of the script.
    "ers": replace(
        _GUIDED,
        game="ers",
        changes=("last_chance=0", "penalty=none"),
        bots=("statue@easy",),
        deal="7H 5D 5S QH/7S 9C 2D 3H",
    ),
}
