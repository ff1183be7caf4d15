"""All that the seat on turn knows."""

from typing import Literal, Self, cast

from msgspec import Struct

from ....engine.syn.view import SynView

History = tuple[Literal["stand", "swap", "blocked", "passed"], ...]


class Situation(Struct, frozen=True, gc=False):
    """Suits never matter, and `history` and `kings` say where every shown King is.

    A seat moves once, so the only cards that it has seen are the one that it was dealt and the one
    that it holds. If the last move was a swap, the seat that made it now has the first.
    """

    history: History
    """The earlier seats' moves, in acting order."""
    kings: tuple[int, ...]
    """The indexes, in acting order, of the seats that were dealt a King face up."""
    dealt: int
    holding: int
    """The card held. Like `dealt`, a height: 1 is the lowest rank in force, 13 the highest."""

    @classmethod
    def of(cls, view: SynView) -> Self:
        """The situation in the view of the seat on turn."""
        assert view.dealt
        assert view.seat == view.turn
        # Only the dealer cuts, and nobody is on turn after the dealer.
        history = cast(History, view.history)
        height = view.rules.height
        return cls(history, view.dealt_kings, height(view.dealt.rank), height(view.holding.rank))


def was_handed(history: History) -> bool:
    """Whether a swap has just reached the seat on turn. One that passes a seat ends at the next."""
    return history[-1:] in (("swap",), ("passed",))
