"""Sets up the slap drill, which is hosted like any other game but leaves no replay."""

from collections.abc import Iterator, Sequence
from typing import Final

from ..engine.cards import Card
from ..engine.ers.drill import DrillMatch
from ..engine.ers.rules import ErsRules
from ..replays.recorder import Recorder
from ..settings.config import default_settings
from .lineup import Lineup
from .session import Session

DRILL_SECONDS: Final = 60


def start_slap_drill(
    player: str, patterns: Sequence[str], piles: Iterator[Sequence[Card]]
) -> Session:
    packaged = default_settings()
    # Slapjack has no challenges and shuffles its won piles, as the drill needs.
    preset = packaged.game("slapjack").with_changes(
        {"slaps": list(patterns), "jokers": 1, "time_limit": DRILL_SECONDS}
    )
    assert isinstance(preset.rules, ErsRules)
    lineup = Lineup.of(preset, [player, packaged.entrant("statue")], packaged)
    return Session(lineup, DrillMatch(preset.rules, piles), Recorder(lineup.header(0, "practice")))
