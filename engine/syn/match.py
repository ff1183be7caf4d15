"""Deals, times and asks the bots in Screw Your Neighbor."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import ClassVar, Final, Protocol

from msgspec import Struct

from ...common.errors import InvalidInput
from ..cards import DECK, JOKER, Card, parse_cards
from ..chance import Chance
from ..events import Seat
from ..match import FixedDeal, Match, MoodSettler, Move, Opening
from .events import Shows, Tell
from .game import SynGame
from .rules import SynRules
from .view import KEPT, SynView

BEATS_MS: Final = {
    "start": 0,
    "deal": 600,
    KEPT: 300,
    "swap": 800,
    "blocked": 1300,
    "cut": 1100,
    "refused": 1300,
    "fined": 1300,
    "reveal": 5200,
}
"""How long the table rests on each kind of move, at normal pace."""
THINK_MS: Final = 550
"""How long a bot takes to decide, unless that is part of its character."""
HURRIED_MS: Final = 400
"""The longest that a bot takes to decide at a fast pace."""
CROWD: Final = 7
"""The number of seats from which play is brisker, so that a round takes hardly any longer."""
CROWD_SWAP_MS: Final = 500
AWAY_MS: Final = 30_000
"""How long the table waits for someone who is away, before keeping their card for them."""
AWAY_REASON: Final = "the player was away"


class Choice(Struct, frozen=True, gc=False):
    swap: bool
    """True to swap, or as the dealer to cut."""
    why: str = ""


class SynBot(Protocol):
    """A bot that swaps or keeps. If it has a `glance`, that is asked in place of `choose`."""

    def choose(self, view: SynView) -> Choice: ...


class Manner(Protocol):
    """How a bot thinks, shows tells and reads them. It is a bot's optional `manner`."""

    think_ms: int
    reads: bool

    def shows(self, look: str, card: Card) -> Shows | None: ...

    def tell(self, look: str, card: Card) -> Tell | None: ...

    def read(self, choice: Choice, round_number: int, holding: Card, shows: Shows) -> Choice:
        """Its choice, once it has seen what its neighbor shows."""


Glance = Callable[[int, tuple[Seat, ...], int, int, Card, Card], Choice]
"""A quicker `choose`, which takes a few facts in place of a view.

They are the round, the order, and the seat's own place, lives, dealt card and present card.
"""


