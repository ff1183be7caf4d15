"""What the arena counts in Screw Your Neighbor."""

from typing import Any

from ...engine.events import Seat
from ...engine.syn.events import Cut, Deal, Keep, Swap
from ...engine.syn.game import SynGame
from ..tally import Seated, Tally, ratio


def add_to_tally(game: SynGame, tally: Tally, seated: Seated) -> None:
    tally.rounds += game.round
    log: list[Any] = game.log
    moods: dict[Seat, str | None] = {}
    for event in log:
        kind = type(event)  # For a Struct, `isinstance` is several times slower.
        if kind is Keep:
            seated[event.seat].keeps += 1
        elif kind is Swap or kind is Cut:
            seated[event.seat].swaps += 1
        else:
            if kind is Deal:
                for change in event.moods:
                    moods[change.seat] = change.mood
            continue
        if moods and (mood := moods.get(event.seat)):
            seated[event.seat].count_mood(mood, 1)


def behavior(tally: Tally, bot: int) -> dict[str, float | None]:
    mine = tally.bots[bot]
    return {"swap_rate": ratio(mine.swaps, mine.swaps + mine.keeps)}
