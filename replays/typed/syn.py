"""Fills in a typed game of Screw Your Neighbor."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...common.errors import IllegalMove, Problems
from ...common.files import schema
from ...common.text.words import listed
from ...engine.cards import DECK, Card
from ...engine.events import End, Event, Out, Seat
from ...engine.syn.events import Cut, Deal, Keep, Reveal, Swap, Tell
from ...engine.syn.game import SynGame
from ...engine.syn.rules import SynRules
from ..header import Header
from .faces import Face
from .items import Item
from .scribe import BEAT_MS, Scribe


class SynScribe(Scribe):
    FOLLOWERS = (Reveal, Out, End)
    game: SynGame

    def __init__(self, header: Header[SynRules], items: Sequence[Item], problems: Problems) -> None:
        super().__init__(header, items, problems)
        self.game = SynGame(header.rules, len(header.seats))
        self._knows_lives = True
        self._knows_deck = False
        self._typed: dict[Card, Face] = {}
        """How each card of this round was typed."""

    def can_referee(self, item: Item) -> bool:
        """After an error nobody's lives are known, so each later round is judged by itself."""
        self._knows_lives &= not self.is_lost
        if self._knows_lives:
            return True
        if item.kind is Deal and len(dealt_in := item.cards.get("cards", ())) > 1:
            self.game = SynGame(replace(self.game.rules, lives=2), len(self.game.seats))
            self.game.next_order = tuple(sorted(dealt_in))
            self.is_lost = False
        return not self.is_lost and item.kind in (Deal, Keep, Swap, Cut)

    def follow(self) -> bool:
        game = self.game
        is_due = bool(game.round) and not (game.turn or game.reveal or game.result)
        if is_due:
            game.show_cards(self.now + BEAT_MS)
        return is_due

    def move(self, item: Item) -> int:
        self.settle()
        if self.game.result:
            raise IllegalMove("the game is already over")
        index = self.redo(self._deal(item) if item.kind is Deal else self._decision(item))
        if tells := item.facts.get("tells"):
            self.game.give_away(schema.build(tells, tuple[Tell, ...]))
        return index

    def _decision(self, item: Item) -> Event:
        game, t, why = self.game, self.time_of(item), item.facts.get("why", "")
        if not game.turn:
            raise IllegalMove("a deal must come first: nobody has a turn to take")
        seat, dealer = item.facts.get("seat", game.turn), game.order[-1]
        if item.kind is Keep or seat != game.turn:
            return Keep(t, seat, why)
        if item.kind is Cut and seat != dealer:
            raise IllegalMove(f"seat {seat} cannot cut: seat {dealer} is the dealer")
        if seat == dealer and not self._knows_deck:
            raise IllegalMove(f"seat {seat} cuts, so this round's deal needs that card as `deck`")
        return Cut(t, seat, why=why)  # The referee logs it as a swap unless it is the dealer's.

    def _deal(self, item: Item) -> Deal:
        game, faces = self.game, item.cards.get("cards", {})
        if game.turn:
            raise IllegalMove(f"the last round is not over: it is seat {game.turn}'s turn")
        if missing := [f"seat {seat}" for seat in game.next_order if seat not in faces]:
            raise IllegalMove(f"this deal needs a card in `cards` for {listed(missing)}")
        if gone := [f"seat {seat}" for seat in faces if seat not in game.next_order]:
            raise IllegalMove(f"this deal has a card for {listed(gone)}, who went out")
        deck = item.cards.get("deck")
        self._knows_deck = deck is not None
        typed = [*faces.values(), *([deck] if deck else [])]
        cards = _with_suits(typed)
        self._typed = dict(zip(cards, typed, strict=True))
        top = cards[-1] if deck else next(card for card in DECK[6:] if card not in cards)
        if not self._knows_lives:
            item.facts.pop("round", None)
        dealt = dict(zip(faces, cards, strict=False))
        return Deal(self.time_of(item), game.round + 1, self._dealer(item), dealt, top)

    def _dealer(self, deal: Item) -> Seat:
        """Who deals, if it may be anyone: the one who is named, or else the first mover's right."""
        order = self.game.next_order
        later = (self.items[place] for place in range(deal.place + 1, len(self.items)))
        first = next((each for each in later if each.kind in (Deal, Keep, Swap, Cut, None)), deal)
        mover = first.facts.get("seat")
        usual = order[order.index(mover) - 1] if mover in order else order[-1]
        return int(deal.facts.get("dealer", usual))

    def check_cards(self, item: Item, event: Event) -> None:
        if isinstance(event, Reveal):
            for seat, face in item.cards.get("cards", {}).items():
                held = self._typed[event.cards[seat]] if seat in event.cards else None
                if not held or not held.fits(face):
                    raise IllegalMove(f"seat {seat} holds {held or 'no card'} here, not {face}")


def _with_suits(faces: Sequence[Face]) -> list[Card]:
    """A different card for each face. Those that have a suit choose first."""
    left, cards = list(DECK), {}
    for place, face in sorted(enumerate(faces), key=lambda each: not each[1].suit):
        if not (card := next((each for each in left if face.fits(Face.of(each))), None)):
            raise IllegalMove(f"this deal has more of {face} than the deck does")
        left.remove(card)
        cards[place] = card
    return [cards[place] for place in range(len(faces))]
