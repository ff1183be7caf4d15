"""The finishing order of a finished game."""

from ...engine.chance import Chance
from ...engine.events import Seat
from ..replay import Replay, once_per_replay


@once_per_replay
def finishing_places(replay: Replay) -> dict[Seat, int]:
    """Each seat's place, best first. Those who share a win, or have equal merits, share one.

    A seeded lot settles the order of those who share a place.
    """
    game = replay.game_at_end()
    assert game.result
    winners = game.result.winners
    merits = {seat: [1] if seat in winners else [0, *game.merits(seat)] for seat in game.seats}
    by_lot = Chance(replay.header.seed).shuffled("tie-break", game.seats)
    return {
        seat: 1 + sum(other > merits[seat] for other in merits.values())
        for seat in sorted(by_lot, key=merits.__getitem__, reverse=True)
    }
