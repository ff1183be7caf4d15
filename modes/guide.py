"""Sets up a guided round: a short game with a stacked deal."""

from typing import NamedTuple

from msgspec.structs import replace

from ..engine.games import parse_deal
from ..settings.config import default_settings
from ..settings.settings import Settings
from ..table.lineup import Lineup
from ..table.session import Session


class Script(NamedTuple):
    game: str
    changes: tuple[str, ...]
    seats: tuple[str | None, ...]
    """The bot in each seat, or None for the learner."""
    deal: str


def start_guide(script: Script, settings: Settings) -> Session:
    """House rules are left out, so that the script holds."""
    packaged, you = default_settings(), settings.preferences.player
    preset = packaged.game(script.game, script.changes)
    seated = [packaged.entrant(bot) if bot else you for bot in script.seats]
    lineup = Lineup.of(preset, seated, packaged)
    deal = parse_deal(script.deal, preset.rules, len(seated))
    header = replace(lineup.header(1, "practice"), guided=True)
    return Session.open(lineup, header, settings.replay_dir, deal=deal)
