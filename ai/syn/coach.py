"""Grades Screw Your Neighbor against the solved round, to tell bad luck from bad play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from msgspec import Struct

from ...engine.cards import Card
from ...engine.events import Event, Seat
from ...engine.syn.events import Decision, Reveal, Stand
from ...engine.syn.game import SynGame
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from .solver import Situation, solution_for, win_chances

GRADES: Final = ((0.15, "blunder"), (0.05, "mistake"), (0.01, "inaccuracy"))
"""The least added chance of losing a life that earns each grade."""


class Odds(Struct, frozen=True):
    """The chance of losing a life by each choice, from what the seat knows."""

    stand: float
    swap: float

    @classmethod
    def of(cls, view: SynView) -> "Odds":
        return cls(*solution_for(len(view.order), view.rules).loss_chances(Situation.of(view)))

    @property
    def swap_is_best(self) -> bool:
        return self.swap < self.stand

    @property
    def is_close(self) -> bool:
        return abs(self.swap - self.stand) < GRADES[-1][0]

    def cost(self, swapped: bool) -> float:
        """What a choice adds to the best one's chance. Under a point is nothing."""
        return 0 if self.is_close or swapped == self.swap_is_best else abs(self.swap - self.stand)


@dataclass(frozen=True)
class Graded:
    event: int
    """Its index in the log."""
    view: SynView
    swapped: bool
    odds: Odds

    @property
    def seat(self) -> Seat:
        assert self.view.seat
        return self.view.seat

    @property
    def cost(self) -> float:
        return self.odds.cost(self.swapped)

    @property
    def grade(self) -> str:
        return next((name for least, name in GRADES if self.cost >= least), "good")


class Account(Struct, array_like=True):
    """Where a seat's lives went: `lives_lost` is expected plus mistakes plus luck."""

    decisions: int = 0
    errors: int = 0
    lives_lost: int = 0
    expected: float = 0
    mistakes: float = 0

    @property
    def luck(self) -> float:
        """Lives lost to the cards. Below zero is good luck."""
        return self.lives_lost - self.expected - self.mistakes

    @property
    def accuracy(self) -> float | None:
        return 1 - self.errors / self.decisions if self.decisions else None

    def add(self, other: "Account") -> None:
        self.decisions += other.decisions
        self.errors += other.errors
        self.lives_lost += other.lives_lost
        self.expected += other.expected
        self.mistakes += other.mistakes


@dataclass(frozen=True)
class Review:
    decisions: list[Graded]
    accounts: dict[Seat, Account]
    """Over the rounds that were played to their end."""


@dataclass(frozen=True)
class Hindsight:
    """What the other choice would have led to. Never part of a grade."""

    card: Card
    """What the seat would have ended with."""
    would_lose: bool
    did_lose: bool


def review_game(rules: SynRules, seats: int, events: Sequence[Event]) -> Review:
    game = SynGame(rules, seats)
    review = Review([], {seat: Account() for seat in game.seats})
    while (index := len(game.log)) < len(events):
        event = events[index]
        if isinstance(event, Decision):
            view = game.view(event.seat)
            review.decisions.append(
                Graded(index, view, not isinstance(event, Stand), Odds.of(view))
            )
        elif isinstance(event, Reveal):
            for decision in review.decisions[-len(game.order) :]:
                review.accounts[decision.seat].add(_account(decision, event))
        game.redo(event)
    return review


def _account(decision: Graded, reveal: Reveal) -> Account:
    expected = min(decision.odds.stand, decision.odds.swap)
    if reveal.wipeout and not reveal.losers:
        expected -= 1  # The odds count a replayed wipeout as a loss, but the rules give it back.
    lost = int(decision.seat in reveal.losers)
    return Account(1, int(decision.cost > 0), lost, expected, decision.cost)


def hindsight(before: SynGame, rest: Sequence[Event]) -> Hindsight | None:
    """Play the other choice from `before`. `rest` is the log from that decision on.

    A later seat repeats its move if it holds the same card as it did, and else plays the best one.
    """
    moves = [event for event in rest[:40] if isinstance(event, Decision)]
    moves = moves[: len(before.order) - len(before.history)]
    if len(before.history) + len(moves) < len(before.order):
        return None
    real, other = before.snapshot(), before.snapshot()
    for move in moves:
        swap = not isinstance(move, Stand)
        if move is moves[0]:
            swap = not swap
        elif other.cards[move.seat] is not real.cards[move.seat]:
            swap = Odds.of(other.view(move.seat)).swap_is_best
        other.decide(move.t, move.seat, swap)
        real.redo(move)
    seat, losers = moves[0].seat, before.rules.losers
    return Hindsight(other.cards[seat], seat in losers(other.cards), seat in losers(real.cards))


def winning_chances(
    rules: SynRules, seats: int, events: Sequence[Event]
) -> list[dict[Seat, float]]:
    """Each seat's chance of winning before the first round and after every one."""
    game = SynGame(rules, seats)
    chances = [win_chances(rules, game.lives, game.next_order[-1])]
    while len(game.log) < len(events):
        game.redo(event := events[len(game.log)])
        if game.result:
            chances.append({seat: float(seat in game.result.winners) for seat in game.seats})
        elif isinstance(event, Reveal):
            chances.append(win_chances(rules, game.lives, game.next_order[-1]))
    return chances
