"""One row for each game: how its bots are made, and how the arena measures them."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from ..engine.chance import Chance
from ..engine.events import Seat
from ..engine.rules import Family
from .ers import bot as ers_bot
from .ers import measures as ers_measures
from .face import Mannerisms
from .level import Level
from .syn import bot as syn_bot
from .syn import measures as syn_measures
from .syn.tells import BotManner
from .tally import Seated, Tally


class GameBots(NamedTuple):
    make: Callable[[Any, Level, Any, Seat, Chance], Any]
    """Makes a bot from its style for this game, its level, the rules, its seat and the chance."""
    manner: Callable[[Any, Callable[[], Mannerisms], Any, Seat, Chance], object] | None
    """Makes its tells, in a game that has them."""
    add_to_tally: Callable[[Any, Tally, Seated], None]
    behavior: Callable[[Tally, int], dict[str, float | None]]
    sparring_partners: int
    """How many opponents a bot is measured against, unless some are named."""
    usual_games: int
    """Enough games to tell two bots apart, in a few seconds."""
    lab_games: int
    batch: int
    """How many games are played between two reports of progress."""
    usual_search: str
    """What `tune` varies, unless it is told."""


BOTS: Final[dict[Family, GameBots]] = {
    "syn": GameBots(
        make=syn_bot.make,
        manner=BotManner,
        add_to_tally=syn_measures.add_to_tally,
        behavior=syn_measures.behavior,
        sparring_partners=3,
        usual_games=10_000,
        lab_games=10_000,
        batch=200,
        usual_search="swap_at_or_below=0:13",
    ),
    "ers": GameBots(
        make=ers_bot.make,
        manner=None,
        add_to_tally=ers_measures.add_to_tally,
        behavior=ers_measures.behavior,
        sparring_partners=1,
        usual_games=500,
        lab_games=1000,
        batch=10,
        usual_search="reaction_ms=250:1250:5",
    ),
}


def behavior(tally: Tally, bot: int = 0) -> dict[str, float | None]:
    return BOTS[tally.family].behavior(tally, bot)
