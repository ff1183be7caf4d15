"""A real host and a real guest, each of which is killed and comes back."""

import re
import signal
import socket
import struct
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from screwball.engine.syn.events import Keep
from screwball.play.table.plan import Plan
from screwball.replays.reader import read_replay
from support.commands import screwball
from support.games import started_later
from support.platforms import WINDOWS
from support.processes import heeding_signals
from support.terminal import SCREWBALL, Terminal


@contextmanager
def headless(*arguments):
    command = [*SCREWBALL, *arguments, "--headless"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def test_a_game_outlives_its_guest_and_its_host(home):
    table = "host syn --bots statue,statue --guests 1 --pace instant --bind 127.0.0.1 --port 0"
    rules = ["--set", "lives=1", "--deal", "2C 2D 9H 3S"]
    env = {"SCREWBALL_HOME": str(home / "guest")}
    with headless(*table.split(), *rules) as (host, invite):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#\w{13}", invite)
        wrong = screwball("join", invite + "x")
        assert wrong.exit_code == 1
        assert "not for this table" in wrong.output
        with Terminal([*SCREWBALL, "join", invite], env=env) as guest:
            guest.until("call you?")
            guest.press("Ann\r")
            guest.until("Keep the 9")
        with Terminal([*SCREWBALL, "join", invite], env=env) as guest:
            guest.until("Keep the 9")
            host.kill()
            guest.until("The host has gone.")
            (saved,) = (home / "replays").iterdir()
            assert sum(isinstance(event, Keep) for event in read_replay(saved).events) == 2
            with headless("resume") as (host, same_invite):
                assert same_invite == invite
                guest.until("I'm ready")
                guest.press("\r")
                guest.until("Keep the 9")
                guest.press("k")
                assert "Ann won" in host.stdout.readline()
                guest.until("Rematch")
                host.terminate()
                assert host.wait() == (1 if WINDOWS else 128 + signal.SIGTERM)
            guest.press("q")
            assert guest.exit_code() == 0
    (copy,) = (home / "guest" / "replays").iterdir()
    assert read_replay(copy).events == read_replay(saved).events


def test_a_room_that_is_killed_between_games_comes_back_before_an_older_game():
    started_later(Plan("syn")).close()
    with headless("host", "ers", "--bind", "127.0.0.1", "--port", "0") as (_, invite):
        assert "not for this table" in screwball("join", invite + "x").output
    with headless("resume") as (_, same_invite):
        assert same_invite == invite


def test_a_table_that_could_never_be_dealt_is_refused_before_it_opens():
    crowded = screwball("host", "ers", "--headless", "--bots", "otto", "--guests", 8)
    assert "seats for 7 guests" in crowded.output
    full = screwball("host", "ers", "--headless", "--bots", ",".join(["otto"] * 8))
    assert "no friend could join" in full.output
    assert screwball("host", "syn", "--headless", "--humans", "Sam").exit_code == 2


@pytest.mark.parametrize("screen", ["--headless", "--humans Sam"])
def test_a_host_outlives_callers_who_reset_the_connection(screen):
    with Terminal(f"host syn {screen} --bind 127.0.0.1 --port 0") as host:
        host.until("/#")
        invite = re.search(r"http://\S+", host.text)[0]
        no_lingering = struct.pack("HH" if WINDOWS else "ii", 1, 0)
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", urlsplit(invite).port)) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        assert "not for this table" in screwball("join", invite + "x").output


def test_ctrl_c_stops_a_headless_host_and_it_says_so():
    with heeding_signals(), Terminal("host syn --headless --bind 127.0.0.1 --port 0") as host:
        host.until("/#")
        host.press("\x03")
        assert host.exit_code() == 130
    assert host.output.rstrip().endswith(b"Stopped by SIGINT.")
