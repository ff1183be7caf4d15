"""Bots for Screw Your Neighbor."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import floor
from typing import Final

from msgspec import Struct

from ...common.text.words import chance_in_words
from ...engine.cards import KING, RANK_NAMES, Card
from ...engine.chance import Chance
from ...engine.events import Event, Seat
from ...engine.syn.events import Reveal, Swap
from ...engine.syn.match import Choice, Manner, SynBot
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ..level import Level
from .estimate import estimated_risks
from .odds import Odds, has_odds, swap_chance
from .style import SynStyle

HUMAN_SIZED_RANKS: Final = 2
"""A threshold bot's mistakes are about cards this close to its limit."""
HUMAN_SIZED_COST: Final = 0.25
"""A solver bot's mistakes cost at most this much of a life."""


class Grudge:
    """Blames a lost life on the other end of the seat's last swap in that round."""

    def __init__(self, seat: Seat) -> None:
        self.enemy: Seat | None = None
        self._seat = seat
        self._suspect: Seat | None = None

    def observe(self, event: Event) -> None:
        if isinstance(event, Swap) and self._seat in (event.seat, event.target):
            self._suspect = event.target if event.seat == self._seat else event.seat
        elif isinstance(event, Reveal):
            if self._seat in event.losers and self._suspect:
                self.enemy = self._suspect
            self._suspect = None


class _Limit(Struct, frozen=True):
    """A swap limit, and what it makes of each rank."""

    choices: dict[int, Choice]
    mistakes: dict[int, Choice]
    """The wrong choice, for the ranks that are close enough to be misjudged."""


@cache
def _limit_at(limit: int, mood: str, rules: SynRules) -> _Limit:
    choices, mistakes = {}, {}
    for rank, name in RANK_NAMES.items():
        value = rules.value(rank)
        swap = value <= limit
        why = "never swaps"
        if value > KING:
            why = "the Ace is high"
        elif limit >= rules.ranks[0]:
            why = f"{name} is {'at or below' if swap else 'above'} {RANK_NAMES[limit]}"
        choices[rank] = Choice(swap, f"{why}, {mood}" if mood else why)
        if limit - HUMAN_SIZED_RANKS < value <= min(limit + HUMAN_SIZED_RANKS, KING):
            mistakes[rank] = Choice(not swap, f"misjudged it: {why}")
    return _Limit(choices, mistakes)


def _limit_in(
    style: SynStyle, rules: SynRules, place: int, seats: int, last_life: bool, at_enemy: bool
) -> _Limit:
    moods = []
    limit = style.swap_at_or_below + style.seat_shift * place
    limit += style.table_shift * (4 - seats)
    if place == seats - 1:
        limit += style.dealer_shift
    elif at_enemy:
        limit += style.grudge_shift
        moods.append("with a grudge")
    if style.last_life_shift and last_life:
        limit += style.last_life_shift
        moods.append("on the last life")
    return _limit_at(max(0, min(KING, floor(limit + 0.5))), " and ".join(moods), rules)


@lru_cache(maxsize=64)
def _limits_of(style: SynStyle, rules: SynRules) -> Callable[[int, int, bool, bool], _Limit]:
    """A style's limits, cached across games, as few situations come up twice in one."""
    return cache(partial(_limit_in, style, rules))


class SynPlayer:
    """What every strategy shares: its luck, its mistakes and its whims."""

    manner: Manner | None = None

    def __init__(
        self, style: SynStyle, level: Level, rules: SynRules, seat: Seat, chance: Chance
    ) -> None:
        self._style = style
        self._rules = rules
        self._seat = seat
        self._chance = chance
        self._mistake_rate = style.fallibility * level.mistake_rate

    def _happens(self, what: str, round_number: int, rate: float) -> bool:
        if not 0 < rate < 1:
            return rate == 1
        return self._chance.fraction(f"seat {self._seat} round {round_number} {what}") < rate

    def _or_whim(self, choice: Choice, round_number: int, holding: Card) -> Choice:
        has_whim = self._happens("whim", round_number, self._style.whim_rate)
        if has_whim and holding.rank != self._rules.ranks[-1]:
            return Choice(not choice.swap, f"on a whim, though {choice.why}")
        return choice


