"""What the screen says is so."""

import json
from random import Random

import pytest

from screwball.ai.syn import advice
from screwball.ai.syn.coach import Account
from screwball.engine.ers.events import Flip, Slap
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from screwball.settings.config import default_settings
from screwball.tui.shell import places
from support.cleanup import closed_afterwards
from support.dating import redate
from support.driver import drive, playing, table
from support.games import at, events
from support.scenes import bracket


@playing(table("syn", "statue", deal="QS 8D"))
async def test_pausing_or_slowing_down_leaves_a_showdown_as_it_is(ui):
    await ui.press("+")
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.press("k")
    await ui.wait(1)
    assert "Next round" in ui.text
    felt = ui.text.splitlines()[:16]
    for key in ("-", "p"):
        await ui.press(key)
        assert ui.text.splitlines()[:16] == felt
    assert "so far" not in ui.text


@playing(table("syn", people=("Ann", "Bo", "Cy", "Di"), deal="2C 9D KH 5S 7H"))
async def test_whoever_swaps_sees_the_new_card_and_then_everyone_sees_the_swap(ui):
    await ui.wait(1)
    await ui.press("o", "s")
    await ui.wait(30)
    assert "You now hold the 9♦" in ui.text
    await ui.press("enter")
    await ui.wait(1)
    assert "SWAPPED" in ui.text
    assert "Bo swapped with Cy." in ui.text
    assert "9♦" not in ui.text
    assert "2♣" not in ui.text
    await ui.wait(1)
    assert "Pass the keyboard to Cy" in ui.text


@playing(table("syn", "statue", people=("Ann", "Bo"), deal="2C 9D KH 5S"))
async def test_the_bots_wait_while_someone_looks_at_a_new_card(ui):
    await ui.wait(1)
    await ui.press("o", "s")
    await ui.wait(30)
    assert ui.game.history == ("swap",)
    await ui.press("enter")
    await ui.wait(3)
    assert ui.game.history == ("swap", "stand")


@playing()
async def test_each_length_of_ratscrew_has_house_rules_of_its_own(ui):
    await ui.press("down", "enter", "r", "tab", "end", "up")
    assert "◀ 300 ▶" in ui.text
    await ui.press("left", "enter")
    assert "Egyptian Rat Screw, 3:00: " in ui.text
    await ui.press("home", "right", "enter")
    assert ui.game.rules.time_limit is None


def test_house_rules_that_both_lengths_once_shared_stay_with_both(home):
    async def scenario(ui):
        await ui.press("enter")
        assert ui.game.rules.decks == 2
        assert ui.game.rules.time_limit == 300

    (home / "menu.json").write_text(json.dumps({"house_rules": {"ers": ["decks=2"]}}))
    drive(scenario, places.Setup("ers@5:00"))


@pytest.mark.parametrize(
    ("game_age", "named", "page"),
    [(3600, "your tournament", "Bracket"), (-3600, "Slapjack", "ErsTable")],
)
def test_the_menu_names_what_it_will_continue_and_takes_the_newest(game_age, named, page):
    async def scenario(ui):
        assert f"c continue {named}" in ui.text
        await ui.press("c")
        assert ui.page == page

    game = Session.start(Plan("slapjack"), default_settings())
    game.close()
    bracket().tournament.close()
    redate(game.recorder.path, game.header.started.timestamp() - game_age)
    drive(scenario)


def test_taking_over_at_a_mistake_lets_you_choose_again():
    async def scenario(ui):
        await ui.press("n", "t")
        assert "from just before this mistake" in ui.text
        await ui.press("enter")
        assert "Keep the 2♦" in ui.text

    plan = Plan("syn", ("lives=1",), bots=("statue",), deal="9C 2D 5S")
    session = closed_afterwards(Session.start(plan, default_settings()))
    session.match.play_out()
    session.match.submit(1, "keep")
    session.match.play_out()
    drive(scenario, places.Viewer(session.replay))


def test_taking_over_at_a_false_slap_deals_that_card_again():
    async def scenario(ui):
        await ui.press("n", "t", "enter")
        assert len(events(ui.game, Flip)) == 1
        assert not events(ui.game, Slap)

    plan = Plan("ers", bots=("statue",), deal="5C 9H/8D 3C", mode="practice")
    session = closed_afterwards(Session.start(plan, default_settings()))
    at(session.match, 0, 1, "flip")
    at(session.match, 1200, 1, "slap")
    session.match.advance_to(1300)
    drive(scenario, places.Viewer(session.replay))


def test_records_of_unfinished_games_say_what_is_missing():
    async def scenario(ui):
        assert "No finished games yet" in ui.text
        await ui.press("4")
        assert "Nobody has that many yet" in ui.text

    Session.start(Plan("ers"), default_settings()).close()
    drive(scenario, places.Records())


def test_one_of_a_thing_is_singular():
    assert "in 1 decision," in advice.verdict(Account(decisions=1))


async def pause(ui):
    await ui.press("p")
    await ui.wait(20)
    await ui.press("p")


async def read_help(ui):
    await ui.press("?")
    await ui.wait(20)
    await ui.press("escape")


async def resize(ui):
    for size in ((50, 12), (140, 40), (50, 12), (80, 24)):
        await ui.resize(*size)
        await ui.settle()


@pytest.mark.parametrize(
    ("game", "people", "keys"),
    [("syn", None, "s k"), ("syn", ("Ann", "Bo"), "s k o enter"), ("ers", None, "f f f space")],
)
def test_no_interruption_at_any_moment_changes_what_the_table_shows(game, people, keys):
    async def scenario(ui):
        def status():
            return ui.app.screen.area.status

        await ui.wait_for(lambda: status().running)
        for interrupt in (pause, read_help, resize) * 2:
            await ui.press(random.choice(keys.split()))
            await ui.wait(random.choice([0.05, 0.3, 1, 2]) * (1 + random.random()))
            ui.app.screen.redraw()  # A moving card's last frame may be a few ms old.
            await ui.settle()
            before = ui.text
            await interrupt(ui)
            await ui.wait_for(lambda: not status().countdown)
            assert ui.text == before

    # Statues, because pausing first lands any slap that a bot has begun.
    random = Random(game)
    drive(
        scenario, table(game, "statue,statue", people, ["lives=9"] if game == "syn" else [], seed=4)
    )


@playing(table("syn", people=("Ann", "Bo", "Cy"), deal="2C 9D 5S 7H"), pace="instant")
async def test_holding_the_key_that_hides_a_card_does_not_show_the_next(ui):
    await ui.wait(0.1)
    await ui.press("o", "s")
    for _ in range(8):
        await ui.press("enter")
        await ui.wait(0.15)
    assert "Pass the keyboard to Cy" in ui.text
    await ui.wait(1)
    await ui.press("o")
    assert "Keep the 2♣" in ui.text


@playing(places.Viewer(read_replay(SAMPLES / "six-neighbors.yaml")))
async def test_the_first_seat_offered_at_a_mistake_is_the_one_that_made_it(ui):
    await ui.press("n", "t", "enter")
    assert ui.game.turn in ui.app.game.session.header.people
