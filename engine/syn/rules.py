"""The house rules of Screw Your Neighbor. Their defaults are in config.yaml."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from ..cards import KING, Card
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
        if self.ties == "safe":
            ranks = [card.rank for card in cards.values()]
            cards = {seat: card for seat, card in cards.items() if ranks.count(card.rank) == 1}
        losers: tuple[Seat, ...] = ()
        lowest = KING + 1
        for seat, card in cards.items():
            if card.rank < lowest:
                losers, lowest = (seat,), card.rank
            elif card.rank == lowest and self.ties == "all":
                losers += (seat,)
        return losers
