"""The cards that got away from each seat in a pile game, and why."""

from typing import NamedTuple

from ..engine.cards import Card
from ..engine.ers.patterns import PatternName
from ..engine.ers.rules import ErsRules
from ..engine.events import Seat
from ..replays.replay import Replay
from .sightings import Sighting, Verdict, sightings_in


class Loss(NamedTuple):
    kind: Verdict
    event: int
    pile: tuple[Card, ...]
    pattern: PatternName | None
    cards: int
    """The pile that a slap would have won, or the cards that a false one cost."""
    late_by: int | None
    """In ms, for a race in which the seat did slap."""

    @property
    def is_mistake(self) -> bool:
        return self.kind != "beaten"


def losses_in(replay: Replay[ErsRules]) -> dict[Seat, list[Loss]]:
    losses: dict[Seat, list[Loss]] = {seat: [] for seat in replay.header.names}
    for card in sightings_in(replay, list(losses)):
        if card.verdict and card.verdict != "won":
            cards = len(card.slap.cards) if card.slap and card.verdict == "false" else card.stake
            losses[card.seat].append(
                Loss(card.verdict, card.event, card.pile, card.flip.pattern, cards, _late_by(card))
            )
    return losses


def _late_by(card: Sighting) -> int | None:
    if card.verdict == "beaten" and card.slap and card.ending:
        return max(0, card.slap.t - card.ending.t)
    return None
