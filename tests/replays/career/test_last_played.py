"""A replay says when it was last played on, whatever time its file has."""

import os
import shutil
import time
from datetime import timedelta

from screwball.play.modes.tournaments.tournament import Tournament, saved_tournaments
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session, mark_peeked
from screwball.replays import recorder
from screwball.replays.annotate import set_label, set_note
from screwball.replays.career.acquaintance import past_of
from screwball.replays.career.library import Library
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from support.dating import redate

DAY = 24 * 3600


def left(days_ago):
    session = Session.start(Plan("syn", (), (), ("mabel", "otto"), seed=days_ago), load_settings())
    session.close()
    redate(session.recorder.path, time.time() - days_ago * DAY)
    return session.recorder.path


def finish(path):
    session = Session.resume(path, load_settings())
    session.match.play_out()
    session.close()


def offered(path):
    return [replay.path for replay in Library(path.parent).unfinished()]


def test_a_resumed_game_comes_first_and_a_touched_or_peeked_one_does_not():
    old, new = left(30), left(2)
    os.utime(old, (time.time() + DAY,) * 2)
    mark_peeked(old)
    assert offered(old) == [new, old]
    finish(old)
    text = old.read_text(encoding="utf-8")
    assert text.count(", at: ") == 1
    old.write_text(text[: text.index("\n", text.index(", at: ")) + 1], encoding="utf-8")
    assert offered(old) == [old, new]
    replay = read_replay(old)
    (index,) = (index for index, each in replay.sidenotes.items() if each.at)
    set_label(old, "Mine")
    set_note(old, index, replay.events[index], "Back again")
    assert offered(old) == [old, new]


def test_last_time_is_the_game_that_was_finished_last():
    old, new = left(30), left(2)
    finish(old)
    history = Library(new.parent).history()
    assert [game.seed for game in history.games] == ["2", "30"]
    assert abs(past_of("mabel", "otto", history).ended.timestamp() - time.time()) < 3600


def test_a_long_sitting_notes_the_time_too(monkeypatch):
    session = Session.start(Plan("syn", (), (), ("mabel", "otto")), load_settings())
    later = recorder.local_now() + timedelta(hours=9)
    monkeypatch.setattr(recorder, "local_now", lambda: later)
    session.match.play_out()
    session.close()
    assert read_replay(session.recorder.path).last_played.began == later.timestamp()


def test_an_unfinished_copy_of_a_finished_game_is_that_game():
    path = left(3)
    shutil.copy(path, path.with_name("a (conflicted copy).yaml"))
    assert len(offered(path)) == 1
    finish(path)
    assert offered(path) == []
    assert list(Library(path.parent).distinct()) == [path.name]


def test_tournaments_go_by_their_own_times_and_a_copy_is_not_another():
    settings = load_settings()
    field = [settings.entrant(key) for key in ("mabel", "otto", "pip", "dash")]
    paths = []
    for days_ago in (1, 9):
        tournament = Tournament.create(settings.game("syn"), field, days_ago, settings)
        tournament.close()
        redate(tournament.path, time.time() - days_ago * DAY)
        paths.append(tournament.path)
    shutil.copy(paths[1], paths[1].with_stem(paths[1].stem + " (conflicted copy)"))
    assert [path for path, _ in saved_tournaments()] == paths
