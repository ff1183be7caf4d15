"""The real program in a real terminal. These wait for what they expect, and time nothing."""

import shutil
import subprocess
import zipfile

import pytest

from screwball.engine.ers.events import Flip
from screwball.replays.reader import read_replay
from support.paths import CHECKOUT
from support.terminal import SCREWBALL, Terminal
from support.wheel import build_wheel, copy_source, install

NEEDS_GIT = pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed")
ENDINGS = {
    "q": lambda terminal: terminal.press("q"),
    "ctrl+c": lambda terminal: terminal.press("\x03"),
    "closed terminal": Terminal.hang_up,
    "kill -9": lambda terminal: terminal.process.kill(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_however_the_app_ends_every_card_shown_is_saved_and_the_game_goes_on(home, ending):
    with Terminal(
        [*SCREWBALL, "play", "ers", "--bots", "statue", "--deal", "5C 9H 2C/8D 3C"]
    ) as terminal:
        terminal.until("Flip")
        terminal.press("f")
        terminal.until("8♦")
        ENDINGS[ending](terminal)
        if ending in ("q", "ctrl+c"):
            assert terminal.exit_code() == 0
            assert b"Replay: " in terminal.output
        terminal.process.wait(60)
    (path,) = (home / "replays").iterdir()
    assert [event.card.code for event in read_replay(path).events if isinstance(event, Flip)] == [
        "5C",
        "8D",
    ]
    with Terminal([*SCREWBALL, "resume"]) as terminal:
        terminal.until("Flip")
        terminal.press("F")
        terminal.until("9♥")
    assert sum(isinstance(event, Flip) for event in read_replay(path).events) >= 3


@pytest.mark.parametrize("origin", ["folder", pytest.param("git", marks=NEEDS_GIT)])
def test_the_wheel_holds_every_file_and_plays_from_another_folder(tmp_path, origin):
    source, site = copy_source(tmp_path / "source"), tmp_path / "env"
    packages = [path.parent for path in source.glob("*/__init__.py")]
    shipped = {
        path.relative_to(source).as_posix()
        for package in packages
        for path in package.rglob("*.*")
        if not path.name.endswith(("jsconfig.json", ".d.ts"))
    }
    if origin == "git":
        shutil.copy(CHECKOUT / ".gitignore", source)
        git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
        for command in ("init", "add .", "commit --no-gpg-sign -m test"):
            subprocess.run([*git, *command.split()], check=True, capture_output=True)
    wheel = build_wheel(f"git+{source.as_uri()}" if origin == "git" else source, tmp_path / "dist")
    assert {
        name.removeprefix("screwball/") for name in zipfile.ZipFile(wheel).namelist()
    } >= shipped

    screwball = install(wheel, site)
    assert str(site) in subprocess.check_output([screwball, "config", "path"], text=True)
    game = ["syn", "--bots", "shark", "--set", "lives=1", "--deal", "2C KS 3C", "--pace", "instant"]
    with Terminal([screwball, "play", *game]) as terminal:
        terminal.until("Keep the K♠")
        terminal.press("k")
        terminal.until("1st You")


def test_local_play_loads_nothing_for_the_network():
    with Terminal("play ers", env={"PYTHONPROFILEIMPORTTIME": "1"}) as terminal:
        terminal.until("Flip")
    assert b"screwball.tui.ers.board" in terminal.output
    assert b"screwball.play.online" not in terminal.output
    assert b"websockets" not in terminal.output
