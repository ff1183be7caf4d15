"""What the arena counts in a pile game."""

from ...engine.ers.events import BLIND_MS, Slap
from ...engine.ers.game import ErsGame
from ..tally import BotTally, Seated, Tally, ratio


def add_to_tally(game: ErsGame, tally: Tally, seated: Seated) -> None:
    tally.flips += game.flips
    tally.tricks += game.tricks
    tally.patterns += game.patterns_made
    for event in game.log:
        if type(event) is Slap:
            _count_slap(event, seated[event.seat])


def _count_slap(slap: Slap, mine: BotTally) -> None:
    if slap.outcome == "won":
        mine.slaps_won += 1
    elif slap.outcome == "late":
        mine.slaps_late += 1
    else:
        mine.false_slaps += 1
    if slap.reaction_ms < BLIND_MS:
        mine.blind_slaps += 1
    elif slap.pattern:
        mine.timed_slaps += 1
        mine.reaction_total_ms += slap.reaction_ms


def behavior(tally: Tally, bot: int) -> dict[str, float | None]:
    mine = tally.bots[bot]
    return {
        "mean_reaction_ms": ratio(mine.reaction_total_ms, mine.timed_slaps),
        "slap_rate": ratio(mine.slaps_won + mine.slaps_late, tally.patterns),
        "slap_win_rate": ratio(mine.slaps_won, tally.patterns),
        "false_slap_rate": ratio(mine.false_slaps, tally.flips),
        "blind_slap_rate": ratio(mine.blind_slaps, tally.flips),
    }
