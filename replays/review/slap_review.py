"""The review of a pile game: how each seat slapped, and where the cards went."""

from dataclasses import dataclass

from ...engine.ers.events import Take
from ...engine.ers.game import ErsGame
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ..replay import Replay
from .lost_piles import Loss, losses_in
from .slap_stats import SlapStats, slap_stats
from .turning_points import TurningPoint, turning_points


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
    takes = [event for event in replay.events if isinstance(event, Take)]
    winners = replay.result.winners if replay.result else ()
    points = turning_points([counts for _, counts in cards], takes, winners)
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
