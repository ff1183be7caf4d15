"""What each move costs in each situation, exactly, when the table plays a given strategy."""

from functools import reduce
from operator import add

import numpy as np

from .hands import Floats
from .outlook import Outlook
from .tree import Tree
from .turns import Turn, add_up


class Evaluation:
    def __init__(self, tree: Tree, strategy: Floats, slip: float) -> None:
        """`slip` is the chance that an earlier seat is believed to have tossed a coin instead."""
        self.tree = tree
        self.strategy = strategy
        self._believed = (1 - slip) * strategy + slip / 2
        self.chance = np.zeros(tree.size)
        """By situation, how likely it is to come up."""
        self._losses = np.zeros((2, tree.size))
        self._visit(tree.root, np.ones((1, 1)))
        self.if_keep, self.if_swap = self._losses / np.where(self.chance > 0, self.chance, 1)
        """By situation, the chance of losing."""

    def _visit(self, turn: Turn, reach: Floats) -> Outlook:
        arrival = turn.arrive(reach)
        keep, swap = turn.showdowns or self._look_ahead(turn, arrival)
        swaps = self.strategy[turn.slots]
        self.chance[turn.slots] = turn.weigh(arrival)
        self._losses[0, turn.slots], from_keep = turn.look_back(arrival, keep, 1 - swaps)
        self._losses[1, turn.slots], from_swap = turn.look_back(arrival, swap, swaps)
        return from_keep + from_swap

    def _look_ahead(self, turn: Turn, arrival: Floats) -> tuple[Outlook, Outlook]:
        swaps = self._believed[turn.slots]
        keep = self._visit_all(turn.after_keep, turn.follow(arrival, 1 - swaps))
        if not turn.after_swap:
            return keep, keep
        return keep, self._visit_all(turn.after_swap, turn.follow(arrival, swaps))

    def _visit_all(self, turns: list[Turn], reach: Floats) -> Outlook:
        return reduce(add, [self._visit(each, reach) for each in turns])

    def loss(self) -> Floats:
        """By acting order, the chance of losing."""
        return self._by_seat(self._as_played())

    def gain(self) -> Floats:
        """By acting order, what a best response would save. A seat moves once, so this is exact."""
        return self._by_seat(self._as_played() - np.minimum(self.if_keep, self.if_swap))

    def worst_move(self) -> float:
        """The most that a move that is ever made costs, however rare its situation."""
        saving = self.if_keep - self.if_swap
        return float(
            max((saving * (self.strategy < 1)).max(), (-saving * (self.strategy > 0)).max())
        )

    def _as_played(self) -> Floats:
        played: Floats = self.if_keep + self.strategy * (self.if_swap - self.if_keep)
        return played

    def _by_seat(self, values: Floats) -> Floats:
        turns = self.tree.turns
        by_turn = np.add.reduceat(self.chance * values, [turn.slots.start for turn in turns])
        return add_up(np.array([len(turn.history) for turn in turns]), by_turn, self.tree.players)
