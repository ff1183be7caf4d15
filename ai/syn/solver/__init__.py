"""An equilibrium of one round of Screw Your Neighbor. docs/solver.md explains the method.

Reading a stored solution needs only `store`, `table` and `solution`, and never imports numpy.
Solving starts at `solve`.
"""

from .situation import Situation
from .solution import Solution
from .store import is_solved, solution_for
from .winning import win_chances

__all__ = ["Situation", "Solution", "is_solved", "solution_for", "win_chances"]
