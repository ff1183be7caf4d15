"""Fills in a typed pile game. It is played with blanks for the cards that nobody has seen yet."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Final

from msgspec.structs import replace

from ...common.errors import IllegalMove, Problems
from ...engine.cards import Card
from ...engine.ers.events import Deal, Flip, Pause, Shuffle, Slap, Take
from ...engine.ers.game import ErsGame
from ...engine.ers.rules import ErsRules
from ...engine.events import End, Event, Out, Seat
from ..header import Header
from .faces import Face
from .hidden_cards import HiddenCards
from .items import Item
from .scribe import BEAT_MS, Scribe

_SLAP_MS: Final = 600
_NEXT_SLAP_MS: Final = 100
"""Made-up times, which only keep the slaps in order."""


class PileScribe(Scribe):
    FOLLOWERS = (Take, Shuffle, Out, End)
    game: ErsGame

    def __init__(self, header: Header[ErsRules], items: Sequence[Item], problems: Problems) -> None:
        super().__init__(header, items, problems)
        self.game = ErsGame(header.rules, len(header.seats))
        self._hidden = HiddenCards(header.rules.deck)
        self._by_suit = [each for each in header.rules.patterns if each.needs_suits]

    def can_referee(self, item: Item) -> bool:
        return not self.is_lost

    def spoils(self, item: Item) -> bool:
        """A slap that could not be made changes nothing, but one that is mistyped may have."""
        return super().spoils(item) and not (item.kind is Slap and item.is_sound)

    def starts_afresh(self, event: Event) -> bool:
        return isinstance(event, Flip)

    def follow(self) -> bool:
        game = self.game
        if game.phase == "claim":
            game.claim(self.now + BEAT_MS)
        elif game.phase == "closing":
            game.finish(self.now + BEAT_MS)
        elif game.phase == "shuffle" and game.last_take:
            seat = game.last_take.seat
            game.hands[seat] = deque(self._hidden.shuffled(game.hands[seat], seat))
            game.shuffle(self.now, game.hands[seat])
        else:
            return False
        return True

    def move(self, item: Item) -> int:
        if item.kind is Deal:
            return self._deal(item)
        if self.game.phase == "deal":
            self._deal(item._replace(facts={}, cards={}))
        if item.kind is Slap:
            return self.redo(self._slap(item))
        self.settle()
        return self.redo(self._flip(item) if item.kind is Flip else Pause(self.time_of(item)))

    def _deal(self, item: Item) -> int:
        game, typed = self.game, item.cards.get("hands", {})
        first = next((each.facts for each in self.items if each.kind is Flip), {})
        leader = item.facts.get("leader", first.get("seat", 1))
        counts = self._counts(
            {s: h if isinstance(h, int) else len(h) for s, h in typed.items()}, leader
        )
        deck, t = iter(game.rules.deck), item.facts.get("t", 0)
        game.deal(t, {seat: tuple(islice(deck, counts[seat])) for seat in game.seats}, leader)
        hands = {seat: self._hidden.dealt(counts[seat]) for seat in game.seats}
        game.hands = {seat: deque(hand) for seat, hand in hands.items()}
        game.log[0] = Deal(t, leader, hands)
        for seat, faces in typed.items():
            if not isinstance(faces, int):
                self._see_all(hands[seat], faces)
        return 0

    def _counts(self, given: dict[Seat, int], leader: Seat) -> dict[Seat, int]:
        """Each hand's size. Seats that are left out share the rest, dealt from the leader on."""
        seats, size = self.game.seats, len(self.game.rules.deck)
        if (rest := size - sum(given.values())) < 0:
            raise IllegalMove(f"this deal has {size - rest} cards, and the deck has {size}")
        others = [s for s in (*seats[leader - 1 :], *seats[: leader - 1]) if s not in given]
        return given | {s: len(range(at, rest, len(others))) for at, s in enumerate(others)}

    def _flip(self, item: Item) -> Flip:
        game = self.game
        if game.result:
            raise IllegalMove("the game is already over")
        if game.rules.time_limit and "t" not in item.facts:
            raise IllegalMove("a time limit needs `t` on every flip; add them, or drop that rule")
        seat: Seat = item.facts.get("seat") or game.turn or 0
        if seat != game.turn:
            raise IllegalMove(f"seat {seat} cannot flip: it is seat {game.turn}'s turn")
        hand = game.hands[seat]
        if "card" in item.cards:
            self._see_all([hand[0]], [item.cards["card"]])
        elif self._hidden.is_blank(hand[0]):
            raise IllegalMove(f"this flip needs its `card`: seat {seat}'s top card is not known")
        hand[0] = self._hidden.known(hand[0])
        return Flip(self.time_of(item), game.flips + 1, seat, hand[0])

    def _slap(self, item: Item) -> Slap:
        flip, facts = self.game.last_flip, item.facts
        if not flip:
            raise IllegalMove("no card has been flipped yet")
        t = max(self.now + _NEXT_SLAP_MS, flip.t + _SLAP_MS)
        aimed_at, is_timed = facts.get("aimed_at", flip.number), "reaction_ms" in facts
        aim = next((each for each in self.game.slaps.flips if each.number == aimed_at), flip)
        t = max(self.now, aim.t + facts["reaction_ms"] if is_timed else facts.get("t", t))
        slap = Slap(t, item.facts["seat"], aimed_at, 0, "won", why=facts.get("why", ""))
        untimed = not is_timed or facts.get("untimed", False)
        return replace(slap, coin_toss=facts.get("coin_toss", False), untimed=untimed)

    def check_cards(self, item: Item, event: Event) -> None:
        if isinstance(event, Slap) and "cards" in item.cards:
            self._see_all(event.cards, item.cards["cards"])
        elif isinstance(event, Shuffle) and "hand" in item.cards:
            self._see_all(event.hand, item.cards["hand"])

    def _see_all(self, cards: Sequence[Card], faces: Sequence[Face]) -> None:
        if len(cards) != len(faces):
            raise IllegalMove(f"the number of cards here must be {len(cards)}, not {len(faces)}")
        for card, face in zip(cards, faces, strict=True):
            if self._by_suit and face.rank and not face.suit and self._hidden.is_blank(card):
                raise IllegalMove(
                    f"{face} needs its suit, because {self._by_suit[0].title} is slapped"
                )
            self._hidden.see(card, face)

    def events(self) -> list[Event]:
        return [self._with_real_cards(event) for event in self.game.log]

    def _with_real_cards(self, event: Event) -> Event:
        def real(cards: Sequence[Card]) -> tuple[Card, ...]:
            return tuple(map(self._hidden.real, cards))

        match event:
            case Deal():
                return replace(
                    event, hands={seat: real(hand) for seat, hand in event.hands.items()}
                )
            case Flip():
                return replace(event, card=self._hidden.real(event.card))
            case Slap():
                return replace(event, cards=real(event.cards))
            case Shuffle():
                return replace(event, hand=real(event.hand))
        return event
