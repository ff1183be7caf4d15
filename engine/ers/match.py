"""The rhythm of a pile game, and the slaps in flight."""

from collections.abc import Mapping
from heapq import heappop, heappush
from typing import Final, Protocol

from msgspec import Struct

from ..chance import Chance
from ..events import Seat
from ..match import Match, Move
from .deals import Hands
from .game import ErsGame
from .slap_log import LATE_WINDOW_MS
from .view import ErsView

LIFT_MS: Final = 250
"""A hand must come up for this long before it can come down again."""
AUTO_FLIP_MS: Final = 3000
CLAIM_EXTRA_MS: Final = 200
"""How much longer than a gap the last card of a trick stays open to slaps."""
COLLECT_EXTRA_MS: Final = 450
"""How much longer than a gap the table rests after a pile is taken."""


class Reaction(Struct, frozen=True, gc=False):
    ms: int
    """How long after the card landed the slap does."""
    why: str = ""


class ErsBot(Protocol):
    def react(self, view: ErsView) -> Reaction | None: ...


class ErsMatch(Match[ErsGame]):
    def __init__(
        self,
        game: ErsGame,
        bots: Mapping[Seat, ErsBot],
        chance: Chance,
        gap_ms: int,
        hands: Hands = (),
        leader: Seat = 1,
        patient: bool = False,
    ) -> None:
        """Deals `hands` unless the game has begun. A `patient` table waits for people to slap."""
        super().__init__(game, bots, chance)
        self.bots = bots
        self.gap_ms = gap_ms
        self._patient = patient
        self._reactors = (
            [(seat, bot.react) for seat, bot in bots.items()] if game.rules.slaps else []
        )
        self._in_flight: list[tuple[int, Seat, int, str]] = []
        self._last_slap_key: dict[Seat, int] = {}
        self._wants_to_flip: Seat | None = None
        self._rested_from = self._ready_at = self._held_until = self.now
        if game.phase == "deal":
            dealt = dict(zip(game.seats, hands, strict=True))
            in_turn = game.seats[leader - 1 :] + game.seats
            game.deal(self.now, dealt, next(seat for seat in in_turn if dealt[seat]))
        elif game.slaps.open:
            # The game was cut off with a card on show, which must not save it from the bots.
            if game.pile:
                self._ask_bots()
            self.settle()
        self._plan()

    @property
    def awaits_slap(self) -> bool:
        """A patient table has a pattern on, and a person who may slap it."""
        game, flip = self.game, self.game.last_flip
        if not (self._patient and game.pile and flip and flip.pattern):
            return False
        return any(self.can(seat, "slap") for seat in game.seats)

    def can(self, seat: Seat, move: Move) -> bool:
        game = self.game
        if seat in self.bots:
            return False
        if move == "flip":
            return seat == game.turn and not self.awaits_slap
        return move == "slap" and not game.slap_refusal(self.now + LIFT_MS, seat, game.flips)

    def submit(self, seat: Seat, move: Move) -> bool:
        if (
            move == "slap"
            and seat in self.game.seats
            and seat not in self.bots
            and not self.game.result
        ):
            # Even a slap that will not count brings the hand down, so it is judged on landing.
            heappush(self._in_flight, (self.now, seat, self.game.slaps.aim(self.now), ""))
        elif self.can(seat, move):
            self._wants_to_flip = seat
        else:
            return False
        self._plan()
        return True

    def hold_table(self, until: int) -> None:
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
        if self.game.slaps.open and not self.game.result:
            self.game.pause(self.now)
        self._plan()

    def _step(self) -> None:
        game, now = self.game, self.now
        if self._in_flight and self._in_flight[0][0] <= now:
            self._land_slaps()
        elif game.turn:
            game.flip(now, game.turn)
            self._wants_to_flip = None
            self._rested_from = now
            self._ready_at = now + int(self.gap_ms * self.pace)
            self._ask_bots()
        elif game.phase == "claim":
            game.claim(now)
            self._rest_after_take()
        elif game.phase == "shuffle":
            assert game.last_take
            hand = game.hands[game.last_take.seat]
            game.shuffle(now, self.chance.shuffled(f"trick {game.tricks}", hand))
        else:
            game.finish(now)
        self._plan()

    def _ask_bots(self) -> None:
        if self._observers:
            self._tell_observers()
        if not self._reactors or (self._patient and self.awaits_slap):
            return
        view = self.game.view()
        for seat, react in self._reactors:
            if reaction := react(view):
                assert view.flip
                lands = max(self.now, view.flip.t + reaction.ms)
                heappush(self._in_flight, (lands, seat, view.flip.number, reaction.why))

    def _land_slaps(self) -> None:
        """Judge every slap that lands in this millisecond."""
        game, now = self.game, self.now
        landing = []
        while self._in_flight and self._in_flight[0][0] <= now:
            _, seat, on, why = heappop(self._in_flight)
            lifted = now - self._last_slap_key.get(seat, -LIFT_MS) >= LIFT_MS
            self._last_slap_key[seat] = now
            if lifted and not game.slap_refusal(now, seat, on):
                landing.append((seat, on, why))
        tied = len(landing) > 1
        if tied:
            landing = self.chance.shuffled(f"tie on flip {game.flips}", landing)
        tricks = game.tricks
        for seat, on, why in landing:
            if not tied:
                game.slap(now, seat, on, why)
            elif not game.slap_refusal(now, seat, on):
                game.slap(now, seat, on, why, sum(aim == on for _, aim, _ in landing) > 1)
        if game.tricks > tricks:
            self._rest_after_take()

    def _rest_after_take(self) -> None:
        self._wants_to_flip = None
        self._rested_from = self.now
        self._ready_at = self.now + int((self.gap_ms + COLLECT_EXTRA_MS) * self.pace)

    def _plan(self) -> None:
        """Work out `due`: the table's next move or the next slap, whichever is first."""
        game = self.game
        turn = game.turn
        due: int | None
        if self._patient and self.awaits_slap:
            due = None
        elif turn in self.bots or (turn and turn == self._wants_to_flip):
            due = self._ready_at
        elif turn:
            due = self._rested_from + AUTO_FLIP_MS if game.rules.time_limit else None
        elif game.phase == "claim":
            due = self._ready_at + CLAIM_EXTRA_MS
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
