"""A dropped link means one thing: name, seat and readiness are held for thirty seconds."""

import json

import pytest

from screwball.engine.events import Resign
from screwball.play.online.messages import Bye, Here, Ready, Refusal, SitOut
from screwball.play.online.room import Room
from screwball.play.online.table_setup import TableSetup
from screwball.play.table import intents
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from support.games import events, preset
from support.network import SECRET, Friend, Hands, at_once, open_room, play_out

HIDE = intents.SetLooking(False)


def back(room, friend, **options):
    return Friend(room, "Anyone", token=friend.token, **options)


def names(room):
    return list(room.game.session.header.names.values())


def game_of(room):
    return room.game.session.match.game


def said(friend, kind):
    messages = map(json.loads, friend.wire.received)
    return [message for message in messages if message["do"] == kind]


def waiting_room():
    room = open_room("syn", "otto")
    return room, Friend(room, "Ann"), Friend(room, "Bo")


@pytest.mark.parametrize("was_ready", [False, True])
def test_the_deal_waits_for_a_dropped_link_and_readiness_is_kept(was_ready):
    room, ann, bo = waiting_room()
    if was_ready:
        ann.send(Ready())
    ann.wire.cut()
    bo.send(Ready())
    room.clock.run(29)
    assert bo.lobby.news == "Waiting up to 30 seconds for Ann to come back."
    ann = back(room, ann)
    assert ann.lobby.playing == was_ready
    ann.send(Ready())
    assert names(room) == ["Ann", "Bo", "Otto"]


@pytest.mark.parametrize(
    "vanish",
    [lambda ann: ann.wire.cut(), lambda ann: ann.wire.close(), lambda ann: ann.send(HIDE)],
    ids=["dropped", "silent", "hidden"],
)
def test_nobody_who_is_away_is_waited_for_beyond_the_hold(vanish):
    room, ann, bo = waiting_room()
    bo.send(Ready())
    vanish(ann)
    room.clock.run(29)
    assert not room.game
    room.clock.run(2)
    assert names(room) == ["Bo", "Otto"]


def test_a_host_who_deals_at_once_deals_a_held_guest_in():
    room = open_room("syn", hosts=["Sam"])
    ann = Friend(room, "Ann")
    ann.wire.cut()
    room.deal()
    assert back(room, ann).connection.seat == 2


def test_a_name_and_the_last_seat_are_held_and_then_free():
    room = open_room("syn", ",".join(["otto"] * 11))
    sam = Friend(room, "Sam")
    sam.wire.cut()
    room.clock.run(29)
    with pytest.raises(Refusal, match="The name Sam is held for 30 seconds"):
        Friend(room, "sam")
    with pytest.raises(Refusal, match="full"):
        Friend(room, "Cy")
    room.clock.run(2)
    assert Friend(room, "Cy").seats[0] == "Cy"
    assert "Sam" not in back(room, sam).seats


def finished_game():
    room = open_room("syn", changes=["lives=1"], deal="2C KH 9S")
    ann, bo = Friend(room, "Ann"), Friend(room, "Bo")
    for friend in (ann, bo):
        Hands(friend, room.clock)
        friend.send(Ready())
    return room, ann, bo


@pytest.mark.parametrize("hides_during_the_game", [True, False])
def test_nobody_waits_for_a_watcher_who_is_away(hides_during_the_game):
    room, ann, bo = finished_game()
    cy = Friend(room, "Cy")
    if hides_during_the_game:
        cy.send(HIDE)
    play_out(room)
    cy.send(HIDE)
    ann.send(Ready())
    bo.send(Ready())
    room.clock.run(0 if hides_during_the_game else 3)
    assert cy.lobby.playing
    assert names(room) == ["Ann", "Bo"]


def test_whoever_asked_for_the_rematch_and_reloads_gets_the_result_again():
    room, ann, _ = finished_game()
    play_out(room)
    ann.send(Ready())
    ann.wire.cut()
    ann = back(room, ann, device="browser")
    assert ann.lobby.ready
    assert [each["headline"] for each in said(ann, "Finished")] == ["You win!"]


def test_a_rematch_that_is_asked_for_offline_is_sent_later(home):
    room = open_room("syn", "otto", changes=["lives=1"], wanted=1)
    ann = Friend(room, "Ann", home / "ann")
    Hands(ann, room.clock)
    first = play_out(room)
    ann.wire.cut()
    ann.send(Ready())
    ann.reconnect()
    assert room.game.session is not first


@pytest.mark.parametrize(("game", "what"), [(preset("ers"), "game"), (preset("syn"), "rules")])
def test_guests_are_asked_again_when_the_game_changes(game, what):
    room, ann, _ = finished_game()
    play_out(room)
    ann.send(Ready())
    assert ann.lobby.rematch
    room.change_setup(room.state.setup.playing(game))
    assert not ann.lobby.ready
    assert not ann.lobby.rematch
    assert ann.lobby.news == f"The host has changed the {what}. Waiting for you and Bo to be ready."


@pytest.fixture
def resumed():
    room, ann, bo = finished_game()
    path = room.game.session.recorder.path
    room.close()
    settings = load_settings()
    session = Session.resume(path, settings)
    room = Room(TableSetup.resuming(session), settings, SECRET, room.clock, at_once)
    room.clock = room._clock
    room.reopen(session, {"Ann": ann.token, "Bo": bo.token})
    room.clock.run(300)
    yield room, back(room, ann), bo
    room.close()


def test_a_saved_game_waits_for_all_of_its_players(resumed):
    room, ann, bo = resumed
    ann.send(Ready())
    room.clock.run(25)
    assert ann.lobby.news == "A saved game continues. Waiting for Bo to come back."
    back(room, bo).send(Ready())
    assert ann.lobby.playing


