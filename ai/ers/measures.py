"""What the arena counts in a pile game."""

from typing import Any

from ...engine.ers.events import BLIND_MS, Flip, Slap
from ...engine.ers.game import ErsGame
from ...engine.events import Seat
from ..tally import BotTally, Seated, Tally, ratio


def add_to_tally(game: ErsGame, tally: Tally, seated: Seated) -> None:
    tally.flips += game.flips
    tally.tricks += game.tricks
    since: dict[Seat, tuple[str | None, int]] = {}
    log: list[Any] = game.log
    flips = 0
    for event in log:
        kind = type(event)
        if kind is Flip:
            flips += 1
            if event.pattern:
                tally.patterns += 1
            continue
        if kind is Slap:
            _count_slap(event, seated[event.seat])
        for change in event.mood_changes:
            mood, began = since.get(change.seat, (None, 0))
            seated[change.seat].count_mood(mood, flips - began)
            since[change.seat] = change.mood, flips
    for seat, (mood, began) in since.items():
        seated[seat].count_mood(mood, flips - began)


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
