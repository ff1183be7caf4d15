"""A table of Screw Your Neighbor, as one seat knows it."""

from typing import Final, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..cards import Card
from ..events import End, Seat
from .events import Reveal, Tell
from .rules import SynRules

KEPT: Final = "stand"
"""What replays, plug-ins and the solver's JSON call keeping a card."""
Play = Literal["stand", "swap", "blocked", "passed", "cut", "refused", "fined"]
"""How a turn looked to the table.

`passed` is the turn of a seat that blocked a swap, under the rule that sends the swap on.
`refused` and `fined` are cuts that met the card that blocks.
"""


class Turn(NamedTuple):
    seat: Seat
    play: Play
    other: Seat | None
    """Whom a swap was with, or who stopped it."""
    past: tuple[Seat, ...]
    """Who blocked it on its way there."""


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
    """The blocking cards that everyone has seen this round."""
    dealt_kings: tuple[int, ...]
    """The indexes in `order` of the seats that were dealt a blocking card face up."""
    deck: Card | None
    """The deck's top card, if it is known and still there."""
    reveal: Reveal | None
    result: End | None
    tells: dict[Seat, Tell] = {}
    """What each bot did as it looked at the card that it holds now."""
    resigned: tuple[Seat, ...] = ()
    """The seats that have resigned. Their cards stay in the round until the showdown."""
    just_resigned: Seat | None = None
    """Whose resignation is the latest move."""
    riders: tuple[Seat, ...] = ()
    """Who got on the bus. It comes once in a game."""
    moods: dict[Seat, str] = {}

    @property
    def rules_to_come(self) -> SynRules:
        """The rules for the rest of the game: without the bus, once it has gone."""
        return replace(self.rules, bus=False) if self.riders else self.rules

    @property
    def turns(self) -> list[Turn]:
        """The choices made so far this round."""
        turns: list[Turn] = []
        for place, play in enumerate(self.history):
            if play == "passed":
                continue
            reach = place + 1
            while self.history[reach : reach + 1] == ("passed",):
                reach += 1
            met = self.order[place + 1 : reach + 1] if play in ("swap", "blocked") else ()
            turns.append(Turn(self.order[place], play, met[-1] if met else None, met[:-1]))
        return turns

    @property
    def latest(self) -> Turn | None:
        return self.turns[-1] if self.history else None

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
        later = self.order[len(self.history) + 1 :]
        if self.rules.block == "passes":
            later = (*(seat for seat in later[:-1] if not self.shows_blocker(seat)), *later[-1:])
        return later[0] if later else None

    def shows_blocker(self, seat: Seat | None) -> bool:
        return seat in self.cards and self.cards[seat] in self.shown

    def trail(self, seat: Seat) -> tuple[Seat | None, ...]:
        """Everyone who has held the card that `seat` holds now, in order. None is the deck."""
        trails: dict[Seat, tuple[Seat | None, ...]] = {each: (each,) for each in self.order}
        for mover, play, other, _ in self.turns:
            if play == "swap" and other:
                trails[mover], trails[other] = (*trails[other], mover), (*trails[mover], other)
            elif play in ("cut", "fined"):
                trails[mover] = (None, mover)
        return trails[seat]
