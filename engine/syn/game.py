"""The referee of Screw Your Neighbor."""

from collections.abc import Sequence

from ..cards import JOKER, KING, Card
from ..errors import IllegalMove
from ..events import Event, Out, Seat
from ..game import Game
from .events import Cut, Deal, Reveal, Stand, Swap
from .rules import SynRules
from .view import Play, SynView


class SynGame(Game[SynView]):
    def __init__(self, rules: SynRules, seats: int) -> None:
        super().__init__(seats)
        self.rules = rules
        self.lives = dict.fromkeys(self.seats, rules.lives)
        self.round = 0
        self.order: tuple[Seat, ...] = ()
        self.next_order = (*self.seats[1:], 1)
        self.history: tuple[Play, ...] = ()
        self.reveal: Reveal | None = None
        self.cards: dict[Seat, Card] = {}
        self.deck: Card | None = None
        self._dealt: dict[Seat, Card] = {}
        self._given_up: dict[Seat, Card] = {}
        self._shown: tuple[Card, ...] = ()
        self._dealt_kings: tuple[int, ...] = ()

    @property
    def awaits_deal(self) -> bool:
        return not self.result and (self.reveal is not None or not self.round)

    def deal(self, t: int, cards: Sequence[Card]) -> None:
        """Start a round from the top of the deck: a card for each living seat, and one to cut."""
        order = self.next_order
        if not self.awaits_deal:
            raise IllegalMove("cards cannot be dealt until this round's are shown")
        if not len(order) + 1 == len(cards) == len(set(cards)) or JOKER in cards:
            raise IllegalMove(f"this deal needs {len(order) + 1} different cards, and no joker")
        self.round += 1
        self.order = order
        self.turn = order[0]
        self._dealt = dict(zip(order, cards, strict=False))
        self.cards = self._dealt.copy()
        self.deck = cards[-1]
        self.history = self._shown = self._dealt_kings = ()
        self._given_up = {}
        self.reveal = None
        if self.rules.kings_shown == "at_deal":
            self._dealt_kings = tuple(i for i in range(len(order)) if cards[i].rank == KING)
            self._shown = tuple(cards[place] for place in self._dealt_kings)
        self.log.append(Deal(t, self.round, order[-1], self._dealt, self.deck))

    def decide(self, t: int, seat: Seat, swap: bool, why: str = "") -> None:
        """Take a turn: stand, or swap. The dealer's swap is the cut."""
        if seat != self.turn:
            self._check_turn(seat)
        place = len(self.history) + 1
        neighbor = self.order[place] if place < len(self.order) else None
        play: Play = "stand"
        if not swap:
            self.log.append(Stand(t, seat, why))
        elif neighbor:
            play = self._swap(seat, neighbor)
            self.log.append(Swap(t, seat, neighbor, play == "blocked", why))
        else:
            play = self._cut(seat)
            self.log.append(Cut(t, seat, play == "refused", why))
        self.history += (play,)
        self.turn = neighbor

    def _swap(self, seat: Seat, neighbor: Seat) -> Play:
        mine, theirs = self.cards[seat], self.cards[neighbor]
        if theirs.rank == KING:
            if theirs not in self._shown:
                self._shown += (theirs,)
            return "blocked"
        self._given_up[seat] = mine
        self.cards[seat], self.cards[neighbor] = theirs, mine
        return "swap"

    def _cut(self, dealer: Seat) -> Play:
        assert self.deck
        if self.deck.rank == KING and self.rules.deck_king == "refuse":
            self._shown += (self.deck,)
            return "refused"
        self.cards[dealer], self.deck = self.deck, None
        return "cut"

    def show_cards(self, t: int) -> None:
        if self.turn or self.reveal or not self.round:
            raise IllegalMove("cards are shown once a round, after the dealer's turn")
        lives, order = self.lives, self.order
        losers = self.rules.losers(self.cards)
        wipeout = len(losers) == len(order) and all(lives[seat] == 1 for seat in losers)
        if wipeout and self.rules.wipeout == "replay":
            losers = ()
        self.reveal = Reveal(t, self.cards.copy(), losers, wipeout)
        self.log.append(self.reveal)
        if wipeout and losers:
            self.lives = dict.fromkeys(lives, 0)
            self._end(t, tuple(sorted(losers)), "wipeout")
            return
        for seat in losers:
            lives[seat] -= 1
            if not lives[seat]:
                self.log.append(Out(t, seat))
                order = tuple([other for other in order if other != seat])
        # The first living seat on the dealer's left deals next, and so acts last.
        self.next_order = order[1:] + order[:1]
        if len(order) == 1:
            self._end(t, order, "last_alive")

    def _redo(self, event: Event) -> None:
        match event:
            case Deal():
                if set(event.cards) != set(self.next_order) or not event.deck:
                    seats = ", ".join(map(str, self.next_order))
                    raise IllegalMove(f"a deal gives one card each to seats {seats} and the deck")
                self.deal(event.t, [*(event.cards[seat] for seat in self.next_order), event.deck])
            case Stand() | Swap() | Cut():
                self.decide(event.t, event.seat, not isinstance(event, Stand), event.why)
            case Reveal():
                self.show_cards(event.t)
            case _:
                raise IllegalMove("nothing that came before leads to this event")

    def view(self, seat: Seat | None = None) -> SynView:
        cards, dealt = self.cards, None
        seen: tuple[Card | None, ...] = self._shown
        if seat in cards:
            # Every move is public, so a seat can follow each card that it has once held.
            dealt = self._dealt[seat]
            seen += (dealt, cards[seat], self._given_up.get(seat))
        known = cards.copy() if self.reveal else {s: c for s, c in cards.items() if c in seen}
        return self._view(seat, known, dealt, self.deck if self.deck in self._shown else None)

    def open_view(self) -> SynView:
        return self._view(None, self.cards.copy(), None, self.deck)

    def _view(
        self, seat: Seat | None, cards: dict[Seat, Card], dealt: Card | None, deck: Card | None
    ) -> SynView:
        return SynView(
            seat,
            self.rules,
            self.round,
            self.lives.copy(),
            self.order,
            self.turn,
            self.history,
            cards,
            dealt,
            self._shown,
            self._dealt_kings,
            deck,
            self.reveal,
            self.result,
        )
