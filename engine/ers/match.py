"""The rhythm of a pile game, and the slaps in flight."""

from collections.abc import Callable, Mapping, Sequence
from heapq import heappop, heappush
from typing import ClassVar, Final, Protocol

from msgspec import Struct

from ...common.errors import IllegalMove
from ..cards import Card
from ..chance import Chance
from ..events import Seat
from ..match import Match, MoodSettler, Move, Opening
from .deals import Hands, shuffled_hands
from .events import LIFT_MS, Flip
from .game import ErsGame
from .misses import Misses
from .rules import ErsRules
from .slap_log import LATE_WINDOW_MS
from .stalling import TimeBank
from .view import ErsView

GAP_WITHOUT_SLAPS_MS: Final = 400
HOLD_BACK_MS: Final = 250
"""How long a bot needs to see a slap punished and stop its own hand."""


class Reaction(Struct, frozen=True, gc=False):
    ms: int
    """How long after the card landed the slap does."""
    why: str = ""


class ErsBot(Protocol):
    """A bot that reacts to each card. If it has a `glance`, that is asked in place of `react`.

    One whose `waits_for_patterns` is true is asked only about the cards that make one.
    """

    def react(self, view: ErsView) -> Reaction | None: ...


Cards = tuple[Card, ...]
Glance = Callable[[Flip, Cards, Cards, Mapping[Seat, int]], Reaction | None]
"""A quicker `react`, which takes only a view's `flip`, `pile`, `burned` and `counts`."""
Explain = Callable[[Flip, Reaction | None], str]
"""A bot's optional `explain`: the whole reason for its latest slap, or for missing a pattern."""


