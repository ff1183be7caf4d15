"""The review of a pile game: how each seat slapped, and where the cards went."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, NamedTuple

from ...common.text.words import count_of
from ...engine.ers.events import Take
from ...engine.ers.game import ErsGame
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ..replay import Replay
from .lost_piles import Loss, losses_in
from .slap_stats import SlapStats, slap_stats

TURNING_POINTS: Final = 3
LEAST_SWING: Final = 0.15
"""The least share of all the cards that must change hands to make a turning point."""


class TurningPoint(NamedTuple):
    """A stretch of tricks in which the winner's share of the cards really changed."""

    seat: Seat
    """The winner or, with none, whoever has most cards."""
    tricks: range
    before: int
    after: int
    biggest_trick: int
    biggest: Take
    """The largest pile of the stretch that moved the cards its way."""

    def describe(self, names: Mapping[Seat, str]) -> str:
        first, last = self.tricks[0], self.tricks[-1]
        went = "rose" if self.after > self.before else "fell"
        change = f"{names[self.seat]} {went} from {count_of(self.before, 'card')} to {self.after}"
        pile = f"{names[self.biggest.seat]} took {self.biggest.count}"
        if first == last:
            return f"Pile {first}: {change}, when {pile}."
        return f"Piles {first} to {last}: {change}. In pile {self.biggest_trick}, {pile}."


def turning_points(
    counts: Sequence[Mapping[Seat, int]], takes: Sequence[Take], winners: Sequence[Seat]
) -> list[TurningPoint]:
    """Find the largest swings. `counts` has each seat's cards at the deal and after each take."""
    if not takes:
        return []
    seat = winners[0] if winners else max(counts[-1], key=counts[-1].__getitem__)
    held, points = [each[seat] for each in counts], []
    for start, end in pairwise(_turns(held, LEAST_SWING * sum(counts[0].values()))):
        tricks, rose = range(start + 1, end + 1), held[end] > held[start]
        trick = max(tricks, key=lambda n: ((takes[n - 1].seat == seat) == rose, takes[n - 1].count))
        points.append(TurningPoint(seat, tricks, held[start], held[end], trick, takes[trick - 1]))
    largest = sorted(points, key=lambda point: -abs(point.after - point.before))[:TURNING_POINTS]
    return sorted(largest, key=lambda point: point.tricks[0])


def _turns(values: Sequence[int], least: float) -> Iterator[int]:
    """The indexes of the peaks and troughs that lie at least so far apart."""
    low = high = 0
    rising: bool | None = None  # Unknown until the first swing.
    for index, value in enumerate(values):
        if value > values[high] or (value == values[high] and not rising):
            high = index
        if value < values[low] or (value == values[low] and rising is not False):
            low = index
        if not rising and value - values[low] >= least:
            yield low
            rising, high = True, index
        elif rising is not False and values[high] - value >= least:
            yield high
            rising, low = False, index
    if rising is not None:
        yield high if rising else low


@dataclass(frozen=True)
class SlapReview:
    replay: Replay[ErsRules]
    stats: dict[Seat, SlapStats]
    cards: list[tuple[int, dict[Seat, int]]]
    """The flip number and every seat's cards, at the deal and after each trick."""
    turning_points: list[TurningPoint]
    losses: dict[Seat, list[Loss]]


def review_slaps(replay: Replay[ErsRules]) -> SlapReview:
    cards = cards_by_trick(replay)
    winners = replay.result.winners if replay.result else ()
    points = turning_points([counts for _, counts in cards], replay.every(Take), winners)
    return SlapReview(replay, slap_stats(replay), cards, points, losses_in(replay))


def cards_by_trick(replay: Replay[ErsRules]) -> list[tuple[int, dict[Seat, int]]]:
    game = ErsGame(replay.header.rules, len(replay.header.seats))
    cards: list[tuple[int, dict[Seat, int]]] = []
    for _ in replay.moves(game):
        if game.log and len(cards) == game.tricks:
            cards.append((game.flips, game.view().counts))
    if len(cards) == game.tricks:
        cards.append((game.flips, game.view().counts))
    return cards
