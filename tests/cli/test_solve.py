"""`screwball solve`"""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from screwball.ai.syn.solver import store
from screwball.cli.main import main


def solve(arguments: str, *more: str) -> Result:
    return CliRunner().invoke(main, ["solve", *arguments.split(), *more], env={"COLUMNS": "80"})


def test_the_chart_gives_the_limits_and_says_what_they_are_for() -> None:
    lines = [" ".join(line.split()) for line in solve("--players 4").stdout.splitlines()]
    assert "Nobody has tried to swap 5 6 7 7" in lines
    assert "Chance of losing a life 21.6% 28.1% 32.1% 27.0%" in lines
    assert "This is optimal for one round, not for the whole game with lives." in lines


def test_the_chart_gives_mixed_moves() -> None:
    chart = solve("--players 2 --set deck_king=refuse --set ties=first").stdout
    assert "swap 7s 37.5% of the time" in chart
    assert "cut 8s 62.5% of the time" in chart


@pytest.mark.parametrize("arguments", ["--players 6", "--players 3 --set kings_shown=at_deal"])
def test_the_chart_fits_a_plain_terminal(arguments: str) -> None:
    chart = solve(arguments, "--ascii").stdout
    assert chart.isascii()
    assert max(map(len, chart.splitlines())) <= 80
    assert "Handed a lower card than yours" in chart


def test_json_lists_each_situation_once() -> None:
    result = solve("--players 2 --json")
    document = json.loads(result.stdout)
    assert not result.stderr
    assert document["players"] == 2
    assert len(document["loss"]) == 2
    assert document["exploitability"] < 1e-4
    swaps = {(*e["history"], e["dealt"], e["holding"]): e["swap"] for e in document["strategy"]}
    # The first seat's 13, then the dealer's after a stand, a swap and a block.
    assert len(swaps) == len(document["strategy"]) == 13 + 13 + 12 * 13 + 1
    assert swaps["A", "A"] == 1
    assert swaps["10", "10"] == 0
    assert swaps["swap", "Q", "J"] == 1
    assert not any("kings" in entry for entry in document["strategy"])


def test_json_numbers_face_up_kings_from_one() -> None:
    document = json.loads(solve("--players 2 --set kings_shown=at_deal --json").stdout)
    for entry in document["strategy"]:
        assert (len(entry["history"]) + 1 in entry["kings"]) == (entry["dealt"] == "K")
    blocked = [entry["kings"] for entry in document["strategy"] if entry["history"] == ["blocked"]]
    assert blocked == [[2], [1, 2]]


def test_a_config_file_sets_the_rules(tmp_path: Path) -> None:
    config = tmp_path / "house.yaml"
    config.write_text("screwball: 1\nrules:\n  syn: {ties: safe}\n")
    document = json.loads(solve("--players 2 --json --config", str(config)).stdout)
    assert document["rules"]["ties"] == "safe"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--players 0", 1, "2 to 6 players, not 0"),
        ("--players 7 --write-tables", 1, "2 to 6 players, not 7"),
        ("--players 3 --set ties=none", 1, "ties"),
        ("--players many", 2, "--players"),
        ("--write-tables --set ties=safe", 2, "takes no --set"),
    ],
)
def test_errors_name_their_cause(arguments: str, status: int, cause: str) -> None:
    result = solve(arguments)
    assert result.exit_code == status
    assert result.stdout == ""
    assert cause in result.stderr


def test_it_writes_the_shipped_tables(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    chart = solve("--players 2").stdout
    shipped = {path.name for path in store.SHIPPED_DIR.glob("2-*")}
    monkeypatch.setattr(store, "SHIPPED_DIR", tmp_path / "tables")
    assert solve("--players 2 --write-tables").exit_code == 0
    assert {path.name for path in store.SHIPPED_DIR.iterdir()} == shipped
    store._in_memory.clear()
    assert solve("--players 2").stdout == chart
