"""Every command, option and JSON key in docs/reference/commands.md really exists."""

import re

import pytest
import yaml

from support.commands import screwball, screwball_json
from support.paths import CHECKOUT

PAGE = (CHECKOUT / "docs/reference/commands.md").read_text("utf-8")
COMMANDS, SHARED, KEYS = (
    [row.split(" | ", 1) for row in table.splitlines()]
    for table in re.findall(r"^\|---\|---\|\n((?:\|.*\n)+)", PAGE, re.M)
)
OWN_OPTIONS = dict(re.findall(r"`([a-z]+)[^`]*`(?: \((.*?)\))?", " ".join(b for _, b in COMMANDS)))
NOTES = PAGE.split("\n- ")[1:]
VALUES = {"life", "ungraded", "stand", "blocked", "passed"}
"""The words in the notes that are values, and not keys."""

FEW = "--games 2 --seed 1"
RECORD_SYN = "simulate syn --bots mabel,otto,shark --games 5 --seed 1 --record ../replays --talk"
RECORD_ERS = "simulate ers --bots mabel,otto --games 1 --seed 1 --record ../replays --talk"
KNOCKOUT = "syn --entrants 4 --seed 1"
RUNS = {
    "simulate": [f"syn {FEW}", f"ers {FEW}"],
    "compare": [f"syn otto mabel {FEW}"],
    "sweep": [f"syn textbook swap_at_or_below 3,4 {FEW}"],
    "tune": [f"syn textbook --vary swap_at_or_below=3,4 {FEW}"],
    "mimic": ["Mabel"],
    "check": ["{syn}", "{ers}"],
    "review": ["{syn}", "{ers}"],
    "stats": [""],
    "players": [""],
    "rating": ["--game syn", "--bots otto"],
    "tournament": [KNOCKOUT],
    "bots": ["", "mabel"],
    "config": ["path"],
    "solve": ["--players 2 --set kings_shown=at_deal --set ace=high --set block=passes"],
}


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def help_of(command):
    parts = ["path", "edit", "check", "show", "schema"] if command == "config" else []
    results = [screwball(command, *part.split(), "--help") for part in ["", *parts]]
    assert {result.exit_code for result in results} == {0}
    return " ".join(re.findall(r"^  (-.*?)(?:  |$)", "".join(r.stdout for r in results), re.M))


def keys_in(document):
    if isinstance(document, dict):
        return set(document) | keys_in(list(document.values()))
    return set().union(*map(keys_in, document)) if isinstance(document, list) else set()


def keys_promised(command, cell):
    about = "A bot's **results**" if command == "simulate" else f"In `{command}`"
    text = " ".join([cell, *(note for note in NOTES if note.startswith(about))])
    return set(re.findall(r"`(\w+)`", text)) - VALUES - {command}


@pytest.fixture
def replays(home):
    """Play games and a tournament, and return a replay of each game."""
    for command in RECORD_SYN, RECORD_ERS:
        screwball_json(*command.split())
    found = {game: min((home / "replays").glob(f"*{game}*.yaml")) for game in ("syn", "ers")}
    screwball_json("tournament", *KNOCKOUT.split())
    (saved,) = (home / "tournaments").glob("*.yaml")
    bracket = yaml.safe_load(saved.read_bytes())
    bracket["entrants"][0] = {"name": "Ann"}  # The records leave out a tournament of bots alone.
    saved.write_text(yaml.safe_dump(bracket), "utf-8")
    return found


@pytest.mark.parametrize("command", OWN_OPTIONS)
def test_each_command_runs_and_has_its_own_options(command):
    assert options_in(OWN_OPTIONS[command]) <= options_in(help_of(command))


def test_some_command_has_each_shared_option():
    promised = options_in(" ".join(first for first, _ in SHARED))
    assert "--seed" in promised
    assert promised <= options_in(help_of("play") + help_of("simulate"))


@pytest.mark.parametrize(
    ("command", "cell"), [pytest.param(name := a.strip("|` "), b, id=name) for a, b in KEYS]
)
def test_each_command_prints_its_keys(command, cell, request):
    reads_replays = command in ("mimic", "check", "review", "stats")
    files = request.getfixturevalue("replays") if reads_replays else {}
    runs = [[word.format(**files) for word in run.split()] for run in RUNS[command]]
    printed = keys_in([screwball_json(command, *run) for run in runs])
    assert keys_promised(command, cell) - printed == set()
