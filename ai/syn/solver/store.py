"""Finds a solution: in memory, in the package, in the user's cache, or by solving."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

from msgspec.structs import replace

from ....common.errors import InvalidInput
from ....common.files import folders
from ....common.files.atomic import write_atomically
from ....engine.syn.rules import SynRules
from .solution import Solution
from .table import StoredSolution, table_name

SHIPPED_DIR: Final = Path(__file__).with_name("tables")

SEATS: Final = range(2, 7)
"""The sizes that are solved. Each seat takes ten times as long, and six up to half a minute."""
SHIPPED: Final[tuple[dict[str, Any], ...]] = (
    {"block": "passes"},
    {"block": "none"},
    {"deck_king": "lose"},
    {"block": "passes", "deck_king": "lose"},
)
"""The house rules whose largest table is in the package, beside every size of the default."""

_in_memory: dict[str, Solution] = {}


@cache
def most_seats(rules: SynRules) -> int:
    """The largest round that Shark and the coach use a solution for.

    It never depends on the user's cache, so a seed gives the same game on every machine.
    """
    is_shipped = (SHIPPED_DIR / f"{_name(SEATS[-1], rules)}.bin").exists()
    is_classic = rules.block == "stops" and rules.deck_king != "lose"
    return SEATS[-1] if is_shipped or is_classic else SEATS[-2]


def solution_for(players: int, rules: SynRules) -> Solution:
    """The solution of a round, which is solved and cached if it is not stored yet."""
    if solution := _load(players, rules):
        return solution
    table = solve_table(players, rules)
    # Without a cache the only harm is solving again next time.
    with suppress(OSError):
        save(table, _cache_dir())
    return _in_memory.setdefault(table.name, Solution(table, rules))


def is_solved(players: int, rules: SynRules) -> bool:
    """Whether `solution_for` would answer without solving."""
    return _load(players, rules) is not None


def solve_table(players: int, rules: SynRules) -> StoredSolution:
    """Solve from nothing, whatever is already stored."""
    # Imported late: numpy takes longer to load than any table does.
    from .solve import solve

    _check_players(players)
    return solve(players, _as_solved(rules))


def save(table: StoredSolution, folder: Path) -> Path:
    path = folder / f"{table.name}.bin"
    write_atomically(path, table.to_bytes())
    return path


def _as_solved(rules: SynRules) -> SynRules:
    """The rules in a standard form, so that all that make the same round share one table."""
    shown = "at_deal" if rules.deals_face_up else "on_block"
    return replace(rules, ace="low", deck_king=rules.cut_blocker, kings_shown=shown)


@cache
def _name(players: int, rules: SynRules) -> str:
    return table_name(players, _as_solved(rules))


def _load(players: int, rules: SynRules) -> Solution | None:
    _check_players(players)
    name = _name(players, rules)
    if name not in _in_memory and (table := _read(SHIPPED_DIR, name) or _read(_cache_dir(), name)):
        _in_memory[name] = Solution(table, rules)
    return _in_memory.get(name)


def _read(folder: Path, name: str) -> StoredSolution | None:
    try:
        return StoredSolution.from_bytes((folder / f"{name}.bin").read_bytes(), name)
    except OSError:
        return None


def _cache_dir() -> Path:
    return folders.cache_dir() / "solver"


def _check_players(players: int) -> None:
    if players not in SEATS:
        raise InvalidInput(f"the solver takes {SEATS[0]} to {SEATS[-1]} players, not {players}")
