"""The referee of the pile games."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from ...common.errors import IllegalMove
from ..cards import Card
from ..events import EndReason, Event, Out, Seat
from ..game import Game
from .events import Deal, Flip, Miss, Pause, Penalty, Shuffle, Slap, Take
from .patterns import PatternName
from .rules import ErsRules
from .slap_log import SlapLog
from .view import Discipline, ErsView, Phase


class ErsGame(Game[ErsView]):
    rules: ErsRules

    def __init__(self, rules: ErsRules, seats: int) -> None:
        # CPython reads an object's attributes more slowly once it has thirty. This has 29.
        super().__init__(rules, seats)
        self.phase: Phase = "deal"
        self.hands: dict[Seat, deque[Card]] = {seat: deque() for seat in self.seats}
        self.pile: tuple[Card, ...] = ()
        self.burned: tuple[Card, ...] = ()
        self.challenger: Seat | None = None
        self.owed = 0
        self.last_chance: int | None = None
        self.discipline = Discipline(dict.fromkeys(self.seats, 0))
        self.flips = 0
        self.tricks = 0
        self.last_flip: Flip | None = None
        self.last_take: Take | None = None
        self.slaps = SlapLog()
        self.counts = dict.fromkeys(self.seats, 0)
        self._patterns = rules.patterns
        # Most flips can skip the patterns, because the usual ones need a rank to come again.
        self._ranks_always_tested = sum({bit for each in self._patterns for bit in each.new_ranks})
        self._ranks_to_test = 0
        self._chances: dict[str, int] = dict(rules.chances.items())
        self._to_the_left = {s: self.seats[s:] + self.seats[:s] for s in self.seats}
        self._rescued_in_trick: int | None = None
        self._positions: set[tuple[object, ...]] = set()
        self._verdict: tuple[tuple[Seat, ...], EndReason] | None = None

    @property
    def claimant(self) -> Seat | None:
        """Who takes the pile if nobody flips on it or slaps it."""
        seat = self.challenger or (self.last_flip.seat if self.pile and self.last_flip else None)
        if seat and seat in self.resigned:
            return next(each for each in self._to_the_left[seat] if each not in self.discipline.out)
        return seat

    @property
    def _cards_in_play(self) -> int:
        return sum(self.counts.values()) + len(self.pile) + len(self.burned)

    def deal(self, t: int, hands: Mapping[Seat, Sequence[Card]], leader: Seat) -> None:
        if self.phase != "deal":
            raise IllegalMove("the cards have already been dealt")
        if set(hands) != set(self.seats) or not hands.get(leader):
            raise IllegalMove("a deal needs a hand for each seat, and a leader who has cards")
        if extra := Counter(chain(*hands.values())) - Counter(self.rules.deck):
            raise IllegalMove(f"the deal has more of {next(iter(extra)).code} than the deck does")
        for seat in self.seats:
            self._give(seat, hands[seat])
        self.log.append(Deal(t, leader, {seat: tuple(hands[seat]) for seat in self.seats}))
        self.phase, self.turn = "flip", leader
        self._position_recurs(leader)

    def flip(self, t: int, seat: Seat) -> Flip:
        if seat != self.turn:
            self._check_turn(seat)
        card = self.hands[seat].popleft()
        self.counts[seat] -= 1
        if not self.pile:
            self.slaps.new_pile()
            self._ranks_to_test = self._ranks_always_tested
        pile = self.pile = self.pile + (card,)  # noqa: RUF005  (unpacking is slower)
        made = None
        if self._ranks_to_test & card.rank_bit:
            made = self._pattern_on(pile)
        self._ranks_to_test |= card.rank_bit
        self.flips += 1
        flip = self.last_flip = Flip(t, self.flips, seat, card, made)
        self.log.append(flip)
        self.slaps.flips.append(flip)

        if self.last_chance is not None:
            self.last_chance -= 1
            if not self.last_chance or (made and self.rules.last_chance_ends == "at_miss"):
                self._await_claim()
        elif chances := self._chances.get(card.rank_name):
            self.challenger, self.owed = seat, chances
            self._pass_turn(seat, seat)
        elif not self.challenger:
            self._pass_turn(seat, seat)
        else:
            self.owed -= 1
            if not self.owed:
                self._await_claim()
            elif not self.counts[seat]:
                self._run_out(seat)
        return flip

    def note_misses(self, missed: tuple[Miss, ...]) -> None:
        """Record these with the flip that was just made. They are in the log, and in no view."""
        assert self.last_flip
        for miss in missed:
            if miss.seat not in self.seats:
                raise IllegalMove(f"there is no seat {miss.seat} to miss a pattern")
            if miss.aimed_at is None and not self.last_flip.pattern:
                raise IllegalMove("this card makes no pattern to miss")
            if miss.aimed_at is not None and not 0 < miss.aimed_at < self.flips:
                raise IllegalMove(f"there is no earlier flip {miss.aimed_at} to have missed")
        self.log[-1] = replace(self.last_flip, missed=missed)

    def _pattern_on(self, pile: tuple[Card, ...]) -> PatternName | None:
        for pattern in self._patterns:
            if pattern.matches(pile):
                return pattern.name
        return None

    def _pass_turn(self, seat: Seat, claimant: Seat | None) -> None:
        for other in self._to_the_left[seat]:
            if self.counts[other] and other != claimant:
                self.turn = other
                return
        self._await_claim()

    def _run_out(self, seat: Seat) -> None:
        if self.challenger and self.rules.run_out == "forfeits":
            self._await_claim()
        else:
            self._pass_turn(seat, self.claimant)

    def _await_claim(self) -> None:
        self.phase, self.turn = "claim", None

    def slap_ban(self, seat: Seat) -> str | None:
        """Why this seat may not slap at all just now, or None if it may try."""
        if self.result or not self._patterns:
            return "there is nothing to slap for"
        if seat not in self.hands or seat in self.discipline.out or seat in self.discipline.barred:
            return f"seat {seat} may not slap now"
        if self.last_chance is not None and self.pile and seat == self.claimant:
            return "the holder may not slap during a last chance"
        return None

    def slap_refusal(self, t: int, seat: Seat, on: int) -> str | None:
        """Why a slap aimed at flip number `on` would not count, or None if it would."""
        take = None if self.pile else self.last_take
        return self.slap_ban(seat) or self.slaps.refusal(t, seat, on, take)

    def slap(
        self,
        t: int,
        seat: Seat,
        on: int,
        why: str = "",
        coin_toss: bool = False,
        untimed: bool = False,
    ) -> Slap:
        if refusal := self.slap_refusal(t, seat, on):
            raise IllegalMove(refusal)
        target = self.slaps.target(on)
        ms, pattern = t - target.t, target.pattern
        if not pattern:
            slap = Slap(t, seat, on, ms, "false", None, False, *self._penalize(seat), why)
        elif self.pile and on == self.flips:
            slap = Slap(t, seat, on, ms, "won", pattern, coin_toss, why=why)
        else:
            slap = Slap(t, seat, on, ms, "late", pattern, why=why)
        if untimed:
            slap = replace(slap, untimed=True)
        self.log.append(slap)
        self.slaps.add_slap(slap)
        if not pattern:
            self._after_false_slap(t, seat)
        elif slap.outcome == "won":
            self._take(Take(t, seat, len(self.pile) + len(self.burned), "slap"))
        return slap

    def _penalize(self, seat: Seat) -> tuple[Penalty | None, tuple[Card, ...], Seat | None]:
        rules, hand, record = self.rules, self.hands[seat], self.discipline
        if not hand:
            if rules.empty_penalty == "strike":
                record = replace(record, strikes={**record.strikes, seat: record.strikes[seat] + 1})
            if rules.empty_penalty == "hand" or record.strikes[seat] >= rules.strikes:
                record = replace(record, barred=record.barred | {seat})
            self.discipline = record
            return rules.empty_penalty, (), None
        if rules.penalty == "none":
            return None, (), None
        cards = tuple(hand.popleft() for _ in range(min(rules.penalty_cards, len(hand))))
        self.counts[seat] = len(hand)
        assert self.last_flip
        payee = self.last_flip.seat
        can_be_paid = payee != seat and not self._struck_out(payee) and payee not in self.resigned
        if rules.penalty == "pay" and can_be_paid:
            self._give(payee, cards)
            return "pay", cards, payee
        self.burned += cards
        return "burn_top" if rules.penalty == "burn_top" else "burn", cards, None

    def _struck_out(self, seat: Seat) -> bool:
        return self.discipline.strikes[seat] >= self.rules.strikes

    def _after_false_slap(self, t: int, seat: Seat) -> None:
        # A seat that may yet be handed this pile is out only once the pile goes elsewhere.
        if self._struck_out(seat) and seat != self.claimant:
            self._put_out(t, seat)
            if self.last_chance is not None and self._alone():
                self._end_last_chance(t)
        elif seat == self.turn and not self.counts[seat]:
            self._run_out(seat)

    def _put_out(self, t: int, seat: Seat) -> None:
        self.discipline = replace(self.discipline, out=self.discipline.out | {seat})
        self.log.append(Out(t, seat))

    def may_resign(self, seat: Seat) -> bool:
        return self.phase not in ("deal", "closing") and super().may_resign(seat)

    def _play_on_without(self, t: int, seat: Seat) -> None:
        """Drop the seat's hand from play. Sharing it out would mislead bots that track cards."""
        took_last = self.last_take is not None and self.last_take.seat == seat
        was_playing_alone = took_last and (self.phase == "shuffle" or self.last_chance is not None)
        self.hands[seat].clear()
        self.counts[seat] = 0
        self._put_out(t, seat)
        if self._alone() or not self._cards_in_play:
            self.phase = "over"
            self._end(t, tuple(self.seats_in_play()) if self._alone() else (), "last_alive")
        elif seat == self.challenger or was_playing_alone:
            self.challenger, self.owed, self.last_chance = None, 0, None
            self.phase = "flip"
            self._pass_turn(seat, None)
        elif seat == self.turn:
            self._run_out(seat)

    def _alone(self) -> bool:
        return len(self.discipline.out) == len(self.seats) - 1

    def _give(self, seat: Seat, cards: Sequence[Card]) -> None:
        self.hands[seat].extend(cards)
        self.counts[seat] += len(cards)

    def claim(self, t: int) -> None:
        """Close the last slap window: the claimant takes the pile, or a last chance has passed."""
        claimant = self.claimant
        if self.phase != "claim" or not claimant:
            raise IllegalMove("nobody has won this pile yet")
        if self.last_chance is not None:
            self._end_last_chance(t)
        else:
            count = len(self.pile) + len(self.burned)
            self._take(Take(t, claimant, count, "challenge" if self.challenger else "last_flip"))

    def _end_last_chance(self, t: int) -> None:
        assert self.claimant
        self._verdict = (self.claimant,), "all_cards"
        self.phase = "closing"
        self.finish(t)

    def _take(self, take: Take) -> None:
        taker = take.seat
        self.log.append(take)
        self.last_take = take
        self.tricks += 1
        self._give(taker, self.burned + self.pile)
        if self.last_chance is not None:
            self._rescued_in_trick = self.tricks
        self.pile = self.burned = ()
        self.challenger, self.owed, self.last_chance = None, 0, None
        if self.discipline.barred or not (self.rules.slap_in and self._patterns):
            self._settle_empty_hands(take)
        self._verdict = self._judge(take)
        if self._verdict:
            self.phase, self.turn = "closing", None
        elif self.rules.won_pile == "shuffled":
            self.phase, self.turn = "shuffle", None
        else:
            self.phase, self.turn = "flip", taker

    def _settle_empty_hands(self, take: Take) -> None:
        strikes = self.discipline.strikes
        if self._struck_out(take.seat):
            strikes = {**strikes, take.seat: self.rules.strikes - 1}
        self.discipline = Discipline(strikes, out=self.discipline.out)
        for seat, count in self.counts.items():
            gone = self._struck_out(seat) or not self.rules.allows_slapping_in
            if not count and gone and seat not in self.discipline.out:
                self._put_out(take.t, seat)

    def _judge(self, take: Take) -> tuple[tuple[Seat, ...], EndReason] | None:
        """The result, if this pile ends the game. It may open a last chance instead."""
        rules, held = self.rules, self.counts[take.seat]
        limit: EndReason | None = None
        if rules.time_limit and take.t >= rules.time_limit * 1000:
            limit = "time_limit"
        elif self.flips >= rules.max_flips:
            limit = "max_flips"
        if held == self._cards_in_play:
            just_rescued = self._rescued_in_trick in (self.tricks, self.tricks - 1)
            if limit or just_rescued or self._alone() or not rules.last_chance:
                return (take.seat,), "all_cards"
            self.last_chance = min(rules.last_chance, held)
        elif limit:
            most = max(self.counts.values())
            leaders = tuple(seat for seat, count in self.counts.items() if count == most)
            return leaders if len(leaders) == 1 else (), limit
        elif not self._patterns and self._position_recurs(take.seat):
            return (), "endless"
        return None

    def _position_recurs(self, leader: Seat) -> bool:
        if not self.rules.plays_itself:
            return False
        chances = self._chances.get
        hands = (bytes([chances(c.rank_name, 0) for c in hand]) for hand in self.hands.values())
        position = (leader, *hands)
        recurs = position in self._positions
        self._positions.add(position)
        return recurs

    def shuffle(self, t: int, hand: Sequence[Card]) -> None:
        if self.phase != "shuffle" or not self.last_take:
            raise IllegalMove("no hand is due to be shuffled")
        seat = self.last_take.seat
        if Counter(hand) != Counter(self.hands[seat]):
            raise IllegalMove(f"these are not the cards that seat {seat} holds")
        self.hands[seat] = deque(hand)
        self.log.append(Shuffle(t, seat, tuple(hand)))
        self.phase, self.turn = "flip", seat

    def pause(self, t: int) -> None:
        self.slaps.close()
        self.log.append(Pause(t))

    def interrupt(self, t: int) -> None:
        if self.slaps.open and not self.result:
            self.pause(t)

    def finish(self, t: int) -> None:
        if self.phase != "closing" or not self._verdict:
            raise IllegalMove("the game is not over")
        self.phase = "over"
        self._end(t, *self._verdict)

    def _redo(self, event: Event) -> None:
        match event:
            case Flip():
                self.flip(event.t, event.seat)
                if event.missed:
                    self.note_misses(event.missed)
            case Slap():
                self.slap(
                    event.t, event.seat, event.aimed_at, event.why, event.coin_toss, event.untimed
                )
            case Deal():
                self.deal(event.t, event.hands, event.leader)
            case Shuffle():
                self.shuffle(event.t, event.hand)
            case Pause():
                self.pause(event.t)
            case _ if self.phase == "closing":
                self.finish(event.t)
            case _ if self.phase == "claim" or isinstance(event, Take):
                self.claim(event.t)
            case _:
                raise IllegalMove("nothing that came before leads to this event")

    def seats_in_play(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.discipline.out]

    def merits(self, seat: Seat) -> list[int]:
        cards = self.counts[seat]
        flips = [e.number for e in self.log if isinstance(e, Flip) and e.seat == seat]
        slaps = [e.outcome for e in self.log if isinstance(e, Slap) and e.seat == seat]
        lasted_until = 0 if cards else max(flips, default=0)
        return [cards, lasted_until, slaps.count("won")]

    def settles_moods(self, move: Event) -> bool:
        return move.outcome == "won" if isinstance(move, Slap) else isinstance(move, Deal | Take)

    def opens_chapter(self, move: Event) -> bool:
        return isinstance(move, Flip) and self.tricks > 0 and not self.pile

    def view(self, seat: Seat | None = None) -> ErsView:
        # With more than fifteen keywords, Python would build a dict for each call.
        return ErsView(
            self.rules,
            self.phase,
            self.counts.copy(),
            self.pile,
            self.burned,
            self.last_flip,
            self.turn,
            self.challenger,
            self.owed,
            self.last_chance,
            self.discipline,
            self.tricks,
            self.last_take,
            self.slaps.race(),
            self.result,
            moods=self.moods,
        )

    def open_view(self) -> ErsView:
        return replace(self.view(), hands={seat: tuple(hand) for seat, hand in self.hands.items()})
