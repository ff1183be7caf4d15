"""What each seat has done so far in a pile game."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ....common.text.words import count_of
from ....engine.ers.events import Slap, Take
from ....engine.events import Event, Seat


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
        elif isinstance(event, Slap) and event.pattern and not event.blind:
            own = stats.get(event.seat, SeatStats())
            if own.best_ms is None or event.reaction_ms < own.best_ms:
                stats[event.seat] = own._replace(best_ms=event.reaction_ms)
    return stats
