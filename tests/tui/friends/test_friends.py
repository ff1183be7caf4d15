"""Hosting and joining in the app. The other end is a room or a guest on the same virtual clock."""

import asyncio
import time

import pytest

from screwball.common.errors import InvalidInput
from screwball.engine.ers.events import Slap
from screwball.play.online import party
from screwball.play.online.invite import Invite
from screwball.play.online.messages import Ready, Refusal
from screwball.play.online.tickets import stopped_room
from screwball.play.table import intents
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.career.ratings import ratings_of
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.dating import redate
from support.driver import drive, playing
from support.games import DEFAULTS, events
from support.network import SECRET, Friend, Hands, Wire, hello, open_room, steady
from support.scenes import seasoned

INVITE = Invite("http://127.0.0.1:1/", SECRET)
DOUBLE = "5C 2D 8S JC/5H 10H 7C 3D"


def hosting(game, guests=None, people=("Sam",), changes=(), **plan):
    return places.HostTable(Plan(game, changes, people, **plan), guests=guests)


def friend_of(ui, name, **options):
    return Friend(ui.app.game.room, name, secret=ui.app.game.invite.secret, **options)


@pytest.fixture
def visit(monkeypatch):
    """Drives an app that joins the room which `make_room` opens, over a wire with this delay."""

    def run(scenario, make_room, name="Ann", delay=None):
        async def stay_connected(guest, invite, name):
            ui.wire = Wire(ui.room, guest, delay)
            try:
                ui.room.admit(hello(name), ui.wire)
            except Refusal as refusal:
                guest.end(refusal.refused)
            await asyncio.Event().wait()

        async def start(driver):
            nonlocal ui
            ui, driver.room = driver, make_room(driver.clock)
            ui.app.call_later(ui.app.go, places.JoinTable(INVITE, name, name == "You"))
            await ui.settle()
            await ui.wait(0.5)
            await scenario(ui)

        ui = None
        monkeypatch.setattr(party, "stay_connected", stay_connected)
        return drive(start)

    return run


async def choose(ui, *labels):
    """Slowly enough that no two clicks make a double click."""
    for label in labels:
        await ui.wait(1)
        await ui.click_on(label)


@playing()
async def test_the_menu_opens_no_port_until_someone_hosts(ui):
    await choose(ui, "Play with friends", "Host a table")
    await ui.press(*"Sam", "enter")
    assert ui.app.game is None
    await choose(ui, "Slapjack")
    assert "Slapjack, hosted by Sam" in ui.text
    assert str(ui.app.game.invite) in ui.text
    await ui.press("q")
    assert ui.page == "Menu"


@playing(hosting("syn"))
async def test_a_host_arranges_the_table_and_deals(ui):
    await ui.press("enter")
    assert "too few players" in ui.text
    ui.app.clear_notifications()
    ann, eve = friend_of(ui, "Ann"), friend_of(ui, "[/]")
    await ui.settle()
    assert "12 ms" in ui.text
    await choose(ui, "Add a bot", "Otto", "Remove", "[/]")
    assert eve.refused.reason == "removed"
    await ui.press("r", "left", "enter", "n", "backspace", "backspace", "backspace", *"Di", "enter")
    assert ann.seats == ["Di", "Ann", "Otto"]
    assert ann.lobby.summary == "Lives: 2."
    await choose(ui, "[Enter] Deal")
    await dealt(ui)
    assert ann.view.lives == {1: 2, 2: 2, 3: 2}


async def dealt(ui):
    """The bots are got ready in a thread, which the virtual clock knows nothing of."""
    async with asyncio.timeout(30):
        while not ui.app.game.room.state.playing:
            await asyncio.sleep(0.01)
    await ui.wait(0.01)


@playing(hosting("syn", guests=1, deal="5C 9D 2S"))
async def test_only_a_hosts_pause_stops_the_game_and_help_does_not(ui):
    ann = friend_of(ui, "Ann")
    await dealt(ui)
    await ui.press("?")
    assert ann.connection.latest.status.running
    ann.send(intents.Keep())
    await ui.press("escape")
    await ui.wait(1)
    assert "Hint" not in ui.text
    await ui.press("h", "p")
    assert not ann.connection.latest.status.running
    assert not ui.app.game.session.replay.marks


