"""An evening in a room, from the first guest to the rematch."""

import dataclasses
import json
import re

import pytest

from screwball.common.errors import InvalidInput
from screwball.engine.ers.events import Flip
from screwball.engine.syn.events import Deal, Keep, Reveal
from screwball.play.online.messages import Bye, Ready, Refusal, SitOut
from screwball.play.online.room import MOST_ONLOOKERS, Room
from screwball.play.online.table_setup import TableSetup
from screwball.play.table import intents
from screwball.play.table.session import Session
from screwball.replays.career.records import load_records
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from support.cleanup import closed_afterwards
from support.games import DEFAULTS, events
from support.network import SECRET, Friend, Hands, at_once, open_room, play_out, run_until, steady

SHORT = {"syn": ["lives=1"], "ers": ["max_flips=30"]}


def playing(room, name, folder=None, **options):
    friend = Friend(room, name, folder, **options)
    Hands(friend, room.clock, steady(450), seed=name)
    return friend


def refused(room, name, **said):
    with pytest.raises(Refusal) as caught:
        Friend(room, name, **said)
    return caught.value.refused


@pytest.mark.parametrize("preset", DEFAULTS.presets)
def test_every_preset_ends_with_the_same_replay_for_everyone(preset, home):
    changes = SHORT[DEFAULTS.presets[preset].rules.FAMILY]
    room = open_room(preset, "otto", ["Sam"], changes, wanted=2)
    Hands(room.hosts[0], room.clock, steady(500))
    friends = [playing(room, name, home / name, delay=lambda: 0.04) for name in ("Ann", "Bo")]
    friends.append(playing(room, "Late", home / "Late"))
    hosts_file = play_out(room).recorder.path
    assert read_replay(hosts_file).header.guests == (2, 3)
    for friend in friends:
        assert read_replay(friend.replay.path).events == read_replay(hosts_file).events
    anns = dataclasses.replace(load_settings(), replay_dir=home / "Ann")
    games = {player.name: player.games for player in load_records(anns).players}
    assert games["Ann"] == 1


def test_a_guest_hears_the_greeting_before_the_first_card_unless_muted(home):
    (home / "config.yaml").write_text("bots: {otto: {talk: {greeting: [Evening all.]}}}")
    room = open_room("ers", "otto", wanted=2)
    ann, bo = Friend(room, "Ann"), Friend(room, "Bo")
    heard = {ann: [], bo: []}
    for friend, remarks in heard.items():
        friend.connection.listen(lambda update, remarks=remarks: remarks.extend(update.said))
    bo.connection.send(intents.SetMuted(True))
    room.clock.run(2)
    assert not ann.view.pile
    assert [remark.text for remark in heard[ann]] == ["Evening all."]
    assert heard[bo] == []


def test_seats_go_to_the_hosts_people_then_the_guests_then_the_bots():
    room = open_room("ers", "otto", ["Sam", "Di"], joiner="Jo")
    Friend(room, "Bo")
    assert Friend(room, "Otto").seats == ["Sam", "Di", "Bo", "Otto", "Otto 2", "Jo"]


def test_eight_people_can_play():
    room = open_room("ers", changes=SHORT["ers"], wanted=8)
    for name in "ABCDEFGH":
        playing(room, name)
    assert len(play_out(room).header.guests) == 8


def test_a_host_deals_when_ready_and_not_to_a_table_of_one():
    room = open_room("syn", hosts=["Sam"])
    with pytest.raises(InvalidInput, match="too few players"):
        room.deal()
    ann = Friend(room, "Ann")
    room.clock.run(60)
    assert ann.lobby.news == "Waiting for the host to deal."
    room.deal()
    assert ann.connection.seat == 2


def test_with_no_host_the_deal_waits_until_every_guest_is_ready():
    room = open_room("syn")
    ann, bo = Friend(room, "Ann"), Friend(room, "Bo")
    ann.send(Ready())
    assert bo.lobby.news == "Waiting for you to be ready."
    bo.send(Ready())
    assert bo.lobby.playing


@pytest.mark.parametrize("name", ["Sam", "sam", " SAM ", "Ｓａｍ", "Sa\u200bm"])
def test_a_name_that_looks_like_anothers_is_refused_kindly(name):
    room = open_room("syn", hosts=["Sam"])
    assert refused(room, name).text == "Someone here is already called Sam. Pick another."


