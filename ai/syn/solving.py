"""Solving ahead of a game, so that no bot or hint has to wait for it."""

from ...common.progress import progress_between, progress_shares
from ...engine.rules import Rules
from ...engine.syn.rules import SynRules
from .solver import ending_for, is_solved, most_seats, solution_for


def unsolved(rules: Rules, seats: int) -> list[tuple[int, SynRules]]:
    """The tables, of up to `seats`, that a game under these rules would have to solve first."""
    if not isinstance(rules, SynRules):
        return []
    sizes = range(2, min(seats, most_seats(rules)) + 1)
    return [(size, rules) for size in sizes if not is_solved(size, rules)]


def solve_up_to(rules: Rules, seats: int) -> None:
    # Each seat makes the work about ten times as long.
    tables = unsolved(rules, seats)
    shares = progress_shares([10**size for size, _ in tables])
    for (size, house), share in zip(tables, shares, strict=True):
        with progress_between(*share):
            solution_for(size, house)
    if seats and isinstance(rules, SynRules):
        ending_for(rules, (rules.lives, rules.lives))
