"""`config path` shows a person every folder, and gives a script one path."""

from types import SimpleNamespace

import pytest

from screwball.settings.config import PACKAGED
from support.commands import screwball, screwball_json


@pytest.fixture
def at_a_terminal(monkeypatch):
    terminal = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setattr("screwball.cli.config.sys", SimpleNamespace(stdout=terminal))


def test_a_terminal_gets_every_folder(home, at_a_terminal):
    (home / "config.yaml").write_text("replay_dir: games")
    assert screwball("config", "path").stdout.splitlines() == [
        f"settings  {home / 'config.yaml'}",
        f"config    {home}",
        f"data      {home}",
        f"replays   {home / 'games'}",
        f"cache     {home / 'cache'}",
    ]


def test_a_pipe_gets_the_file_in_force_alone(home):
    result = screwball("config", "path")
    assert result.stdout == f"{PACKAGED}\n"
    assert f"creates {home / 'config.yaml'}" in result.stderr


def test_json_has_the_files_and_the_folders(home):
    assert screwball_json("config", "path") == {
        "path": str(PACKAGED),
        "user": str(home / "config.yaml"),
        "defaults": str(PACKAGED),
        "folders": {
            "config": str(home),
            "data": str(home),
            "replays": str(home / "replays"),
            "cache": str(home / "cache"),
        },
    }


def test_broken_settings_hide_only_the_replay_folder(home, at_a_terminal):
    (home / "config.yaml").write_text("replay_dir: [games")
    result = screwball("config", "path")
    assert result.exit_code == 0
    assert f"settings  {home / 'config.yaml'}" in result.stdout
    assert "replays   unknown, until `screwball config check` passes" in result.stdout
    assert screwball_json("config", "path")["folders"]["replays"] is None
