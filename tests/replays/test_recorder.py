import errno
import shutil
import threading

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import strict_yaml
from screwball.common.files.lock import Lock
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays import store, writer
from screwball.replays.reader import read_replay
from screwball.settings.config import PACKAGED, default_settings
from support.cleanup import closed_afterwards
from support.commands import screwball
from support.platforms import only_windows_has


@pytest.fixture
def session():
    session = closed_afterwards(
        Session.start(Plan("beggar", people=(), seed=5), default_settings())
    )
    play(session, 2000)
    return session


def play(session, until):
    session.match.advance_to(until)
    session.save()


def is_whole(session):
    return read_replay(session.replay.path).events == session.match.game.log


def backups(session):
    return [path.read_bytes() for path in session.replay.path.parent.glob("*.bak")]


def save_as_an_editor_does(path):
    draft = path.with_suffix(".new")
    draft.write_bytes(b"# notes\n" + path.read_bytes())
    draft.replace(path)


MISHAPS = {
    "deleted": lambda path: path.unlink(),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
    "moved": lambda path: path.rename(path.parent.parent / "moved.yaml"),
    "emptied": lambda path: path.write_bytes(b""),
    "added to": lambda path: path.write_bytes(path.read_bytes() + b"oops"),
    "replaced": save_as_an_editor_does,
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_whole_game_is_written_again_at_the_next_move(session, mishap):
    path = session.replay.path
    MISHAPS[mishap](path)
    play(session, 4000)
    assert is_whole(session)
    assert session.replay.path == path
    assert session.save_problem is None
    with pytest.raises(InvalidInput, match="open in another"):
        Lock(path)


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_whole_game_is_written_again_on_closing(session, mishap):
    MISHAPS[mishap](session.replay.path)
    session.recorder.close()
    assert is_whole(session)


def test_a_change_that_keeps_the_size_is_noticed_on_closing(session):
    path = session.replay.path
    path.write_bytes(edited := path.read_bytes().replace(b"number: 1,", b"number: 9,"))
    session.recorder.close()
    assert is_whole(session)
    assert backups(session) == [edited]


def test_a_game_that_cannot_be_written_again_is_not_called_saved(session):
    folder = session.replay.path.parent
    shutil.rmtree(folder)
    folder.write_text("in the way")
    session.close()
    assert str(folder) in session.save_problem


def test_a_game_deleted_after_closing_is_not_called_saved(session):
    session.close()
    session.replay.path.unlink()
    assert "deleted" in session.save_problem


def test_a_disk_that_has_room_again_by_the_close_gets_the_whole_game(session, monkeypatch):
    def full(file, data):
        file.write(data[:5])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(writer, "write_all", full)
        play(session, 4000)
    session.close()
    assert is_whole(session)
    assert session.save_problem is None
    assert backups(session) == []


def test_recording_stops_with_a_warning_while_the_file_can_still_be_read(session, monkeypatch):
    monkeypatch.setattr(strict_yaml, "MAX_BYTES", session.replay.path.stat().st_size + 500)
    for until in range(2000, 20_000, 400):
        play(session, until)
    session.close()
    assert "too long for a replay" in session.save_problem
    assert not read_replay(session.replay.path).cut_off


def test_a_simulation_refuses_to_record_what_could_not_be_read(home, monkeypatch):
    monkeypatch.setattr(strict_yaml, "MAX_BYTES", len(PACKAGED.read_bytes()))
    result = screwball(
        "simulate",
        "ers",
        "--games",
        1,
        "--seed",
        1,
        "--bots",
        "textbook,textbook",
        "--record",
        home / "out",
    )
    assert "too long for a replay" in result.stderr
    assert list(home.glob("out/*")) == []


@only_windows_has("files that cannot be deleted while they are read")
def test_a_replay_that_a_scanner_has_open_for_a_moment_is_still_deleted(session):
    session.close()
    threading.Timer(0.05, session.replay.path.open().close).start()
    store.delete(session.replay.path)
    assert not session.replay.path.exists()
