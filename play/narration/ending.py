"""How a finished game came out, in words."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ...common.text.words import minutes, ordinal
from ...engine.events import End, Remark, Seat
from ...replays.replay import Replay
from ...replays.review.finishing_order import finishing_places
from ...replays.sidenotes import Sidenote
from ...replays.summary import Summary
from .games import NARRATORS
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
        return f"{names.does(result.winners[0], 'win')}!"
    if result.winners:
        return " and ".join(map(names.who, result.winners)) + " share the win"
    return "A draw"


def facts(replay: Replay) -> list[str]:
    assert replay.result
    summary = Summary.of(replay)
    lines = [f"{summary.title}, {summary.extent}, {minutes(replay.duration_ms)}"]
    if reason := _REASONS.get(replay.result.reason):
        lines.append(reason)
    if _has_split_scores(replay):
        lines.append(f"Ties split by {NARRATORS[replay.header.family].tie_break}")
    return lines


def _has_split_scores(replay: Replay) -> bool:
    """Whether any seats have different places for a reason that their scores do not show."""
    game = replay.game_at_end()
    shown = NARRATORS[replay.header.family].merits_in_score
    assert game.result
    losers = set(game.seats) - set(game.result.winners)
    places = finishing_places(replay)
    scores = {tuple(game.merits(seat)[:shown]) for seat in losers}
    return len(scores) < len({places[seat] for seat in losers})


def placings(replay: Replay) -> list[Placing]:
    game = replay.game_at_end()
    score = NARRATORS[replay.header.family].score
    return [
        Placing(seat, ordinal(place), replay.header.names[seat], score(game, seat))
        for seat, place in finishing_places(replay).items()
    ]


def last_words(replay: Replay) -> Sequence[Remark]:
    return replay.sidenotes.get(len(replay.events) - 1, Sidenote()).said
