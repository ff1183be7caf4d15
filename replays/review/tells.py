"""The tells in a game, each with the card that was behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.syn.events import Cut, Deal, Shows, Swap, Tell, high_or_low
from ...engine.syn.game import SynGame
from ..replay import Replay


class TellSeen(NamedTuple):
    event: int
    """Its index in the log."""
    tell: Tell
    truth: Shows | None
    """What the card was. None if it was neither high nor low."""


def tells_in(replay: Replay) -> Iterator[TellSeen]:
    """Every tell in the game, idle gestures included."""
    game = replay.new_game()
    while isinstance(game, SynGame) and (index := len(game.log)) < len(replay.events):
        game.redo(event := replay.events[index])
        for tell in event.tells if isinstance(event, Deal | Swap | Cut) else ():
            yield TellSeen(index, tell, high_or_low(game.cards[tell.seat], game.rules))
