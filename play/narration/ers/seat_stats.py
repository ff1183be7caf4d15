"""What each seat has done so far in a pile game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from ....common.text.words import count_of
from ....engine.ers.events import Slap, Take
from ....engine.events import Event, Seat

_KEPT_EVERY: Final = 256


class SeatStats(NamedTuple):
    piles: int = 0
    best_ms: int | None = None
    """Its fastest slap at a pattern. As in the records, a late one counts and a blind one not."""

    def in_words(self) -> list[str]:
        """A few words for each thing that it has done."""
        piles = [f"won {count_of(self.piles, 'pile')}"] if self.piles else []
        return piles if self.best_ms is None else [*piles, f"best {self.best_ms} ms"]


def stats_after(
    events: Iterable[Event], before: Mapping[Seat, SeatStats] = {}
) -> dict[Seat, SeatStats]:
    stats = dict(before)
    for event in events:
        if isinstance(event, Take):
            own = stats.get(event.seat, SeatStats())
            stats[event.seat] = own._replace(piles=own.piles + 1)
        elif isinstance(event, Slap) and event.pattern and event.is_reaction:
            own = stats.get(event.seat, SeatStats())
            if own.best_ms is None or event.reaction_ms < own.best_ms:
                stats[event.seat] = own._replace(best_ms=event.reaction_ms)
    return stats


class RunningStats:
    """The stats at any point of a replay. It keeps some on the way, so no step adds up them all."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._kept: list[dict[Seat, SeatStats]] = [{}]

    def after(self, events: int) -> dict[Seat, SeatStats]:
        nearest = events // _KEPT_EVERY
        for end in range(len(self._kept) * _KEPT_EVERY, events + 1, _KEPT_EVERY):
            self._kept.append(stats_after(self._events[end - _KEPT_EVERY : end], self._kept[-1]))
        return stats_after(self._events[nearest * _KEPT_EVERY : events], self._kept[nearest])
