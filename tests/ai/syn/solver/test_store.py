"""Shipped tables, the cache, and progress."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest
from msgspec.structs import replace

from screwball.ai.syn.solver import Solution, is_solved, solution_for, store
from screwball.ai.syn.solver.table import VERSION
from screwball.common.errors import InvalidInput
from screwball.common.progress import watching
from support.house_rules import DEFAULT, LE_HER


class Cancelled(Exception):
    pass


def cancel(fraction: float) -> None:
    raise Cancelled


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_shipped_tables_are_what_the_solver_writes(players: int) -> None:
    with watching(cancel):
        shipped = solution_for(players, DEFAULT)
    fresh = Solution(store.solve_table(players, DEFAULT), DEFAULT)
    # Another processor may round differently, so the bytes need not match.
    assert fresh.loss == pytest.approx(shipped.loss, abs=1e-5)
    assert fresh.loser_sets == pytest.approx(shipped.loser_sets, abs=1e-5)
    assert list(fresh.situations()) == list(shipped.situations())
    for each in fresh.situations():
        assert abs(fresh.swap_chance(each) - shipped.swap_chance(each)) < 1e-3
        assert abs(min(fresh.loss_chances(each)) - min(shipped.loss_chances(each))) < 1e-3


@pytest.mark.parametrize("players", store.SEATS)
def test_default_rounds_ship_whatever_the_lives(players: int) -> None:
    assert is_solved(players, replace(DEFAULT, lives=9, wipeout="share"))


def test_solving_is_repeatable() -> None:
    assert store.solve_table(3, LE_HER).to_bytes() == store.solve_table(3, LE_HER).to_bytes()


def test_stored_tables_load_without_numpy() -> None:
    solution_for(3, LE_HER)
    script = f"""
import sys
from screwball.ai.syn.solver import solution_for
from screwball.engine.syn.rules import SynRules
solution_for(6, {DEFAULT!r}), solution_for(3, {LE_HER!r})
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_house_rules_are_solved_once() -> None:
    assert not is_solved(3, LE_HER)
    solved = solution_for(3, LE_HER)
    assert solution_for(3, LE_HER) is solved
    store._in_memory.clear()
    assert is_solved(3, LE_HER)
    with watching(cancel):
        assert solution_for(3, LE_HER).loss == solved.loss


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-20],
        lambda data: data[:100] + bytes([data[100] ^ 1]) + data[101:],
        lambda data: replace(store.solve_table(2, LE_HER), version=VERSION - 1).to_bytes(),
        lambda data: store.solve_table(2, DEFAULT).to_bytes(),
    ],
    ids=["empty", "cut short", "flipped bit", "stale", "other rules"],
)
def test_a_bad_cache_is_solved_again(solver_cache: Path, spoil: Callable[[bytes], bytes]) -> None:
    solution_for(2, LE_HER)
    (path,) = solver_cache.iterdir()
    good = path.read_bytes()
    path.write_bytes(spoil(good))
    store._in_memory.clear()
    assert not is_solved(2, LE_HER)
    solution_for(2, LE_HER)
    assert path.read_bytes() == good


def test_an_unwritable_cache_is_no_error(solver_cache: Path) -> None:
    solver_cache.parent.write_text("a file where the folder should be")
    assert solution_for(2, LE_HER).players == 2
    assert is_solved(2, LE_HER)


def test_progress_rises_from_zero_to_one() -> None:
    heard: list[float] = []
    with watching(heard.append):
        solution_for(3, replace(DEFAULT, kings_shown="at_deal"))
    assert heard == sorted(heard)
    assert heard[0] == 0
    assert heard[-1] == 1
    assert len(set(heard)) > 10


def test_cancelling_leaves_nothing_behind(solver_cache: Path) -> None:
    with pytest.raises(Cancelled), watching(cancel):
        solution_for(3, LE_HER)
    assert not is_solved(3, LE_HER)
    assert not solver_cache.exists()


@pytest.mark.parametrize("players", [1, 7])
def test_table_size_is_checked(players: int) -> None:
    with pytest.raises(InvalidInput, match=f"2 to 6 players, not {players}"):
        solution_for(players, DEFAULT)
