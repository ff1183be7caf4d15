"""Bots for the pile games. Every bot flips in the table's rhythm; they differ in how they slap."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from math import floor, log
from random import Random
from statistics import NormalDist
from typing import Final

from ...common.text.words import article_for, count_of
from ...engine.cards import Card
from ...engine.ers.events import Deal, Flip, Shuffle, Slap, Take
from ...engine.ers.match import Cards, Reaction
from ...engine.ers.patterns import PATTERNS, PatternName
from ...engine.ers.rules import ErsRules
from ...engine.ers.view import ErsView
from ...engine.events import Event, Seat
from ..level import Level
from .perception import best_odds, near_miss, pattern_odds, pattern_on
from .reasons import Cause, Reasons
from .slips import jumpiness, miss_rate, slip_rate, tilt_after, tiredness_ms
from .style import FASTEST_MS, ErsStyle

BLIND_RANGE_MS: Final = (60, 115)
FASTEST_ANTICIPATION_MS: Final = 130

_FORESEEN: Final = "expected the"
_bell_curve: Final = NormalDist().inv_cdf


class CardMemory:
    """A belief about each hand, from won piles, which go under it in order. None is a blank."""

    def __init__(self, recall: float, error: float, random: Random) -> None:
        self.expected: Card | None = None
        """What the latest flip was believed to be, before it landed."""
        self.recall = recall
        self.error = error
        self._random = random
        self._hands: dict[Seat, deque[Card | None]] = {}
        self._pile: list[Card] = []
        self._burned: list[Card] = []

    def observe(self, event: Event) -> None:
        # This hears every event of every game, and `match` takes several times as long.
        if type(event) is Flip:
            self.expected = self._hands[event.seat].popleft()
            self._pile.append(event.card)
        elif type(event) is Slap:
            if event.cards:
                self._follow_penalty(event)
        elif type(event) is Take:
            self._memorize(event.seat, self._burned + self._pile)
            self._pile, self._burned = [], []
        elif type(event) is Shuffle:
            self._hands[event.seat] = deque([None] * len(self._hands[event.seat]))
        elif type(event) is Deal:
            self._hands = {seat: deque([None] * len(hand)) for seat, hand in event.hands.items()}

    def _follow_penalty(self, slap: Slap) -> None:
        for _ in slap.cards:
            self._hands[slap.seat].popleft()
        if slap.to:
            self._memorize(slap.to, slap.cards)
        else:
            self._burned += slap.cards

    def _memorize(self, seat: Seat, cards: Sequence[Card]) -> None:
        random, hand = self._random, self._hands[seat]
        for card in cards:
            if random.random() >= self.recall:
                hand.append(None)
            else:
                muddled = random.random() < self.error
                hand.append(random.choice(cards) if muddled else card)


def was_foreseen(slap: Slap) -> bool:
    return slap.why.startswith(_FORESEEN)


def _tilts(style: ErsStyle) -> bool:
    return bool(style.tilt_ms or style.tilt_false_rate)


def _has_quirks(style: ErsStyle) -> bool:
    """Whether anything but the sight of a pattern can make it slap."""
    quirks = (style.false_slap_rate, style.random_slap_rate, style.blind_rate, style.memory)
    return _tilts(style) or any(quirks)


class Slapper:
    """Sees a card, and reacts. It may also go on tilt, gamble, and know what is coming."""

    def __init__(
        self,
        style: ErsStyle,
        level: Level,
        rules: ErsRules,
        seat: Seat,
        random: Random,
        in_moods: Sequence[ErsStyle] = (),
    ) -> None:
        """`in_moods` are the styles that its moods may give it."""
        self._usual = style
        self._level = level
        self._rules = rules
        self._seat = seat
        self._random = random
        self._patterns = rules.patterns
        self._price = 0 if rules.penalty == "none" else rules.penalty_cards
        self._best_odds = best_odds(self._patterns)
        self._tilt = 0
        self._perceptions: dict[str, tuple[dict[PatternName, float], float]] = {}
        """In each mood so far, how slowly it sees each pattern and how often it misses one."""
        self._cause: Cause = "sight"
        """What set off its latest slap."""
        styles = [style, *in_moods]
        self.waits_for_patterns = not any(map(_has_quirks, styles))
        self._memory = CardMemory(0, 0, random) if any(each.memory for each in styles) else None
        self.observe: Callable[[Event], None] | None = None
        """Hears each event. It is None for a bot that has no use for what has happened."""
        if any(map(_tilts, styles)):
            self.observe = self._take_to_heart
        elif self._memory:
            self.observe = self._memory.observe
        self.set_mood("", style)

    def set_mood(self, name: str, style: ErsStyle) -> None:
        self._mood, self._style = name, style
        if name not in self._perceptions:
            slowness = {
                each.name: style.time_for(each) * self._level.reaction
                for each in (PATTERNS["double"], *self._patterns)
            }
            self._perceptions[name] = slowness, miss_rate(style, self._level, self._rules)
        self._slowness, self._miss_rate = self._perceptions[name]
        self._set_tilt(self._tilt)
        if self._memory:
            self._memory.recall, self._memory.error = style.memory, style.memory_error
        # Every draw moves its stream on, so which bots draw is part of what a seed plays.
        self._draws_for_slips = _has_quirks(style)

    def _take_to_heart(self, event: Event) -> None:
        if self._memory:
            self._memory.observe(event)
        if isinstance(event, Slap) and event.seat == self._seat:
            self._set_tilt(tilt_after(event, self._tilt))

    def _set_tilt(self, tilt: int) -> None:
        self._tilt = tilt
        self._jump_rate = slip_rate(jumpiness(self._style, tilt), self._level)

    def explain(self, flip: Flip, reaction: Reaction | None) -> str:
        """The settings behind what it has just made of `flip`."""
        reasons = Reasons(
            self._usual, self._mood, self._style, self._level, self._rules, self._tilt
        )
        if not reaction:
            return reasons.for_miss()
        return f"{reaction.why}: {reasons.for_slap(self._cause, flip.pattern, flip.t, reaction.ms)}"

    def react(self, view: ErsView) -> Reaction | None:
        assert view.flip
        return self.glance(view.flip, view.pile, view.burned, view.counts)

    def glance(
        self, flip: Flip, pile: Cards, burned: Cards, counts: Mapping[Seat, int]
    ) -> Reaction | None:
        style, random = self._style, self._random
        expected = self._memory.expected if self._memory else None
        if expected and (reaction := self._anticipate(expected, flip, pile)):
            return reaction
        if (
            style.blind_rate
            and flip.seat != self._seat
            and counts[self._seat] > self._rules.penalty_cards
            and random.random() < style.blind_rate
            and (reaction := self._gamble(pile, len(pile) + len(burned)))
        ):
            return reaction
        pattern = flip.pattern
        if pattern and not (self._miss_rate and random.random() < self._miss_rate):
            self._cause = "sight"
            return Reaction(self._time(pattern, flip.t), "saw it")
        if not self._draws_for_slips:
            return None
        if random.random() < style.random_slap_rate:
            self._cause = "random_slap_rate"
            return Reaction(self._time("double", flip.t), "slapped at random")
        if not pattern and random.random() < self._jump_rate:
            return self._jump(pile, flip.t)
        return None

    def _jump(self, pile: Cards, t: int) -> Reaction | None:
        if not (lookalike := near_miss(pile, self._patterns)):
            return None
        self._cause = "false_slap_rate"
        why = f"took it for {article_for(lookalike.name)} {lookalike.name}"
        return Reaction(self._time(lookalike.name, t), why)

    def _time(self, pattern: PatternName, t: int) -> int:
        """An ex-Gaussian draw: a bell curve plus a slow tail, as people's reactions are."""
        style, random = self._style, self._random
        bell, tail = _bell_curve(random.random() or 0.5), -log(random.random() or 0.5)
        ms = style.reaction_ms - style.tail_ms + style.spread_ms * bell + style.tail_ms * tail
        ms *= self._slowness[pattern]
        if self._tilt or style.fatigue_ms_per_min:
            ms += style.tilt_ms * self._tilt
            ms += tiredness_ms(style, t)
        return floor(ms + 0.5) if ms > FASTEST_MS else FASTEST_MS

    # These two commit before the card lands, so neither depends on what it turns out to be.

    def _anticipate(self, expected: Card, flip: Flip, pile: Cards) -> Reaction | None:
        if expected is flip.card:
            foreseen = flip.pattern is not None  # The referee has already judged this very pile.
        else:
            foreseen = pattern_on((*pile[:-1], expected), self._patterns) is not None
        if not foreseen:
            return None
        style = self._style
        ms = self._random.gauss(style.anticipation_ms, style.spread_ms) * self._level.reaction
        self._cause = "memory" if expected.rank == flip.card.rank else "memory_error"
        why = f"{_FORESEEN} {expected.code}"
        return Reaction(max(FASTEST_ANTICIPATION_MS, round(ms)), why)

    def _gamble(self, pile: Cards, prize: int) -> Reaction | None:
        # Most piles are too small at any odds, which saves working out the real ones.
        if not self._is_worth_it(self._best_odds, prize):
            return None
        odds = pattern_odds(pile[:-1], self._patterns)
        if not odds or not self._is_worth_it(odds, prize):
            return None
        self._cause = "blind_rate"
        why = f"a blind {odds:.0%} shot at {count_of(prize, 'card')}"
        return Reaction(self._random.randint(*BLIND_RANGE_MS), why)

    def _is_worth_it(self, odds: float, prize: int) -> bool:
        return odds * prize - (1 - odds) * self._price >= self._style.blind_min_gain