class ErsMatch(Match[ErsGame]):
    PACES: ClassVar = {"slow": 1.35, "normal": 1.0, "fast": 0.8}
    CLAIM_EXTRA_MS: ClassVar = 200
    """How much longer than a gap the last card of a trick stays open to slaps."""
    COLLECT_EXTRA_MS: ClassVar = 450
    """How much longer than a gap the table rests after a pile is taken."""

    def __init__(
        self,
        game: ErsGame,
        bots: Mapping[Seat, ErsBot],
        chance: Chance,
        gap_ms: int,
        hands: Hands = (),
        leader: Seat = 1,
        patient: bool = False,
        moods: MoodSettler | None = None,
        watched: bool = True,
    ) -> None:
        """Deals `hands` unless the game has begun. A `patient` table waits for people to slap."""
        super().__init__(game, bots, chance, moods)
        self.bots = bots
        self._normal_gap = self._gap = gap_ms
        self._patient = patient
        slappers = bots if game.rules.slaps else {}
        self._misses = Misses(game) if watched else None
        self._glances = [(seat, self._glance_of(seat, bot)) for seat, bot in slappers.items()]
        self._eager = [
            (seat, glance)
            for seat, glance in self._glances
            if not getattr(bots[seat], "waits_for_patterns", False)
        ]
        self._in_flight: list[tuple[int, Seat, int, str]] = []
        self._hand_up_at = dict.fromkeys(game.seats, 0)
        self._bank = TimeBank(game.seats)
        self._wants_to_flip: Seat | None = None
        self._rested_from = self._ready_at = self._held_until = self.now
        if game.phase == "deal":
            dealt = dict(zip(game.seats, hands, strict=True))
            in_turn = game.seats[leader - 1 :] + game.seats
            game.deal(self.now, dealt, next(seat for seat in in_turn if dealt[seat]))
            self._settle_moods(0)
        else:
            self._carry_on()
        self._plan()

    def _glance_of(self, seat: Seat, bot: ErsBot) -> Glance:
        """How to ask a bot. Only at a table that is watched does it put its reasons in full."""
        game, misses = self.game, self._misses
        glance: Glance = getattr(bot, "glance", lambda *_: bot.react(game.view()))
        explain: Explain | None = getattr(bot, "explain", None)
        if not (misses and explain):
            return glance

        def explained(
            flip: Flip, pile: Cards, burned: Cards, counts: Mapping[Seat, int]
        ) -> Reaction | None:
            if reaction := glance(flip, pile, burned, counts):
                return Reaction(reaction.ms, explain(flip, reaction))
            if flip.pattern:
                misses.overlooked(seat, explain(flip, None))
            return None

        return explained

    def _carry_on(self) -> None:
        game = self.game
        if game.rules.time_limit:
            # Quitting must refill neither the bank nor the wait for the card that is due.
            gaps = self.gaps_at_each_pace(self._gap)
            self._rested_from, self._ready_at = self._bank.catch_up(
                game, self.bots, self._gap, gaps, self.COLLECT_EXTRA_MS
            )
        if game.slaps.open:
            # The game was cut off with a card on show, which must not save it from the bots.
            if game.pile and game.last_flip:
                self._ask_bots(game.last_flip)
                if self._misses:
                    self._misses.forget()
            self.settle()

    @classmethod
    def gaps_at_each_pace(cls, gap_ms: int) -> list[int]:
        return [int(gap_ms * pace) for pace in cls.PACES.values()]

    def set_pace(self, pace: float) -> None:
        super().set_pace(pace)
        self._gap = int(self._normal_gap * pace)

    def set_away(self, seats: frozenset[Seat]) -> None:
        self.away = seats
        self._plan()

    def _resign(self, seat: Seat) -> None:
        self.game.resign(self.now, seat)
        self._plan()

    @property
    def awaits_slap(self) -> bool:
        """Whether a patient table is waiting for a person to slap the pattern on show."""
        game, flip = self.game, self.game.last_flip
        if not (self._patient and game.pile and flip and flip.pattern):
            return False
        people = (seat for seat in game.seats if seat not in self.bots and seat not in self.away)
        return any(not game.slap_refusal(self.now + LIFT_MS, seat, flip.number) for seat in people)

    @property
    def card_is_live(self) -> bool:
        return bool(self.game.pile)

    def can(self, seat: Seat, move: Move, on: int | None = None) -> bool:
        if seat in self.bots or seat not in self.game.seats:
            return False
        if move == "flip":
            return seat == self.game.turn and not self.awaits_slap
        if move != "slap" or self.now < self._hand_up_at[seat]:
            return False
        return not self.game.slap_refusal(self.now, seat, self._aim(on))

    def submit(self, seat: Seat, move: Move, on: int | None = None) -> bool:
        counts = self.can(seat, move, on)
        if move == "slap" and seat in self.game.seats and seat not in self.bots:
            # Even a slap that does not count brings the hand down, so mashing the key is one slap.
            self._hand_up_at[seat] = self.now + LIFT_MS
        if not counts:
            return False
        if move == "slap":
            heappush(self._in_flight, (self.now, seat, self._aim(on), ""))
        else:
            self._wants_to_flip = seat
        self._plan()
        return True

    def submit_at(self, time: int, seat: Seat, move: Move, on: int | None = None) -> bool:
        # A card that is overdue was not on the screen, so it cannot come before this move.
        overdue = self.due is not None and self.due < time
        self._hold_table(time)
        counts = super().submit_at(time, seat, move, on)
        if overdue:
            self.advance_to(time + 1)
        return counts

    def submit_behind(self, seat: Seat, on: int) -> None:
        """Take a slap from someone whose screen still showed a card that has since been covered.

        A pattern is logged as slapped late. Nothing is penalized, and the hand stays up.
        """
        game = self.game
        if not game.slap_refusal(self.now, seat, on) and game.slaps.target(on).pattern:
            game.slap(self.now, seat, on)

    def offers(self, seat: Seat) -> tuple[Move, ...]:
        # Whether a slap counts changes by the millisecond, so it is offered to all who may try.
        moves: tuple[Move, ...] = ("flip",) if self.can(seat, "flip") else ()
        return moves if seat in self.bots or self.game.slap_ban(seat) else (*moves, "slap")

    def stop_at(self, time: int) -> None:
        self._hold_table(time)
        self.advance_to(time)
        self.settle()

    def _aim(self, on: int | None) -> int:
        return self.game.slaps.aim(self.now, self.game.flips if on is None else on)

    def _hold_table(self, until: int) -> None:
        """Keep the card on show until then, because the screen has not drawn another.

        Slaps in flight are not held up.
        """
        self._held_until = until
        self._plan()

    def settle(self) -> None:
        """Land every slap in flight, then close the card on show. Play may stop after this."""
        while self._in_flight:
            self.now = max(self.now, self._in_flight[0][0])
            self._land_slaps()
        self._wants_to_flip = None
        self.game.interrupt(self.now)
        self._plan()

    def _step(self, until: int) -> None:
        game, now = self.game, self.now
        if self._in_flight and self._in_flight[0][0] <= now:
            self._land_slaps()
        elif game.turn:
            if game.turn not in self.bots:
                self._bank.charge(game, game.turn, now - self._ready_at)
            self._flip_on(game.turn, until)
        elif game.phase == "claim":
            place = len(game.log)
            game.claim(now)
            self._settle_moods(place)
            self._rest_after_take()
        elif game.phase == "shuffle":
            game.shuffle(now, self._shuffled_hand())
        else:
            game.finish(now)
        self._plan()

    def _shuffled_hand(self) -> Sequence[Card]:
        game = self.game
        assert game.last_take
        return self.chance.shuffled(f"trick {game.tricks}", game.hands[game.last_take.seat])

    def _flip_on(self, seat: Seat, until: int) -> None:
        """Flip the card that is due, and any bots' cards that follow it with nothing between."""
        game, bots, in_flight, gap = self.game, self.bots, self._in_flight, self._gap
        while True:
            flip = game.flip(self.now, seat)
            self._ask_bots(flip)
            if self._misses:
                self._misses.log_with(flip)
            seat, ready_at = game.turn or 0, self.now + gap
            if flip.pattern or in_flight or seat not in bots or ready_at >= until:
                break
            self.now = ready_at
        self._wants_to_flip = None
        self._rested_from, self._ready_at = self.now, ready_at

    def _ask_bots(self, flip: Flip) -> None:
        if self._observers:
            self._tell_observers()
        if self._patient and self.awaits_slap:
            return
        game = self.game
        pile, burned, counts = game.pile, game.burned, game.counts
        for seat, glance in self._glances if flip.pattern else self._eager:
            if reaction := glance(flip, pile, burned, counts):
                why = reaction.why if self._misses else ""
                heappush(self._in_flight, (flip.t + reaction.ms, seat, flip.number, why))

    def _land_slaps(self) -> None:
        """Judge every slap that lands in this millisecond."""
        game, now, in_flight = self.game, self.now, self._in_flight
        landing = [heappop(in_flight)]
        tossed = False
        if in_flight and in_flight[0][0] <= now:
            while in_flight and in_flight[0][0] <= now:
                landing.append(heappop(in_flight))
            landing = self.chance.shuffled(f"tie on flip {game.flips}", landing)
            tossed = len({seat for _, seat, on, _ in landing if self._would_count(seat, on)}) > 1
        for _, seat, on, why in landing:
            if on in game.slaps.punished_at and self._holds_back(seat, on):
                continue
            lifted = self._was_lifted(seat)
            self._hand_up_at[seat] = now + LIFT_MS
            place = len(game.log)
            try:
                if lifted and game.slap(now, seat, on, why, tossed).outcome == "won":
                    self._settle_moods(place)
                    self._rest_after_take()
            except IllegalMove:
                pass  # A slap that does not count is no move.
            if self._misses and len(game.log) == place and seat in self.bots:
                self._misses.came_to_nothing(now, seat, on, why, lifted)

    def _holds_back(self, seat: Seat, on: int) -> bool:
        return seat in self.bots and self.now - self.game.slaps.punished_at[on] >= HOLD_BACK_MS

    def _was_lifted(self, seat: Seat) -> bool:
        """Whether the hand was up for a slap that lands now. A person's was checked on `submit`."""
        return seat not in self.bots or self.now >= self._hand_up_at[seat]

    def _would_count(self, seat: Seat, on: int) -> bool:
        on_top = on == self.game.flips
        return on_top and self._was_lifted(seat) and not self.game.slap_refusal(self.now, seat, on)

    def _rest_after_take(self) -> None:
        self._wants_to_flip = None
        self._rested_from = self.now
        self._ready_at = self.now + self._gap + self.COLLECT_EXTRA_MS

    def _plan(self) -> None:
        """Work out `due`: the table's next move or the next slap, whichever is first."""
        game = self.game
        turn = game.turn
        due: int | None
        if self._patient and self.awaits_slap:
            due = None
        elif turn in self.bots or (turn and turn == self._wants_to_flip) or turn in self.away:
            due = self._ready_at
        elif turn and game.rules.time_limit:
            due = self._bank.deadline(game, turn, self._rested_from, self._ready_at)
        elif turn:
            due = None
        elif game.phase == "claim":
            due = self._ready_at + self.CLAIM_EXTRA_MS
        elif game.phase == "shuffle":
            due = self.now
        elif game.phase == "closing":
            due = self._rested_from + LATE_WINDOW_MS
        else:
            self._in_flight.clear()
            due = None
        if due is not None and (due < self.now or due < self._held_until):
            due = max(self.now, self._held_until)
        if self._in_flight and (due is None or self._in_flight[0][0] < due):
            due = self._in_flight[0][0]
        self.due = due


def gap_under(rules: ErsRules, gap_ms: int) -> int:
    return gap_ms if rules.slaps else GAP_WITHOUT_SLAPS_MS


def start(game: ErsGame, bots: Mapping[Seat, ErsBot], chance: Chance, opening: Opening) -> ErsMatch:
    seats = len(game.seats)
    hands = list(opening.deal or shuffled_hands(game.rules, seats - opening.joiners, chance))
    hands += [()] * (seats - len(hands))
    gap_ms = gap_under(game.rules, opening.gap_ms)
    return ErsMatch(
        game,
        bots,
        chance,
        gap_ms,
        hands,
        opening.leader,
        opening.patient,
        opening.moods,
        opening.watched,
    )