@pytest.mark.parametrize("name", ["You", "", "  ", "x" * 101, "a\x1b[2J", "a\u202eb"])
def test_a_guest_with_no_usable_name_is_asked_for_one(name):
    assert refused(open_room("syn"), name).reason == "name"


@pytest.mark.parametrize("secret", ["", SECRET[:-1], SECRET + "x", "é" * 13, "\ud800"])
def test_a_wrong_secret_is_refused(secret):
    assert refused(open_room("syn"), "Ann", secret=secret).reason == "invite"


def test_a_full_table_says_so_until_there_is_a_game_to_watch():
    room = open_room("syn", ",".join(["otto"] * 10), ["Sam"])
    Friend(room, "Ann")
    assert refused(room, "Bo").reason == "full"
    room.deal()
    for number in range(MOST_ONLOOKERS):
        assert Friend(room, f"Fan {number}").connection.seat is None
    assert refused(room, "Bo").reason == "full"


def test_a_latecomer_sits_in_at_the_rematch_which_keeps_the_score():
    room = open_room("syn", changes=["lives=1"], wanted=2, deal="2C KH 9S")
    ann, bo, late, shy = (playing(room, name) for name in ("Ann", "Bo", "Late", "Shy"))
    shy.send(SitOut(True))
    play_out(room)
    assert late.lobby.score == "Wins after 1 game: Ann 1"
    for friend in (ann, bo, late):
        assert not late.lobby.playing
        friend.send(Ready())
    assert list(room.game.session.header.names.values()) == ["Ann", "Bo", "Late"]
    assert room.game.session.header.fixed == ()
    assert shy.connection.seat is None


def test_the_host_removes_guests_and_bots():
    room = open_room("syn", "otto,otto", ["Sam"])
    ann = Friend(room, "Ann")
    room.remove("Ann")
    room.remove("Otto 2")
    assert ann.refused.reason == "removed"
    assert [entry.name for entry in room.hosts[0].lobby.entries] == ["Sam", "Otto"]


def two_neighbors():
    room = open_room("syn", wanted=2, deal="5C 9D 2S")
    ann, bo = Friend(room, "Ann"), Friend(room, "Bo")
    room.clock.run(1)
    return room, ann, bo


def test_only_its_token_gets_a_seat_back():
    room, ann, bo = two_neighbors()
    bo.send(Bye())
    assert refused(room, "Bo").reason == "name"
    assert refused(room, "Bo", token="0" * 32).reason == "name"
    assert len(bo.token) == 32
    assert bo.token != ann.token
    assert Friend(room, "Anyone", token=bo.token).view.holding.code == "5C"


def test_coming_back_replaces_the_old_link():
    room, _, bo = two_neighbors()
    again = Friend(room, "Bo", token=bo.token)
    assert bo.refused.reason == "replaced"
    room.hear(bo.wire, intents.Keep())
    assert again.view.turn == 2


def test_nobody_can_move_for_another_seat_or_skip_the_wait_for_one():
    room, ann, bo = two_neighbors()
    bo.wire.cut()
    for intent in (intents.Swap(), intents.SkipWait(), intents.SkipToResult(), intents.Leave()):
        ann.send(intent)
    room.clock.run(29)
    assert ann.view.turn == 2
    room.clock.run(2)
    assert [kept.seat for kept in events(room.game.session.match.game, Keep)] == [2]


def test_no_hint_is_taken_online():
    room, _, bo = two_neighbors()
    bo.send(intents.TakeHint())
    assert not room.game.session.replay.marks


def test_someone_who_was_away_at_the_end_still_gets_the_replay_once(home):
    room = open_room("syn", changes=["lives=1"], wanted=2)
    ann = Friend(room, "Ann", home / "ann")
    playing(room, "Bo")
    ann.wire.cut()
    play_out(room)
    for _ in range(2):
        assert Friend(room, "Ann", home / "ann", token=ann.token).replay.result
    assert len(list((home / "ann").iterdir())) == 1


