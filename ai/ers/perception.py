"""What a player sees in a pile: its pattern, a near miss, and the odds of the next card."""

from collections.abc import Sequence
from typing import Final

from ...engine.cards import DECK, JOKER, RANKS, Card
from ...engine.ers.patterns import Pattern

_NEIGHBORS: Final = {
    card: tuple(
        other for other in DECK if other.suit == card.suit and abs(other.rank - card.rank) == 1
    )
    for card in (*DECK, JOKER)
}
_ONE_OF_EACH_RANK: Final = tuple(DECK[rank + 13 * (rank % 4)] for rank in range(13))


def pattern_on(pile: Sequence[Card], patterns: Sequence[Pattern]) -> Pattern | None:
    for pattern in patterns:
        if pattern.matches(pile):
            return pattern
    return None


def near_miss(pile: tuple[Card, ...], patterns: Sequence[Pattern]) -> Pattern | None:
    """The pattern that this pile would make if its top card were a rank off, or had come sooner."""
    under, top = pile[:-1], pile[-1]
    for lookalike in _NEIGHBORS[top]:
        if pattern := pattern_on((*under, lookalike), patterns):
            return pattern
    return pattern_on((*under[:-1], top), patterns)


def pattern_odds(pile: tuple[Card, ...], patterns: Sequence[Pattern]) -> float:
    """Roughly, the chance that an unknown card makes a pattern on this pile."""
    ranks: set[int] = set()
    for pattern in patterns:
        if not pattern.repeats_a_rank:
            candidates = tuple(c for c in _ONE_OF_EACH_RANK if c.rank_bit in pattern.new_ranks)
        elif pattern.uses_first_card:
            candidates = pile[:1]
        else:
            candidates = pile[1 - pattern.depth :]
        for card in candidates:
            if card.rank not in ranks and pattern.matches((*pile, card)):
                ranks.add(card.rank)
    return len(ranks) / len(RANKS)


def best_odds(patterns: Sequence[Pattern]) -> float:
    """An upper limit on `pattern_odds`. Each way of repeating a rank is made by only that rank."""
    if all(pattern.repeats_a_rank for pattern in patterns):
        return min(1, sum(len(pattern.shapes) or 1 for pattern in patterns) / len(RANKS))
    return 1
