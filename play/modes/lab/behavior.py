"""How a bot behaved over many games, as the cells of a table."""

from typing import Final

from ....ai.games import behavior
from ....ai.tally import Tally
from ....common.text.sections import millis, percent

BEHAVIOR_TITLES: Final = {
    "swap_rate": "Swaps",
    "mean_reaction_ms": "Reaction",
    "slap_rate": "Slapped",
    "slap_win_rate": "Won",
    "false_slap_rate": "False",
    "blind_slap_rate": "Blind",
}


def behavior_cells(tally: Tally, bot: int = 0) -> dict[str, str | None]:
    figures = behavior(tally, bot).items()
    return {key: millis(value) if key.endswith("_ms") else percent(value) for key, value in figures}
