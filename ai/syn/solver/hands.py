"""The cards that earlier seats have ended up with, counted without regard to who has which.

Card removal and the losing rank depend only on how many cards of each rank are out. Five settled
cards make 371,293 sequences but 6,188 such hands, which is what makes six seats tractable.
Ranks here are array indexes: the Ace is 0.
"""

from functools import cached_property
from itertools import combinations_with_replacement
from math import perm
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ....engine.syn.rules import SynRules

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

ANY_RANK: Final = range(13)
BELOW_KING: Final = range(12)
ONLY_KING: Final = range(12, 13)
KING: Final = 12
BLANK: Final = 13
"""The rank of no card at all."""
NO_CARD: Final = range(BLANK, BLANK + 1)

ONE_CARD: Final = np.eye(14, 13, dtype=np.intp)
"""By rank, what that card adds to a hand's counts."""
_WAYS_TO_DRAW: Final = np.array([perm(4, count) for count in range(8)], dtype=np.float64)
_OCTAL_DIGITS: Final = 8 ** np.arange(13, dtype=np.int64)


class Hands:
    """Every hand of some hidden cards and some Kings that the table has seen."""

    def __init__(self, rules: SynRules, hidden: int, kings: int) -> None:
        self.rules = rules
        self.hidden = hidden
        self.kings = kings
        choices = list(combinations_with_replacement(hidden_ranks(rules), hidden))
        counts = ONE_CARD[np.array(choices, dtype=np.intp)].sum(axis=1) + kings * ONE_CARD[KING]
        self.counts: Ints = counts[np.argsort(counts @ _OCTAL_DIGITS)]
        """[hand, rank]"""

        # A risk is a hand, and one rank in it that could still turn out to lose.
        # One more risk, the last, stands for every card that is already safe.
        hand, rank = np.nonzero(self._could_lose())
        self.risk_hand: Ints = np.append(hand, 0)
        self.risk_rank: Ints = np.append(rank, BLANK)
        self.safe = len(hand)
        self.risk_of: Ints = np.full((len(self), BLANK + 1), self.safe)
        """[hand, rank]"""
        self.risk_of[hand, rank] = np.arange(len(hand))

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def lowest(self) -> Ints:
        """By hand, its lowest rank, or BLANK if it is empty."""
        return first_rank(self.counts > 0)

    def find(self, counts: Ints) -> Ints:
        return np.searchsorted(self.counts @ _OCTAL_DIGITS, counts @ _OCTAL_DIGITS)

    def plus(self, ranks: range) -> Ints:
        """[rank, hand, rank]: the counts of each hand with one more card."""
        return self.counts + ONE_CARD[ranks, None]

    def chance_with(self, ranks: range) -> Floats:
        """[rank, hand]: the chance that these cards are dealt in any one given order."""
        # Face-up Kings are a given, so then only the other 48 cards are left to chance.
        unknown = len(hidden_ranks(self.rules))
        counts = self.plus(ranks)[..., :unknown]
        ways: Floats = _WAYS_TO_DRAW[counts].prod(axis=-1)
        return ways / perm(4 * unknown, int(counts[0, 0].sum()))

    def _could_lose(self) -> NDArray[np.bool_]:
        if self.rules.ties == "safe":
            return np.equal(self.counts, 1)
        return np.equal(self.lowest[:, None], ANY_RANK)


class Settling:
    """Where each hand and risk goes when one more seat's card becomes final."""

    def __init__(self, before: Hands, ranks: range, after: Hands) -> None:
        self.before = before
        self.ranks = ranks
        self.after = after
        self.hand = after.find(before.plus(ranks))
        """[rank, old hand]: the new hand."""
        self.old_risk: Ints = after.risk_of[self.hand[:, before.risk_hand], before.risk_rank]
        """[rank, old risk]: what it has become."""
        self.new_risk: Ints = after.risk_of[self.hand, np.array(ranks)[:, None]]
        """[rank, old hand]: the risk of the card that has just settled."""
        if before.rules.ties == "first":
            self.new_risk[before.lowest == np.array(ranks)[:, None]] = after.safe


def hidden_ranks(rules: SynRules) -> range:
    """What a face-down card could be."""
    return BELOW_KING if rules.deals_face_up else ANY_RANK


def first_rank(marked: NDArray[np.bool_]) -> Ints:
    """The lowest rank marked along the last axis, or BLANK."""
    return np.where(marked.any(axis=-1), marked.argmax(axis=-1), BLANK)
