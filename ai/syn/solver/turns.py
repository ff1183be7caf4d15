"""A seat's turn as the table sees it, and the sums that carry chances through it.

Going forward, `reach` is [held rank, hand]: for the seat that has just chosen, the chance of the
moves so far given the cards, added up over every order in which the hand could have been dealt.
Going back, an `Outlook` of the same shape says who loses from there.
"""

from abc import ABC, abstractmethod

import numpy as np

from .hands import KING, Floats, Ints, Settling
from .outlook import Outlook, Showdown
from .situation import History


class Turn(ABC):
    def __init__(self, history: History, settling: Settling, held: range, dealing: Floats) -> None:
        self.history = history
        self.settling = settling
        """How the previous seat's final card joins the hand."""
        self.held = held
        self.dealing = dealing
        """[held rank, hand]: the chance of those cards."""
        self.slots = slice(0)
        """Where this turn's situations lie in a strategy."""
        self.is_choice = True
        """False for a seat that has blocked a swap and so has no turn. It is taken to keep."""
        self.after_keep: list[Turn] = []
        self.after_swap: list[Turn] = []
        self.showdowns: tuple[Showdown, Showdown] | None = None
        """The dealer's showdowns after keeping and after cutting."""

    @property
    def settles(self) -> int:
        """The place whose card `settling` is about."""
        return len(self.history) - 1

    @abstractmethod
    def situations(self) -> list[tuple[int, int]]:
        """The dealt and held ranks that the seat can tell apart, in the order of `slots`."""

    @abstractmethod
    def arrive(self, reach: Floats) -> Floats:
        """The previous seat's reach, in the form that the methods below take."""

    @abstractmethod
    def follow(self, arrival: Floats, chance: Floats) -> Floats:
        """The reach of a move that is made with this chance in each situation."""

    @abstractmethod
    def weigh(self, arrival: Floats) -> Floats:
        """The chance of each situation."""

    @abstractmethod
    def look_back(
        self, arrival: Floats, outlook: Outlook, chance: Floats
    ) -> tuple[Floats, Outlook]:
        """A move's weighted loss in each situation, and its share of the previous outlook."""


class KeptTurn(Turn):
    """The seat still holds the card that it was dealt, and knows no other."""

    def situations(self) -> list[tuple[int, int]]:
        return [(rank, rank) for rank in self.held]

    def arrive(self, reach: Floats) -> Floats:
        settling = self.settling
        return add_up(settling.hand, reach, len(settling.after))

    def follow(self, arrival: Floats, chance: Floats) -> Floats:
        return np.outer(chance, arrival)

    def weigh(self, arrival: Floats) -> Floats:
        return total("hs,s->h", self.dealing, arrival)

    def look_back(
        self, arrival: Floats, outlook: Outlook, chance: Floats
    ) -> tuple[Floats, Outlook]:
        risks = total("hr,h->r", outlook.earlier, chance)
        share = Outlook(risks.take(self.settling.new_risk), risks.take(self.settling.old_risk))
        return total("hs,s->h", outlook.own, arrival), share


class SwappedTurn(Turn):
    """An earlier seat has passed its card on, and ends with the one that this seat was dealt."""

    @property
    def settles(self) -> int:
        return max(place for place, play in enumerate(self.history) if play == "swap")

    def situations(self) -> list[tuple[int, int]]:
        return [(dealt, held) for held in self.held for dealt in self.settling.ranks]

    def arrive(self, reach: Floats) -> Floats:
        return reach

    def follow(self, arrival: Floats, chance: Floats, only: Floats | None = None) -> Floats:
        """`only` is [dealt rank, hand], and 0 for the cards to leave out."""
        hand, size = self.settling.hand, len(self.settling.after)
        joint = chance.reshape(len(self.held), -1, 1) * arrival[:, None]
        if only is not None:
            joint *= only
        return np.array([add_up(hand, each, size) for each in joint])

    def weigh(self, arrival: Floats) -> Floats:
        return total("hds,hs->hd", self.dealing, arrival).ravel()

    def look_back(
        self, arrival: Floats, outlook: Outlook, chance: Floats
    ) -> tuple[Floats, Outlook]:
        spread = outlook.spread(self.settling)
        chance = chance.reshape(len(self.held), -1)
        share = Outlook(
            total("hds,hd->hs", spread.previous, chance),
            total("hdr,hd->hr", spread.earlier, chance),
        )
        return total("hds,hs->hd", spread.own, arrival).ravel(), share


class PassedTurn(Turn):
    """A swap goes past this seat's King, which settles. The held card is still the swapper's."""

    @property
    def settles(self) -> int:
        return len(self.history)

    def situations(self) -> list[tuple[int, int]]:
        return [(KING, KING)]

    def arrive(self, reach: Floats) -> Floats:
        return reach

    def follow(self, arrival: Floats, chance: Floats) -> Floats:
        hand, size = self.settling.hand, len(self.settling.after)
        return np.array([add_up(hand, each, size) for each in chance * arrival])

    def weigh(self, arrival: Floats) -> Floats:
        return total("hds,hs->d", self.dealing, arrival)

    def look_back(
        self, arrival: Floats, outlook: Outlook, chance: Floats
    ) -> tuple[Floats, Outlook]:
        spread = outlook.spread(self.settling)
        share = Outlook(chance * spread.own[:, 0], chance * spread.earlier[:, 0])
        return total("hds,hs->d", spread.previous, arrival), share


def add_up(groups: Ints, values: Floats, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups.ravel(), values.ravel(), size).astype(np.float64, copy=False)


def total(axes: str, first: Floats, second: Floats) -> Floats:
    """A sum of products. Unlike `@`, it uses one thread and so always rounds the same way."""
    result: Floats = np.einsum(axes, first, second)
    return result
