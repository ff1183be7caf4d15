"""The cards that got away from each seat in a pile game, and why."""

from collections.abc import Container
from typing import Any, NamedTuple

from ...engine.cards import Card
from ...engine.ers.events import Flip, Miss, Slap
from ...engine.ers.patterns import PatternName
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ..cursor import Cursor
from ..replay import Replay
from .sightings import Sighting, Verdict, sightings_in


class Loss(NamedTuple):
    """One pattern that a seat missed or was beaten to, or one false slap."""

    kind: Verdict
    event: int
    pile: tuple[Card, ...]
    pattern: PatternName | None
    cards: int
    """What a slap would have won, or a false one cost. A pile taken anyway counts as 0."""
    late_by: int | None
    """How many ms too late the seat slapped, if it did and was timed."""
    slapped: bool
    gone_ms: int | None
    """How long the card lay on top, unless it was at a real table, where nobody timed it."""

    @property
    def is_mistake(self) -> bool:
        return self.kind != "beaten"

    @property
    def is_lost_race(self) -> bool:
        """Whether the seat slapped too late. At a real table, that is assumed if it was beaten."""
        return self.kind == "beaten" and (self.slapped or self.gone_ms is None)

    @property
    def was_left(self) -> bool:
        """Whether it is a pattern that the seat did not go for, with fair time or without."""
        return self.kind != "false" and not self.is_lost_race


def losses_in(replay: Replay[ErsRules]) -> dict[Seat, list[Loss]]:
    losses: dict[Seat, list[Loss]] = {seat: [] for seat in replay.header.names}
    counted: dict[object, int] = {}
    for card in sightings_in(replay):
        if not card.verdict or card.verdict == "won":
            continue
        if card.verdict == "false":
            cards = _penalty(card)
        else:
            # A pile counts once, so a second such loss adds only the cards laid since the first.
            same_way = card.seat, card.trick, card.slap is None
            cards = 0 if card.took_pile else card.stake - counted.get(same_way, 0)
            counted[same_way] = card.stake
        losses[card.seat].append(
            Loss(
                kind=card.verdict,
                event=card.event,
                pile=card.pile,
                pattern=card.flip.pattern,
                cards=cards,
                late_by=_late_by(card),
                slapped=card.slap is not None,
                gone_ms=card.gone_ms,
            )
        )
    return losses


def mistakes_by_step(cursor: Cursor, seats: Container[Seat]) -> dict[int, list[Seat]]:
    """Which of these seats went wrong, at each step where one did."""
    replay: Replay[Any] = cursor.replay
    mistakes: dict[int, list[Seat]] = {}
    for seat, losses in losses_in(replay).items():
        for loss in losses:
            if loss.is_mistake and seat in seats:
                mistakes.setdefault(cursor.step_of(loss.event), []).append(seat)
    return mistakes


def races_in(replay: Replay) -> dict[int, list[Slap]]:
    """The slaps at each flip that drew any, by its number."""
    races: dict[int, list[Slap]] = {}
    for slap in replay.every(Slap):
        races.setdefault(slap.aimed_at, []).append(slap)
    return races


def misses_in(replay: Replay) -> dict[int, list[Miss]]:
    """Why bots did not slap each flip that some of them missed, by its number."""
    misses: dict[int, list[Miss]] = {}
    for flip in replay.every(Flip):
        for miss in flip.missed:
            misses.setdefault(miss.aimed_at or flip.number, []).append(miss)
    return misses


def _penalty(card: Sighting) -> int:
    assert card.slap
    burned_and_won_back = card.took_pile and card.slap.to is None
    return 0 if burned_and_won_back else len(card.slap.cards)


def _late_by(card: Sighting) -> int | None:
    if card.verdict == "beaten" and card.slap and card.ending and card.gone_ms is not None:
        return max(0, card.slap.t - card.ending.t)
    return None