def test_a_saved_game_reopens_for_the_same_seats():
    room, ann, bo = two_neighbors()
    path = room.game.session.recorder.path
    room.close()
    assert "The game is saved there" in ann.refused.text
    settings = load_settings()
    session = Session.resume(path, settings)
    room = closed_afterwards(
        Room(TableSetup.resuming(session), settings, SECRET, room.clock, at_once)
    )
    room.reopen(session, {"Bo": bo.token})
    bo, stranger = Friend(room, "Bo", token=bo.token), Friend(room, "Cy")
    assert bo.lobby.news == "A saved game continues. Waiting for Ann to come back."
    ann = Friend(room, "Ann")
    room.deal()
    assert ann.view.holding.code == "9D"
    assert bo.view.holding.code == "5C"
    assert stranger.connection.seat is None


def cards_in(texts):
    """The primer's cards are examples, the same whatever has been dealt."""
    texts = [json.dumps(json.loads(text) | {"primer": None}, ensure_ascii=False) for text in texts]
    return set(re.findall(r"(?<![\w])(?:10|[2-9AJQK])[CDHS](?![\w])", to_codes(" ".join(texts))))


def to_codes(text):
    return text.translate(str.maketrans("♣♦♥♠", "CDHS"))


def before_the_replay(friend):
    texts = friend.wire.received
    return texts[: next(i for i, t in enumerate(texts) if json.loads(t)["do"] == "Finished")]


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_no_byte_sent_to_a_seat_holds_the_seed_or_a_secret(game):
    room = open_room(game, "otto", changes=SHORT[game], wanted=2)
    ann, bo = playing(room, "Ann", device="browser"), playing(room, "Bo")
    session = play_out(room)
    assert session.header.seed.bit_length() > 100
    sent = "".join(before_the_replay(ann))
    assert str(session.header.seed) not in sent
    assert str(session.header.seed) in "".join(ann.wire.received)
    assert bo.token not in "".join(ann.wire.received)
    for secret in (SECRET, ann.token, bo.token):
        assert secret not in session.recorder.path.read_text()


@pytest.mark.parametrize("device", ["terminal", "browser"])
@pytest.mark.parametrize("seed", range(4))
def test_no_byte_sent_to_a_seat_holds_a_hidden_card(seed, device):
    room = open_room("syn", "statue,statue", wanted=2, seed=seed)
    ann, bo = Friend(room, "Ann", device=device), Friend(room, "Bo")
    fan, game = Friend(room, "Fan", device=device), room.game.session.match.game
    for friend in (bo, ann):
        run_until(room.clock, lambda friend=friend: friend.connection.latest.moves)
        friend.send(intents.Keep())
    assert not events(game, Reveal)
    assert cards_in(ann.wire.received) == {events(game, Deal)[0].cards[1].code}
    assert cards_in(fan.wire.received) == set()

    room = open_room("ers", "shark", wanted=1, seed=seed)
    ann = playing(room, "Ann", device=device)
    game = room.game.session.match.game
    run_until(room.clock, lambda: game.flips == 12)
    assert cards_in(ann.wire.received) == {flip.card.code for flip in events(game, Flip)}


@pytest.mark.parametrize(("device", "casts"), [("terminal", 0), ("browser", 1)])
def test_portraits_are_sent_once_and_only_to_a_browser(device, casts):
    room = open_room("syn", "otto", changes=SHORT["syn"], wanted=1)
    ann = playing(room, "Ann", device=device)
    play_out(room)
    sent = [json.loads(text) for text in ann.wire.received]
    assert [list(each["portraits"]) for each in sent if "portraits" in each] == [["Otto"]] * casts
    seated = next(each for each in sent if each["do"] == "Seated")
    assert bool(seated["table"]["faces"]) == (device == "terminal")


def test_guests_hear_nothing_of_the_hosts_files(home):
    (home / "replays").write_text("A file, where the folder should be.")
    room = open_room("syn", hosts=["Sam"], wanted=1)
    ann = Friend(room, "Ann")
    assert str(home) in room.hosts[0].connection.latest.status.save_problem
    assert str(home) not in "".join(ann.wire.received)


def test_nobody_waits_for_a_guest_who_has_left():
    room, ann, bo = two_neighbors()
    bo.send(Bye())
    room.clock.run(1)
    assert ann.view.turn == 1


def test_a_removed_guest_stays_out_under_that_name():
    room = open_room("syn", "otto", ["Sam"], wanted=1)
    ann = Friend(room, "Ann")
    room.remove("Ann")
    assert refused(room, "ann").reason == "removed"
    assert not ann.may_come_back
