"""What can happen in Screw Your Neighbor."""

from msgspec.structs import replace

from ..cards import Card
from ..events import Event, PublicEvent, Seat


class Deal(Event, frozen=True, tag="deal"):
    round: int
    dealer: Seat
    cards: dict[Seat, Card]
    deck: Card | None
    """The card that the dealer would cut."""

    def seen_by(self, seat: Seat | None) -> Event:
        own = {holder: card for holder, card in self.cards.items() if holder == seat}
        return replace(self, cards=own, deck=None)


class Decision(Event, frozen=True):
    seat: Seat

    def seen_by(self, seat: Seat | None) -> Event:
        # A bot's reason names its card.
        return replace(self, why="")


class Keep(Decision, frozen=True, tag="stand"):
    why: str = ""


class Swap(Decision, frozen=True, tag="swap"):
    target: Seat
    blocked: bool = False
    why: str = ""


class Cut(Decision, frozen=True, tag="cut"):
    refused: bool = False
    why: str = ""


class Reveal(PublicEvent, frozen=True, tag="reveal"):
    cards: dict[Seat, Card]
    losers: tuple[Seat, ...]
    """Who lost a life."""
    wipeout: bool = False
    """Every living seat held a losing card on its last life."""
