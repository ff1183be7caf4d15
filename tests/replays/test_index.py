import errno
import os
from pathlib import Path

import pytest

from screwball.replays import index, store
from support.paths import FROZEN

GAME = (FROZEN / "syn.yaml").read_text(encoding="utf-8")
UNFINISHED = GAME[: GAME.index("- {do: reveal")]


@pytest.fixture
def folder(home):
    (home / "replays").mkdir()
    (home / "replays" / "a.yaml").write_text(GAME, encoding="utf-8")
    return home / "replays"


@pytest.fixture
def reads(monkeypatch):
    def counted(path, real=index.read_replay):
        names.append(path.name)
        return real(path)

    names = []
    monkeypatch.setattr(index, "read_replay", counted)
    monkeypatch.setattr(store, "read_replay", counted)
    return names


def test_a_file_that_could_not_be_read_is_tried_again(folder, monkeypatch):
    def refuse(path, *arguments, real=Path.open, **options):
        if path.name == "a.yaml":
            raise OSError(errno.EIO, "Input/output error")
        return real(path, *arguments, **options)

    (folder / "b.yaml").write_text(GAME, encoding="utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert store.summaries(folder)["a.yaml"] == "cannot be read: Input/output error"
    assert store.summaries(folder)["a.yaml"].game == "syn"


def test_no_flipped_bit_in_the_index_changes_what_it_says(folder, home):
    truth = store.summaries(folder)
    (cache,) = (home / "cache" / "index").iterdir()
    whole = cache.read_bytes()
    for at, byte in enumerate(whole):
        cache.write_bytes(whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :])
        assert store.summaries(folder) == truth


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_second_look_for_unfinished_games_reads_no_finished_one(folder, reads, encoding):
    (folder / "a.yaml").write_text(GAME, encoding=encoding, newline="\r\n")
    (folder / "b.yaml").write_text(GAME + "# well played\n", encoding=encoding, newline="\r\n")
    (folder / "damaged.yaml").write_text("format: [")
    assert list(store.unfinished(folder)) == []
    reads.clear()
    list(store.unfinished(folder))
    assert reads == []


def test_unfinished_games_come_newest_first_and_are_read_only_as_needed(folder, reads):
    for name, time in (("old.yaml", 1000), ("new.yaml", 2000)):
        (folder / name).write_text(UNFINISHED, encoding="utf-8")
        os.utime(folder / name, (time, time))
    games = store.unfinished(folder)
    assert next(games).path.name == "new.yaml"
    assert set(reads) == {"new.yaml"}
    assert [game.path.name for game in games] == ["old.yaml"]


def test_a_name_that_is_not_text_does_not_stop_the_index_being_kept(folder, reads):
    try:
        (folder / os.fsdecode(b"caf\xe9.yaml")).write_text(GAME, encoding="utf-8")
    except (OSError, UnicodeError):
        pytest.skip("this disk has no such names")
    store.summaries(folder)
    store.summaries(folder)
    assert len(reads) == 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_taken_for_a_replay(folder):
    os.mkfifo(folder / "pipe.yaml")
    assert list(index.scan(folder)) == ["a.yaml"]


def test_a_tag_that_spells_no_character_is_one_damaged_file(folder):
    (folder / "odd.yaml").write_text("format: !%ED%A0%80 1\n")
    assert store.summaries(folder)["odd.yaml"].startswith("line 1: this is not valid YAML")
    assert list(store.unfinished(folder)) == []
