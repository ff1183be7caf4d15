"""Solving ahead of a game, so that no bot or hint has to wait for it."""

from functools import partial

from ...common.progress import Progress
from ...engine.rules import Rules
from ...engine.syn.rules import SynRules
from .solver import ending_for, is_solved, most_seats, solution_for


def unsolved(rules: Rules, seats: int) -> list[tuple[int, SynRules]]:
    """The tables, of up to `seats`, that a game under these rules would have to solve first."""
    if not isinstance(rules, SynRules):
        return []
    sizes = range(2, min(seats, most_seats(rules)) + 1)
    return [(size, rules) for size in sizes if not is_solved(size, rules)]


def solve_up_to(rules: Rules, seats: int, progress: Progress) -> None:
    def report(before: int, share: int, fraction: float) -> None:
        progress((before + share * fraction) / total)

    # Each seat makes the work about ten times as long.
    tables = unsolved(rules, seats)
    total, done = sum(10**size for size, _ in tables), 0
    for size, house in tables:
        solution_for(size, house, partial(report, done, 10**size))
        done += 10**size
    if seats and isinstance(rules, SynRules):
        ending_for(rules, (rules.lives, rules.lives))
