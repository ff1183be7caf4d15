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
        match event:
            case Flip():
                self.expected = self._hands[event.seat].popleft()
                self._pile.append(event.card)
            case Slap():
                for _ in event.cards:
                    self._hands[event.seat].popleft()
                if event.to:
                    self._memorize(event.to, event.cards)
                else:
                    self._burned += event.cards
            case Take():
                self._memorize(event.seat, self._burned + self._pile)
                self._pile, self._burned = [], []
            case Shuffle():
                self._hands[event.seat] = deque([None] * len(self._hands[event.seat]))
            case Deal():
                self._hands = {
                    seat: deque([None] * len(hand)) for seat, hand in event.hands.items()
                }

    def _memorize(self, seat: Seat, cards: Sequence[Card]) -> None:
        random = self._random
        for card in cards:
            if random.random() >= self._recall:
                self._hands[seat].append(None)
            else:
                muddled = random.random() < self._error
                self._hands[seat].append(random.choice(cards) if muddled else card)
