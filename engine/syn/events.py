"""What can happen in Screw Your Neighbor."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from ...common.limits import Entries, Items, Prose
from ..cards import Card
from ..events import Event, MoodChange, PublicEvent, Seat
from .rules import SynRules

HIGH_FROM: Final = 10
LOW_UP_TO: Final = 4

Shows = Literal["high", "low"]


class Tell(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """What a bot does as it looks at a new card. Everyone sees it."""

    seat: Seat
    how: Prose
    """The words that follow its name, such as "whistles"."""
    shows: Shows | None = None
    """What that suggests, which may be a bluff. None for an idle gesture."""


def high_or_low(card: Card, rules: SynRules) -> Shows | None:
    """Whether a card is high or low, or None if it is neither."""
    value = rules.value(card.rank)
    return "high" if value >= HIGH_FROM else "low" if value <= LOW_UP_TO else None


class Deal(Event, frozen=True, tag="deal"):
    round: int
    dealer: Seat
    cards: Entries[Seat, Card]
    deck: Card | None
    """The card that the dealer would cut."""
    tells: Items[Tell] = ()
    moods: Items[MoodChange] = ()

    def seen_by(self, seat: Seat | None) -> Event:
        own = {holder: card for holder, card in self.cards.items() if holder == seat}
        return replace(self, cards=own, deck=None)


class Decision(Event, frozen=True):
    seat: Seat

    def seen_by(self, seat: Seat | None) -> Event:
        # A bot's reason names its card.
        return replace(self, why="")


class Keep(Decision, frozen=True, tag="stand"):
    why: Prose = ""


class Swap(Decision, frozen=True, tag="swap"):
    target: Seat
    blocked: bool = False
    why: Prose = ""
    tells: Items[Tell] = ()
    past: Items[Seat] = ()
    """Who blocked it on its way to the target."""


class Cut(Decision, frozen=True, tag="cut"):
    refused: bool = False
    why: Prose = ""
    tells: Items[Tell] = ()
    fined: bool = False
    """Whether the card costs the dealer a life."""


class Reveal(PublicEvent, frozen=True, tag="reveal"):
    cards: Entries[Seat, Card]
    losers: Items[Seat]
    """Who lost a life."""
    wipeout: bool = False
    """Whether every living seat lost the round on its last life."""
    bus: Items[Seat] = ()
    """The losers who would have gone out, and ride the bus instead."""
