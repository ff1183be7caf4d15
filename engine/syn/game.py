"""The referee of Screw Your Neighbor."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...common.errors import IllegalMove
from ..cards import JOKER, Card
from ..events import Event, Out, Resign, Seat
from ..game import Game
from .events import Cut, Deal, Keep, Reveal, Swap, Tell, high_or_low
from .rules import SynRules
from .view import KEPT, Play, SynView


class SynGame(Game[SynView]):
    rules: SynRules

    def __init__(self, rules: SynRules, seats: int) -> None:
        super().__init__(rules, seats)
        self.lives = dict.fromkeys(self.seats, rules.lives)
        self.round = 0
        self.order: tuple[Seat, ...] = ()
        self.next_order = (*self.seats[1:], 1)
        self.history: tuple[Play, ...] = ()
        self.reveal: Reveal | None = None
        self.cards: dict[Seat, Card] = {}
        self.deck: Card | None = None
        self.dealt: dict[Seat, Card] = {}
        self.tells: dict[Seat, Tell] = {}
        self.riders: tuple[Seat, ...] = ()
        self._blocker = rules.blocker
        self._deals_face_up = rules.deals_face_up
        self._given_up: dict[Seat, Card] = {}
        self._shown: tuple[Card, ...] = ()
        self._dealt_kings: tuple[int, ...] = ()
        self._just_resigned: Seat | None = None

    def deal(self, t: int, cards: Sequence[Card]) -> None:
        """Start a round from the top of the deck: a card for each living seat, and one to cut."""
        order = self.next_order
        if self.result or (self.round and not self.reveal):
            raise IllegalMove("cards cannot be dealt until this round's are shown")
        self.round += 1
        self.order = order
        self.turn = order[0]
        self.cards = dict(zip(order, cards))  # noqa: B905  (the last card is the deck's)
        self.dealt = self.cards.copy()
        self.deck = cards[-1]
        self.history = self._shown = self._dealt_kings = ()
        self._given_up = {}
        self.tells = {}
        self.reveal = None
        self._just_resigned = None
        if self._deals_face_up:
            self._show_blockers()
        self.log.append(Deal(t, self.round, order[-1], self.dealt, self.deck))

    def let_deal_first(self, seat: Seat) -> None:
        """Choose the first dealer, who at a real table may be anyone. Later it does nothing."""
        if not self.round and seat in self.next_order:
            left = self.next_order.index(seat) + 1
            self.next_order = self.next_order[left:] + self.next_order[:left]

    def _show_blockers(self) -> None:
        cards = list(self.cards.values())
        self._dealt_kings = tuple(i for i, card in enumerate(cards) if card.rank == self._blocker)
        self._shown = tuple(cards[place] for place in self._dealt_kings)

    def decide(self, t: int, seat: Seat, swap: bool, why: str = "") -> Play:
        """Take a turn: keep, or swap. The dealer's swap is the cut."""
        if seat != self.turn:
            self._check_turn(seat)
        play: Play = KEPT
        place = len(self.history) + 1
        following = self.order[place] if place < len(self.order) else None
        if not swap:
            self.log.append(Keep(t, seat, why))
        elif not following:
            play = self._cut(seat)
            self.log.append(Cut(t, seat, play == "refused", why, fined=play == "fined"))
        elif (play := self._swap(seat, following)) == "swap" or self.rules.block != "passes":
            self.log.append(Swap(t, seat, following, play == "blocked", why))
        else:
            return self._pass_swap_on(t, seat, why)
        self.history += (play,)
        self.turn = following
        self._just_resigned = None
        return play

    def _pass_swap_on(self, t: int, seat: Seat, why: str) -> Play:
        """Send a swap that the next seat has blocked on to the first seat that does not."""
        target, *further = self.order[len(self.history) + 1 :]
        play: Play = "blocked"
        past: tuple[Seat, ...] = ()
        while play == "blocked" and further:
            past += (target,)
            target = further.pop(0)
            play = self._swap(seat, target)
        self.log.append(Swap(t, seat, target, play == "blocked", why, past=past))
        self.history += (play,)
        for _ in past if play == "swap" else (*past, target):
            self.history += ("passed",)
        self.turn = target if play == "swap" else None
        self._just_resigned = None
        return play

    def _swap(self, seat: Seat, neighbor: Seat) -> Play:
        mine, theirs = self.cards[seat], self.cards[neighbor]
        if theirs.rank == self._blocker:
            if theirs not in self._shown:
                self._shown += (theirs,)
            return "blocked"
        self._given_up[seat] = mine
        if self.tells:
            self._forget_tells(seat, neighbor)
        self.cards[seat], self.cards[neighbor] = theirs, mine
        return "swap"

    def _cut(self, dealer: Seat) -> Play:
        assert self.deck
        outcome = self.rules.deck_king if self.deck.rank == self._blocker else "keep"
        if outcome != "keep":
            self._shown += (self.deck,)
        if outcome == "refuse":
            return "refused"
        self.cards[dealer], self.deck = self.deck, None
        if self.tells:
            self._forget_tells(dealer)
        return "fined" if outcome == "lose" else "cut"

    def _forget_tells(self, *seats: Seat) -> None:
        self.tells = {seat: tell for seat, tell in self.tells.items() if seat not in seats}

    def lookers(self) -> list[Seat]:
        """Who has a secret card to look at, from the latest move."""
        match self.log[-1]:
            case Deal():
                seats = self.order
            case Swap(seat=seat, target=target, blocked=False):
                seats = (seat, target)
            case Cut(seat=seat, refused=False):
                seats = (seat,)
            case _:
                seats = ()
        return [seat for seat in seats if self.is_secret(seat)]

    def is_secret(self, seat: Seat) -> bool:
        return self.cards[seat] not in self._shown

    def give_away(self, tells: tuple[Tell, ...]) -> None:
        """Add these tells to the latest move."""
        if not self.rules.tells:
            raise IllegalMove("there are no tells under these rules")
        seats = [tell.seat for tell in tells]
        for tell in tells:
            if tell.seat not in self.lookers() or seats.count(tell.seat) > 1:
                raise IllegalMove(f"seat {tell.seat} has no new card to give away")
            if tell.shows and not high_or_low(self.cards[tell.seat], self.rules):
                raise IllegalMove(f"seat {tell.seat}'s card is neither high nor low")
        self.tells = self.tells | dict(zip(seats, tells, strict=True))
        self.log[-1] = replace(self.log[-1], tells=tells)

    def show_cards(self, t: int) -> None:
        if self.turn or self.reveal or not self.round:
            raise IllegalMove("cards are shown once a round, after the dealer's turn")
        # Views share the old `lives`, so the losses go on a copy.
        lives, order = self.lives.copy(), self.order
        self.lives = lives
        losers = self.rules.losers(self.cards, self.history[-1] == "fined")
        staying = self.seats_in_play() if self.resigned else order
        bus = self._board_the_bus(losers, staying) if self.rules.bus and not self.riders else ()
        wipeout = len(losers) >= len(staying) and self._would_all_go_out(staying, losers)
        if wipeout and self.rules.wipeout == "replay":
            losers = ()
        self.reveal = Reveal(t, self.cards, losers, wipeout, bus)
        self.log.append(self.reveal)
        self._just_resigned = None
        if wipeout and losers:
            self.lives = dict.fromkeys(lives, 0)
            self._end(t, tuple(sorted(staying)), "wipeout")
            return
        for seat in losers:
            lives[seat] -= 1
            if not lives[seat]:
                self.log.append(Out(t, seat))
                order = _without(seat, order)
        self._pass_the_deal(t, order)

    def _board_the_bus(self, losers: Sequence[Seat], staying: Sequence[Seat]) -> tuple[Seat, ...]:
        self.riders = tuple(seat for seat in losers if self.lives[seat] == 1 and seat in staying)
        for seat in self.riders:
            self.lives[seat] += 1
        return self.riders

    def _would_all_go_out(self, staying: Sequence[Seat], losers: Sequence[Seat]) -> bool:
        return all(seat in losers and self.lives[seat] == 1 for seat in staying)

    def _play_on_without(self, t: int, seat: Seat) -> None:
        self._just_resigned = seat
        is_between_rounds = self.reveal or not self.round
        if is_between_rounds or len(self.seats_in_play()) == 1:
            self._pass_the_deal(t, self.next_order[-1:] + self.next_order[:-1])

    def _pass_the_deal(self, t: int, order: tuple[Seat, ...]) -> None:
        """Put out those who resigned, and pass the deal. `order` starts at the dealer's left."""
        for seat in self.resigned:
            if seat in order:
                self.lives = {**self.lives, seat: 0}
                self.log.append(Out(t, seat))
                order = _without(seat, order)
        # The first of them deals next, and so acts last.
        self.next_order = order[1:] + order[:1]
        if len(order) == 1:
            self._end(t, order, "last_alive")

    def _redo(self, event: Event) -> None:
        match event:
            case Deal():
                if set(event.cards) != set(self.next_order) or not event.deck:
                    seats = ", ".join(map(str, self.next_order))
                    raise IllegalMove(f"a deal gives one card each to seats {seats} and the deck")
                cards = [*event.cards.values(), event.deck]
                if len(set(cards)) < len(cards) or JOKER in cards:
                    raise IllegalMove(f"this deal needs {len(cards)} different cards, and no joker")
                self.let_deal_first(event.dealer)
                self.deal(event.t, [*(event.cards[seat] for seat in self.next_order), event.deck])
            case Keep() | Swap() | Cut():
                self.decide(event.t, event.seat, not isinstance(event, Keep), event.why)
            case Reveal():
                self.show_cards(event.t)
            case _:
                raise IllegalMove("nothing that came before leads to this event")
        if isinstance(event, Deal | Swap | Cut) and event.tells:
            self.give_away(event.tells)

    def seats_in_play(self) -> list[Seat]:
        return [seat for seat in self.seats if self.lives[seat] and seat not in self.resigned]

    def merits(self, seat: Seat) -> list[int]:
        # Whoever lost the last life later is ahead; then the life before that, and so on.
        lost_in = []
        showdowns = 0
        for event in self.log:
            if isinstance(event, Resign) and event.seat == seat:
                lost_in.append(showdowns)
                break
            if isinstance(event, Reveal):
                if seat in event.losers:
                    lost_in.append(showdowns)
                showdowns += 1
        return lost_in[::-1]

    def settles_moods(self, move: Event) -> bool:
        return isinstance(move, Deal)

    def opens_chapter(self, move: Event) -> bool:
        return isinstance(move, Deal) and self.round > 0

    def disclosed_events(self) -> int:
        shown = (i for i, event in enumerate(self.log, 1) if isinstance(event, Reveal | Out))
        return len(self.log) if self.result else max(shown, default=0)

    def view(self, seat: Seat | None = None) -> SynView:
        cards, seen = self.cards, self._shown
        dealt, known = None, {}
        if seat in cards:
            # Every move is public, so a seat can follow each card that it has once held.
            dealt = self.dealt[seat]
            seen += (cards[seat], dealt, self._given_up.get(seat, dealt))
        for holder in cards if seen else ():
            if cards[holder] in seen:
                known[holder] = cards[holder]
        # With more than fifteen keywords, Python would build a dict for each call.
        return SynView(
            seat,
            self.rules,
            self.round,
            self.lives,
            self.order,
            self.turn,
            self.history,
            cards if self.reveal else known,
            dealt,
            self._shown,
            self._dealt_kings,
            self.deck if self.deck in self._shown else None,
            self.reveal,
            self.result,
            self.tells,
            self.resigned,
            self._just_resigned,
            self.riders,
            self.moods,
        )

    def open_view(self) -> SynView:
        return replace(self.view(), cards=self.cards.copy(), deck=self.deck)


def _without(seat: Seat, order: tuple[Seat, ...]) -> tuple[Seat, ...]:
    place = order.index(seat)
    return order[:place] + order[place + 1 :]
