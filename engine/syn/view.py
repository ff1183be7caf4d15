"""A table of Screw Your Neighbor, as one seat knows it."""

from typing import Final, Literal

from msgspec import Struct

from ..cards import Card
from ..events import End, Seat
from .events import Reveal, Tell
from .rules import SynRules

KEPT: Final = "stand"
"""What replays, plug-ins and the solver's JSON call keeping a card."""
Play = Literal["stand", "swap", "blocked", "cut", "refused"]
"""How a turn looked to the table. `refused` is a cut that met a King."""


class SynView(Struct, frozen=True, gc=False):
    seat: Seat | None
    """Whose view this is. None for an onlooker, or with all cards open."""
    rules: SynRules
    round: int
    lives: dict[Seat, int]
    order: tuple[Seat, ...]
    """The seats in this round, in acting order. The dealer is last."""
    turn: Seat | None
    history: tuple[Play, ...]
    """The turns taken so far, matching `order`."""
    cards: dict[Seat, Card]
    """Who holds what now, for the cards that this seat has seen."""
    dealt: Card | None
    """The card that this seat was dealt."""
    shown: tuple[Card, ...]
    """The Kings that everyone has seen this round."""
    dealt_kings: tuple[int, ...]
    """The indexes in `order` of the seats that were dealt a King face up."""
    deck: Card | None
    """The deck's top card, if it is known and still there."""
    reveal: Reveal | None
    result: End | None
    tells: dict[Seat, Tell] = {}
    """What each bot did as it looked at the card that it holds now."""
    resigned: tuple[Seat, ...] = ()
    """They cannot win. A card that one of them holds stays in the round until the showdown."""
    just_resigned: Seat | None = None
    """Whose resignation is the latest move."""

    @property
    def dealer(self) -> Seat | None:
        return self.order[-1] if self.order else None

    @property
    def holding(self) -> Card:
        """This seat's card. Only a seat in the round has one."""
        assert self.seat is not None
        return self.cards[self.seat]

    @property
    def target(self) -> Seat | None:
        """Whom the seat on turn would swap with. None for the dealer, who cuts."""
        place = len(self.history) + 1
        return self.order[place] if place < len(self.order) else None

    def trail(self, seat: Seat) -> tuple[Seat | None, ...]:
        """Everyone who has held the card that `seat` holds now, in order. None is the deck."""
        trails: dict[Seat, tuple[Seat | None, ...]] = {each: (each,) for each in self.order}
        for place, play in enumerate(self.history):
            mover = self.order[place]
            if play == "swap":
                other = self.order[place + 1]
                trails[mover], trails[other] = (*trails[other], mover), (*trails[mover], other)
            elif play == "cut":
                trails[mover] = (None, mover)
        return trails[seat]
