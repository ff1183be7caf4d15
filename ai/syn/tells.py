"""How a bot gives its card away in Screw Your Neighbor, and how it reads its neighbor."""

from collections.abc import Callable
from typing import Final

from ...engine.cards import Card
from ...engine.chance import Chance
from ...engine.events import Seat
from ...engine.syn.events import HIGH_FROM, LOW_UP_TO, Shows, Tell, high_or_low
from ...engine.syn.match import Choice
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ..face import Mannerisms
from ..sums import rate_in_mood
from .style import SynStyle

IDLE_RATE: Final = 0.15
"""How often a bot with tells does something that means nothing, when it shows none."""
USUAL: Final = Mannerisms(high=("sits up",), low=("sighs",))
"""The gestures of a bot that has tells but no mannerisms of its own."""
_OPPOSITE: Final[dict[Shows, Shows]] = {"high": "low", "low": "high"}


def follows(shows: Shows | None, rank: int, rules: SynRules) -> bool | None:
    """Whether to swap this rank with a neighbor who shows that. None if it settles nothing."""
    if shows == "high" and rules.value(rank) < HIGH_FROM:
        return True
    return False if shows == "low" and rank != rules.ranks[0] else None


def is_read(view: SynView, swapped: bool) -> bool:
    """Whether a tell at the table points to this move, by the seat on turn."""
    rank = view.holding.rank
    is_middling = view.rules.value(rank) > LOW_UP_TO
    for seat, tell in view.tells.items():
        if seat == view.target and follows(tell.shows, rank, view.rules) == swapped:
            return True
        # Whoever has a low card, a middling one is safe to keep.
        if seat != view.seat and tell.shows == "low" and is_middling and not swapped:
            return True
    return False


class BotManner:
    """A bot's tells and its reading of others'. It has its own chance, so no other draw changes."""

    def __init__(
        self,
        style: SynStyle,
        mannerisms: Callable[[], Mannerisms],
        rules: SynRules,
        seat: Seat,
        chance: Chance,
    ) -> None:
        self._usual = style
        self._mannerisms = mannerisms
        self._rules = rules
        self._seat = seat
        self._chance = chance
        self.set_mood("", style)

    def set_mood(self, name: str, style: SynStyle) -> None:
        self._mood, self._style = name, style
        self.think_ms = style.think_ms
        self.reads = style.reads_tells > 0

    def shows(self, look: str, card: Card) -> Shows | None:
        """What the bot gives away on seeing a card. `look` names this one sight of it."""
        rate = self._style.tell_rate
        if not rate or not (truth := high_or_low(card, self._rules)):
            return None
        luck = self._chance.fraction(f"seat {self._seat} {look} tell")
        if luck >= rate:
            return None
        return _OPPOSITE[truth] if luck < rate * self._style.bluff_rate else truth

    def tell(self, look: str, card: Card) -> Tell | None:
        if not self._style.tell_rate:
            return None
        shows = self.shows(look, card)
        luck = self._chance.fraction(f"seat {self._seat} {look} gesture")
        if shows:
            gestures = getattr(self._mannerisms(), shows) or getattr(USUAL, shows)
            return Tell(self._seat, gestures[int(luck * len(gestures))], shows)
        if luck < IDLE_RATE and (gestures := self._mannerisms().idle):
            return Tell(self._seat, gestures[int(luck / IDLE_RATE * len(gestures))])
        return None

    def read(self, choice: Choice, round_number: int, holding: Card, shows: Shows) -> Choice:
        swap = follows(shows, holding.rank, self._rules)
        if swap is None or swap == choice.swap:
            return choice
        luck = self._chance.fraction(f"seat {self._seat} round {round_number} reads tell")
        if luck >= self._style.reads_tells:
            return choice
        usual, now = self._usual.reads_tells, self._style.reads_tells
        rate = rate_in_mood("reads_tells", usual, self._mood, now)
        return Choice(swap, f"read the next seat's card as {shows}: {rate}")
