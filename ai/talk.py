"""Table talk. It hears only what an onlooker would, so it cannot give a card away."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Final

from ..engine.ers.events import Slap, Take
from ..engine.events import End, Event, Out, Seat
from ..engine.syn.events import Reveal, Swap
from .personality import Occasion

QUIET_MS: Final = 8000
"""The least time between two remarks."""

Lines = Mapping[Occasion, Sequence[str]]


class TableTalk:
    def __init__(self, lines: Mapping[Seat, Lines], rate: float, random: Random) -> None:
        self._lines = lines
        self._rate = rate
        self._random = random
        self._said: set[str] = set()
        self._quiet_until = 0

    def remark(self, event: Event) -> tuple[Seat, str] | None:
        """Who says what about `event`. Usually nobody does, and no line is said twice."""
        if event.t < self._quiet_until:
            return None
        for seat, occasion in _occasions(event.seen_by(None)):
            lines = self._lines.get(seat, {}).get(occasion, ())
            fresh = [line for line in lines if line not in self._said]
            if fresh and self._random.random() < self._rate:
                line = self._random.choice(fresh)
                self._said.add(line)
                self._quiet_until = event.t + QUIET_MS
                return seat, line
        return None


def _occasions(event: Event) -> Iterator[tuple[Seat, Occasion]]:
    match event:
        case Swap(blocked=True):
            yield event.target, "blocker"
            yield event.seat, "blocked"
        case Swap():
            yield event.seat, "swapped"
            yield event.target, "robbed"
        case Reveal():
            yield from ((seat, "lost_life") for seat in event.losers)
        case Slap(outcome="won"):
            yield event.seat, "slap_won"
        case Slap():
            yield event.seat, "slap_late" if event.outcome == "late" else "false_slap"
        case Take(by="challenge"):
            yield event.seat, "challenge_won"
        case Out():
            yield event.seat, "out"
        case End():
            yield from ((seat, "won") for seat in event.winners)