@playing(
    hosting("syn", guests=1, people=(), changes=("lives=1",), bots=("statue",), deal="5C 9D 2S")
)
async def test_a_shared_screen_shows_no_card_and_keeps_the_score(ui):
    ann = friend_of(ui, "Ann")
    await dealt(ui)
    await ui.wait(3)
    assert "9♦" not in ui.text
    ann.send(intents.Keep())
    await ui.wait(9)
    assert "Wins after 1 game: Ann 1" in ui.text
    ann.send(Ready())
    await dealt(ui)
    assert ui.page == "SynTable"
    assert len(ui.app.screen_stack) == 3


@playing(lambda: seasoned(hosting("ers", guests=1, people=("You",), bots=("shark@brutal",))))
async def test_a_host_is_told_what_leaving_does_to_the_rating(ui):
    def rating():
        return ratings_of(ui.app.settings.player, ui.app.settings)["ers"].latest.rating

    before = rating()
    ann = friend_of(ui, "Ann")
    await dealt(ui)
    while ui.game.view().counts[1] > 12:
        ann.send(intents.SetLooking(False))
        await ui.press("f")
        await ui.wait(1)
        await ui.press("space")
    await ui.press("q")
    await ui.wait(2)
    assert f"lowers your rating from {before} to {rating()}." in " ".join(ui.text.split())
    await ui.press("escape")
    assert ui.page == "ErsTable"
    assert not ann.refused


def test_a_guest_is_asked_for_a_name_until_one_is_free(visit):
    async def scenario(ui):
        assert "What should the others call you?" in ui.text
        await ui.press("enter")
        assert "Type a name first." in ui.text
        await ui.press(*"sam", "enter")
        assert "already called Sam" in ui.text
        await ui.press(*"Bo", "enter")
        assert "Waiting for the host to deal." in ui.text

    visit(scenario, lambda clock: open_room("syn", hosts=["Sam"], clock=clock), "You")
    assert load_settings().player.name == "Bo"
    assert load_settings().player.name != "Sam"


@playing(hosting("syn", people=("You",)))
async def test_a_nameless_host_does_not_become_the_guest_whose_name_they_tried(ui):
    friend_of(ui, "Ann")
    await ui.press("n", *"Ann", "enter")
    assert "already called Ann" in ui.text
    assert load_settings().player.name == "You"
    await ui.press("n", *"Di", "enter")
    assert load_settings().player.name == "Di"


def test_a_slap_shows_at_once_and_is_judged_by_its_own_stopwatch(visit):
    def make_room(clock):
        room = open_room("ers", hosts=["Sam"], wanted=1, deal=DOUBLE, clock=clock)
        Hands(room.hosts[0], clock, steady(410))
        return room

    async def scenario(ui):
        await ui.wait_for(
            lambda: ui.page == "ErsTable" and "flip" in ui.app.game.screen.connection.latest.moves
        )
        await ui.wait(4)
        await ui.press("f")
        await ui.wait_for(lambda: len(ui.app.game.screen.connection.latest.view.pile) == 2)
        await ui.wait(0.4)
        await ui.press("space")
        assert "SLAP! You 400 ms" in ui.text
        assert not events(ui.room.game.session.match.game, Slap)
        await ui.wait(1.2)
        assert "you 400 ms. Sam was 10 ms late" in ui.text

    visit(scenario, make_room, delay=lambda: 0.15)


def test_a_guest_slaps_a_pattern_that_only_the_host_has(visit):
    async def scenario(ui):
        await ui.wait(5)
        await ui.press("f")
        await ui.wait_for(lambda: len(ui.app.game.screen.connection.latest.view.pile) == 2)
        assert "lucky (like 7-J)" in ui.text
        await ui.wait(0.4)
        await ui.press("space")
        await ui.wait(0.5)
        assert "Lucky 7 J: you 400 ms" in ui.text

    changes = ["patterns.lucky=7 J", "slaps=lucky"]
    options = {"changes": changes, "wanted": 1, "deal": "7C 2D 8S/JH 10H 4C"}
    visit(scenario, lambda clock: open_room("ers", "statue", clock=clock, **options))


def test_a_guest_gets_the_result_the_coach_and_a_rematch(visit):
    async def scenario(ui):
        await ui.wait(3)
        await ui.press("k")
        await ui.wait(10)
        assert ui.app.screen.headline == "You win!"
        assert "Every choice was right." in ui.text
        assert read_replay(ui.app.game.screen.replay.path).result
        await ui.press("r")
        assert ui.page == "SynTable"

    options = {"changes": ["lives=1"], "wanted": 1, "deal": "2C QD 9S"}
    visit(scenario, lambda clock: open_room("syn", "statue", clock=clock, **options))


