"""Works out who gains cards in a race between two slappers, without playing a game."""

from collections import Counter
from functools import lru_cache
from math import erfc, exp, log, sqrt
from random import Random
from typing import Final, NamedTuple

from ...engine.cards import Card
from ...engine.ers.patterns import Pattern, PatternName
from ...engine.ers.rules import ErsRules
from ..level import Level
from .perception import near_miss, pattern_on
from .slips import miss_rate, slip_rate
from .style import FASTEST_MS, ErsStyle

_TYPICAL_FLIP: Final = 210
"""How far into a close game the average race comes, for bots that tire."""
_TYPICAL_TILT: Final = 0.7
_SEEN_BEFORE: Final = 0.9
"""The share of flips whose card has already been in a won pile."""
_TYPICAL_PILE: Final = 6
_STEPS: Final = 24


class ReactionTime(NamedTuple):
    """An ex-Gaussian time in ms, and the share of patterns that are slapped after it."""

    share: float
    mean: float
    spread: float
    tail: float

    def by(self, ms: float) -> float:
        """The chance of a slap by then."""
        spread, tail = max(self.spread, 1), max(self.tail, 1)
        z, ratio = (ms - self.mean + tail) / spread, spread / tail
        late = erfc((ratio - z) / sqrt(2)) / 2
        tail_part = exp(ratio * (ratio / 2 - z) + log(late)) if late else 0
        return self.share * (erfc(-z / sqrt(2)) / 2 - tail_part)


class Racer(NamedTuple):
    times: dict[PatternName, tuple[ReactionTime, ...]]
    false_slaps: float
    """How many it makes per flip."""


class PileStats(NamedTuple):
    """What the cards are like under some rules."""

    patterns: dict[PatternName, float]
    """The share of flips that make each."""
    near_misses: float
    prize: float
    """The size of the average pile that can be slapped."""


@lru_cache(16)
def _piles(deck: tuple[Card, ...], patterns: tuple[Pattern, ...], challenges: bool) -> PileStats:
    random, flips, near, prizes = Random(0), 3000, 0, 0
    made: Counter[PatternName] = Counter()
    pile: tuple[Card, ...] = ()
    cards: list[Card] = []
    for _ in range(flips):
        cards = cards or random.sample(deck, len(deck))
        pile += (cards.pop(),)
        if pattern := pattern_on(pile, patterns):
            made[pattern.name] += 1
            prizes, pile = prizes + len(pile), ()
        else:
            near += near_miss(pile, patterns) is not None
            if challenges and len(pile) > 1 and random.random() < 0.13:
                pile = ()  # About so often, a challenge is won.
    for pattern in patterns:
        if pattern.is_own and not made[pattern.name]:  # However rare it is, it is raced for.
            made[pattern.name] = 1
            prizes += pattern.depth + _TYPICAL_PILE
    shares = {name: count / flips for name, count in made.items()}
    return PileStats(shares, near / flips, prizes / max(1, made.total()))


def piles_under(rules: ErsRules) -> PileStats:
    return _piles(rules.deck, rules.patterns, bool(rules.challenges))


def as_racer(style: ErsStyle, level: Level, rules: ErsRules) -> Racer:
    piles = piles_under(rules)
    known = 0.0 if rules.won_pile == "shuffled" else style.memory * _SEEN_BEFORE
    foreseen, noticed = known * (1 - style.memory_error), 1 - miss_rate(style, level, rules)
    minutes = _TYPICAL_FLIP * level.gap_ms / 60_000
    drag = style.fatigue_ms_per_min * minutes + style.tilt_ms * _TYPICAL_TILT
    times: dict[PatternName, tuple[ReactionTime, ...]] = {}
    for name in piles.patterns:
        slowness = style.time_for(rules.pattern(name)) * level.reaction
        mean = max(FASTEST_MS, style.reaction_ms * slowness + drag)
        share = (1 - foreseen) * noticed
        times[name] = (
            ReactionTime(share, mean, style.spread_ms * slowness, style.tail_ms * slowness),
        )
        if foreseen:
            ready = style.anticipation_ms * level.reaction
            times[name] += (ReactionTime(foreseen, ready, style.spread_ms * level.reaction, 0),)
    jumpiness = min(1, style.false_slap_rate + _TYPICAL_TILT * style.tilt_false_rate)
    false_slaps = piles.near_misses * slip_rate(jumpiness, level) + style.random_slap_rate
    muddled = known * style.memory_error * sum(piles.patterns.values())
    return Racer(times, false_slaps + muddled)


@lru_cache(1024)
def _curve(times: tuple[ReactionTime, ...], gap_ms: float) -> list[float]:
    """The chance of a slap by each step of a gap. The same rivals come up again and again."""
    moments = (gap_ms * step / _STEPS for step in range(_STEPS // 6, _STEPS + 1))
    return [sum(time.by(ms) for time in times) for ms in moments]


def lead(one: Racer, other: Racer, rules: ErsRules, gap_ms: float) -> float:
    """How many more cards `one` gains than `other` from each flip, on average."""
    piles, gain = piles_under(rules), 0.0
    for name, share in piles.patterns.items():
        mine = theirs = edge = 0.0
        curves = _curve(one.times[name], gap_ms), _curve(other.times[name], gap_ms)
        for mine_now, theirs_now in zip(*curves, strict=True):
            edge += (mine_now - mine) * (1 - (theirs + theirs_now) / 2)
            edge -= (theirs_now - theirs) * (1 - (mine + mine_now) / 2)
            mine, theirs = mine_now, theirs_now
        gain += share * edge * piles.prize
    penalty = {"none": 0, "pay": 2}.get(rules.penalty, 1) * rules.penalty_cards
    return gain - penalty * (one.false_slaps - other.false_slaps)
