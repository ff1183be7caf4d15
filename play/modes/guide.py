"""The guided rounds: short games with stacked deals."""

from dataclasses import replace
from typing import Final

from msgspec import structs

from ...ai.personality import Entrant
from ...engine.rules import Family
from ...settings.config import default_settings
from ..table.plan import Plan

_GUIDED: Final = Plan("", seed=1, mode="practice", guided=True, packaged=True)


def guide_to(family: Family) -> Plan:
    if family == "syn":
        # Whether the learner swaps or keeps, Dash has a low card and runs into the dealer's King.
        return replace(
            _GUIDED,
            game="syn",
            changes=("lives=1", "tells=false"),
            bots=("mabel", "dash"),
            bots_first=1,
            deal="AC 3D KS 8H",
        )
    # A false slap costs nothing, because a burned card would spoil the rest of the script.
    return replace(
        _GUIDED,
        game="ers",
        changes=("last_chance=0", "penalty=none"),
        bots=(_doze_fast_asleep(),),
        deal="7H 5D 5S QH/7S 9C 2D 3H",
    )


def _doze_fast_asleep() -> Entrant:
    """He never slaps, so the learner has all the time that they need."""
    settings = default_settings()
    doze = settings.entrant("doze@easy")
    asleep = structs.replace(doze.personality, ers=settings.bots["statue"].ers)
    return structs.replace(doze, personality=asleep)
