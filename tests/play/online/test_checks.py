"""What a guest does about a host that lies."""

import json

import pytest

from screwball.play.online.guest import Guest
from screwball.play.table.session import Session
from screwball.replays.reader import parse_replay, read_replay
from screwball.settings.config import default_settings
from support.cleanup import closed_afterwards
from support.clock import VirtualClock
from support.network import Friend, Hands, open_room, play_out, steady


@pytest.fixture
def said():
    """All that an honest host says in one short game."""
    room = open_room("syn", "otto", changes=["lives=1"], wanted=1, deal="2C KH 9S", seed=1)
    ann = Friend(room, "Ann")
    Hands(ann, room.clock)
    play_out(room)
    return ann.wire.received


def hearing(texts, folder):
    guest = Guest(VirtualClock(), folder)
    for text in texts:
        if not guest.refused:
            guest.receive(text)
    return guest


def changed(texts, old, new, only=""):
    result = [text.replace(old, new) if only in text else text for text in texts]
    assert result != texts
    return result


def test_an_honest_host_is_believed(said, home):
    guest = hearing(said, home / "mine")
    assert not guest.refused
    assert guest.replay.path.parent == home / "mine"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Otto", "Ot\\u001b[2Jto"),
        ("Otto", "Ot\u202eto"),
        ("The usual", "x" * 3000),
        ('"turn":2', '"turn":7'),
        ('"lives":{"1":1,"2":1}', '"lives":{"1":1}'),
        ('"lives":{"1":1,', '"lives":{"1":1000000000000,'),
        ('"pace":"normal"', '"pace":"warp"'),
        ('"online":true', '"online":false'),
        ('"history":[]', '"history":["swap","swap","swap"]'),
        ('{"do":"Told"', "[" * 100_000),
    ],
    ids=lambda text: text[:20],
)
def test_nonsense_ends_the_visit(said, home, old, new):
    said = [text.replace("Lives: 1", "The usual") for text in said]
    assert hearing(changed(said, old, new), home).refused.reason == "junk"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("winners: [Ann]", "winners: [Otto]"),
        ("Ann", "Bo"),
        ("seed: 1", "seed: 1\\nrung: shark"),
        ("seed: 1", "seed: 1\\nmode: daily"),
    ],
)
def test_a_replay_that_is_not_the_game_played_is_not_saved(said, home, old, new):
    guest = hearing(changed(said, old, new, only="Finished"), home / "mine")
    assert "its replay is" in guest.refused.text
    assert not (home / "mine").exists()


def test_the_guest_chooses_the_files_name(said, home):
    guest = hearing(changed(said, "game: syn", "game: ../../.bashrc"), home / "mine")
    assert guest.replay.path.parent == home / "mine"
    assert guest.replay.path.name.endswith("-bashrc.yaml")


def test_a_hosts_plugin_is_never_loaded(said, home):
    texts = changed(said, "bot: otto", "bot: 'evil:Bot', plugin: true", only="Finished")
    replay = hearing(texts, home / "mine").replay
    session = closed_afterwards(
        Session.take_over(replay, 1, 1, default_settings(), plugins=frozenset({"evil:Bot"}))
    )
    assert session.header.seats[1].bot == "shark"


def test_a_replay_that_cannot_be_saved_is_kept_for_another_folder(said, home):
    (home / "mine").write_text("A file, where the folder should be.")
    guest = hearing(said, home / "mine")
    assert "cannot save" in guest.save_problem
    guest.save_in(home / "other")
    finished = next(message for message in map(json.loads, said) if message["do"] == "Finished")
    assert read_replay(guest.replay.path).events == parse_replay(finished["replay"].encode()).events


def test_a_race_on_a_pattern_that_the_pile_lacks_ends_the_visit(home):
    room = open_room("ers", "statue", changes=["max_flips=3"], wanted=1, deal="5C 2D/5H 9S")
    ann = Friend(room, "Ann")
    Hands(ann, room.clock, steady(300))
    play_out(room)
    lies = changed(ann.wire.received, '"pattern":"double"', '"pattern":"sandwich"')
    assert hearing(lies, home).refused.reason == "junk"
