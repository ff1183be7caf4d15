"""What the real program has loaded when it first draws or prints. Imports are most of the wait."""

import json
import subprocess
import sys

import pytest
from textual.screen import Screen

from screwball.settings.choices import load_choices
from screwball.settings.config import load_settings
from support.platforms import windows_has_no
from support.processes import eventually
from support.terminal import SCREWBALL, Terminal

UNTIL_THE_FIRST_FRAME = """
import json, os, sys
from pathlib import Path
from screwball.cli.main import main
from screwball.tui.app import ScrewballApp

def report(app, screen, update):
    frame = update.render_segments(app.console)
    Path(sys.argv[1]).write_text(json.dumps([frame, list(sys.modules)]))
    os._exit(0)

ScrewballApp._display = report
main(sys.argv[2:])
"""
UNTIL_THE_END = """
import sys
from screwball.cli.main import main

main(sys.argv[1:], standalone_mode=False)
print(*sys.modules)
"""
SLOW = {"numpy", "websockets", "multiprocessing", "urllib.request", "screwball.play.online"}
NOT_FOR_A_FRAME = SLOW | {
    "importlib.metadata",
    "textual.widgets._text_area",
    "screwball.replays.career",
    "screwball.replays.review",
    "screwball.replays.typed.game",
}
NOT_FOR_THE_MENU = {"filelock", "screwball.ai.games", "screwball.replays.reader"}


@pytest.mark.parametrize(
    ("command", "words", "unwanted"),
    [
        ("", ["Screw Your Neighbor", "Challenges", "learn to play"], NOT_FOR_THE_MENU),
        ("play ers --bots mabel,otto", ["Mabel", "Otto", "You"], {"screwball.tui.syn"}),
        ("play syn --bots mabel,otto", ["Mabel", "Otto", "You"], {"screwball.tui.ers"}),
    ],
)
def test_the_first_frame_is_whole_and_waits_for_nothing_else(tmp_path, command, words, unwanted):
    choices = load_choices()
    choices.welcomed = True
    choices.save()
    report = tmp_path / "report.json"
    with Terminal([sys.executable, "-c", UNTIL_THE_FIRST_FRAME, report, *command.split()]) as app:
        assert app.exit_code() == 0
    frame, modules = json.loads(report.read_text())
    assert [each for each in words if each not in frame] == []
    assert not set(modules) & (NOT_FOR_A_FRAME | unwanted)


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        (["--version"], {"msgspec", "rich", "yaml"}),
        (["--help"], {"msgspec", "rich", "yaml"}),
        (["bots"], {"screwball.replays.reader"}),
        (["config", "path"], {"screwball.replays.reader"}),
    ],
)
def test_a_command_that_prints_loads_only_what_it_needs(command, unwanted):
    printed = subprocess.check_output([sys.executable, "-c", UNTIL_THE_END, *command], text=True)
    modules = set(printed.splitlines()[-1].split())
    assert "screwball.cli.main" in modules
    assert not modules & (SLOW | {"textual", "asyncio"} | unwanted)


def test_textual_still_has_the_private_method_that_pages_override():
    assert "_compositor_refresh" in vars(Screen)


@windows_has_no("line discipline, which turns an early Enter into a line feed")
def test_enter_counts_even_if_it_is_pressed_before_the_app_has_the_terminal():
    with Terminal(SCREWBALL) as app:
        app.press("Ann\r")
        app.until("Esc skip")
        eventually(lambda: app.watch(0.1) or load_settings().player.name == "Ann")
