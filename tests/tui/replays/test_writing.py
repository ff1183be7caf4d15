import shlex
import shutil

import pytest
from textual import events

from screwball.common.files.lock import Lock
from screwball.replays.annotate import set_label, set_note
from screwball.replays.annotations import Annotations
from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive, table
from support.paths import FROZEN


@pytest.fixture
def path():
    folder = load_settings().replay_dir
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(FROZEN / "syn.yaml", folder / "Ann's $game.yaml")
    return folder / "Ann's $game.yaml"


def written(path):
    return Annotations.of(read_replay(path))


def test_a_note_is_written_found_changed_and_deleted(path):
    async def scenario(ui):
        held = Lock(path)
        await ui.press("right", "w", *"[/]qn", "ctrl+n", "b", "enter")
        assert "another Screwball window" in " ".join(ui.text.replace("│", "").split())
        held.release()
        await ui.press("enter", "home")
        assert written(path).notes == {1: "[/]qn\nb"}
        assert ui.text.count("✎") == 1
        await ui.press("]")
        assert "✎ [/]qn  b" in ui.text
        await ui.press("w", "c", "enter")
        assert written(path).notes == {1: "[/]qn\nbc"}
        await ui.click_on("w write")
        await ui.click_on("delete")
        assert written(path).notes == {}
        assert "✎" not in ui.text

    drive(scenario, places.Viewer(read_replay(path)))


def test_a_long_note_is_read_whole_and_its_move_has_a_command(path):
    async def scenario(ui):
        assert "the end" not in ui.text
        await ui.click_on("reads on")
        assert "the end" in ui.text
        await ui.press("escape", "m")
        await ui.click_on("copy command")
        assert shlex.split(ui.app.clipboard) == ["screwball", "replay", str(path), "--at", "6"]

    set_note(path, 6, read_replay(path).events[6], "so " * 99 + "\nthe end")
    drive(scenario, places.Viewer(read_replay(path), 6))


def test_a_sample_is_copied_before_it_is_written_on():
    async def scenario(ui):
        await ui.press("*", "y", "e", *"Hi", "enter")
        assert "★ Hi" in ui.text

    drive(scenario, places.Viewer(read_replay(SAMPLES / "le-her.yaml")))
    assert written(load_settings().replay_dir / "le-her.yaml") == ("Hi", True, {})
    assert written(SAMPLES / "le-her.yaml") == Annotations()


def test_a_note_on_the_game_just_played_is_there_when_it_is_opened_again():
    async def scenario(ui):
        await ui.wait_for(lambda: ui.game.turn == 1)
        await ui.press("k")
        await ui.wait_for(lambda: ui.page == "Result")
        await ui.wait(2)
        await ui.press("v", "w", *"Oh", "enter", "escape", "v")
        assert "✎ Oh" in ui.text

    drive(scenario, table("syn", "otto", changes=["lives=1"], deal="KC 2D 3H"))


def test_the_browser_stars_labels_finds_and_warns(path):
    async def scenario(ui):
        ui.app.seat_at_keyboard(["Ann"])
        await ui.press("*", "f")
        assert "Starred replays: 1 of 5" in ui.text
        row = "Neighbor 2nd Otto, Shark Went out holding a Queen ✎1"
        assert ui.text.splitlines()[3].split()[-9:] == row.split()[-9:]
        assert ui.text.splitlines()[3].startswith("★")
        await ui.press("e", *"Ouch", "enter", "f")
        assert "“Ouch”" in ui.text.splitlines()[3]
        await ui.press("/", *"ouch", "space", *"gut", "space", *"lost", "enter")
        assert "1 of 5" in ui.text
        await ui.press("d")
        assert "This game is starred, is labeled “Ouch” and has 1 note." in ui.text

    set_note(path, 1, read_replay(path).events[1], "A gut feeling")
    drive(scenario, places.Browser())


async def in_one_write(ui, *keys):
    for key in keys:
        ui.type(key)
    await ui.settle()


def test_keys_that_arrive_together_are_all_kept_in_order(path):
    async def scenario(ui):
        await in_one_write(ui, "w", *"no qx", "backspace", *"ueen", "ctrl+n", *"left", "enter")
        await in_one_write(ui, "e", *"nearly", "home", *"so ", "enter", "*")
        assert written(path) == ("so nearly", True, {1: "no queen\nleft"})
        await in_one_write(ui, "e", *"quite", "enter")
        assert written(path).label == "quite"

    drive(scenario, places.Viewer(read_replay(path), 1))


@pytest.mark.parametrize(
    ("key", "pasted", "label", "notes"),
    [
        ("e", "\nOne  two", "One  two", {}),
        ("e", "One \r\n\r\ntwo\tthree\r", "One two three", {}),
        ("w", "\rOne\rtwo\r", "", {1: "One\ntwo"}),
    ],
)
def test_a_paste_is_kept_whole_even_in_a_window_that_is_behind(path, key, pasted, label, notes):
    async def scenario(ui):
        await ui.press(key)
        ui.app.post_message(events.AppBlur())
        ui.app.post_message(events.Paste(pasted))
        await ui.press("enter")

    drive(scenario, places.Viewer(read_replay(path), 1))
    assert written(path) == (label, False, notes)


def test_what_another_window_writes_meanwhile_is_kept_too(path):
    async def scenario(ui):
        await ui.press("w", *"Mine")
        set_note(path, 1, move, "Theirs")
        await ui.press("enter", "e", *"B")
        set_label(path, "A")
        await ui.press("enter", "w")
        assert written(path) == ("A / B", False, {1: "Theirs\nMine"})
        set_note(path, 1, move, "Newer")
        await ui.press("ctrl+x")
        assert "another window has just changed" in " ".join(ui.text.replace("│", "").split())
        await ui.press("enter")
        assert written(path).notes == {1: "Newer"}

    move = read_replay(path).events[1]
    drive(scenario, places.Viewer(read_replay(path), 1))
