"""The finishing order of a finished game."""

from ..engine.chance import Chance
from ..engine.ers.events import Flip, Slap
from ..engine.ers.game import ErsGame
from ..engine.events import Seat
from ..engine.syn.events import Reveal
from ..replays.replay import Replay


def finishing_order(replay: Replay) -> list[Seat]:
    """Best first, with no ties: whatever the merits leave level, a seeded lot settles."""
    game = replay.game_after(len(replay.events))
    assert game.result
    merits: dict[Seat, list[int]] = {seat: [seat in game.result.winners] for seat in game.seats}
    if isinstance(game, ErsGame):
        last_flip = {e.seat: e.number for e in replay.events if isinstance(e, Flip)}
        slaps = [e.seat for e in replay.events if isinstance(e, Slap) and e.outcome == "won"]
        for seat, merit in merits.items():
            cards = len(game.hands[seat])
            merit += [cards, 0 if cards else last_flip.get(seat, 0), slaps.count(seat)]
    else:
        # Whoever lost the last life later is ahead; then the life before that, and so on.
        reveals = [event for event in replay.events if isinstance(event, Reveal)]
        for round_number in reversed(range(len(reveals))):
            for seat in reveals[round_number].losers:
                merits[seat].append(round_number)
    by_lot = Chance(replay.header.seed).shuffled("tie-break", game.seats)
    return sorted(by_lot, key=merits.__getitem__, reverse=True)
