"""A bot that is made anew has no past, and two bots never share a record."""

import re
from itertools import count

import pytest

from screwball.play.modes.lab.experiment import variant_of
from screwball.play.online.finished_game import FinishedGame
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.career.acquaintance import memory_at
from screwball.replays.career.records import load_records
from screwball.settings.config import load_settings
from screwball.settings.editing import add_bot, change_bot, delete_bot
from screwball.settings.saving import NewBot, save_bot

REX = "screwball: 1\nbots:\n  rex: {extends: otto, name: Rex}\n"
SEEDS = count(1)


@pytest.fixture
def config(home):
    (home / "config.yaml").write_text(REX)
    return home / "config.yaml"


def seat(bot, config=None):
    return Session.start(
        Plan("syn", (), (), (bot, "mabel"), seed=next(SEEDS)), load_settings(config)
    )


def play(bot, config=None):
    session = seat(bot, config)
    session.match.play_out()
    session.close()
    return session


def remembered(bot, config=None):
    session = seat(bot, config)
    session.close()
    session.recorder.path.unlink()
    return len(memory_at(session.header, load_settings(config)).pasts[1, 2].outcomes)


def games():
    records = load_records(load_settings()).gathered
    return {each.name: each.games for each in records if each.name != "mabel"}


def import_again(_):
    file = load_settings().bot_file("rex")
    delete_bot("rex", load_settings())
    add_bot(file, load_settings())


def retype(config):
    config.write_text("screwball: 1\n")
    load_settings()
    config.write_text(REX)


def overwrite(_):
    save_bot(NewBot("rex", "shark", {}), load_settings(), overwrite=True)


@pytest.mark.parametrize("make_anew", [import_again, retype, overwrite])
def test_a_bot_that_is_made_anew_has_no_past(config, make_anew):
    play("rex")
    play("rex")
    make_anew(config)
    assert remembered("rex") == 0
    play("rex")
    assert games() == {"rex": 1, "rex (other)": 2}


def test_renaming_and_tuning_keep_a_past(config):
    play("rex")
    change_bot("rex", {"name": "King", "syn": {"swap_at_or_below": 3}}, load_settings())
    assert remembered("rex") == 1
    config.write_text(config.read_text().replace("rex:", "king:"))
    assert remembered("king") == 1
    assert games() == {"king": 1}


def test_a_bot_keeps_the_games_that_have_no_ids(config, home):
    path = play("rex").recorder.path
    path.write_text(re.sub(r"\n +id: .*", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    next(home.rglob("bots.json")).unlink()
    assert remembered("rex") == 1


def test_two_configs_have_two_rexes_and_a_moved_one_keeps_its_own(config, home):
    other = home / "other.yaml"
    other.write_text(REX)
    play("rex")
    assert remembered("rex", other) == 0
    play("rex", other)
    play("rex", other)
    assert (remembered("rex"), remembered("rex", other.rename(home / "moved.yaml"))) == (1, 2)


def test_two_files_of_one_name_are_two_bots(home):
    for folder in ("a", "b"):
        (home / folder).mkdir()
        (home / folder / "gran.yaml").write_text(REX)
    for folder in "aab":
        play(str(home / folder / "gran.yaml"))
    assert games() == {"gran.yaml": 2, "gran.yaml (other)": 1}


def test_a_variant_on_trial_is_not_the_bot_whose_name_it_would_take(config):
    play("rex")
    assert remembered(variant_of(load_settings().entrant("otto"), NewBot("rex", "otto", {}))) == 0


def test_a_hosts_bot_is_not_the_guests_own_but_a_packaged_one_is(config):
    session = play("rex")
    sent = FinishedGame(session.replay).told_to("Ann").replay
    session.recorder.path.write_text(sent, encoding="utf-8")
    assert games() == {"rex (other)": 1}
    play("rex")
    assert {each.name: each.games for each in load_records(load_settings()).gathered}["mabel"] == 2
