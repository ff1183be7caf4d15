"""Remembering won piles, which go under a hand in order and so come round again."""

from collections import deque
from collections.abc import Sequence
from random import Random

from ...engine.cards import Card
from ...engine.ers.events import Deal, Flip, Shuffle, Slap, Take
from ...engine.events import Event, Seat


class CardMemory:
    """A belief about each hand, built only from cards that were face up. None is a blank."""

    def __init__(self, recall: float, error: float, random: Random) -> None:
        self.expected: Card | None = None
        """What the latest flip was believed to be, before it landed."""
        self._recall = recall
        self._error = error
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
            if random.random() >= self._recall:
                hand.append(None)
            else:
                muddled = random.random() < self._error
                hand.append(random.choice(cards) if muddled else card)
