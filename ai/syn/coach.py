"""Grades Screw Your Neighbor against the solved game, to tell bad luck from bad play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from msgspec import Struct

from ...engine.cards import Card
from ...engine.events import Event, Seat
from ...engine.syn.events import Decision, Keep, Reveal
from ...engine.syn.game import SynGame
from ...engine.syn.match import AWAY_REASON
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from .odds import CLOSE, Odds
from .solver import win_chances
from .tells import is_read

GRADES: Final = ((0.15, "blunder"), (0.05, "mistake"), (CLOSE, "inaccuracy"))
"""The least added chance of losing that earns each grade."""


@dataclass(frozen=True)
class Graded:
    event: int
    """Its index in the log."""
    view: SynView
    swapped: bool
    odds: Odds
    away: bool = False
    """The table kept the card for someone who was not there."""

    @property
    def seat(self) -> Seat:
        assert self.view.seat
        return self.view.seat

    @property
    def is_read(self) -> bool:
        """It went against the odds, which know nothing of tells, and with a tell."""
        goes_against_odds = not self.away and self.odds.cost(self.swapped) > 0
        return goes_against_odds and is_read(self.view, self.swapped)

    @property
    def counts(self) -> bool:
        return not self.away and not self.is_read

    @property
    def cost(self) -> float:
        return self.odds.cost(self.swapped) if self.counts else 0

    @property
    def cost_in_lives(self) -> float:
        return self.cost and self.cost / self.odds.worth_of_a_life

    @property
    def grade(self) -> str:
        if self.away:
            return "away"
        if self.is_read:
            return "read"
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
    earlier: list[Graded]
    """The decisions from before the part that was reviewed. They are in no account."""


@dataclass(frozen=True)
class Hindsight:
    """What the other choice would have led to. Never part of a grade."""

    card: Card
    """What the seat would have ended with."""
    would_lose: bool
    did_lose: bool


def review_game(rules: SynRules, seats: int, events: Sequence[Event], since: int = 0) -> Review:
    """`since` is the index of the first event that counts."""
    game = SynGame(rules, seats)
    review = Review([], {seat: Account() for seat in game.seats}, [])
    this_round: list[Graded] = []
    while (index := len(game.log)) < len(events):
        event = events[index]
        if isinstance(event, Decision):
            view = game.view(event.seat)
            swapped = not isinstance(event, Keep)
            away = event == Keep(event.t, event.seat, AWAY_REASON)
            decision = Graded(index, view, swapped, Odds.of(view), away)
            if index < since:
                review.earlier.append(decision)
            else:
                review.decisions.append(decision)
                this_round.append(decision)
        elif isinstance(event, Reveal):
            for decision in this_round:
                review.accounts[decision.seat].add(_account(decision, event))
            this_round = []
        game.redo(event)
    return review


def _account(decision: Graded, reveal: Reveal) -> Account:
    odds = decision.odds
    expected = odds.life_lost_by(odds.swap_is_best if decision.cost else decision.swapped)
    if reveal.wipeout and not reveal.losers and odds.stake == "life":
        expected -= 1  # The odds count a replayed wipeout as a loss, but the rules give it back.
    return Account(
        decisions=int(decision.counts),
        errors=int(decision.cost > 0),
        lives_lost=int(decision.seat in reveal.losers),
        expected=expected,
        mistakes=decision.cost_in_lives,
    )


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
        swap = not isinstance(move, Keep)
        if move is moves[0]:
            swap = not swap
        elif other.cards[move.seat] is not real.cards[move.seat]:
            swap = Odds.of(other.view(move.seat)).swap_is_best
        other.decide(move.t, move.seat, swap)
        real.redo(move)
    seat = moves[0].seat
    for game in (real, other):
        game.show_cards(0)
    lives = before.lives[seat]
    return Hindsight(other.cards[seat], other.lives[seat] < lives, real.lives[seat] < lives)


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
