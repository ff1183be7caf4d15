"""The game once two seats are left, solved for winning it rather than for each round.

It takes about a millisecond for each count of lives, so nothing is stored.
"""

from functools import cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from ....engine.cards import KING, RANKS
from ....engine.syn.rules import SynRules
from ....engine.syn.view import KEPT
from .chart import ALWAYS, NEVER, Chart, Sight
from .duel import LOSERS, Duel, Losers, Pair, expected_price
from .situation import History, Situation

Lives = tuple[int, int]
"""The lives of the first seat and of the dealer."""

_SETTLED: Final = 1e-9
_MOST_LAPS: Final = 30


class Risk(NamedTuple):
    game: float
    """The chance of not winning. A shared win is a win."""
    life: float


class Ending:
    """One round of the two-seat ending, solved."""

    def __init__(self, rules: SynRules, lives: Lives, if_replayed: Pair) -> None:
        """`if_replayed` is each place's chance of losing the game, if no life is lost."""
        self._rules, self._lives = rules, lives
        self._prices = {
            losers: _after(rules, lives, losers) if self._cost(losers) else if_replayed
            for losers in LOSERS
        }
        self._duel = Duel(rules, self._prices)
        showdown = self._duel.showdown()
        self.loss = expected_price(showdown, self._prices)
        """Each place's chance of losing the game."""
        self.can_be_replayed = any(showdown[losers] and not self._cost(losers) for losers in LOSERS)
        self.swap_chance = self._duel.swap_chance
        self.risks = cache(self._risks)

    def worth_of_a_life(self, place: int) -> float:
        """What losing the round, not winning it, adds to this place's chance of losing."""
        return self._prices[(place,)][place] - self._prices[(1 - place,)][place]

    def _risks(self, situation: Situation) -> tuple[Risk, Risk]:
        """The risks of keeping and of swapping."""
        place = len(situation.history)

        def risk(swap: bool) -> Risk:
            showdown = self._duel.showdown_after(situation, swap)
            life = sum(p for losers, p in showdown.items() if place in self._cost(losers))
            return Risk(expected_price(showdown, self._prices)[place], life)

        return risk(False), risk(True)

    def _cost(self, losers: Losers) -> Losers:
        """The places that really lose a life."""
        wipeout = len(losers) == 2 and self._lives == (1, 1) and not self._rules.bus
        return () if wipeout and self._rules.wipeout == "replay" else losers

    @property
    def chart(self) -> Chart:
        def limit(history: History) -> int:
            situations = (Situation(history, (), rank, rank) for rank in RANKS if rank != KING)
            return sum(self.swap_chance(each) >= 0.5 for each in situations)

        limits: dict[Sight, dict[int, int]] = {
            "quiet": {0: limit(()), 1: limit((KEPT,))},
            "lower": {1: ALWAYS},
            "same": {1: limit(("swap",))},
            "higher": {1: NEVER},
        }
        return Chart(limits, cost=0)


def ending_for(rules: SynRules, lives: Lives) -> Ending:
    """The solved ending at these lives. Once the bus has gone, the `rules` must be without it."""
    return _both_ways(rules, min(lives), max(lives))[lives[0] > lives[1]]


@cache
def _both_ways(rules: SynRules, fewer: int, more: int) -> tuple[Ending, Ending]:
    """The endings with the fewer lives first and dealing. A replayed round links the two."""
    if_replayed = (0.5, 0.5)
    for _ in range(_MOST_LAPS):
        first = Ending(rules, (fewer, more), if_replayed)
        dealing = first if fewer == more else Ending(rules, (more, fewer), _passed(first.loss))
        guess, if_replayed = if_replayed, _passed(dealing.loss)
        change = max(abs(old - new) for old, new in zip(guess, if_replayed, strict=True))
        if change < _SETTLED or not first.can_be_replayed:
            break
    return first, dealing


def _after(rules: SynRules, lives: Lives, losers: Losers) -> Pair:
    first, dealer = lives[0] - (0 in losers), lives[1] - (1 in losers)
    if rules.bus and not (first and dealer):
        return _after(replace(rules, bus=False), (first or 1, dealer or 1), ())
    if first and dealer:
        return _passed(ending_for(rules, (dealer, first)).loss)
    return float(dealer > first), float(first > dealer)


def _passed(by_place: Pair) -> Pair:
    """The same figures after the deal has passed, and the seats have changed places."""
    return by_place[1], by_place[0]
