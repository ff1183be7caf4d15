"""Seats bots at a game and starts its match. The table and the arena both begin here."""

from collections.abc import Mapping
from typing import Any, Final, cast

from msgspec.structs import replace

from ..common.errors import BotError
from ..engine.chance import Chance
from ..engine.ers.match import Reaction
from ..engine.ers.view import ErsView
from ..engine.events import Seat
from ..engine.game import AnyGame
from ..engine.games import GAMES
from ..engine.match import AnyMatch, Opening
from ..engine.syn.match import Choice
from ..engine.syn.view import SynView
from .ers.style import FASTEST_MS
from .games import BOTS
from .level import Level
from .moods import MoodKeeper, Temper
from .personality import Entrant
from .plugins.files import PluginFile, installed

CLOSE_CALLS: Final = range(5, 9)
"""The ranks that a level misjudges. Nobody knows a plug-in's limit, so they are near textbook's."""


def start_match(
    game: AnyGame, entrants: Mapping[Seat, Entrant], chance: Chance, opening: Opening
) -> AnyMatch:
    """Begin `game`, or carry it on."""
    chance = chance.resumed(len(game.log))
    bots = {seat: _bot(entrant, game, seat, chance) for seat, entrant in entrants.items()}
    family = game.rules.FAMILY
    tempers = {
        seat: Temper(bots[seat], entrant.personality.style_for(family), moods)
        for seat, entrant in entrants.items()
        if (moods := entrant.personality.moods_in[family])
    }
    if tempers:
        opening = replace(opening, moods=MoodKeeper(tempers, game))
    match = GAMES[family].start_match(game, bots, chance, opening)
    match.at_end = [b.catch_up for b in bots.values() if isinstance(b, PluginBot) and b.is_watching]
    return match


def _bot(entrant: Entrant, game: AnyGame, seat: Seat, chance: Chance) -> Any:
    if entrant.plugin:
        return PluginBot(entrant.key, entrant.file, entrant.level, game, seat, chance)
    return BOTS[game.rules.FAMILY].make(entrant, game.rules, seat, chance)


class PluginBot:
    """Stands in at the match for someone else's code, which runs in a process of its own.

    Nothing less can stop every loop, from any thread, or catch all that the code prints.
    """

    def __init__(
        self,
        key: str,
        file: PluginFile | None,
        level: Level,
        game: AnyGame,
        seat: Seat,
        chance: Chance,
    ) -> None:
        from .plugins.process import process_for

        self._level = level
        self._game = game
        self._seat = seat
        self._chance = chance
        self._told = 0
        self._process = process_for(key, _source(key, file))
        self._number = self._process.make_bot(self, seat, chance.stream(f"seat {seat}"))
        self.is_watching = self._process.observes

    def choose(self, view: SynView) -> Choice:
        choice = cast(Choice, self._ask("choose", view))
        luck = self._chance.fraction(f"seat {view.seat} round {view.round} mistake")
        if view.holding.rank not in CLOSE_CALLS or luck >= self._level.mistake_rate:
            return choice
        why = f"misjudged it: {choice.why}" if choice.why else "misjudged it"
        return Choice(not choice.swap, why)

    def react(self, view: ErsView) -> Reaction | None:
        reaction = cast(Reaction | None, self._ask("react", view))
        if not reaction:
            return None
        return Reaction(max(FASTEST_MS, round(reaction.ms * self._level.reaction)), reaction.why)

    def catch_up(self) -> None:
        """Tell the plug-in the last events of the game, which no question will carry."""
        if self._told < len(self._game.log):
            self._ask("observe")

    def _ask(self, method: str, *arguments: object) -> object:
        """Call a method of the plug-in. New events go along, because each trip is slow."""
        news = self._game.log[self._told :] if self.is_watching else []
        self._told += len(news)
        seen = [event.seen_by(self._seat) for event in news]
        return self._process.ask(self._number, method, seen, *arguments)


def _source(key: str, file: PluginFile | None) -> str:
    if file:
        return file.path
    if key not in installed():
        raise BotError(f"the plug-in bot {key!r} is not installed")
    return installed()[key].value
