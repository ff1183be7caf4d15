"""How a player has come on: their curves by date, and their personal bests."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import Any, Final, NamedTuple

from ...common.text.words import count_of
from ...engine.ers.events import Slap
from ...engine.ers.patterns import pattern_title
from ..replay import Replay
from .library import SeatInGame
from .ratings import Rating

RECENT_GAMES: Final = 5
"""How many games each point of a curve takes in, since one game is mostly chance."""

Curve = Sequence[tuple[float, float]]
"""When each game started, as a timestamp, and the figure after it. Oldest first."""


class Best(NamedTuple):
    title: str
    figure: str
    part: SeatInGame
    slap: tuple[str, int] | None = None
    """The pattern and the reaction time, if the best is one slap and not a whole game."""

    def event_in(self, replay: Replay[Any]) -> int:
        """The index of the slap itself, or else of the end of the game."""
        slaps = (n for n, event in enumerate(replay.events) if self._is(event))
        return next(slaps, len(replay.events) - 1)

    def _is(self, event: object) -> bool:
        if not isinstance(event, Slap) or event.blind or event.seat != self.part.seat:
            return False
        return (event.pattern, event.reaction_ms) == self.slap


def _recent(parts: Sequence[SeatInGame]) -> Iterator[tuple[float, Sequence[SeatInGame]]]:
    for end, part in enumerate(parts, 1):
        yield part.summary.started, parts[max(0, end - RECENT_GAMES) : end]


def reaction_curve(parts: Sequence[SeatInGame]) -> Curve:
    """The median slap, in ms."""
    timed = [part for part in parts if _slaps(part)]
    return [
        (started, median(ms for part in recent for _, ms in _slaps(part)))
        for started, recent in _recent(timed)
    ]


def accuracy_curve(parts: Sequence[SeatInGame]) -> Curve:
    """The decisions that were right, in percent."""
    curve = []
    for started, recent in _recent([part for part in parts if _decisions(part)]):
        errors = sum(map(_errors, recent))
        curve.append((started, 100 - 100 * errors / sum(map(_decisions, recent))))
    return curve


def form_curve(parts: Sequence[SeatInGame]) -> Curve:
    """The games that were won so far, in percent."""
    finished = [part for part in parts if part.summary.winners is not None]
    curve = []
    wins = 0
    for games, part in enumerate(finished, 1):
        wins += part.seat in (part.summary.winners or ())
        curve.append((part.summary.started, 100 * wins / games))
    return curve


def record_curve(parts: Sequence[SeatInGame]) -> Curve:
    """The fastest slap so far, in ms."""
    curve: list[tuple[float, float]] = []
    for part in parts:
        if times := [ms for _, ms in _slaps(part)]:
            curve.append((part.summary.started, min(*times, curve[-1][1] if curve else times[0])))
    return curve


def bests_of(parts: Sequence[SeatInGame], ratings: Mapping[str, Rating]) -> list[Best]:
    """The personal bests, with the fastest slap first. Of equal feats, the earliest counts."""
    slaps = sorted(
        ((slap, part) for part in parts for slap in _slaps(part)), key=lambda each: each[0][1]
    )
    bests: dict[str, Best] = {}
    for slap, part in slaps:
        pattern, ms = slap
        for title in ("Fastest slap", f"Fastest {pattern_title(pattern)}"):
            bests.setdefault(title, Best(title, f"{ms} ms", part, slap))
    return [*bests.values(), *_best_games(parts, ratings)]


def _best_games(parts: Sequence[SeatInGame], ratings: Mapping[str, Rating]) -> Iterator[Best]:
    by_file = {part.file: part for part in parts}
    for rating in ratings.values():
        if (peak := rating.peak) and peak.file in by_file:
            yield Best("Highest rating", str(peak.rating), by_file[peak.file])
    if faultless := [part for part in parts if _decisions(part) and not _errors(part)]:
        longest = max(faultless, key=_decisions)
        yield Best("Longest perfect game", count_of(_decisions(longest), "move"), longest)


def _slaps(part: SeatInGame) -> list[tuple[str, int]]:
    reactions = part.analysis.slaps[part.seat - 1].reactions if part.analysis.slaps else {}
    return [(pattern, ms) for pattern, times in reactions.items() for ms in times]


def _decisions(part: SeatInGame) -> int:
    return part.analysis.accounts[part.seat - 1].decisions if part.analysis.accounts else 0


def _errors(part: SeatInGame) -> int:
    return part.analysis.accounts[part.seat - 1].errors
