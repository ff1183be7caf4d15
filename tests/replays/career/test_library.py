import errno
import os
from datetime import date, datetime
from pathlib import Path

import pytest

from screwball.engine.player import Person
from screwball.play.modes.daily import find_daily
from screwball.play.modes.ladder import standings
from screwball.play.modes.news import read_news
from screwball.play.modes.training.mistakes_due import mistakes_due
from screwball.play.table.plan import Plan
from screwball.replays import store
from screwball.replays.career import library
from screwball.replays.career.acquaintance import acquaintances
from screwball.replays.career.career import career_of
from screwball.replays.career.library import Library
from screwball.replays.career.person_model import recent_games
from screwball.replays.career.records import load_records
from screwball.settings.config import load_settings
from support import people
from support.dating import started_at
from support.games import DEFAULTS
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
    def counted(path, real=library.read_replay):
        names.append(path.name)
        return real(path)

    names = []
    monkeypatch.setattr(library, "read_replay", counted)
    return names


def test_a_file_that_could_not_be_read_is_tried_again(folder, monkeypatch):
    def refuse(path, *arguments, real=Path.open, **options):
        if path.name == "a.yaml":
            raise OSError(errno.EIO, "Input/output error")
        return real(path, *arguments, **options)

    (folder / "b.yaml").write_text(GAME, encoding="utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert Library(folder).summaries()["a.yaml"] == "cannot be read: Input/output error"
    assert Library(folder).summaries()["a.yaml"].game == "syn"


def test_no_flipped_bit_in_the_index_changes_what_it_says(folder, home):
    truth = Library(folder).summaries()
    (cache,) = (home / "cache" / "index").iterdir()
    whole = cache.read_bytes()
    for at, byte in enumerate(whole):
        cache.write_bytes(whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :])
        assert Library(folder).summaries() == truth


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_second_look_for_unfinished_games_reads_no_finished_one(folder, reads, encoding):
    (folder / "a.yaml").write_text(GAME, encoding=encoding, newline="\r\n")
    (folder / "b.yaml").write_text(GAME + "# well played\n", encoding=encoding, newline="\r\n")
    (folder / "damaged.yaml").write_text("format: [")
    assert list(Library(folder).unfinished()) == []
    reads.clear()
    list(Library(folder).unfinished())
    assert reads == []


def test_unfinished_games_come_newest_first_and_are_read_only_as_needed(folder, reads):
    for name, time in (("old.yaml", 1000), ("new.yaml", 2000)):
        (folder / name).write_text(started_at(UNFINISHED, time), encoding="utf-8")
        os.utime(folder / name, (9000 - time,) * 2)
    games = Library(folder).unfinished()
    assert next(games).path.name == "new.yaml"
    assert set(reads) == {"new.yaml"}
    assert [game.path.name for game in games] == ["old.yaml"]


def test_a_name_that_is_not_text_does_not_stop_the_index_being_kept(folder, reads):
    try:
        (folder / os.fsdecode(b"caf\xe9.yaml")).write_text(GAME, encoding="utf-8")
    except (OSError, UnicodeError):
        pytest.skip("this system has no file names that are not text")
    Library(folder).summaries()
    Library(folder).summaries()
    assert len(reads) == 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no pipes in folders")
def test_a_pipe_is_not_taken_for_a_replay(folder):
    os.mkfifo(folder / "pipe.yaml")
    assert list(store.scan(folder)) == ["a.yaml"]


def test_a_tag_that_spells_no_character_is_one_damaged_file(folder):
    (folder / "odd.yaml").write_text("format: !%ED%A0%80 1\n")
    assert Library(folder).summaries()["odd.yaml"].startswith("line 1: this is not valid YAML")
    assert list(Library(folder).unfinished()) == []


def test_a_game_is_studied_once_for_everything_that_a_career_needs(folder, reads):
    settings = load_settings()
    career_of(Person("Ann"), settings, date(2026, 1, 1))
    assert load_records(settings).players[0].games == 1
    mistakes_due(Person("Ann"), Library(folder), datetime.now().astimezone())
    assert reads.count("a.yaml") <= 2  # Once to be listed, and once to be studied.


@pytest.mark.parametrize("screen", [acquaintances, load_records, read_news, standings])
def test_with_no_index_a_screen_reads_each_game_once(home, reads, screen):
    for seed, game in enumerate(("syn", "ers")):
        lineup = Plan(game, bots=("otto",)).lineup(DEFAULTS)
        people.Person(550).record(home / "replays", lineup, seed)
    screen(load_settings())
    assert sorted(reads) == ["game-0.yaml", "game-1.yaml"]


def test_a_matched_table_and_the_daily_deal_read_only_the_games_that_they_use(
    folder, reads, monkeypatch
):
    monkeypatch.setattr("screwball.replays.career.person_model.TREND_GAMES", 2)
    lineup = Plan("ers", ("time_limit=20",), bots=("textbook",)).lineup(DEFAULTS)
    for seed in range(6):
        people.Person(600).record(folder, lineup, seed)
    (folder / "game-4.yaml").rename(folder / "renamed.yaml")
    played = recent_games(Person("You"), "ers", Library(folder))
    assert [each.file for each in played] == ["renamed.yaml", "game-5.yaml"]
    assert recent_games(Person("Stranger"), "ers", Library(folder)) == []
    assert find_daily(date(2026, 1, 1), load_settings()) is None
    assert reads == ["game-5.yaml", "renamed.yaml", "game-3.yaml"]


def test_a_game_that_was_saved_in_another_form_is_not_passed_over(folder):
    (folder / "a.yaml").write_text(GAME, encoding="utf-16")
    (part,) = Library(folder).latest_parts(Person("ann"), lambda _: True, 5)
    assert part.seat == 1
