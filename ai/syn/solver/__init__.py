"""An equilibrium of a round of Screw Your Neighbor, and of its two-seat ending.

docs/reference/solver.md has the method and its limits.

Reading a stored solution needs only `store`, `table` and `solution`, and never imports numpy.
Solving starts at `solve`.

A rank here is a height in the order in force, and the King is whichever card is highest. So one
solution serves whether the Ace is low or high.
"""

from .ending import Ending, ending_for
from .situation import Situation
from .solution import Solution
from .store import is_solved, most_seats, solution_for
from .winning import win_chances

__all__ = [
    "Ending",
    "Situation",
    "Solution",
    "ending_for",
    "is_solved",
    "most_seats",
    "solution_for",
    "win_chances",
]
