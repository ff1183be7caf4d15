"""Finds a solution: in memory, in the package, in the user's cache, or by solving.

The package has every round that is played or graded by its solution, so no game waits. Only
`screwball solve` asks for any other.
"""

from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from ....common.errors import InvalidInput
from ....common.files import folders
from ....common.files.atomic import write_atomically
from ....engine.rules import declared_rules
from ....engine.syn.rules import SynRules
from .solution import Solution
from .table import StoredSolution, table_name

SHIPPED_DIR: Final = Path(__file__).with_name("tables")

SEATS: Final = range(2, 7)
"""The sizes that are solved. Each seat takes ten times as long, and six up to half a minute."""

_in_memory: dict[str, Solution] = {}


@cache
def most_seats(rules: SynRules) -> int:
    """The largest round that Shark and the coach use a solution for.

    Changing this changes the games that Shark plays from a seed.
    """
    is_classic = rules.block == "stops" and rules.deck_king != "lose"
    is_plain = rules.ties == "all" and not rules.deals_face_up and rules.cut_blocker != "refuse"
    return SEATS[-1] if is_classic or is_plain else SEATS[-2]


def shipped_rounds(usual: SynRules, players: int) -> list[SynRules]:
    """The rules of each table of this size that the package must have."""
    _check_players(players)
    choices = {
        setting.key: setting.values
        for setting, rule in declared_rules(SynRules)
        if not rule.between_rounds
    }
    changes = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    rounds = dict.fromkeys(_as_solved(replace(usual, **each)) for each in changes)
    return [rules for rules in rounds if players <= most_seats(rules)]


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