def test_a_saved_game_goes_on_without_someone_only_if_the_others_say_so(resumed):
    room, ann, _ = resumed
    ann.send(Ready())
    room.clock.run(300)
    assert ann.lobby.news == (
        "A saved game continues, and the table will play for Bo. Waiting for you to be ready."
    )
    ann.send(Ready())
    assert ann.lobby.playing


def pile_game():
    """It is Ann's flip."""
    room = open_room("ers", wanted=2, deal="2C 3C 4C/5D 6D 7D")
    ann, bo = Friend(room, "Ann"), Friend(room, "Bo")
    Hands(bo, room.clock, flips=False)
    room.clock.run(3)
    return room, ann, bo


def test_reloading_on_your_turn_leaves_the_flip_to_you():
    room, ann, bo = pile_game()
    ann.send(HIDE)
    room.clock.run(0.1)
    ann.wire.cut()
    room.clock.run(20)
    assert bo.connection.latest.status.away == (1,)
    ann = back(room, ann)
    assert said(ann, "Seated")[0]["told"]["update"]["status"]["away"] == []
    room.clock.run(20)
    assert game_of(room).flips == 0
    Hands(ann, room.clock)
    room.clock.run(2)
    assert game_of(room).flips == 1


@pytest.mark.parametrize(
    ("vanish", "seconds"),
    [(lambda ann: ann.wire.cut(), 30), (lambda ann: ann.send(HIDE), 2)],
    ids=["dropped", "hidden"],
)
def test_the_table_flips_for_someone_who_stays_away(vanish, seconds):
    room, ann, _ = pile_game()
    vanish(ann)
    room.clock.run(seconds - 0.6)
    assert game_of(room).flips == 0
    room.clock.run(1)
    assert game_of(room).flips == 1


@pytest.mark.parametrize("game", ["syn", "ers"])
@pytest.mark.parametrize("leave", [lambda ann: ann.wire.cut(), lambda ann: ann.send(Bye())])
def test_a_table_that_everyone_has_left_pauses_until_someone_is_back(game, leave):
    room = open_room(game, "otto,otto", wanted=1, seed=1)
    ann = Friend(room, "Ann")
    room.clock.run(3)
    leave(ann)
    so_far = len(game_of(room).log)
    room.clock.run(120)
    assert len(game_of(room).log) == so_far
    Hands(back(room, ann), room.clock)
    room.clock.run(10)
    assert len(game_of(room).log) > so_far


def test_an_abandoned_game_is_put_aside_for_a_newcomer():
    room = open_room("ers", "otto", wanted=1)
    Friend(room, "Ann").wire.cut()
    path, cy = room.game.session.recorder.path, Friend(room, "Cy")
    room.clock.run(29)
    assert cy.lobby.playing
    room.clock.run(3)
    assert not cy.connection
    assert cy.lobby.news.startswith("The last game is saved")
    cy.send(Ready())
    assert names(room) == ["Cy", "Otto"]
    assert not read_replay(path).result


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_removed_guest_is_out_and_the_replay_says_so(game):
    short = ["lives=1"] if game == "syn" else ["max_flips=20"]
    room = open_room(game, "otto", changes=short, wanted=2, seed=1)
    ann, _ = Friend(room, "Ann"), Friend(room, "Bo")
    Hands(ann, room.clock)
    room.clock.run(1)
    room.remove("Bo")
    assert game_of(room).open_seats() == [1, 3]
    assert ann.connection.latest.status.away == ()
    replay = read_replay(play_out(room).recorder.path)
    assert [each.seat for each in events(game_of(room), Resign)] == [2]
    assert replay.events == game_of(room).log
    assert 2 not in replay.result.winners


def test_a_guest_who_is_removed_from_a_saved_game_is_out_when_it_goes_on(resumed):
    room, ann, _ = resumed
    room.remove("Bo")
    ann.send(Ready())
    assert ann.lobby.score == "Wins after 1 game: Ann 1"


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_the_first_that_a_guest_sees_of_a_table_is_not_a_pause(game):
    room = open_room(game, "otto", wanted=1)
    status = said(Friend(room, "Ann"), "Seated")[0]["told"]["update"]["status"]
    assert status["running"] or status["countdown"]


@pytest.mark.parametrize(
    "noise",
    [
        lambda room, ann, n: ann.send(SitOut(n % 2 == 0)),
        lambda room, ann, n: ann.send(Here(n % 2 == 1)),
        lambda room, ann, n: ann.send(intents.Slap(0, 0)),
        lambda room, ann, n: (ann.wire.cut(), ann.reconnect()),
    ],
    ids=["sitting out", "looking", "slapping", "reconnecting"],
)
def test_a_burst_from_one_guest_does_not_fill_anothers_link(noise):
    room, ann, bo = pile_game()
    ann.send(intents.Drawn(0))
    bo.wire.received.clear()
    for number in range(300):
        noise(room, ann, number)
    room.clock.run(0.3)
    assert len(bo.wire.received) < 100
    assert bo.connection.latest.status.away == ()


def test_sitting_in_at_a_full_table_says_why_there_is_no_seat():
    room = open_room("syn", ",".join(["otto"] * 11))
    ann = Friend(room, "Ann")
    ann.send(SitOut(True))
    bo = Friend(room, "Bo")
    assert "full" not in ann.lobby.news
    ann.send(SitOut(False))
    assert ann.lobby.news.startswith("The table is full, so you are watching until a seat is free.")
    assert "full" not in bo.lobby.news
    bo.send(Bye())
    assert (ann.seats[0], ann.lobby.news) == ("Ann", "Waiting for you to be ready.")
