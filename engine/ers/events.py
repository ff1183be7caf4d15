"""What can happen in a pile game."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from ...common.limits import Entries, Items, Prose
from ..cards import FACE_DOWN, Card
from ..events import Event, MoodChange, PublicEvent, Seat
from .patterns import PatternName

BLIND_MS: Final = 120
"""The time under which a slap is a guess, since nobody sees a card and slaps it so fast."""
LIFT_MS: Final = 250
"""How long a hand must be up before it can come down again."""
PHOTO_FINISH_MS: Final = 20
"""The widest margin of a race that is called close."""

Outcome = Literal["won", "late", "false"]
Penalty = Literal["burn", "burn_top", "pay", "strike", "hand"]


class Deal(Event, frozen=True, tag="deal"):
    leader: Seat
    hands: Entries[Seat, Items[Card]]
    """Each seat's cards, top card first."""
    moods: Items[MoodChange] = ()

    def seen_by(self, seat: Seat | None) -> Event:
        return replace(self, hands={s: (FACE_DOWN,) * len(hand) for s, hand in self.hands.items()})


class Miss(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """Why a bot did not slap a pattern."""

    seat: Seat
    why: Prose
    aimed_at: int | None = None
    """The number of an earlier flip, whose slap has since come to nothing. None is this flip."""


class Flip(Event, frozen=True, tag="flip"):
    number: int
    """Its place among all the flips of the game, from 1."""
    seat: Seat
    card: Card
    pattern: PatternName | None = None
    missed: Items[Miss] = ()

    def seen_by(self, seat: Seat | None) -> "Flip":
        # The misses would tell a player who is still in the race, and can name a remembered card.
        return replace(self, missed=()) if self.missed else self


class Slap(Event, frozen=True, tag="slap"):
    seat: Seat
    aimed_at: int
    """The number of the flip that was slapped."""
    reaction_ms: int
    outcome: Outcome
    pattern: PatternName | None = None
    coin_toss: bool = False
    """Whether it tied with another slap, and won the toss."""
    penalty: Penalty | None = None
    cards: Items[Card] = ()
    """The cards burned or paid."""
    to: Seat | None = None
    """Who was paid."""
    why: Prose = ""
    moods: Items[MoodChange] = ()
    untimed: bool = False
    """Whether it was made at a real table, so that its times only keep the events in order."""

    def seen_by(self, seat: Seat | None) -> "Slap":
        # A bot's reason can name a card that it remembers.
        return replace(self, why="") if self.why else self

    @property
    def blind(self) -> bool:
        return self.reaction_ms < BLIND_MS and not self.untimed

    @property
    def is_reaction(self) -> bool:
        """Whether its time shows how fast its player is."""
        return not (self.blind or self.untimed)


class Take(PublicEvent, frozen=True, tag="take"):
    seat: Seat
    count: int
    by: Literal["slap", "challenge", "last_flip"]
    moods: Items[MoodChange] = ()


class Shuffle(Event, frozen=True, tag="shuffle"):
    seat: Seat
    hand: Items[Card]

    def seen_by(self, seat: Seat | None) -> Event:
        return replace(self, hand=(FACE_DOWN,) * len(self.hand))


class Pause(PublicEvent, frozen=True, tag="pause"):
    """Play stopped. No card flipped so far can be slapped any more."""
