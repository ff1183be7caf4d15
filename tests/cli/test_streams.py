import os
import shlex
import subprocess
from pathlib import Path

import pytest

from screwball.settings.config import load_settings
from support.platforms import WINDOWS, windows_has_no
from support.terminal import SCREWBALL

CSV = "sweep syn textbook swap_at_or_below 3,4 --games 1 --csv"
FULL_DISK = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
CLOSED_STREAM = windows_has_no("way for a shell to close a stream")


def shell(line, **options):
    program = subprocess.list2cmdline(SCREWBALL) if WINDOWS else f"exec {shlex.join(SCREWBALL)}"
    options.update(shell=True, stderr=subprocess.PIPE, encoding="utf-8", timeout=60)
    return subprocess.run(f"{program} {line}", **options)


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@FULL_DISK
@pytest.mark.parametrize("command", ["stats", "--version", CSV])
def test_a_full_disk_is_one_line(command):
    result = shell(f"{command} >/dev/full")
    assert result.stderr == "screwball: No space left on device\n"
    assert result.returncode == 1


@pytest.mark.parametrize("command", ["stats", "--version", CSV])
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = shell(command, stdout=writer)
    os.close(writer)
    assert result.stderr == ""
    assert result.returncode == 1


@CLOSED_STREAM
def test_a_closed_stdout_is_refused():
    assert shell("stats >&-").stderr == "screwball: stdout is closed\n"


@CLOSED_STREAM
def test_a_closed_stderr_is_no_obstacle():
    assert shell("simulate syn --games 1 >/dev/null 2>&-").returncode == 0


@FULL_DISK
def test_a_usage_error_that_cannot_be_shown_still_fails_plainly():
    assert shell("nonsense 2>/dev/full").returncode == 1


def test_what_is_sent_to_a_file_is_utf_8(home, monkeypatch):
    (home / "config.yaml").write_text("player: José", encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As on Windows.
    shell("config show > shown.yaml")
    assert load_settings(Path("shown.yaml")).preferences.player == "José"


def test_an_error_that_is_sent_to_a_pipe_is_utf_8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "é李.yaml" in shell("review é李.yaml").stderr
