"""What each choice risks, from only what the seat on turn knows."""

from typing import Final, Literal, Self

from msgspec import Struct

from ...engine.syn.view import SynView
from .solver import Ending, Situation, ending_for, most_seats, solution_for

CLOSE: Final = 0.01
"""A choice that adds less than this to the risk is as good as the best."""


class Odds(Struct, frozen=True):
    """The chance of losing the `stake` by each choice, against perfect opponents."""

    keep: float
    swap: float
    stake: Literal["life", "game"] = "life"
    """What can be lost. It is the game once only two seats are left."""
    life_in_ending: tuple[float, float] | None = None
    worth_of_a_life: float = 1
    """What a life is worth, as a share of the stake."""

    @classmethod
    def of(cls, view: SynView) -> Self:
        """The odds of the seat on turn, in a view that `has_odds`."""
        assert has_odds(view)
        situation = Situation.of(view)
        if not (ending := ending_at(view)):
            return cls(*solution_for(len(view.order), view.rules).loss_chances(situation))
        keep, swap = ending.risks(situation)
        worth = ending.worth_of_a_life(len(view.history))
        return cls(keep.game, swap.game, "game", (keep.life, swap.life), worth)

    @property
    def swap_is_best(self) -> bool:
        return self.swap < self.keep

    @property
    def is_close(self) -> bool:
        return abs(self.swap - self.keep) < CLOSE

    def is_sound(self, swap: bool) -> bool:
        """Whether this choice is the best, or as good as makes no difference."""
        return self.is_close or swap == self.swap_is_best

    def by(self, swap: bool) -> float:
        return self.swap if swap else self.keep

    def life_lost_by(self, swap: bool) -> float:
        return self.life_in_ending[swap] if self.life_in_ending else self.by(swap)

    def cost(self, swapped: bool) -> float:
        """What a choice adds to the best one's chance."""
        return 0 if self.is_sound(swapped) else abs(self.swap - self.keep)


def has_odds(view: SynView) -> bool:
    """Whether this round is small enough to be solved."""
    return len(view.order) <= most_seats(view.rules)


def first_and_dealers_lives(view: SynView) -> tuple[int, int]:
    return view.lives[view.order[0]], view.lives[view.order[-1]]


def ending_at(view: SynView) -> Ending | None:
    if len(view.order) > 2:
        return None
    return ending_for(view.rules_to_come, first_and_dealers_lives(view))


def swap_chance(view: SynView) -> float:
    """How often a perfect player swaps here."""
    solved = ending_at(view) or solution_for(len(view.order), view.rules)
    return solved.swap_chance(Situation.of(view))
