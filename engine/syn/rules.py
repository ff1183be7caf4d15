"""The house rules of Screw Your Neighbor. Their defaults are in config.yaml."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from ..cards import Card
from ..events import Seat


class SynRules(Struct, frozen=True, forbid_unknown_fields=True):
    SEATS: ClassVar[range] = range(2, 7)

    lives: Annotated[int, Meta(ge=1, le=9)]
    deck_king: Literal["keep", "refuse"]
    ties: Literal["all", "first", "safe"]
    wipeout: Literal["replay", "share"]
    kings_shown: Literal["on_block", "at_deal"]

    def losers(self, cards: Mapping[Seat, Card]) -> tuple[Seat, ...]:
        """Who holds a losing card. `cards` is in acting order."""
        ranks = [card.rank for card in cards.values()]
        if self.ties == "safe":
            ranks = [rank for rank in ranks if ranks.count(rank) == 1]
            if not ranks:
                return ()
        lowest = min(ranks)
        losers = tuple([seat for seat, card in cards.items() if card.rank == lowest])
        return losers[:1] if self.ties == "first" else losers
