"""How a finished game came out, in words."""

from typing import Final, NamedTuple

from ..analysis.placing import finishing_order
from ..engine.events import End, Seat
from ..replays.replay import Replay
from ..replays.store import Summary
from ..words import minutes, ordinal
from .games import TELLINGS
from .names import Names

_REASONS: Final = {
    "time_limit": "Time ran out",
    "max_flips": "The flip limit was reached",
    "endless": "The position came round again, so it would never end",
    "wipeout": "A wipeout",
}


class Placing(NamedTuple):
    seat: Seat
    place: str
    name: str
    score: str


def headline(result: End, names: Names) -> str:
    if len(result.winners) == 1:
        return f"★  {names.does(result.winners[0], 'win')}!  ★"
    if result.winners:
        return " and ".join(map(names.who, result.winners)) + " share the win"
    return "A draw"


def facts(replay: Replay) -> list[str]:
    assert replay.result
    summary = Summary.of(replay)
    lines = [f"{summary.title}, {summary.extent}, {minutes(summary.duration_ms)}"]
    if reason := _REASONS.get(replay.result.reason):
        lines.append(reason)
    return lines


def placings(replay: Replay) -> list[Placing]:
    header, view = replay.header, replay.game_after(len(replay.events)).view()
    score = TELLINGS[header.family].score
    return [
        Placing(seat, ordinal(place), header.names[seat], score(view, seat))
        for place, seat in enumerate(finishing_order(replay), 1)
    ]
