import json
import shlex
import sys
from pathlib import Path

import pytest

from screwball.settings.saving import starter_text
from support.commands import screwball, screwball_json
from support.games import bot_game
from support.paths import FROZEN


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play ers --bots coin,coin,coin,coin,coin,coin,coin,coin", "2 to 8 seats, not 9"),
        ("simulate syn --bots coin", "2 to 12 seats, not 1"),
        ("play cuckoo --humans A,B,C,D,E,F,G,H,I,J,K,L,M", "up to 12 people"),
        ("play ers --humans A,B,C,D,E", "up to 4 people"),
        ("play syn --humans A,A", "two people are called 'A'"),
        ("play syn --humans 'A\x1b[2J'", "control character"),
        ("play syn --humans A,,B", "blank"),
        ("play snap", "no game called 'snap'"),
        ("play syn --bots shrak", "did you mean 'shark'"),
        ("play syn --bots shark@herd", "did you mean 'hard'"),
        ("play syn --join Bo", "needs a pile game"),
        ("play beggar --join Bo", "slapping in"),
        ("play ers --set slaps=[dubble]", "did you mean 'double'"),
        ("play ers --set slaps=[joker]", "no jokers"),
        ("play syn --set lives=10", "--set: lives must be a whole number from 1 to 9"),
        ("play syn --set decks=2", "unknown key 'decks'"),
        ("play syn --set lives", "KEY=VALUE"),
        ("play syn --deal '2C 3C'", "too short"),
        ("play syn --deal '2C 3C 2C 4C'", "2C more than once"),
        ("play ers --bots coin,coin --deal 2C/3C", "too short"),
        ("play ers --deal 2C/1C", "'1C' is not a card"),
        ("play ers --deal JOKER/2C", "raise `jokers`"),
        ("play ers --deal=JJJ/JJ", "raise `decks`"),
        ("play ers --deal /", "no cards"),
        ("play syn", "needs a terminal"),
        ("resume", "no unfinished game"),
        ("replay nowhere.yaml", "nowhere.yaml: cannot be read"),
        ("bots --config nowhere.yaml", "nowhere.yaml: cannot be read"),
        ("check .", "cannot be read"),
        ("sweep syn otto reaction_ms 1:2", "unknown key 'reaction_ms'"),
        ("sweep syn otto whim_rate 1:0", "not a range"),
        ("sweep syn otto syn 1,2", "must be a mapping"),
        ("tournament syn --entrants 65 --humans ''", "4 to 64 entrants"),
        ("train --patterns dubble", "did you mean 'double'"),
    ],
)
def test_a_bad_setting_exits_1_with_its_cause(command, cause, home):
    result = screwball(*shlex.split(command))
    assert result.exit_code == 1
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    assert cause in result.stderr
    assert not (home / "replays").exists()


@pytest.mark.parametrize(
    "command",
    ["simulat", "play", "simulate syn --games 0", "play syn --pace warp", "compare syn otto"],
)
def test_a_bad_command_line_exits_2(command):
    assert screwball(*command.split()).exit_code == 2


def test_check_reports_good_files_beside_bad_ones_and_a_cut_one_is_no_error():
    text = (FROZEN / "syn.yaml").read_text(encoding="utf-8")
    Path("cut.yaml").write_text(text[:-20])
    Path("bad.yaml").write_text(text.replace("winners: [3]", "winners: [1]"))
    assert "cut off" in screwball("check", "cut.yaml").stdout
    result = screwball("check", "bad.yaml", "cut.yaml", "--json")
    assert result.exit_code == 1
    assert [each["file"] for each in json.loads(result.stdout)] == ["cut.yaml"]
    assert result.stderr.startswith(f"bad.yaml:{text.count(chr(10))}: ")


def test_review_of_each_game():
    syn = screwball_json("review", FROZEN / "syn.yaml")
    assert [(d["seat"], d["move"]) for d in syn["decisions"][:3]] == [
        (2, "swap"),
        (3, "keep"),
        (1, "cut"),
    ]
    assert [seat["lives_lost"] for seat in syn["seats"]] == [1, 1, 0]
    assert "Ann: every decision" in screwball("review", FROZEN / "syn.yaml").stdout
    assert "1 false slap" in screwball("review", FROZEN / "ers.yaml").stdout
    assert screwball(
        "review", bot_game("beggar", "coin,coin").recorder.path, "--ascii"
    ).stdout.isascii()


def test_review_leaves_out_a_round_still_in_play():
    text = (FROZEN / "syn.yaml").read_text(encoding="utf-8")
    Path("cut.yaml").write_text(text[: text.rindex("- {do: reveal")])
    assert {
        decision["round"] for decision in screwball_json("review", "cut.yaml")["decisions"]
    } == {1}


def test_config_edit_creates_the_users_file_and_never_rewrites_it(home, monkeypatch):
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" -c pass')
    assert screwball("config", "edit").exit_code == 0
    assert (home / "config.yaml").read_text() == starter_text(home / "config.yaml")
    (home / "config.yaml").write_text("player: [oops]")
    assert screwball("config", "edit").exit_code == 1
    assert (home / "config.yaml").read_text() == "player: [oops]"
    assert screwball("config", "path").stdout.strip() == str(home / "config.yaml")


def test_an_empty_argument_that_powershell_has_dropped_is_explained():
    result = screwball("tournament", "syn", "--humans", "--entrants", 4)
    assert "for nobody, write --humans=" in result.stderr
