"""The real program in a real terminal. These wait for what they expect, and time nothing."""

import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from screwball.engine.ers.events import Flip
from screwball.replays.reader import read_replay
from support.paths import CHECKOUT
from support.terminal import SCREWBALL, Terminal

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


@pytest.mark.parametrize("origin", ["folder", "git"])
def test_the_wheel_holds_every_file_and_plays_from_another_folder(tmp_path, origin):
    source, site = tmp_path / "source", tmp_path / "env"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "tests", "docs")
    shutil.copytree(CHECKOUT, source, ignore=ignored)
    shipped = {
        path.relative_to(source).as_posix()
        for folder in (
            "ai",
            "analysis",
            "cli",
            "engine",
            "files",
            "play",
            "replays",
            "settings",
            "tui",
        )
        for path in (source / folder).rglob("*.*")
    }
    if origin == "git":
        shutil.copy(CHECKOUT / ".gitignore", source)
        git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
        for command in ("init", "add .", "commit --no-gpg-sign -m test"):
            subprocess.run([*git, *command.split()], check=True, capture_output=True)
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-index", "--no-cache-dir"]
    where = f"git+{source.as_uri()}" if origin == "git" else source
    subprocess.run(
        [*build, "--no-build-isolation", "-w", "dist", where], check=True, capture_output=True
    )
    (wheel,) = Path("dist").iterdir()
    assert {
        name.removeprefix("screwball/") for name in zipfile.ZipFile(wheel).namelist()
    } >= shipped

    # A new environment, which borrows this one's libraries but not its link to the checkout.
    venv.create(site, symlinks=True)
    python = site / "bin" / "python"
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        wheel,
    ]
    subprocess.run(install, check=True, capture_output=True)
    (next(site.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    screwball = site / "bin" / "screwball"
    assert str(site) in subprocess.check_output([screwball, "config", "path"], text=True)
    game = ["syn", "--bots", "shark", "--set", "lives=1", "--deal", "2C KS 3C", "--pace", "instant"]
    with Terminal([screwball, "play", *game]) as terminal:
        terminal.until("Keep the K♠")
        terminal.press("k")
        terminal.until("You win!")
