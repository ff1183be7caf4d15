"""Bots for Screw Your Neighbor."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Final

from msgspec import Struct

from ...common.text.words import chance_in_words
from ...engine.cards import KING, RANK_NAMES, Card
from ...engine.chance import Chance
from ...engine.events import Seat
from ...engine.syn.grudges import Grudges
from ...engine.syn.match import Choice
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ..face import Mannerisms
from ..level import Level
from ..sums import rate_in_mood, rate_in_steps
from .estimate import estimated_risks
from .limit import swap_limit
from .odds import Odds, has_odds, swap_chance
from .style import SynStyle
from .tells import BotManner

HUMAN_SIZED_RANKS: Final = 2
"""A threshold bot's mistakes are about cards this close to its limit."""
HUMAN_SIZED_COST: Final = 0.25
"""A solver bot's mistakes cost at most this much of a life."""


class _Limit(Struct, frozen=True):
    """A swap limit, and what it makes of each rank."""

    choices: dict[int, Choice]
    close_calls: frozenset[int]
    """The ranks that are close enough to be misjudged."""


@cache
def _limit_at(limit: int, sum_in_words: str, rules: SynRules) -> _Limit:
    choices, close_calls = {}, set()
    for rank, name in RANK_NAMES.items():
        value = rules.value(rank)
        swap = value <= limit
        why = "never swaps"
        if limit >= rules.ranks[0]:
            why = f"{name} is {'at or below' if swap else 'above'} {RANK_NAMES[limit]}"
        if sum_in_words:
            why += f": {sum_in_words}"
        if value > KING:
            why = "the Ace is high"
        choices[rank] = Choice(swap, why)
        if limit - HUMAN_SIZED_RANKS < value <= min(limit + HUMAN_SIZED_RANKS, KING):
            close_calls.add(rank)
    return _Limit(choices, frozenset(close_calls))


@lru_cache(maxsize=256)
def _limits_of(
    style: SynStyle, usual: int, mood: str, rules: SynRules
) -> Callable[[int, int, bool, bool], _Limit]:
    """A style's limits, cached across games, as few situations come up twice in one."""

    @cache
    def limit_in(place: int, seats: int, last_life: bool, at_enemy: bool) -> _Limit:
        limit = swap_limit(style, place, seats, last_life, at_enemy)
        return _limit_at(limit.rank, limit.in_words(usual, mood), rules)

    return limit_in


def _beats(holding: Card, dealt: Card) -> str:
    return f"{holding.rank_name} beats the {dealt.rank_name} handed over"


class SynPlayer:
    """Decides by its limit, the solver or a coin, with its mistakes and its whims."""

    def __init__(
        self,
        style: SynStyle,
        level: Level,
        rules: SynRules,
        seat: Seat,
        chance: Chance,
        in_moods: Sequence[SynStyle] = (),
        mannerisms: Callable[[], Mannerisms] = Mannerisms,
    ) -> None:
        """`in_moods` are the styles that its moods may give it."""
        self._usual = style
        self._level = level
        self._rules = rules
        self._values = rules.values
        self._seat = seat
        self._chance = chance
        self.manner = BotManner(style, mannerisms, rules, seat, chance)
        bears_grudges = any(each.grudge_shift for each in (style, *in_moods))
        self._grudges = Grudges() if bears_grudges else None
        self.observe = self._grudges.observe if self._grudges else None
        self.set_mood("", style)

    def set_mood(self, name: str, style: SynStyle) -> None:
        self._mood, self._style = name, style
        self._mistake_rate = style.fallibility * self._level.mistake_rate
        self._limits = _limits_of(style, self._usual.swap_at_or_below, name, self._rules)
        self.glance = self._by_limit if style.strategy == "threshold" else None
        self.manner.set_mood(name, style)

    def _rate(self, key: str) -> str:
        """One of its rates in words, with what its mood has made of it."""
        return rate_in_mood(key, getattr(self._usual, key), self._mood, getattr(self._style, key))

    def _by_strategy(self, why: str) -> str:
        is_usual = self._style.strategy == self._usual.strategy
        return why if is_usual else f"being {self._mood}, {why}"

    def choose(self, view: SynView) -> Choice:
        if self._style.strategy == "coin":
            return Choice(
                self._happens("toss", view.round, 0.5), self._by_strategy("tossed a coin")
            )
        if self._style.strategy == "solver":
            return self._by_solver(view)
        assert view.dealt
        place, lives = len(view.history), view.lives[self._seat]
        return self._by_limit(view.round, view.order, place, lives, view.dealt, view.holding)

    def _by_solver(self, view: SynView) -> Choice:
        is_solved = has_odds(view)
        odds = Odds.of(view) if is_solved else Odds(*estimated_risks(view))
        why = (
            f"{view.holding.rank_name} loses{' the game' if odds.stake == 'game' else ''}"
            f" {chance_in_words(odds.swap)} by {'swapping' if view.target else 'cutting'},"
            f" {chance_in_words(odds.keep)} by keeping"
        )
        if is_solved:
            swap = self._happens("mix", view.round, swap_chance(view))
            choice = Choice(swap, self._by_strategy(f"by the solver, {why}"))
        else:
            choice = Choice(odds.swap_is_best, self._by_strategy(f"by a rough estimate, {why}"))
        # In a large round every risk is smaller, and so is a plausible mistake.
        scale = odds.worth_of_a_life if is_solved else self._rules.usual_seats / len(view.order)
        is_human_sized = 0 < abs(odds.keep - odds.swap) <= HUMAN_SIZED_COST * scale
        may_misjudge = is_human_sized and self._rules.value(view.holding.rank) <= KING
        if may_misjudge and self._happens("mistake", view.round, self._mistake_rate):
            choice = self._misjudged(choice)
        return self._or_whim(choice, view.round, view.holding)

    def _by_limit(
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
            return Choice(False, f"{_beats(holding, dealt)}: {self._rate('reads_swaps')}")
        faces_enemy = self._grudges is not None and self._grudges.faces_enemy(self._seat, order)
        limit = self._limits(place, len(order), lives == 1, faces_enemy)
        choice = limit.choices[rank]
        if rank in limit.close_calls and self._happens("mistake", round_number, self._mistake_rate):
            choice = self._misjudged(choice)
        if got_higher and choice.swap and self._usual.reads_swaps:
            overlooked = (
                f"it overlooked that {_beats(holding, dealt)} ({self._rate('reads_swaps')})"
            )
            choice = Choice(True, f"{overlooked}; {choice.why}")
        return self._or_whim(choice, round_number, holding) if style.whim_rate else choice

    def _misjudged(self, choice: Choice) -> Choice:
        rates = rate_in_steps("mistake_rate", self._level.mistake_rate)
        if self._style.fallibility < 1 or self._usual.fallibility < 1:
            rates += f" at {self._rate('fallibility')}"
        return Choice(not choice.swap, f"misjudged it ({rates}): {choice.why}")

    def _happens(self, what: str, round_number: int, rate: float) -> bool:
        if not 0 < rate < 1:
            return rate == 1
        return self._chance.fraction(f"seat {self._seat} round {round_number} {what}") < rate

    def _or_whim(self, choice: Choice, round_number: int, holding: Card) -> Choice:
        has_whim = self._happens("whim", round_number, self._style.whim_rate)
        if has_whim and holding.rank != self._rules.ranks[-1]:
            return Choice(
                not choice.swap, f"on a whim ({self._rate('whim_rate')}), though {choice.why}"
            )
        return choice
