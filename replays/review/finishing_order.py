"""The finishing order of a finished game."""

from ...engine.chance import Chance
from ...engine.events import Seat
from ..replay import Replay, once_per_replay


def finishing_order(replay: Replay) -> list[Seat]:
    """The seats, best first. A seeded lot settles whatever their merits leave level."""
    return list(finishing_places(replay))


@once_per_replay
def finishing_places(replay: Replay) -> dict[Seat, int]:
    """Each seat's place, best first. Those who share a win, or have equal merits, share one."""
    game = replay.game_at_end()
    assert game.result
    winners = game.result.winners
    merits = {seat: [1] if seat in winners else [0, *game.merits(seat)] for seat in game.seats}
    by_lot = Chance(replay.header.seed).shuffled("tie-break", game.seats)
    return {
        seat: 1 + sum(other > merits[seat] for other in merits.values())
        for seat in sorted(by_lot, key=merits.__getitem__, reverse=True)
    }
