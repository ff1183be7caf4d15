"""What the arena counts in Screw Your Neighbor."""

from typing import Any

from ...engine.syn.events import Cut, Keep, Swap
from ...engine.syn.game import SynGame
from ..tally import Seated, Tally, ratio


def add_to_tally(game: SynGame, tally: Tally, seated: Seated) -> None:
    tally.rounds += game.round
    log: list[Any] = game.log
    for event in log:
        kind = type(event)  # For a Struct, `isinstance` is several times slower.
        if kind is Keep:
            seated[event.seat].keeps += 1
        elif kind is Swap or kind is Cut:
            seated[event.seat].swaps += 1


def behavior(tally: Tally, bot: int) -> dict[str, float | None]:
    mine = tally.bots[bot]
    return {"swap_rate": ratio(mine.swaps, mine.swaps + mine.keeps)}
