"""Every public history of a round, as a tree of turns."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from math import perm

from ....engine.syn.rules import SynRules
from ....engine.syn.view import KEPT
from .hands import ANY_RANK, BELOW_KING, NO_CARD, ONLY_KING, Floats, Hands, Settling, hidden_ranks
from .outlook import Showdown
from .situation import History, was_handed
from .turns import KeptTurn, PassedTurn, SwappedTurn, Turn


class SharedArrays:
    """The large arrays, which turns share wherever their hands have the same make-up."""

    def __init__(self, rules: SynRules, only_fines: bool = False) -> None:
        self.rules = rules
        # Cached on the instance, so that the memory is freed when solving ends.
        self.hands = cache(self._hands)
        self.settling = cache(self._settling)
        self.dealing = cache(self._dealing)
        self.showdown = cache(partial(Showdown, only_fines=only_fines))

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

    def __init__(self, parts: SharedArrays, players: int, kings: tuple[int, ...]) -> None:
        self.parts = parts
        self.players = players
        self.kings = kings
        self.turns: list[Turn] = []
        self.size = 0
        """How many situations there are."""
        self.root = self._grow((), parts.hands(0, 0), NO_CARD, self._dealt_ranks(0))

    def _dealt_ranks(self, place: int) -> range:
        return ONLY_KING if place in self.kings else hidden_ranks(self.parts.rules)

    def _add(
        self, kind: type[Turn], history: History, hands: Hands, settled: range, held: range
    ) -> Turn:
        settling = self.parts.settling(hands, settled)
        turn = kind(history, settling, held, self.parts.dealing(settling, held, kind != KeptTurn))
        turn.slots = slice(self.size, self.size + len(turn.situations()))
        self.size = turn.slots.stop
        self.turns.append(turn)
        return turn

    def _grow(self, history: History, hands: Hands, settled: range, held: range) -> Turn:
        kind = SwappedTurn if was_handed(history) else KeptTurn
        turn = self._add(kind, history, hands, settled, held)
        parts, hands, neighbor = self.parts, turn.settling.after, len(history) + 1
        if neighbor == self.players:
            turn.showdowns = parts.showdown(hands, held, False), parts.showdown(hands, held, True)
            return turn
        turn.after_keep = [self._grow((*history, KEPT), hands, held, self._dealt_ranks(neighbor))]
        turn.after_swap = self._swaps((*history, "swap"), hands, held)
        blocked: History = (*history, "blocked")
        if parts.rules.block == "passes":
            if self._may_block(history, range(neighbor, self.players)):
                turn.after_swap.append(self._blocked_to_the_end(blocked, hands, held))
        # Swapping into a face-up King moves no card. If nobody ever tries it, trying it tells
        # nothing either, so it needs no branch: play goes on as after a keep.
        elif not parts.rules.deals_face_up and self._may_block(history, [neighbor]):
            turn.after_swap.append(self._grow(blocked, hands, held, ONLY_KING))
        return turn

    def _may_block(self, history: History, places: Sequence[int]) -> bool:
        """Whether all of these places could hold a King that blocks."""
        if self.parts.rules.deals_face_up:
            return set(places) <= set(self.kings)
        shown = history.count("blocked") + history.count("passed")
        return self.parts.rules.block != "none" and shown + len(places) <= 4

    def _swaps(self, history: History, hands: Hands, held: range) -> list[Turn]:
        """The ways in which a swap that has got as far as the next place can go through."""
        block, place, turns = self.parts.rules.block, len(history), []
        if place not in self.kings:
            taken = ANY_RANK if block == "none" else BELOW_KING
            turns.append(self._grow(history, hands, taken, held))
        later = set(range(place + 1, self.players)) - set(self.kings)
        if block == "passes" and later and self._may_block(history, [place]):
            turn = self._add(PassedTurn, history, hands, ONLY_KING, held)
            turn.is_choice = False
            turn.after_keep = self._swaps((*history, "passed"), turn.settling.after, held)
            turns.append(turn)
        return turns

    def _blocked_to_the_end(self, history: History, hands: Hands, settled: range) -> Turn:
        turn = self._add(KeptTurn, history, hands, settled, ONLY_KING)
        turn.is_choice = False
        hands = turn.settling.after
        if len(history) + 1 < self.players:
            turn.after_keep = [self._blocked_to_the_end((*history, "passed"), hands, ONLY_KING)]
        else:
            kept = self.parts.showdown(hands, ONLY_KING, False)
            turn.showdowns = kept, kept
        return turn


def king_placings(players: int, rules: SynRules) -> dict[tuple[int, ...], float]:
    """The places that could be dealt a King face up, and the chance of exactly those."""
    if not rules.deals_face_up:
        return {(): 1.0}
    return {
        places: perm(4, count) * perm(48, players - count) / perm(52, players)
        for count in range(min(players, 4) + 1)
        for places in combinations(range(players), count)
    }
