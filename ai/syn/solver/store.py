"""Finds a solution: in memory, in the package, in the user's cache, or by solving."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from ....engine.errors import InvalidInput
from ....engine.progress import Progress
from ....engine.syn.rules import SynRules
from ....files import folders
from ....files.atomic import write_atomically
from .solution import Solution
from .table import StoredSolution, table_name

SHIPPED_DIR: Final = Path(__file__).with_name("tables")

_in_memory: dict[str, Solution] = {}


def solution_for(players: int, rules: SynRules, progress: Progress | None = None) -> Solution:
    """`progress` hears from 0 to 1 while solving, and may raise to cancel."""
    if solution := _load(players, rules):
        return solution
    table = solve_table(players, rules, progress)
    # Without a cache the only harm is solving again next time.
    with suppress(OSError):
        save(table, _cache_dir())
    return _in_memory.setdefault(table.name, Solution(table))


def is_solved(players: int, rules: SynRules) -> bool:
    """Whether `solution_for` would answer without solving."""
    return _load(players, rules) is not None


def solve_table(players: int, rules: SynRules, progress: Progress | None = None) -> StoredSolution:
    """Solve from nothing, whatever is already stored."""
    # Imported late: numpy takes longer to load than any table does.
    from .solve import solve

    _check_players(players)
    return solve(players, rules, progress or (lambda fraction: None))


def save(table: StoredSolution, folder: Path) -> Path:
    path = folder / f"{table.name}.bin"
    write_atomically(path, table.to_bytes())
    return path


def _load(players: int, rules: SynRules) -> Solution | None:
    _check_players(players)
    name = table_name(players, rules)
    if name not in _in_memory and (table := _read(SHIPPED_DIR, name) or _read(_cache_dir(), name)):
        _in_memory[name] = Solution(table)
    return _in_memory.get(name)


def _read(folder: Path, name: str) -> StoredSolution | None:
    try:
        return StoredSolution.from_bytes((folder / f"{name}.bin").read_bytes(), name)
    except OSError:
        return None


def _cache_dir() -> Path:
    return folders.cache_dir() / "solver"


def _check_players(players: int) -> None:
    if players not in (seats := SynRules.SEATS):
        raise InvalidInput(
            f"Screw Your Neighbor takes {seats[0]} to {seats[-1]} players, not {players}"
        )
