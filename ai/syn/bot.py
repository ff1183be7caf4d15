"""Bots for Screw Your Neighbor."""

from math import floor
from typing import Final

from msgspec.structs import asdict

from ...engine.cards import KING, RANK_NAMES
from ...engine.chance import Chance
from ...engine.events import Event, Seat
from ...engine.syn.events import Reveal, Swap
from ...engine.syn.match import Choice
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ...words import chance_in_words
from ..level import Level
from .odds import Odds, swap_chance
from .style import SynStyle

HUMAN_SIZED_RANKS: Final = 2
"""A threshold bot's mistakes are about cards this close to its limit."""
HUMAN_SIZED_COST: Final = 0.25
"""A solver bot's mistakes cost at most this much of a life."""


def _plain_choice(rank: int, limit: int) -> Choice:
    if not limit:
        return Choice(False, "never swaps")
    relation = "at or below" if rank <= limit else "above"
    return Choice(rank <= limit, f"{RANK_NAMES[rank]} is {relation} {RANK_NAMES[limit]}")


_PLAIN_CHOICES: Final = [
    {rank: _plain_choice(rank, limit) for rank in RANK_NAMES} for limit in range(KING + 1)
]


_PLAIN_SETTINGS: Final = ("strategy", "swap_at_or_below", "fallibility")


class SynPlayer:
    def __init__(self, style: SynStyle, level: Level, seat: Seat, chance: Chance) -> None:
        self._style = style
        self._seat = seat
        self._chance = chance
        self._mistake_rate = style.fallibility * level.mistake_rate
        self._round = 0
        self._enemy: Seat | None = None
        # With every other setting at zero it only compares a rank, which is much quicker.
        quirks = (value for key, value in asdict(style).items() if key not in _PLAIN_SETTINGS)
        self._plain = style.strategy == "threshold" and not self._mistake_rate and not any(quirks)

    def choose(self, view: SynView) -> Choice:
        style = self._style
        if self._plain:
            return _PLAIN_CHOICES[style.swap_at_or_below][view.cards[self._seat].rank]
        self._round = view.round
        if style.strategy == "coin":
            return Choice(self._happens("toss", 0.5), "tossed a coin")
        if style.strategy == "solver":
            choice = self._by_solution(view)
        elif style.reads_swaps and (safe := self._read_the_swap(view)):
            return safe
        else:
            choice = self._by_threshold(view)
        if style.whim_rate and view.holding.rank != KING and self._happens("whim", style.whim_rate):
            return Choice(not choice.swap, f"on a whim, though {choice.why}")
        return choice

    def _happens(self, what: str, rate: float) -> bool:
        if rate in (0, 1):
            return bool(rate)
        return self._chance.fraction(f"seat {self._seat} round {self._round} {what}") < rate

    def _read_the_swap(self, view: SynView) -> Choice | None:
        handed_over = view.dealt
        if (
            handed_over
            and view.holding.rank > handed_over.rank
            and self._happens("read", self._style.reads_swaps)
        ):
            return Choice(
                False, f"{view.holding.rank_name} beats the {handed_over.rank_name} handed over"
            )
        return None

    def _by_threshold(self, view: SynView) -> Choice:
        rank = view.cards[self._seat].rank
        limit, mood = self._limit(view)
        choice = _PLAIN_CHOICES[limit][rank]
        if self._mistake_rate:
            close = limit - HUMAN_SIZED_RANKS < rank <= limit + HUMAN_SIZED_RANKS
            if close and self._happens("mistake", self._mistake_rate):
                return Choice(not choice.swap, f"misjudged it: {choice.why}")
        return Choice(choice.swap, f"{choice.why}, {mood}") if mood else choice

    def _limit(self, view: SynView) -> tuple[int, str]:
        style, moods = self._style, []
        limit = style.swap_at_or_below + style.seat_shift * len(view.history)
        limit += style.table_shift * (4 - len(view.order))
        if view.target is None:
            limit += style.dealer_shift
        elif view.target == self._enemy:
            limit += style.grudge_shift
            moods.append("with a grudge")
        if style.last_life_shift and view.lives[self._seat] == 1:
            limit += style.last_life_shift
            moods.append("on the last life")
        return max(0, min(KING, floor(limit + 0.5))), " and ".join(moods)

    def _by_solution(self, view: SynView) -> Choice:
        odds = Odds.of(view)
        why = (
            f"{view.holding.rank_name} loses{' the game' if odds.stake == 'game' else ''}"
            f" {chance_in_words(odds.swap)} by {'swapping' if view.target else 'cutting'},"
            f" {chance_in_words(odds.stand)} by keeping"
        )
        swaps = self._happens("mix", swap_chance(view))
        is_human_sized = 0 < abs(odds.stand - odds.swap) <= HUMAN_SIZED_COST * odds.worth_of_a_life
        if is_human_sized and self._happens("mistake", self._mistake_rate):
            return Choice(not swaps, f"misjudged it: {why}")
        return Choice(swaps, why)


class GrudgingSynPlayer(SynPlayer):
    """Blames a lost life on whoever was at the other end of its last swap that round."""

    _suspect: Seat | None = None

    def observe(self, event: Event) -> None:
        if isinstance(event, Swap) and self._seat in (event.seat, event.target):
            self._suspect = event.target if event.seat == self._seat else event.seat
        elif isinstance(event, Reveal):
            if self._seat in event.losers and self._suspect:
                self._enemy = self._suspect
            self._suspect = None


def make(style: SynStyle, level: Level, rules: SynRules, seat: Seat, chance: Chance) -> SynPlayer:
    kind = GrudgingSynPlayer if style.grudge_shift else SynPlayer
    return kind(style, level, seat, chance)