class CoinPlayer(SynPlayer):
    def choose(self, view: SynView) -> Choice:
        return Choice(self._happens("toss", view.round, 0.5), "tossed a coin")


class SolverPlayer(SynPlayer):
    def choose(self, view: SynView) -> Choice:
        is_solved = has_odds(view)
        odds = Odds.of(view) if is_solved else Odds(*estimated_risks(view))
        why = (
            f"{view.holding.rank_name} loses{' the game' if odds.stake == 'game' else ''}"
            f" {chance_in_words(odds.swap)} by {'swapping' if view.target else 'cutting'},"
            f" {chance_in_words(odds.keep)} by keeping"
        )
        if is_solved:
            choice = Choice(self._happens("mix", view.round, swap_chance(view)), why)
        else:
            why = f"by a rough estimate, {why}"
            choice = Choice(odds.swap_is_best, why)
        # In a large round every risk is smaller, and so is a plausible mistake.
        scale = odds.worth_of_a_life if is_solved else self._rules.usual_seats / len(view.order)
        is_human_sized = 0 < abs(odds.keep - odds.swap) <= HUMAN_SIZED_COST * scale
        may_misjudge = is_human_sized and self._rules.value(view.holding.rank) <= KING
        if may_misjudge and self._happens("mistake", view.round, self._mistake_rate):
            choice = Choice(not choice.swap, f"misjudged it: {why}")
        return self._or_whim(choice, view.round, view.holding)


class ThresholdPlayer(SynPlayer):
    def __init__(
        self, style: SynStyle, level: Level, rules: SynRules, seat: Seat, chance: Chance
    ) -> None:
        super().__init__(style, level, rules, seat, chance)
        self._limits = _limits_of(style, rules)
        self._values = rules.values
        self._enemy: Seat | None = None

    def choose(self, view: SynView) -> Choice:
        assert view.dealt
        place, lives = len(view.history), view.lives[self._seat]
        return self.glance(view.round, view.order, place, lives, view.dealt, view.holding)

    def glance(
        self,
        round_number: int,
        order: tuple[Seat, ...],
        place: int,
        lives: int,
        dealt: Card,
        holding: Card,
    ) -> Choice:
        style, rank = self._style, holding.rank
        got_higher = holding is not dealt and self._values[rank] > self._values[dealt.rank]
        if got_higher and self._happens("read", round_number, style.reads_swaps):
            return Choice(False, f"{holding.rank_name} beats the {dealt.rank_name} handed over")
        faces_enemy = self._enemy is not None and order[place + 1 : place + 2] == (self._enemy,)
        limit = self._limits(place, len(order), lives == 1, faces_enemy)
        if rank in limit.mistakes and self._happens("mistake", round_number, self._mistake_rate):
            choice = limit.mistakes[rank]
        else:
            choice = limit.choices[rank]
        return self._or_whim(choice, round_number, holding) if style.whim_rate else choice


class GrudgingPlayer(ThresholdPlayer):
    def __init__(
        self, style: SynStyle, level: Level, rules: SynRules, seat: Seat, chance: Chance
    ) -> None:
        super().__init__(style, level, rules, seat, chance)
        self._grudge = Grudge(seat)

    def observe(self, event: Event) -> None:
        self._grudge.observe(event)
        self._enemy = self._grudge.enemy


def make(style: SynStyle, level: Level, rules: SynRules, seat: Seat, chance: Chance) -> SynBot:
    if style.strategy == "coin":
        return CoinPlayer(style, level, rules, seat, chance)
    if style.strategy == "solver":
        return SolverPlayer(style, level, rules, seat, chance)
    kind = GrudgingPlayer if style.grudge_shift else ThresholdPlayer
    return kind(style, level, rules, seat, chance)
