"""Every public history of a round, as a tree of turns."""

from functools import cache
from itertools import combinations
from math import perm

from ....engine.syn.rules import SynRules
from ....engine.syn.view import KEPT
from .hands import BELOW_KING, NO_CARD, ONLY_KING, Floats, Hands, Settling, hidden_ranks
from .outlook import Showdown
from .situation import History
from .turns import KeptTurn, SwappedTurn, Turn


class Parts:
    """The large arrays, which turns share wherever their hands have the same make-up."""

    def __init__(self, rules: SynRules) -> None:
        self.rules = rules
        # Cached on the instance, so that the memory is freed when solving ends.
        self.hands = cache(self._hands)
        self.settling = cache(self._settling)
        self.dealing = cache(self._dealing)
        self.showdown = cache(Showdown)

    def _hands(self, hidden: int, kings: int) -> Hands:
        return Hands(self.rules, hidden, kings)

    def _settling(self, before: Hands, ranks: range) -> Settling:
        hidden = before.hidden + (ranks not in (ONLY_KING, NO_CARD))
        return Settling(before, ranks, self.hands(hidden, before.kings + (ranks == ONLY_KING)))

    def _dealing(self, settling: Settling, held: range, swapped: bool) -> Floats:
        chance = settling.after.chance_with(held)
        return chance.take(settling.hand, axis=1) if swapped else chance


class Tree:
    """The round that follows one placing of face-up Kings. Each is a game of its own."""

    def __init__(self, parts: Parts, players: int, kings: tuple[int, ...]) -> None:
        self.parts = parts
        self.players = players
        self.kings = kings
        self.turns: list[Turn] = []
        self.size = 0
        """How many situations there are."""
        self.root = self._grow((), parts.hands(0, 0), NO_CARD, self._dealt_ranks(0))

    def _dealt_ranks(self, place: int) -> range:
        return ONLY_KING if place in self.kings else hidden_ranks(self.parts.rules)

    def _grow(self, history: History, hands: Hands, settled: range, held: range) -> Turn:
        parts, swapped = self.parts, history[-1:] == ("swap",)
        settling = parts.settling(hands, settled)
        kind = SwappedTurn if swapped else KeptTurn
        turn = kind(history, settling, held, parts.dealing(settling, held, swapped))
        turn.slots = slice(self.size, self.size + len(turn.situations()))
        self.size = turn.slots.stop
        self.turns.append(turn)

        hands, neighbor = settling.after, len(history) + 1
        if neighbor == self.players:
            turn.showdowns = parts.showdown(hands, held, False), parts.showdown(hands, held, True)
            return turn
        turn.after_keep = self._grow((*history, KEPT), hands, held, self._dealt_ranks(neighbor))
        # Swapping into a face-up King moves no card. If nobody ever tries it, trying it tells
        # nothing either, so it needs no branch: play goes on as after a keep.
        if neighbor not in self.kings:
            turn.after_swap.append(self._grow((*history, "swap"), hands, BELOW_KING, held))
        if parts.rules.kings_shown == "on_block" and history.count("blocked") < 4:
            turn.after_swap.append(self._grow((*history, "blocked"), hands, held, ONLY_KING))
        return turn


def king_placings(players: int, rules: SynRules) -> dict[tuple[int, ...], float]:
    """The places that could be dealt a King face up, and the chance of exactly those."""
    if rules.kings_shown == "on_block":
        return {(): 1.0}
    return {
        places: perm(4, count) * perm(48, players - count) / perm(52, players)
        for count in range(min(players, 4) + 1)
        for places in combinations(range(players), count)
    }
