"""A room outlasts its host."""

import json
import time

import pytest

from screwball.play.online.hosting import Hosting
from screwball.play.online.listening import Address
from screwball.play.online.messages import Ready, Refusal
from screwball.play.online.table_setup import TableSetup
from screwball.play.online.tickets import HostsTicket, stopped_room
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
def test_the_second_game_resumes_with_the_score_of_the_first(evening, older_release, score):
    evening.ann.send(Ready())
    path, settings = evening.room.game.session.recorder.path, load_settings()
    evening.close()
    assert not stopped_room()
    if older_release:
        HostsTicket(("127.0.0.1", 1, None), SECRET, {"Ann": evening.ann.token}).save(path)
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
