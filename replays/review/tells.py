"""The tells in a game, each with the card that was behind it."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from ...engine.events import Seat
from ...engine.syn.events import Cut, Deal, Shows, Swap, Tell, high_or_low
from ...engine.syn.game import SynGame
from ..replay import Replay


class TellSeen(Struct, frozen=True, array_like=True, gc=False):
    event: int
    """Its index in the log."""
    tell: Tell
    truth: Shows | None
    """What the card was. None if it was neither high nor low."""


def tells_in(replay: Replay, witnesses: Collection[Seat] = ()) -> Iterator[TellSeen]:
    """Every tell in the game, idle gestures included, or those until all `witnesses` are out.

    From then on they can skip to the result, and a replay does not say whether they did.
    """
    game = replay.new_game()
    while isinstance(game, SynGame) and (index := len(game.log)) < len(replay.events):
        game.redo(event := replay.events[index])
        if witnesses and isinstance(event, Deal) and set(witnesses).isdisjoint(game.open_seats()):
            return
        for tell in event.tells if isinstance(event, Deal | Swap | Cut) else ():
            yield TellSeen(index, tell, high_or_low(game.cards[tell.seat], game.rules))
