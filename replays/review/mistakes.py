"""People's mistakes, found in their replays and made ready to be asked again."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from msgspec import Struct

from ...ai.ers.perception import pattern_on
from ...engine.cards import Card
from ...engine.ers.patterns import Pattern
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ...engine.rules import Family
from ...engine.syn.rules import SynRules
from ..replay import Replay
from .lost_piles import losses_in
from .takeovers import review_swaps

LONGEST_RUN: Final = 6


class Mistake(Struct, frozen=True, array_like=True):
    key: str
    """A name for it that stays the same if the file is renamed or copied."""
    seat: Seat
    event: int
    cost: float
    """What it cost, as a share of all of a player's lives, or of all the cards."""


def mistakes_in(replay: Replay[Any], seats: Sequence[Seat]) -> list[Mistake]:
    """These seats' mistakes, in the order that they were made."""
    header = replay.header
    found = [] if replay.sealed else sorted(_FINDERS[header.family](replay.finished_rounds()))
    game = f"{header.started.isoformat()} {header.seed % 10**6}"
    return [
        Mistake(f"{game} {event} {seat}", seat, event, cost)
        for event, seat, cost in found
        if seat in seats
    ]


def _decisions(replay: Replay[SynRules]) -> Iterator[tuple[int, Seat, float]]:
    rules = replay.header.rules
    for each in review_swaps(replay).decisions:
        if each.cost:
            yield each.event, each.seat, each.cost_in_lives / rules.lives


def _slaps(replay: Replay[ErsRules]) -> Iterator[tuple[int, Seat, float]]:
    rules = replay.header.rules
    for seat, losses in losses_in(replay).items():
        for loss in losses:
            if loss.is_mistake:
                yield loss.event, seat, loss.cards / len(rules.deck)


_FINDERS: Final[dict[Family, Any]] = {"syn": _decisions, "ers": _slaps}


def run_before(pile: tuple[Card, ...], patterns: Sequence[Pattern]) -> tuple[Card, ...]:
    """The pile's last few cards, cut so that they end as it did and make no pattern sooner."""

    def plays_alike(run: tuple[Card, ...]) -> bool:
        sooner = any(pattern_on(run[:size], patterns) for size in range(1, len(run)))
        return not sooner and pattern_on(run, patterns) is pattern_on(pile, patterns)

    longest = max([LONGEST_RUN, *(pattern.depth for pattern in patterns)])
    sizes = range(min(len(pile), longest), 0, -1)
    runs = [*(pile[-size:] for size in sizes), *((pile[0], *pile[-size:]) for size in sizes[1:])]
    return next(filter(plays_alike, runs), pile[-longest:])
