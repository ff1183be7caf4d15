"""The guided rounds: short games with stacked deals."""

from dataclasses import replace

from msgspec import structs

from ...ai.personality import Entrant
from ...engine.rules import Family
from ...settings.config import default_settings
from ..table.plan import Plan


def guide_to(family: Family) -> Plan:
    plans = {
        # Whether the learner swaps or keeps, Dash has a low card and runs into the dealer's King.
        "syn": Plan(
            "syn",
            ("lives=1", "tells=false"),
            bots=(_without_moods("mabel"), _without_moods("dash")),
            bots_first=1,
            deal="AC 3D KS 8H",
        ),
        # A false slap costs nothing, because a burned card would spoil the rest of the script.
        "ers": Plan(
            "ers",
            ("last_chance=0", "penalty=none"),
            bots=(_doze_fast_asleep(),),
            deal="7H 5D 5S QH/7S 9C 2D 3H",
        ),
    }
    return replace(plans[family], seed=1, mode="practice", guided=True, packaged=True)


def _without_moods(spec: str) -> Entrant:
    """A packaged bot that is always its usual self, because a mood would spoil the script."""
    bot = default_settings().entrant(spec)
    return structs.replace(bot, personality=structs.replace(bot.personality, moods=()))


def _doze_fast_asleep() -> Entrant:
    """A Doze who never slaps, so that the learner has all the time that they need."""
    doze = _without_moods("doze@easy")
    asleep = structs.replace(doze.personality, ers=default_settings().bots["statue"].ers)
    return structs.replace(doze, personality=asleep)
