"""Grades Screw Your Neighbor against the solved game, to tell bad luck from bad play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from msgspec import Struct

from ...engine.cards import Card
from ...engine.events import Event, Seat
from ...engine.syn.events import Cut, Deal, Decision, Keep, Reveal
from ...engine.syn.game import SynGame
from ...engine.syn.match import AWAY_REASON
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from .odds import CLOSE, Odds, has_odds
from .solver import most_seats, win_chances
from .tells import is_read

GRADES: Final = ((0.15, "blunder"), (0.05, "mistake"), (CLOSE, "inaccuracy"))
"""The least added chance of losing that earns each grade."""
PLAIN: Final = 0.2
"""A decision is plain, rather than close, if the wrong choice costs this much of a life."""
RULE_OF_THUMB: Final = 7
"""The highest card that is swapped by someone who looks at nothing else."""


@dataclass(frozen=True)
class Decided:
    event: int
    """The decision's index in the log."""
    view: SynView
    swapped: bool

    @property
    def seat(self) -> Seat:
        assert self.view.seat
        return self.view.seat


@dataclass(frozen=True)
class Graded(Decided):
    odds: Odds
    away: bool = False
    """Whether the table kept the card for someone who was not there."""

    @property
    def is_read(self) -> bool:
        """Whether it followed a tell against the odds, which know nothing of tells."""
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
    def is_close_decision(self) -> bool:
        """Whether there was a wrong choice, and it was not plainly wrong."""
        at_stake = max(self.odds.cost(swapped) for swapped in (False, True))
        return self.counts and 0 < at_stake < PLAIN * self.odds.worth_of_a_life

    @property
    def found_an_exception(self) -> bool:
        """Whether it was right where the rule of thumb is wrong."""
        by_rule = self.view.rules.value(self.view.holding.rank) <= RULE_OF_THUMB
        return self.counts and self.swapped != by_rule and not self.odds.is_sound(by_rule)

    @property
    def grade(self) -> str:
        if self.away:
            return "away"
        if self.is_read:
            return "read"
        return next((name for least, name in GRADES if self.cost >= least), "good")


class Account(Struct, array_like=True, gc=False):
    """Where a seat's lives went: `lives_lost` is expected plus mistakes plus luck."""

    decisions: int = 0
    errors: int = 0
    lives_lost: int = 0
    expected: float = 0
    mistakes: float = 0
    ungraded: int = 0
    """Decisions in rounds too large to solve. Those rounds are in none of the other figures."""
    close_decisions: int = 0
    exceptions_found: int = 0

    @property
    def luck(self) -> float:
        """Lives lost to the cards. Below zero is good luck."""
        return self.lives_lost - self.expected - self.mistakes

    @property
    def accuracy(self) -> float | None:
        return 1 - self.errors / self.decisions if self.decisions else None

    def add(self, other: "Account") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


@dataclass(frozen=True)
class Review:
    decisions: list[Graded]
    accounts: dict[Seat, Account]
    """Each seat's account of the rounds that were played to their end."""
    earlier: list[Graded]
    """The decisions from before the part that was reviewed. They are in no account."""
    ungraded: list[Decided]
    """The decisions in rounds too large to solve, which come before all the others."""


@dataclass(frozen=True)
class Hindsight:
    """What the other choice would have led to. Never part of a grade."""

    card: Card
    """What the seat would have ended with."""
    would_lose: bool
    did_lose: bool


def review_game(rules: SynRules, seats: int, events: Sequence[Event], since: int = 0) -> Review:
    """Grade a game's decisions. `since` is the index of the first event that counts."""
    game = SynGame(rules, seats)
    review = Review([], {seat: Account() for seat in game.seats}, [], [])
    this_round: list[Graded] = []
    while (index := len(game.log)) < len(events):
        event = events[index]
        swapped = not isinstance(event, Keep)
        if isinstance(event, Decision) and not has_odds(view := game.view(event.seat)):
            if index >= since:
                review.ungraded.append(Decided(index, view, swapped))
                review.accounts[event.seat].ungraded += 1
        elif isinstance(event, Decision):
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
            for seat in event.losers if this_round else ():
                if game.history[game.order.index(seat)] == "passed":  # It had no choice to make.
                    review.accounts[seat].add(Account(lives_lost=1, expected=1))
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
        close_decisions=int(decision.is_close_decision),
        exceptions_found=int(decision.found_an_exception),
    )


def hindsight(before: SynGame, rest: Sequence[Event], knows_deck: bool = True) -> Hindsight | None:
    """Play the other choice from `before`. `rest` is the log from that decision on.

    A later seat repeats its move if it holds the same card as it did, and else plays the best one.
    There is no answer if that would cut a card that nobody saw, unless one `knows_deck`.
    """
    real, other, seat = before.snapshot(), before.snapshot(), before.turn
    swapped: dict[tuple[Seat, Card], bool] = {}
    for move in rest:
        if real.turn and isinstance(move, Decision):
            swapped[move.seat, real.cards[move.seat]] = not isinstance(move, Keep)
            real.redo(move)
    if real.turn or not seat:
        return None
    other.decide(0, seat, not swapped[seat, other.cards[seat]])
    while turn := other.turn:
        swap = swapped.get((turn, other.cards[turn]))
        other.decide(0, turn, Odds.of(other.view(turn)).swap_is_best if swap is None else swap)
    if not knows_deck and _has_cut(other) and not _has_cut(real):
        return None
    for game in (real, other):
        game.show_cards(0)
    assert real.reveal
    assert other.reveal
    return Hindsight(other.cards[seat], seat in other.reveal.losers, seat in real.reveal.losers)


def _has_cut(game: SynGame) -> bool:
    return isinstance(game.log[-1], Cut)


def winning_chances(
    rules: SynRules, seats: int, events: Sequence[Event]
) -> list[dict[Seat, float] | None]:
    """Each seat's chance of winning before the first round and after every one.

    It is None while too many are left for the next round to be solved.
    """

    def from_here() -> dict[Seat, float] | None:
        if len(game.next_order) > most_seats(rules):
            return None
        return win_chances(game.view().rules_to_come, game.lives, game.next_order[-1])

    game = SynGame(rules, seats)
    if events and isinstance(events[0], Deal):
        game.let_deal_first(events[0].dealer)
    chances = [from_here()]
    while len(game.log) < len(events):
        game.redo(event := events[len(game.log)])
        if game.result:
            chances.append({seat: float(seat in game.result.winners) for seat in game.seats})
        elif isinstance(event, Reveal):
            chances.append(from_here())
    return chances
