"""The slap drill: a pile game in which a dealer lays prepared piles for one player to slap."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import ClassVar, Final

from ..cards import Card
from ..chance import Chance
from ..events import EndReason, Seat
from .events import Penalty, Shuffle, Take
from .game import ErsGame
from .match import ErsMatch
from .rules import ErsRules
from .view import ErsView

DEALER: Final = 2
GAP_MS: Final = 1000


class DrillGame(ErsGame):
    """The drill's referee. False slaps cost nothing, and only the time limit ends it.

    Its rules must have no challenges, and must shuffle won piles: that is when a new pile comes.
    """

    def shuffle(self, t: int, hand: Sequence[Card]) -> None:
        self.hands[DEALER], self.counts[DEALER] = deque(hand), len(hand)
        self.log.append(Shuffle(t, DEALER, tuple(hand)))
        self.phase, self.turn = "flip", DEALER

    def _pass_turn(self, seat: Seat, claimant: Seat | None) -> None:
        if not self.hands[DEALER]:
            self._await_claim()

    def _penalize(self, seat: Seat) -> tuple[Penalty | None, tuple[Card, ...], Seat | None]:
        return None, (), None

    def _judge(self, take: Take) -> tuple[tuple[Seat, ...], EndReason] | None:
        return ((), "time_limit") if take.t >= (self.rules.time_limit or 0) * 1000 else None


class _Dealer:
    def react(self, view: ErsView) -> None:
        """The dealer never slaps."""


class DrillMatch(ErsMatch):
    CLAIM_EXTRA_MS: ClassVar = GAP_MS  # A slow slap is still worth timing.
    COLLECT_EXTRA_MS: ClassVar = -GAP_MS // 3

    def __init__(self, rules: ErsRules, piles: Iterator[Sequence[Card]]) -> None:
        self._piles = piles
        game, hands = DrillGame(rules, 2), [(), next(piles)]
        super().__init__(game, {DEALER: _Dealer()}, Chance(0), GAP_MS, hands, leader=DEALER)
        self._rest_after_take()
        self._plan()

    def _shuffled_hand(self) -> Sequence[Card]:
        return next(self._piles)
