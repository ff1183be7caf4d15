"""A bot leaves the machine as one file."""

from pathlib import Path

import pytest

from screwball.settings.config import load_settings
from support.commands import screwball, screwball_json

GRANNY = """\
bots:
  otto: {syn: {whim_rate: 0.5}}
  granny:
    extends: otto
    name: "Nan [/] 1e3 é"
    hidden: true
    ers: {reaction_ms: 800, pattern_time: {sandwich: 2}}
    talk: {won: ["no", "Well: {I} never."]}
"""
FRIENDS = "pace: fast  # Mine.\nbots:\n  otto: {ers: {miss_rate: 1}}  # Slow.\n"


@pytest.fixture
def granny(home):
    """Exported at one home, and now at a friend's, whose Otto is different."""
    (home / "config.yaml").write_text(GRANNY, "utf-8")
    bot, results = load_settings().bots["granny"], play("granny")
    Path("granny.yaml").write_bytes(screwball("bots", "granny", "--export").stdout_bytes)
    (home / "config.yaml").write_text(FRIENDS)
    return bot, results


def play(bot):
    runs = (
        screwball_json("simulate", game, "--bots", f"{bot}@hard,dash", "--games", 4, "--seed", 1)
        for game in ("syn", "ers")
    )
    return [{**run, "bots": [{**each, "name": ""} for each in run["bots"]]} for run in runs]


def test_the_file_stands_alone_and_plays_the_same_games(granny):
    assert "extends" not in Path("granny.yaml").read_text("utf-8")
    assert play("./granny.yaml") == granny[1] != play("otto")


def test_an_import_adds_the_whole_bot_and_changes_nothing_else(granny, home):
    assert str(home) in screwball("bots", "--import", "granny.yaml").stdout
    assert (home / "config.yaml").read_text("utf-8").startswith(FRIENDS)
    imported = load_settings().bots["granny"]
    for part in ("name", "about", "style", "face", "syn", "ers"):
        assert getattr(imported, part) == getattr(granny[0], part)
    assert imported.talk["won"] == ("no", "Well: {I} never.")
    assert not imported.hidden


@pytest.mark.parametrize("name", ["otto", "Shark", "textbook"])
def test_a_name_that_is_taken_is_refused(granny, home, name):
    result = screwball("bots", "--import", "granny.yaml", "--as", name)
    assert (result.exit_code, "--as NAME" in result.stderr) == (1, True)
    assert (home / "config.yaml").read_text() == FRIENDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pace: fast\nbots: {a: {}}", "bad.yaml:1: a bot file holds one bot and nothing else"),
        ("bots: {a: {}, b: {}}", "has 2"),
        ("bots:\n  a:\n    ers: {reaction_ms: 1}", "bad.yaml:3: bots.a.ers.reaction_ms must be"),
        ("bots: {a: !!python/object/apply:os.getcwd []}", "is not allowed"),
        ("bots: {a: {extends: nobody}}", "unknown"),
        ("screwball: 9\nbots: {a: {}}", "upgrade Screwball"),
        ("format: 1", "not a bot file"),
        ("", "not a bot file"),
        pytest.param("#" * 300_000, "over the limit of 256 KiB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_whether_it_is_played_or_imported(home, text, cause):
    Path("bad.yaml").write_text(text)
    for command in (
        ["bots", "--import", "bad.yaml"],
        ["simulate", "syn", "--bots", "bad.yaml,otto"],
    ):
        result = screwball(*command)
        assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert not (home / "config.yaml").exists()


def test_a_friends_otto_can_be_told_from_your_own():
    Path("otto.yaml").write_bytes(screwball("bots", "otto", "--export").stdout_bytes)
    screwball("bots", "--import", "otto.yaml", "--as", "Bruiser")
    assert load_settings().bots["Bruiser"].name == "Bruiser"


def test_an_import_reports_every_error_in_the_file():
    Path("bad.yaml").write_text("bots:\n  bad:\n    nmae: Bad\n    ers: {miss_rate: 7}\n")
    result = screwball("bots", "--import", "bad.yaml")
    assert result.exit_code == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        "bad.yaml:3",
        "bad.yaml:4",
    ]
