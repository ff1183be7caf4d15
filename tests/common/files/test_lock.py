import errno
import shutil
import subprocess
import sys

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import lock
from screwball.common.files.atomic import write_atomically
from screwball.common.files.lock import Lock
from screwball.play.modes.tournaments.tournament import Tournament, enter_field
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays import writer
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.cleanup import closed_afterwards
from support.games import DEFAULTS
from support.platforms import WINDOWS, windows_has_no
from support.processes import eventually

HOLDER = """
import pathlib, sys
from screwball.common.files.lock import Lock
held = Lock(pathlib.Path(sys.argv[1]))
print("held", flush=True)
sys.stdin.read()
"""
TURN_TAKER = """
import pathlib, sys
from screwball.common.files.lock import wait_for_lock
with wait_for_lock(path := pathlib.Path(sys.argv[1])):
    print("held", flush=True)
    sys.stdin.read()
    path.write_text("theirs")
"""


@pytest.fixture
def path(home):
    (home / "games").mkdir()
    (home / "games" / "a.yaml").write_text("old")
    return home / "games" / "a.yaml"


def is_taken(path):
    try:
        Lock(path).release()
    except InvalidInput as error:
        return "open in another" in error.message
    return False


def test_clearing_the_cache_does_not_let_a_second_window_in(home):
    session = closed_afterwards(Session.start(Plan("syn"), default_settings()))
    shutil.rmtree(home / "cache", ignore_errors=True)
    with pytest.raises(InvalidInput, match="open in another"):
        Session.resume(session.recorder.path, DEFAULTS)


def test_a_killed_holder_leaves_no_claim_and_no_file(path):
    command = [sys.executable, "-c", HOLDER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert is_taken(path)
        holder.kill()
    eventually(lambda: not is_taken(path))
    assert list(path.parent.iterdir()) == [path]


def test_another_name_for_the_file_is_taken_too(path):
    held = Lock(path)
    if WINDOWS:
        assert is_taken(path.parent / ".." / "GAMES" / "A.YAML")
    else:
        path.with_name("b.yaml").symlink_to(path)
        assert is_taken(path.with_name("b.yaml"))
    held.release()


def test_a_file_stays_taken_when_it_is_replaced(path):
    held = Lock(path)
    write_atomically(path, b"new")
    assert is_taken(path)
    held.release()
    assert not is_taken(path)


@windows_has_no("flock")
def test_a_game_is_saved_where_a_locked_file_cannot_be_written(monkeypatch):
    """On an SMB mount, a lock shuts out every other descriptor, even in the same process."""
    import fcntl

    def write_unless_locked(file, data, real=writer.write_all):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        real(file, data)

    monkeypatch.setattr(writer, "write_all", write_unless_locked)
    session = closed_afterwards(Session.start(Plan("beggar", people=(), seed=5), DEFAULTS))
    session.match.advance_to(4000)
    session.save()
    assert session.save_problem is None
    assert read_replay(session.recorder.path).events == session.match.game.log


@windows_has_no("flock")
def test_a_disk_without_locks_is_still_written(path, monkeypatch):
    def no_locks(file, how):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", no_locks)
    with Lock(path):
        write_atomically(path, b"new")
    assert path.read_text() == "new"


def test_a_tournament_stays_taken_after_each_save():
    field = enter_field(DEFAULTS, ["Ann"], [], None, 4)
    tournament = closed_afterwards(Tournament.create(DEFAULTS.game("syn"), field, 1, DEFAULTS))
    tournament.save()
    assert is_taken(tournament.path)


def test_a_turn_at_a_file_is_waited_for_and_leaves_nothing(path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.05)
    command = [sys.executable, "-c", TURN_TAKER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(InvalidInput, match="still changing it"), lock.wait_for_lock(path):
            pass
        monkeypatch.setattr(lock, "PATIENCE_SECONDS", 60)
        holder.stdin.close()
        with lock.wait_for_lock(path):
            assert path.read_text() == "theirs"
    assert list(path.parent.iterdir()) == [path]


def test_no_lock_file_outlasts_its_use(path, home):
    held = Lock(path)
    assert is_taken(path)
    assert is_taken(path)
    assert len(list((home / "locks").iterdir())) == 1
    held.release()
    assert not list((home / "locks").iterdir())
    again = Lock(path)
    held.release()
    assert is_taken(path)
    again.release()


@windows_has_no("permission bits")
def test_a_replaced_file_keeps_its_link_and_its_permissions(path):
    path.chmod(0o600)
    (link := path.with_name("link.yaml")).symlink_to(path)
    with Lock(link):
        write_atomically(link, b"new")
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
