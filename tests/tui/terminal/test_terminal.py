"""The real process, with what real terminals send it. These wait for what they expect."""

import re
import shlex
import signal
import sys

import pytest

from screwball.engine.ers.events import Flip
from screwball.replays.reader import read_replay
from screwball.tui.terminal.input_thread import InputParser
from support.platforms import windows_has_no
from support.terminal import SCREWBALL, Terminal

TABLE = "play ers --bots statue --deal '5C 9H 2C/8D 3C'"


def two_flips(terminal, flip="f", shown="8♦"):
    terminal.until("Flip")
    terminal.press(flip)
    terminal.until(shown)


def saved_flips(home):
    (path,) = (home / "replays").iterdir()
    return [event.card.code for event in read_replay(path).events if isinstance(event, Flip)]


def test_input_that_means_nothing_is_ignored():
    with Terminal(TABLE) as terminal:
        terminal.until("Flip")
        terminal.press(b"\xe9\xff\x1b[99999999u")
        terminal.drain(0.3)
        terminal.press("f")
        terminal.until("8♦")


def test_a_crash_never_exits_0():
    script = """
import sys
from screwball.cli.main import main
if sys.platform == "win32":
    from screwball.tui.app import ScrewballApp
    ScrewballApp._take_key = lambda *_: 1 / 0
else:
    from screwball.tui.terminal.driver import TerminalDriver
    TerminalDriver._read = lambda self: 1 / 0
main()
"""
    with Terminal([sys.executable, "-c", script, "play", "ers"]) as terminal:
        terminal.until("Flip")
        terminal.press("x")
        assert terminal.exit_code() == 1


@windows_has_no("console that is not Unicode")
def test_a_terminal_that_is_not_unicode_gets_ascii():
    with Terminal(f"{TABLE} --humans 李雷", env={"PYTHONIOENCODING": "latin-1"}) as terminal:
        two_flips(terminal, shown="8D")
        assert terminal.output.isascii()
        assert b"\\u" not in terminal.output
        assert "????" in terminal.text


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
@windows_has_no("signal that another program can send to ask for a tidy end")
def test_being_killed_saves_the_game_and_puts_the_terminal_back(home, ending):
    with Terminal(TABLE) as terminal:
        two_flips(terminal)
        terminal.process.send_signal(ending)
        assert terminal.exit_code() == 128 + ending
        assert terminal.echoes
        output = terminal.output
    assert output.rindex(b"\x1b[?1000l") > output.rindex(b"\x1b[?1000h")  # Mouse reporting.
    assert output.rindex(b"\x1b[?25h") > output.rindex(b"\x1b[?25l")  # The cursor.
    assert b"Saved." in output
    assert saved_flips(home) == ["5C", "8D"]


@windows_has_no("SIGHUP")
def test_closing_the_terminal_ends_the_app_even_with_sighup_ignored(home):
    command = f"trap '' HUP; exec {shlex.join(SCREWBALL)} {TABLE}"
    with Terminal(["sh", "-c", command]) as terminal:
        two_flips(terminal)
        terminal.hang_up()
        assert terminal.process.wait(60) != 0
    assert saved_flips(home) == ["5C", "8D"]


@windows_has_no("drawing on stderr, so stdout is always the terminal")
def test_the_size_is_the_terminals_even_if_stdout_is_a_file():
    with Terminal(f"{TABLE} > out.txt", size=(60, 15)) as terminal:
        terminal.until("it is 60x15")
        terminal.press("q")
        assert terminal.exit_code() == 0


@windows_has_no("way for a shell to close a stream")
def test_a_closed_stdin_is_refused_in_one_line():
    with Terminal("play syn <&-") as terminal:
        assert terminal.exit_code() == 1
        assert terminal.output.startswith(b"this needs a terminal")


def test_a_russian_layout_and_a_keypad():
    with Terminal(TABLE) as terminal:
        two_flips(terminal, flip="а")
        terminal.press("\x1b[57412u")
        terminal.until("slow")
        terminal.press("\x1b[1089;5u")
        assert terminal.exit_code() == 0


@windows_has_no("job control")
def test_ctrl_z_pauses_and_suspends():
    with Terminal(["bash", "--norc", "-i"]) as terminal:
        terminal.press(f"{shlex.join(SCREWBALL)} {TABLE}\r")
        two_flips(terminal)
        terminal.press("\x1a")
        terminal.until("Stopped")
        terminal.press("fg\r")
        terminal.until("PAUSED")
        terminal.press("q")
        terminal.until("Saved.")


def test_an_empty_no_color_leaves_the_colors_on():
    with Terminal(TABLE, env={"NO_COLOR": ""}) as terminal:
        terminal.until("Flip")
        assert b"48;2;20;96;58" in terminal.output  # The felt's green.


@windows_has_no("Linux console")
def test_the_linux_console_gets_only_symbols_that_its_font_has():
    with Terminal(TABLE, env={"TERM": "linux", "COLORTERM": ""}) as terminal:
        two_flips(terminal)
        assert "┌" in terminal.text
        assert terminal.text.encode("cp437", "ignore").decode("cp437") == terminal.text.translate(
            dict.fromkeys(map(ord, "►◄▲▼♦♣"))  # The font has these too, where ASCII has controls.
        )


@pytest.mark.parametrize("pixels", ["0;0", "480;800"])
def test_the_mouse_stays_in_cells_whatever_the_size_in_pixels(pixels):
    _, click = InputParser().feed(f"\x1b[48;24;80;{pixels}t\x1b[<0;41;13M")
    assert (click.x, click.y) == (40, 12)


@windows_has_no("reports of the size among the keys")
def test_the_terminal_is_asked_for_neither_pixels_nor_text_as_keys():
    with Terminal(TABLE) as terminal:
        terminal.until("Flip")
        terminal.press("\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[<35;10;10M")
        two_flips(terminal)
        assert b"\x1b[?2048h" in terminal.output
        assert b"\x1b[?1016h" not in terminal.output
        assert re.findall(rb"\x1b\[>(\d+)u", terminal.output) == [b"1"]
