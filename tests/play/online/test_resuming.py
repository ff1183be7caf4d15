"""A room outlasts its host."""

import json
import time
from hashlib import sha256

import pytest

from screwball.play.online.hosting import Hosting
from screwball.play.online.listening import Address
from screwball.play.online.messages import Ready, Refusal
from screwball.play.online.table_setup import TableSetup
from screwball.play.online.tickets import stopped_room
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.settings.config import load_settings
from support.clock import VirtualClock
from support.network import SECRET, Friend, Hands, at_once, play_out

ANY_PORT = Address("127.0.0.1", 0)
SCORE = "Wins after 1 game: Ann 1"


def ready_to_test(hosting):
    hosting._port.listener.close()
    hosting.room._background = at_once
    hosting.room.clock = hosting.room._clock
    return hosting.room


@pytest.fixture
def evening():
    """Ann has beaten a bot, and Eve has been removed."""
    settings = load_settings()
    plan = Plan("syn", ("lives=1",), (), ("statue",), deal="2C KH 9S")
    address = ANY_PORT._replace(secret=SECRET)
    hosting = Hosting.opening(TableSetup.of(plan, settings, 1), settings, address, VirtualClock())
    room = ready_to_test(hosting)
    hosting.ann = Friend(room, "Ann")
    Hands(hosting.ann, room.clock)
    Friend(room, "Eve")
    room.remove("Eve")
    play_out(room)
    yield hosting
    hosting.close()


def test_a_room_comes_back_between_games_with_its_terms_company_and_score(evening):
    evening.close()
    settings, ticket = load_settings(), stopped_room()
    setup = TableSetup.of(ticket.state.plan(settings, frozenset()), settings, ticket.state.wanted)
    again = Hosting.opening(setup, settings, ticket.reopened_at(ANY_PORT), VirtualClock())
    room = ready_to_test(again)
    ann = Friend(room, "Anyone", token=evening.ann.token)
    assert (ann.lobby.score, ann.lobby.summary) == (SCORE, "Lives: 1.")
    assert ann.seats == ["Ann", "Statue"]
    assert any('"headline":"You win!"' in text for text in ann.wire.received)
    with pytest.raises(Refusal, match="removed"):
        Friend(room, "Eve")
    ann.send(Ready())
    assert ann.view.lives == {1: 1, 2: 1}
    again.close()


@pytest.mark.parametrize(("older_release", "score"), [(False, SCORE), (True, "")])
def test_the_second_game_resumes_with_the_score_of_the_first(evening, home, older_release, score):
    evening.ann.send(Ready())
    path, settings = evening.room.game.session.recorder.path, load_settings()
    evening.close()
    assert not stopped_room()
    if older_release:
        (ticket,) = home.rglob("host-*.json")
        ticket.unlink()
        name = sha256(f"host\n{path.name}".encode()).hexdigest()[:24]
        tokens = {"Ann": evening.ann.token}
        stored = {"address": ["127.0.0.1", 1, None], "secret": SECRET, "tokens": tokens}
        ticket.with_name(f"host-{name}.json").write_text(json.dumps(stored))
    again = Hosting.resuming(Session.resume(path, settings), settings, ANY_PORT, VirtualClock())
    ann = Friend(ready_to_test(again), "Anyone", token=evening.ann.token)
    assert (ann.lobby.you, ann.lobby.score, ann.lobby.resuming) == ("Ann", score, True)
    again.close()


def test_a_room_is_not_resumed_while_it_is_open_or_after_something_newer(evening):
    assert not stopped_room()
    evening.close()
    assert stopped_room()
    assert not stopped_room(since=time.time() + 1)


def test_a_room_is_not_resumed_the_next_day(evening, home):
    evening.close()
    (ticket,) = home.rglob("room-*.json")
    ticket.write_text(
        json.dumps(json.loads(ticket.read_bytes()) | {"saved": time.time() - 13 * 3600})
    )
    assert not stopped_room()


def test_a_ticket_keeps_the_keys_that_every_release_has_stored(evening, home):
    evening.close()
    (ticket,) = home.rglob("room-*.json")
    assert set(json.loads(ticket.read_bytes())) >= {"address", "secret", "tokens", "evening"}


def reopened():
    settings, ticket = load_settings(), stopped_room()
    setup = TableSetup.of(ticket.state.plan(settings, frozenset()), settings, ticket.state.wanted)
    return Hosting.opening(setup, settings, ticket.reopened_at(ANY_PORT), VirtualClock())


def test_a_room_whose_score_was_stored_by_name_gives_each_their_wins(evening, home):
    evening.close()
    (ticket,) = home.rglob("room-*.json")
    stored = json.loads(ticket.read_bytes())
    for newer in ("names", "host_ids", "joiner", "seed", "deal"):
        del stored["evening"][newer]
    stored["evening"] |= {"games": 3, "wins": {"Ann": 1, "Statue": 2}, "winner": "Ann"}
    ticket.write_text(json.dumps(stored))
    again = reopened()
    ann = Friend(ready_to_test(again), "ANN")
    assert ann.lobby.score == "Wins after 3 games: Statue 2, Ann 1"
    again.close()


def test_a_room_that_stops_before_its_deal_keeps_the_deal_the_seed_and_a_bots_lines(home):
    gran = home / "gran.yaml"
    gran.write_text("bots: {gran: {talk: {kept: [Mine.]}, calls_you: pet}}")
    settings = load_settings()
    plan = Plan("syn", (), (), (str(gran),), seed=7, deal="2C KH 9S")
    address = ANY_PORT._replace(secret=SECRET)
    first = Hosting.opening(TableSetup.of(plan, settings, 1), settings, address, VirtualClock())
    ready_to_test(first).changed()
    first.close()
    gran.unlink()
    again = reopened()
    Friend(ready_to_test(again), "Ann")
    again.room.clock.run(5)
    session = again.room.game.session
    again.close()
    assert (session.header.seed, session.header.fixed) == (7, ("seed", "deal"))
    assert sorted(card.code for card in session.replay.events[0].cards.values()) == ["2C", "KH"]
    resumed = Session.resume(session.recorder.path, settings)
    resumed.close()
    for each in (session, resumed):
        bot = each.lineup.entrants[2].personality
        assert (bot.calls_you, bot.talk) == ("pet", first.room.state.setup.bots[0].personality.talk)


@pytest.mark.parametrize("ticket_is_lost", [False, True])
def test_a_renamed_game_listens_no_more_widely_than_it_did(evening, home, ticket_is_lost):
    evening.ann.send(Ready())
    path, settings = evening.room.game.session.recorder.path, load_settings()
    evening.close()
    if ticket_is_lost:
        next(home.rglob("host-*.json")).unlink()
    session = Session.resume(path.rename(path.with_name("friday.yaml")), settings)
    again = Hosting.resuming(session, settings, Address(port=0), VirtualClock())
    assert again._port.listener.getsockname()[0] == "127.0.0.1"
    assert (again.invite.secret != SECRET) == ticket_is_lost
    assert ("--bind" in ready_to_test(again).state.notice) == ticket_is_lost
    again.close()
