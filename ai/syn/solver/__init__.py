"""An equilibrium of a round of Screw Your Neighbor, and of its two-seat ending. See docs/solver.md.

Reading a stored solution needs only `store`, `table` and `solution`, and never imports numpy.
Solving starts at `solve`.
"""

from .ending import Ending, ending_for
from .situation import Situation
from .solution import Solution
from .store import is_solved, solution_for
from .winning import win_chances

__all__ = [
    "Ending",
    "Situation",
    "Solution",
    "ending_for",
    "is_solved",
    "solution_for",
    "win_chances",
]
