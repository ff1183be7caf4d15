"""Deals, times and asks the bots in Screw Your Neighbor."""

from collections.abc import Mapping, Sequence
from typing import Final, Protocol

from msgspec import Struct

from ..cards import DECK, Card
from ..chance import Chance
from ..events import Seat
from ..match import Match, Move
from .game import SynGame
from .view import SynView

BEATS_MS: Final = {
    "deal": 600,
    "stand": 300,
    "swap": 800,
    "blocked": 1300,
    "cut": 1100,
    "refused": 1300,
    "reveal": 5200,
}
"""How long the table rests on each kind of move, at normal pace."""
THINKING_MS: Final = 550


class Choice(Struct, frozen=True, gc=False):
    swap: bool
    """True to swap, or as the dealer to cut."""
    why: str = ""


class SynBot(Protocol):
    def choose(self, view: SynView) -> Choice: ...


class SynMatch(Match[SynGame]):
    def __init__(
        self, game: SynGame, bots: Mapping[Seat, SynBot], chance: Chance, stack: Sequence[Card] = ()
    ) -> None:
        """`stack` fixes the top of the deck for the first round."""
        super().__init__(game, bots, chance)
        self.bots = bots
        self._stack = stack
        self._rest(0)

    def can(self, seat: Seat, move: Move) -> bool:
        return move in ("stand", "swap") and seat == self.game.turn and seat not in self.bots

    def submit(self, seat: Seat, move: Move) -> bool:
        if not self.can(seat, move):
            return False
        self.game.decide(self.now, seat, move == "swap")
        self._rest(BEATS_MS[self.game.history[-1]])
        return True

    def _step(self) -> None:
        game = self.game
        if seat := game.turn:
            if self._observers:
                self._tell_observers()
            choice = self.bots[seat].choose(game.view(seat))
            game.decide(self.now, seat, choice.swap, choice.why)
            self._rest(BEATS_MS[game.history[-1]])
        elif game.awaits_deal:
            game.deal(self.now, self._top_of_deck(len(game.next_order) + 1))
            self._rest(BEATS_MS["deal"])
        else:
            game.show_cards(self.now)
            self._rest(BEATS_MS["reveal"])

    def _top_of_deck(self, count: int) -> list[Card]:
        shuffle = f"round {self.game.round + 1}"
        if self.game.round or not self._stack:
            return self.chance.draw(shuffle, DECK, count)
        rest = [card for card in DECK if card not in self._stack]
        return [*self._stack, *self.chance.shuffled(shuffle, rest)][:count]

    def _rest(self, beat_ms: int) -> None:
        turn = self.game.turn
        if turn in self.bots:
            self.due = self.now + int((beat_ms + THINKING_MS) * self.pace)
        elif turn or self.game.result:
            self.due = None
        else:
            self.due = self.now + int(beat_ms * self.pace)