class SynMatch(Match[SynGame]):
    PACES: ClassVar = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}

    def __init__(
        self,
        game: SynGame,
        bots: Mapping[Seat, SynBot],
        chance: Chance,
        stack: Sequence[Card] = (),
        watched: bool = True,
        moods: MoodSettler | None = None,
    ) -> None:
        """`stack` fixes the top of the deck for the first round."""
        super().__init__(game, bots, chance, moods)
        self.bots = bots
        self._logs_tells = watched and game.rules.tells
        self._glances: dict[Seat, Glance | None] = {}
        self._manners: dict[Seat, Manner] = {}
        self._shows_tells = game.rules.tells
        for seat in bots:
            self._meet(seat)
        self._stack = stack
        self._began_crowded = len(game.seats) >= CROWD
        self._set_times(1)
        self._rest("start")

    def _meet(self, seat: Seat) -> None:
        """Learn how a bot is to be asked, which its mood can change."""
        bot = self.bots[seat]
        self._glances[seat] = getattr(bot, "glance", None)
        if manner := getattr(bot, "manner", None):
            self._manners[seat] = manner

    def set_pace(self, pace: float) -> None:
        super().set_pace(pace)
        self._set_times(pace)

    def _set_times(self, pace: float) -> None:
        self._beats = _beats_at(pace)
        self._haste = 1.0
        if (seats := len(self.game.order)) >= CROWD:
            self._haste = self.game.rules.usual_seats / seats
            keep_ms = int(self._beats[KEPT] * self._haste)
            self._beats = self._beats | {KEPT: keep_ms, "swap": int(CROWD_SWAP_MS * pace)}
        self._thinking = {seat: self._time_to_think(seat, pace) for seat in self.game.seats}

    def _time_to_think(self, seat: Seat, pace: float) -> int:
        manner = self._manners.get(seat)
        ms = int((manner.think_ms if manner else THINK_MS) * pace)
        if manner and pace < 1:
            ms = min(ms, HURRIED_MS)
        return int(ms * self._haste)

    def set_away(self, seats: frozenset[Seat]) -> None:
        changed, self.away = self.away ^ seats, seats
        if self.game.turn in changed:
            self._rest("start")

    def _resign(self, seat: Seat) -> None:
        self.game.resign(self.now, seat)
        if self.game.result or seat == self.game.turn:
            self._rest(KEPT)

    def can(self, seat: Seat, move: Move, on: int | None = None) -> bool:
        is_playing = seat not in self.bots and seat not in self.game.resigned
        return move in ("keep", "swap") and seat == self.game.turn and is_playing

    def submit(self, seat: Seat, move: Move, on: int | None = None) -> bool:
        if not self.can(seat, move):
            return False
        self._rest(self.game.decide(self.now, seat, move == "swap"))
        if self._logs_tells:
            self._log_tells()
        return True

    def _step(self, until: int) -> None:
        game = self.game
        if not (seat := game.turn):
            if game.round and not game.reveal:
                game.show_cards(self.now)
                self.due = None if game.result else self.now + self._beats["reveal"]
            else:
                self._deal()
        elif seat in self.bots and seat not in game.resigned:
            self._let_bots_decide(seat, until)
        else:  # The seat has resigned, or its person is away.
            self._rest(game.decide(self.now, seat, False, AWAY_REASON))

    def _deal(self) -> None:
        game = self.game
        shuffle = f"round {game.round + 1}"
        count = len(game.next_order) + 1
        if game.round or not self._stack:
            game.deal(self.now, self.chance.draw(shuffle, DECK, count))
        else:
            rest = self.chance.shuffled(shuffle, [card for card in DECK if card not in self._stack])
            game.deal(self.now, [*self._stack, *rest][:count])
        for change in self._settle_moods(len(game.log) - 1):
            self._meet(change.seat)
            self._thinking[change.seat] = self._time_to_think(change.seat, self.pace)
        if self._began_crowded:
            self._set_times(self.pace)
        self._rest("deal")
        if self._logs_tells:
            self._log_tells()

    def _let_bots_decide(self, seat: Seat, until: int) -> None:
        game, bots, beats = self.game, self.bots, self._beats
        while True:
            if self._observers:
                self._tell_observers()
            if glance := self._glances[seat]:
                choice = glance(
                    game.round,
                    game.order,
                    len(game.history),
                    game.lives[seat],
                    game.dealt[seat],
                    game.cards[seat],
                )
            else:
                choice = bots[seat].choose(game.view(seat))
            manner = self._manners.get(seat)
            if manner and manner.reads and self._shows_tells and (shows := self._neighbor_shows()):
                choice = manner.read(choice, game.round, game.cards[seat], shows)
            play = game.decide(self.now, seat, choice.swap, choice.why)
            if self._logs_tells:
                self._log_tells()
            following = game.turn
            if following is None or following not in bots or following in game.resigned:
                break
            next_turn_at = self.now + beats[play] + self._thinking[following]
            if next_turn_at >= until:
                break
            seat = following
            self.now = next_turn_at
        self._rest(play)

    def _log_tells(self) -> None:
        game = self.game
        look = _look_name(game.round, len(game.history))
        bots = (seat for seat in game.lookers() if seat in self._manners)
        tells = tuple(filter(None, (self._manners[s].tell(look, game.cards[s]) for s in bots)))
        if tells:
            game.give_away(tells)

    def _neighbor_shows(self) -> Shows | None:
        """What the next seat's tell suggests about the card that it was dealt, and still holds."""
        game = self.game
        place = len(game.history) + 1
        if place == len(game.order):
            return None
        seat = game.order[place]
        if self._logs_tells:
            return game.tells[seat].shows if seat in game.tells else None
        if seat in self._manners and game.is_secret(seat):
            return self._manners[seat].shows(_look_name(game.round, 0), game.cards[seat])
        return None

    def _rest(self, beat: str) -> None:
        turn = self.game.turn
        if turn and (turn in self.bots or turn in self.game.resigned):
            self.due = self.now + self._beats[beat] + self._thinking[turn]
        elif turn in self.away:
            self.due = self.now + AWAY_MS
        elif turn or self.game.result:
            self.due = None
        else:
            self.due = self.now + self._beats[beat]


@cache
def _beats_at(pace: float) -> dict[str, int]:
    return {beat: int(ms * pace) for beat, ms in BEATS_MS.items()}


@cache
def _look_name(round_number: int, turns_taken: int) -> str:
    return f"round {round_number} after {turns_taken}"


def start(game: SynGame, bots: Mapping[Seat, SynBot], chance: Chance, opening: Opening) -> SynMatch:
    stack = opening.deal[0] if opening.deal else ()
    return SynMatch(game, bots, chance, stack, opening.watched, opening.moods)


def parse_deal(text: str, rules: SynRules, seats: int, joiners: int) -> FixedDeal:
    """Reads `--deal`, which gives the top of the first round's deck, top card first."""
    if "/" in text:
        raise InvalidInput(
            "Screw Your Neighbor takes the top of the deck, such as '3C KS', not hands"
        )
    cards = parse_cards(text)
    if JOKER in cards:
        raise InvalidInput("Screw Your Neighbor has no jokers")
    if twice := [card for card, copies in Counter(cards).items() if copies > 1]:
        raise InvalidInput(f"the deal has {twice[0].code} more than once, but there is one deck")
    if len(cards) < seats:
        raise InvalidInput(
            f"the deal is too short: {seats} seats need {seats} cards, not {len(cards)}"
        )
    return [cards]
