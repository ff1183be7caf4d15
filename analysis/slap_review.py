"""The review of a pile game: where the cards went, and what to practice."""

from dataclasses import dataclass
from statistics import median
from typing import Final

from ..engine.ers.events import Slap, Take
from ..engine.ers.game import ErsGame
from ..engine.ers.rules import ErsRules
from ..engine.events import Seat
from ..replays.replay import Replay
from ..words import count_of
from .slap_stats import SlapStats, slap_stats

TURNING_POINTS: Final = 3


@dataclass(frozen=True)
class TurningPoint:
    event: int
    trick: int
    take: Take
    pattern: str | None
    took_lead: bool

    def describe(self, names: dict[Seat, str]) -> str:
        how = f"slapping a {self.pattern}" if self.pattern else "in a challenge"
        how = "as the last to flip" if self.take.by == "last_flip" else how
        lead = ", and the lead" if self.took_lead else ""
        cards = count_of(self.take.count, "card")
        return f"Trick {self.trick}: {names[self.take.seat]} took {cards}{lead}, {how}"


@dataclass(frozen=True)
class SlapReview:
    stats: dict[Seat, SlapStats]
    cards: list[tuple[int, dict[Seat, int]]]
    """The flip number and every seat's cards, at the deal and after each trick."""
    turning_points: list[TurningPoint]
    errors: dict[Seat, list[int]]
    """The indexes in the log of each seat's false and late slaps."""


def review_slaps(replay: Replay[ErsRules]) -> SlapReview:
    game = ErsGame(replay.header.rules, len(replay.header.seats))
    cards: list[tuple[int, dict[Seat, int]]] = []
    for _ in replay.moves(game):
        if game.log and len(cards) == game.tricks:
            cards.append((game.flips, game.view().counts))
    if len(cards) == game.tricks:
        cards.append((game.flips, game.view().counts))
    points: list[TurningPoint] = []
    errors: dict[Seat, list[int]] = {seat: [] for seat in game.seats}
    for index, event in enumerate(replay.events):
        if isinstance(event, Slap) and event.outcome != "won":
            errors[event.seat].append(index)
        elif isinstance(event, Take):
            trick, cause = len(points) + 1, replay.events[index - 1]
            pattern = cause.pattern if event.by == "slap" and isinstance(cause, Slap) else None
            took_lead = _leads(event.seat, cards[trick][1]) and not _leads(
                event.seat, cards[trick - 1][1]
            )
            points.append(TurningPoint(index, trick, event, pattern, took_lead))
    biggest = sorted(points, key=lambda point: -point.take.count * (1 + point.took_lead))
    in_order = sorted(biggest[:TURNING_POINTS], key=lambda point: point.trick)
    return SlapReview(slap_stats(replay), cards, in_order, errors)


def _leads(seat: Seat, counts: dict[Seat, int]) -> bool:
    return all(count < counts[seat] for other, count in counts.items() if other != seat)


def practice_advice(stats: SlapStats) -> str:
    """The one thing that cost most. Each fault is weighed in cards."""
    pile = stats.cards_won / stats.won if stats.won else 6
    faults = [
        (count * pile, f"Spot the {pattern}: {count} of {stats.seen[pattern]} went unslapped.")
        for pattern, count in stats.missed.items()
    ]
    if stats.false:
        cost = f"{count_of(stats.false, 'false slap')} cost {count_of(stats.cards_lost, 'card')}"
        faults.append((max(stats.cards_lost, stats.false), f"Look before slapping: {cost}."))
    if stats.late and stats.reactions:
        slowest = max(stats.reactions, key=lambda pattern: median(stats.reactions[pattern]))
        ms = median(stats.reactions[slowest])
        faults.append(
            (stats.late * pile, f"Speed up on the {slowest}: {ms:.0f} ms is the slowest.")
        )
    if faults:
        return max(faults)[1]
    return "Nothing to mend: try a harder level." if stats.won else "No pattern came up to slap."


def slap_verdict(stats: SlapStats) -> str:
    speed = f" at {stats.median_ms:.0f} ms" if stats.median_ms else ""
    return f"Won {stats.won} of {sum(stats.seen.values())}{speed}. {practice_advice(stats)}"
