"""Works out which card was where in a pile game, from the cards that were seen later.

A deal or a shuffle turns some cards into as many blanks. When a blank is seen, it takes a fitting
card from those that it could be. A card gets its suit only once a person names it, or at the end.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...common.errors import IllegalMove
from ...engine.cards import FACE_DOWN, JOKER, Card
from ...engine.events import Seat
from .faces import Face


@dataclass(eq=False)
class _Stock:
    """The cards of one deal or shuffle that no blank has taken yet. Some may be blanks."""

    cards: list[Card]
    holder: Seat | None


class HiddenCards:
    def __init__(self, deck: Sequence[Card]) -> None:
        self._deck = deck
        self._copies = Counter(map(Face.of, deck))
        own = [card if card is JOKER else Card(card.rank, card.suit) for card in deck]
        self._undealt = _Stock(own, None)
        self._stock_of: dict[Card, _Stock] = {}
        self._found: dict[Card, Card] = {}
        self._named: dict[Card, Face] = {JOKER: Face.of(JOKER)}
        """The cards whose suits are settled."""

    def dealt(self, count: int) -> tuple[Card, ...]:
        return self._blanks(self._undealt, count)

    def shuffled(self, hand: Iterable[Card], holder: Seat) -> tuple[Card, ...]:
        cards = [self.known(card) for card in hand]
        return self._blanks(_Stock(cards, holder), len(cards))

    def known(self, card: Card) -> Card:
        """The card that a blank has turned out to be, or else the same card."""
        while card in self._found:
            card = self._found[card]
        return card

    def is_blank(self, card: Card) -> bool:
        return self.known(card) in self._stock_of

    def see(self, card: Card, face: Face) -> Card:
        """Learn that a card has this face."""
        card = self.known(card)
        if self.is_blank(card):
            card = self._fill(card, face)
        elif not self._could_be(card, face):
            if (truth := self._face(card)).fits(face):
                raise IllegalMove(f"the deck has no more of {face}: it is elsewhere")
            raise IllegalMove(f"this card must be {truth}, by what came before, not {face}")
        if face.suit:
            self._named[card] = face
        return card

    def real(self, card: Card) -> Card:
        """The playing card that this stands for. What is still open is chosen now."""
        while self.is_blank(card):
            blank = self.known(card)
            self._found[blank] = self._stock_of[blank].cards.pop()
        card = self.known(card)
        if card not in self._named:
            self._named[card] = next(face for face in self._copies if self._could_be(card, face))
        return next(each for each in self._deck if Face.of(each) == self._named[card])

    def _blanks(self, stock: _Stock, count: int) -> tuple[Card, ...]:
        blanks = tuple(Card(FACE_DOWN.rank, "") for _ in range(count))
        self._stock_of |= dict.fromkeys(blanks, stock)
        return blanks

    def _face(self, card: Card) -> Face:
        return self._named.get(card, Face(card.rank))

    def _could_be(self, card: Card, face: Face) -> bool:
        if card.rank != face.rank or not self._face(card).fits(face):
            return False
        is_news = face.suit and card not in self._named
        return not is_news or [*self._named.values()].count(face) < self._copies[face]

    def _fill(self, blank: Card, face: Face) -> Card:
        """Give a blank the likeliest card with this face."""
        ways = (way for way in self._ways(blank) if self._could_be(way[-1], face))
        if not (way := min(ways, key=lambda way: self._doubt(way[-1], face), default=None)):
            raise IllegalMove(
                f"this card cannot be {face}: the deck has no more that could be here"
            )
        for step, source in pairwise(way):
            self._stock_of[step].cards.remove(source)
            self._found[step] = way[-1]
        return way[-1]

    def _doubt(self, card: Card, face: Face) -> tuple[bool, bool]:
        """A card that is known to have the very suit is the one, wherever it lay."""
        if not face.suit:
            return False, False
        return card not in self._named, card.suit != face.suit

    def _ways(self, blank: Card) -> Iterator[tuple[Card, ...]]:
        """Each card that a blank could be, after the blanks on the way. Its own hand's first."""
        holder = self._stock_of[blank].holder
        waiting, visited = deque[tuple[Card, ...]]([(blank,)]), set()
        while waiting:
            way = waiting.popleft()
            if (stock := self._stock_of[way[-1]]) in visited:
                continue
            visited.add(stock)
            for card in stock.cards:
                if not (earlier := self._stock_of.get(card)):
                    yield (*way, card)
                elif earlier.holder == holder:
                    waiting.appendleft((*way, card))
                else:
                    waiting.append((*way, card))
