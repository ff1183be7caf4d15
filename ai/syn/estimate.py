"""Shark's approximation, for a round too large to solve. See docs/reference/solver.md."""

from functools import lru_cache
from math import exp
from typing import Final

from ...engine.syn.rules import SynRules
from ...engine.syn.view import KEPT, SynView

_HEIGHTS: Final = range(1, 14)
_STAYS: Final = 0.85
"""The share of the later seats' cards that count. A low one is often passed on and cut away."""


def estimated_risks(view: SynView) -> tuple[float, float]:
    """Roughly the chance of losing by keeping, and by swapping."""
    rules, later = view.rules, len(view.order) - len(view.history) - 1
    known, low, high = [], 0, 0
    drawn = _STAYS * later
    handed = False
    for seat, play, _, _ in view.turns:
        if seat in view.cards:
            known.append(rules.height(view.cards[seat].rank))
        elif play == "blocked" or (play == KEPT and handed):
            low += 1
        elif play == KEPT:
            high += 1
        else:
            drawn += 1
        handed = play == "swap"
    risks = _risks(rules, len(view.order), tuple(sorted(known)), low, high, drawn)
    keep = risks[rules.height(view.holding.rank) - 1]
    if view.shows_blocker(view.target):
        return keep, keep
    on_highest = risks[-1]
    if view.target and rules.blocker:
        on_highest = keep if rules.block == "stops" else sum(risks[:-1]) / 12
    elif not view.target:
        on_highest = {"keep": on_highest, "refuse": keep, "lose": 1}[rules.cut_blocker]
    return keep, (sum(risks[:-1]) + on_highest) / 13


@lru_cache(4096)
def _risks(
    rules: SynRules, seats: int, known: tuple[int, ...], low: int, high: int, drawn: float
) -> list[float]:
    """The chance that a card of each height loses, if each rank turns up independently.

    The other cards are `known`, stuck at a `low` rank, kept at a `high` one, or `drawn` at random.
    """
    limit = round(2 + 16 / seats)
    risks, none_lower = [], 1.0
    for height in _HEIGHTS:
        mean = drawn / 13 + (low / limit if height <= limit else high / (13 - limit))
        seen, no_more = known.count(height), exp(-mean)
        alone = 0 if seen else no_more
        risks.append(none_lower * (1 if rules.ties == "all" else alone))
        if rules.ties == "safe":
            none_lower *= 1 - {0: mean * no_more, 1: no_more}.get(seen, 0)
        else:
            none_lower *= alone
    return risks
