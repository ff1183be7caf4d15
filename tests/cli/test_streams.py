import os
import subprocess
from pathlib import Path

import pytest

from screwball.settings.config import load_settings
from support.terminal import SCREWBALL

CSV = "sweep syn textbook swap_at_or_below 3,4 --games 1 --csv"


def shell(line, **options):
    command = ["sh", "-c", f'exec "$@" {line}', "sh", *SCREWBALL]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=60, **options)


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.mark.parametrize("command", ["stats", "--version", CSV])
def test_a_full_disk_is_one_line(command):
    result = shell(f"{command} >/dev/full")
    assert result.stderr == "screwball: No space left on device\n"
    assert result.returncode == 1


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = shell(CSV, stdout=writer)
    os.close(writer)
    assert result.stderr == ""
    assert result.returncode == 1


def test_a_closed_stdout_is_refused():
    assert shell("stats >&-").stderr == "screwball: stdout is closed\n"


def test_a_closed_stderr_is_no_obstacle():
    assert shell("simulate syn --games 1 >/dev/null 2>&-").returncode == 0


def test_a_usage_error_that_cannot_be_shown_still_fails_plainly():
    assert shell("nonsense 2>/dev/full").returncode == 1


def test_what_is_sent_to_a_file_is_utf_8(home, monkeypatch):
    (home / "config.yaml").write_text("player: José", encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As on Windows.
    shell("config show > shown.yaml")
    assert load_settings(Path("shown.yaml")).preferences.player == "José"
