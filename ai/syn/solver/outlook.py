"""Who is likely to lose once a seat has chosen, and the showdown that those chances start from."""

from typing import NamedTuple

import numpy as np

from .hands import ANY_RANK, KING, ONE_CARD, Floats, Hands, Settling, first_rank


class Outlook:
    """Chances of losing after one seat's choice, each times the chance of the cards so far."""

    def __init__(self, own: Floats, earlier: Floats) -> None:
        self.own = own
        """[held rank, hand]: for the seat that chose."""
        self.earlier = earlier
        """[held rank, risk]: for an earlier seat whose card is that risk."""

    def __add__(self, other: "Outlook") -> "Outlook":
        return Outlook(self.own + other.own, self.earlier + other.earlier)

    def spread(self, settling: Settling) -> "Spread":
        return Spread(
            own=self.own.take(settling.hand, axis=1),
            previous=self.earlier.take(settling.new_risk, axis=1),
            earlier=self.earlier.take(settling.old_risk, axis=1),
        )


class Spread(NamedTuple):
    """An outlook with the previous seat's card told apart from the rest of the hand."""

    own: Floats
    """[held rank, previous seat's rank, hand]"""
    previous: Floats
    """[held rank, previous seat's rank, hand]"""
    earlier: Floats
    """[held rank, previous seat's rank, risk]"""


class Showdown(Outlook):
    """The outlook after the dealer's choice. No strategy changes it, so it is worked out once."""

    def __init__(self, hands: Hands, held: range, cut: bool, only_fines: bool = False) -> None:
        """With `only_fines`, a round counts only if the cut costs the dealer a life."""
        self._hands, self._held, self._cut = hands, held, cut
        self.fines = np.equal(ANY_RANK, KING) & (cut and hands.rules.cut_blocker == "lose")
        """By the dealer's final rank, whether it costs a life however high it is."""
        self._spreads: dict[Settling, Spread] = {}

        counts = hands.plus(ANY_RANK)
        losing = first_rank(counts == 1 if hands.rules.ties == "safe" else counts > 0).T
        dealer_loses = losing == ANY_RANK
        if hands.rules.ties == "first":
            dealer_loses &= hands.counts == 0
        # No chance is left over for the safe risk, even when nobody loses.
        risk_loses = losing[hands.risk_hand] == hands.risk_rank[:, None]
        risk_loses[hands.safe] = False

        endings = self.endings() * (self.fines if only_fines else 1)
        super().__init__(
            own=(endings * (dealer_loses | self.fines)).sum(axis=-1),
            earlier=(endings[:, hands.risk_hand] * risk_loses).sum(axis=-1),
        )

    def endings(self) -> Floats:
        """[held rank, hand, the dealer's final rank]: the chance of those cards."""
        hands, kept = self._hands, ONE_CARD[self._held, None]
        dealt = hands.chance_with(self._held)[..., None]
        if not self._cut:
            return dealt * kept
        deck = np.maximum(4 - hands.plus(self._held), 0)
        if hands.rules.cut_blocker == "refuse":
            deck += deck[..., KING, None] * (kept - ONE_CARD[KING])
        endings: Floats = dealt * deck / deck.sum(axis=-1, keepdims=True)
        return endings

    def spread(self, settling: Settling) -> Spread:
        if settling not in self._spreads:
            self._spreads[settling] = super().spread(settling)
        return self._spreads[settling]
