"""Seats bots at a game and starts its match. The table and the arena both begin here."""

from collections.abc import Mapping

from ..engine.chance import Chance
from ..engine.events import Seat
from ..engine.game import AnyGame
from ..engine.games import GAMES
from ..engine.match import AnyMatch, Opening
from .games import BOTS
from .personality import Entrant
from .plugins.seat import PluginBot


def start_match(
    game: AnyGame, entrants: Mapping[Seat, Entrant], chance: Chance, opening: Opening
) -> AnyMatch:
    """Begin `game`, or carry it on."""
    chance = chance.resumed(len(game.log))
    bots = {seat: _bot(entrant, game, seat, chance) for seat, entrant in entrants.items()}
    match = GAMES[game.rules.FAMILY].start_match(game, bots, chance, opening)
    match.at_end = [b.catch_up for b in bots.values() if isinstance(b, PluginBot) and b.is_watching]
    return match


def _bot(entrant: Entrant, game: AnyGame, seat: Seat, chance: Chance) -> object:
    if entrant.plugin:
        return PluginBot(entrant.key, entrant.file, entrant.level, game, seat, chance)
    rules = game.rules
    style = entrant.personality.style_for(rules.FAMILY)
    kind = BOTS[rules.FAMILY]
    bot = kind.make(style, entrant.level, rules, seat, chance)
    if kind.manner:
        bot.manner = kind.manner(style, entrant.personality.gestures, game.rules, seat, chance)
    return bot
