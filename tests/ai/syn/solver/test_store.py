"""Shipped tables, the cache, and progress."""

import subprocess
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from screwball.ai.syn.solver import Solution, is_solved, most_seats, solution_for, store
from screwball.ai.syn.solver.table import VERSION, table_name
from screwball.common.errors import InvalidInput
from screwball.common.progress import watching
from screwball.engine.syn.rules import SynRules
from support.house_rules import DEFAULT, EVERY_ROUND, EVERY_TABLE, LE_HER, rules_id


class Cancelled(Exception):
    pass


def cancel(fraction: float) -> None:
    raise Cancelled


@pytest.fixture
def unshipped(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Lets a small round stand for the six-seat ones that the package does not have."""
    monkeypatch.setattr(store, "SHIPPED_DIR", tmp_path / "nothing")


@pytest.mark.parametrize(
    ("players", "rules"),
    [*product([2, 3], EVERY_TABLE), (4, DEFAULT), (5, DEFAULT)],
    ids=rules_id,
)
def test_shipped_tables_are_what_the_solver_writes(players: int, rules: SynRules) -> None:
    with watching(cancel):
        shipped = solution_for(players, rules)
    fresh = Solution(store.solve_table(players, rules), rules)
    # Another processor may round differently, so the bytes need not match.
    assert fresh.loss == pytest.approx(shipped.loss, abs=1e-5)
    assert fresh.loser_sets == pytest.approx(shipped.loser_sets, abs=1e-5)
    assert list(fresh.situations()) == list(shipped.situations())
    for each in fresh.situations():
        assert abs(fresh.swap_chance(each) - shipped.swap_chance(each)) < 1e-3
        assert abs(min(fresh.loss_chances(each)) - min(shipped.loss_chances(each))) < 1e-3


def test_no_game_waits_for_a_solve() -> None:
    for each in EVERY_ROUND:
        rules = replace(each, lives=9, wipeout="share", bus=True, tells=False)
        for players in range(2, most_seats(rules) + 1):
            with watching(cancel):
                solution = solution_for(players, rules)
            assert solution.players == players
            assert solution.exploitability < 2.1e-5


def test_the_package_has_the_tables_that_are_written_and_no_other() -> None:
    rounds = {players: store.shipped_rounds(DEFAULT, players) for players in store.SEATS}
    # Three ties, by three cuts, two showings and two blocks, or by no block at all.
    assert [len(each) for each in rounds.values()] == [39, 39, 39, 39, 16]
    names = {table_name(players, rules) for players, each in rounds.items() for rules in each}
    assert {path.stem for path in store.SHIPPED_DIR.iterdir()} == names


@pytest.mark.parametrize(
    ("changes", "seats"),
    [
        ({"ties": "safe", "deck_king": "refuse", "kings_shown": "at_deal"}, 6),
        ({"block": "passes", "deck_king": "lose"}, 6),
        ({"block": "none", "deck_king": "refuse", "kings_shown": "at_deal"}, 6),
        ({"block": "none", "ties": "first"}, 5),
        ({"block": "passes", "deck_king": "refuse"}, 5),
        ({"deck_king": "lose", "kings_shown": "at_deal"}, 5),
    ],
    ids=str,
)
def test_the_largest_graded_round(changes: dict[str, str], seats: int) -> None:
    assert most_seats(replace(DEFAULT, **changes)) == seats


def test_solving_is_repeatable() -> None:
    assert store.solve_table(3, LE_HER).to_bytes() == store.solve_table(3, LE_HER).to_bytes()


def test_stored_tables_load_without_numpy() -> None:
    script = f"""
import sys
from screwball.ai.syn.solver import solution_for
from screwball.engine.syn.rules import SynRules
solution_for(6, {DEFAULT!r}), solution_for(3, {LE_HER!r})
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.usefixtures("unshipped")
def test_any_other_round_is_solved_once() -> None:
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
@pytest.mark.usefixtures("unshipped")
def test_a_bad_cache_is_solved_again(solver_cache: Path, spoil: Callable[[bytes], bytes]) -> None:
    solution_for(2, LE_HER)
    (path,) = solver_cache.iterdir()
    good = path.read_bytes()
    path.write_bytes(spoil(good))
    store._in_memory.clear()
    assert not is_solved(2, LE_HER)
    solution_for(2, LE_HER)
    assert path.read_bytes() == good


@pytest.mark.usefixtures("unshipped")
def test_an_unwritable_cache_is_no_error(solver_cache: Path) -> None:
    solver_cache.parent.write_text("a file where the folder should be")
    assert solution_for(2, LE_HER).players == 2
    assert is_solved(2, LE_HER)


@pytest.mark.usefixtures("unshipped")
def test_progress_rises_from_zero_to_one() -> None:
    heard: list[float] = []
    with watching(heard.append):
        solution_for(3, replace(DEFAULT, kings_shown="at_deal"))
    assert heard == sorted(heard)
    assert heard[0] == 0
    assert heard[-1] == 1
    assert len(set(heard)) > 10


@pytest.mark.usefixtures("unshipped")
def test_cancelling_leaves_nothing_behind(solver_cache: Path) -> None:
    with pytest.raises(Cancelled), watching(cancel):
        solution_for(3, LE_HER)
    assert not is_solved(3, LE_HER)
    assert not solver_cache.exists()


@pytest.mark.parametrize("players", [1, 7])
def test_table_size_is_checked(players: int) -> None:
    with pytest.raises(InvalidInput, match=f"2 to 6 players, not {players}"):
        solution_for(players, DEFAULT)
