"""Works out which seats lose together, which the chance of winning a whole game depends on."""

from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from .evaluation import Evaluation
from .hands import ANY_RANK, NO_CARD, Floats, Ints
from .outlook import Showdown
from .tree import SharedArrays, Tree
from .turns import SwappedTurn, Turn

Places = tuple[int, ...]


def loser_sets(play: Evaluation, heartbeat: Callable[[], None]) -> dict[Places, float]:
    """The chance that exactly these places lose. `play` must have no slips."""
    if play.tree.parts.rules.ties == "all":
        return _Ties(play, heartbeat).chances
    # Under the other rules at most one card loses, though the dealer may be fined as well.
    sets: dict[Places, float] = {(place,): float(loss) for place, loss in enumerate(play.loss())}
    tree, dealer = play.tree, play.tree.players - 1
    if tree.parts.rules.cut_blocker == "lose":
        fines = Tree(SharedArrays(tree.parts.rules, only_fines=True), tree.players, tree.kings)
        for place, both in enumerate(Evaluation(fines, play.strategy, 0).loss()[:dealer].tolist()):
            sets[place, dealer] = both
            sets[place,] -= both
            sets[dealer,] -= both
    return {(): 1 - sum(sets.values()), **sets}


class _Ties:
    """A forward pass that keeps a separate reach for each set of places that are lowest so far."""

    def __init__(self, play: Evaluation, heartbeat: Callable[[], None]) -> None:
        self._strategy = play.strategy
        self._heartbeat = heartbeat
        self.chances: dict[Places, float] = defaultdict(float)
        self._visit(play.tree.root, {(): np.ones((1, 1))})

    def _visit(self, turn: Turn, reaches: dict[Places, Floats]) -> None:
        if not reaches:
            return
        self._heartbeat()
        swaps = self._strategy[turn.slots]
        after_keep, after_swap = (_follow(turn, reaches, move) for move in (1 - swaps, swaps))
        if turn.showdowns:
            for showdown, after in zip(turn.showdowns, (after_keep, after_swap), strict=True):
                self._show_cards(turn, showdown, after)
        for each in turn.after_keep:
            self._visit(each, after_keep)
        for each in turn.after_swap:
            self._visit(each, after_swap)

    def _show_cards(self, turn: Turn, showdown: Showdown, reaches: dict[Places, Floats]) -> None:
        lowest, dealer, endings = turn.settling.after.lowest, len(turn.history), showdown.endings()
        for places, reach in reaches.items():
            by_card = np.einsum("hs,hsr->rs", reach, endings)
            for losers, cards in _compare(places, dealer, ANY_RANK, lowest):
                by_rank = (by_card * cards).sum(axis=1)
                self.chances[losers] += float(by_rank[~showdown.fines].sum())
                self.chances[_with(losers, dealer)] += float(by_rank[showdown.fines].sum())


def _follow(turn: Turn, reaches: dict[Places, Floats], move: Floats) -> dict[Places, Floats]:
    """Settle the previous seat's card, then make the move."""
    settling, previous = turn.settling, turn.settles
    after: dict[Places, Floats] = {}
    for places, reach in reaches.items():
        for lowest, cards in _compare(places, previous, settling.ranks, settling.before.lowest):
            if isinstance(turn, SwappedTurn):
                onward = turn.follow(reach, move, only=cards)
            else:
                onward = turn.follow(turn.arrive(reach * cards), move)
            if onward.any():
                after[lowest] = after.get(lowest, 0) + onward
    return after


def _with(places: Places, place: int) -> Places:
    return tuple(sorted({*places, place}))


def _compare(
    places: Places, place: int, ranks: range, low: Ints
) -> Iterator[tuple[Places, Floats]]:
    """Who can be lowest once `place` has a card, and [rank, hand] 1 where they are."""
    card = np.array(ranks)[:, None]
    if ranks == NO_CARD:
        yield places, np.ones((1, 1))
        return
    yield (place,), (card < low).astype(float)
    yield _with(places, place), (card == low).astype(float)
    yield places, (card > low).astype(float)