def test_a_guest_is_told_of_a_lost_link_and_of_a_closed_table(visit):
    async def scenario(ui):
        ui.app.game.screen.disconnect("The host has gone.")
        await ui.settle()
        assert "The host has gone. Trying again" in ui.text
        ui.room.close()
        await ui.settle()
        assert "The host has closed the table." in ui.text

    app = visit(scenario, lambda clock: open_room("syn", "otto", wanted=1, clock=clock))
    assert "Your seat is kept" in app.game.parting_words()[0]


def unfinished_game():
    room = open_room("syn", "otto", wanted=1, deal="5C 9D 2S")
    Friend(room, "Ann")
    room.clock.run(3)
    session = room.game.session
    room.close()
    return read_replay(session.recorder.path)


@playing(lambda: places.Viewer(unfinished_game()))
async def test_the_viewer_gives_away_nothing_of_an_unfinished_game_with_friends(ui):
    for key in ("end", "v", "y", "t", "y"):
        await ui.press(key)
        assert ui.page == "SynViewer"
        assert not [card for card in ("5♣", "9♦", "2♠") if card in ui.text]
    await ui.press("?")
    assert "seed" not in ui.text


def test_an_unfinished_game_with_friends_cannot_be_taken_over():
    with pytest.raises(InvalidInput, match="until it is finished"):
        Session.take_over(unfinished_game(), 1, 1, DEFAULTS)


@playing(hosting("syn", guests=1, bots=("otto",)))
async def test_the_host_can_remove_an_idle_guest_at_the_table(ui):
    ann = friend_of(ui, "Ann")
    await ui.wait_for(lambda: ui.page == "SynTable")
    await ui.press("ctrl+x", "enter")
    assert ann.refused.reason == "removed"
    assert ui.game.open_seats() == [1, 3]
    await ui.wait_for(lambda: "The host removed Ann from the game." in ui.prose, seconds=3)
    assert "AWAY" not in ui.text
    await ui.wait_for(lambda: ui.game.turn == 1, seconds=5)


@playing(hosting("syn", guests=1))
async def test_a_table_does_not_deal_by_itself_while_its_host_edits_the_rules(ui):
    await ui.press("r")
    ann = friend_of(ui, "Ann")
    await ui.wait(3)
    assert ann.lobby.news == "Waiting for the host to deal."
    await ui.press("left", "enter")
    await ui.wait(3)
    assert ann.lobby.news == "The host has changed the rules. Waiting for you to be ready."
    ann.send(Ready())
    await dealt(ui)
    assert ann.view.lives == {1: 2, 2: 2}


@pytest.mark.parametrize("keys", [(), ("q",)])
def test_only_a_table_that_was_not_closed_on_purpose_can_be_resumed(keys):
    async def scenario(ui):
        ui.app.call_later(ui.app.go, hosting("syn"))
        await ui.settle()
        await ui.wait(0.5)
        await ui.press(*keys)

    drive(scenario)
    assert bool(stopped_room()) == (not keys)


@pytest.mark.parametrize("room_is_newer", [True, False])
def test_the_menu_continues_a_room_that_stopped_between_games(room_is_newer):
    async def play_one_game(ui):
        ann = friend_of(ui, "Ann")
        await dealt(ui)
        await ui.wait(3)
        ann.send(intents.Keep())
        await ui.wait(9)
        assert "Wins after 1 game: Ann 1" in ui.text

    async def come_back(ui):
        assert ("continue your table of friends" in ui.text) == room_is_newer
        assert ("continue Slapjack" in ui.text) != room_is_newer
        await ui.press(*(["c"] if room_is_newer else ["home", "enter", "end", "enter"]))
        assert "Wins after 1 game: Ann 1" in ui.text
        assert ui.app.game.invite == stopped.game.invite
        await ui.press("q")
        assert "continue Slapjack" in ui.text

    left = Session.start(Plan("slapjack"), load_settings())
    left.close()
    left_at = time.time() + (-60 if room_is_newer else 60)
    redate(left.recorder.path, left_at)
    table = hosting("syn", 1, (), ("lives=1",), bots=("statue",), deal="5C 9D 2S")
    stopped = drive(play_one_game, table)
    drive(come_back)


def test_a_guest_can_join_again_after_the_host_has_closed_the_table(visit):
    async def scenario(ui):
        ui.room.close()
        await ui.wait(0.5)
        ui.room = open_room("ers", hosts=["Sam"], clock=ui.clock)
        await ui.press("enter")
        await ui.wait(0.5)
        assert "Egyptian Rat Screw, hosted by Sam" in ui.text

    visit(scenario, lambda clock: open_room("syn", hosts=["Sam"], clock=clock))
