"""Bots for the pile games. Every bot flips in the table's rhythm; they differ in how they slap."""

from math import floor, log
from random import Random
from statistics import NormalDist
from typing import Final

from ...engine.chance import Chance
from ...engine.ers.events import Slap
from ...engine.ers.match import Reaction
from ...engine.ers.patterns import PatternName
from ...engine.ers.rules import ErsRules
from ...engine.ers.view import ErsView
from ...engine.events import Event, Seat
from ...words import count_of
from ..level import Level
from .memory import CardMemory
from .perception import near_miss, pattern_odds, pattern_on
from .style import FASTEST_MS, ErsStyle

BLIND_RANGE_MS: Final = (60, 115)
FASTEST_ANTICIPATION_MS: Final = 130
MAX_TILT: Final = 3
MAX_FATIGUE_MINUTES: Final = 10

_bell_curve: Final = NormalDist().inv_cdf


def slip_rate(rate: float, level: Level) -> float:
    """Scale a rate of slips so that never stays never, and always stays always."""
    return float(1 - (1 - rate) ** level.slips)


def miss_rate(style: ErsStyle, level: Level, rules: ErsRules) -> float:
    extra_patterns = max(0, len(rules.patterns) - 2)
    notices = (1 - style.miss_rate) * (1 - style.miss_per_pattern) ** extra_patterns
    return slip_rate(1 - notices, level)


class Slapper:
    """Sees a card, and reacts."""

    def __init__(
        self, style: ErsStyle, level: Level, rules: ErsRules, seat: Seat, random: Random
    ) -> None:
        self._style = style
        self._level = level
        self._seat = seat
        self._random = random
        self._patterns = rules.patterns
        self._slowness = {name: time * level.reaction for name, time in style.pattern_time.items()}
        self._tilt = 0
        self.patterns_only = not (style.false_slap_rate or style.random_slap_rate)
        self._miss_rate = miss_rate(style, level, rules)

    def react(self, view: ErsView) -> Reaction | None:
        flip = view.flip
        assert flip
        if flip.pattern and not (self._miss_rate and self._random.random() < self._miss_rate):
            return Reaction(self._time(flip.pattern, flip.t), f"saw the {flip.pattern}")
        if self.patterns_only:
            return None
        if self._random.random() < self._style.random_slap_rate:
            return Reaction(self._time("double", flip.t), "slapped at random")
        jumpiness = min(1, self._style.false_slap_rate + self._tilt * self._style.tilt_false_rate)
        jumps = not flip.pattern and self._random.random() < slip_rate(jumpiness, self._level)
        if jumps and (lookalike := near_miss(view.pile, self._patterns)):
            why = f"took it for a {lookalike.name}" + (", on tilt" if self._tilt else "")
            return Reaction(self._time(lookalike.name, flip.t), why)
        return None

    def _time(self, pattern: PatternName, t: int) -> int:
        """An ex-Gaussian draw: a bell curve plus a slow tail, as people's reactions are."""
        style, uniform = self._style, self._random.random
        ms = style.reaction_ms - style.tail_ms + style.spread_ms * _bell_curve(uniform() or 0.5)
        ms = (ms - style.tail_ms * log(uniform() or 0.5)) * self._slowness[pattern]
        if self._tilt or style.fatigue_ms_per_min:
            ms += style.tilt_ms * self._tilt
            ms += style.fatigue_ms_per_min * min(t / 60_000, MAX_FATIGUE_MINUTES)
        return floor(ms + 0.5) if ms > FASTEST_MS else FASTEST_MS


class WatchfulSlapper(Slapper):
    """Also follows the game, so it can go on tilt, gamble, and know what is coming."""

    def __init__(
        self, style: ErsStyle, level: Level, rules: ErsRules, seat: Seat, random: Random
    ) -> None:
        super().__init__(style, level, rules, seat, random)
        self._memory = (
            CardMemory(style.memory, style.memory_error, random) if style.memory else None
        )
        self.patterns_only = False
        self._tilts = bool(style.tilt_ms or style.tilt_false_rate)

    def observe(self, event: Event) -> None:
        if self._memory:
            self._memory.observe(event)
        if self._tilts and isinstance(event, Slap) and event.seat == self._seat:
            self._tilt = 0 if event.outcome == "won" else min(MAX_TILT, self._tilt + 1)

    def react(self, view: ErsView) -> Reaction | None:
        return self._anticipate(view) or self._gamble(view) or super().react(view)

    # These two commit before the card lands, so neither looks at the top of the pile.

    def _anticipate(self, view: ErsView) -> Reaction | None:
        expected = self._memory.expected if self._memory else None
        if not expected or not pattern_on((*view.pile[:-1], expected), self._patterns):
            return None
        style = self._style
        ms = self._random.gauss(style.anticipation_ms, style.spread_ms) * self._level.reaction
        why = f"expected the {expected.code} from memory"
        return Reaction(max(FASTEST_ANTICIPATION_MS, round(ms)), why)

    def _gamble(self, view: ErsView) -> Reaction | None:
        style, rules, held = self._style, view.rules, view.counts[self._seat]
        assert view.flip
        if not style.blind_rate or view.flip.seat == self._seat or held <= rules.penalty_cards:
            return None
        if self._random.random() >= style.blind_rate:
            return None
        odds = pattern_odds(view.pile[:-1], self._patterns)
        prize = len(view.pile) + len(view.burned)
        price = 0 if rules.penalty == "none" else rules.penalty_cards
        if not odds or odds * prize - (1 - odds) * price < style.blind_min_gain:
            return None
        why = f"slapped blind: a {odds:.0%} shot at {count_of(prize, 'card')}"
        return Reaction(self._random.randint(*BLIND_RANGE_MS), why)


def make(style: ErsStyle, level: Level, rules: ErsRules, seat: Seat, chance: Chance) -> Slapper:
    watches = style.memory or style.blind_rate or style.tilt_ms or style.tilt_false_rate
    kind = WatchfulSlapper if watches else Slapper
    return kind(style, level, rules, seat, chance.stream(f"seat {seat}"))
