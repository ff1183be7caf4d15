"""Matched tables, ratings and the ladder, as a player meets them."""

from dataclasses import replace
from datetime import date, timedelta

from screwball.engine.player import Person
from screwball.play.modes.daily import daily_plan
from screwball.play.modes.guide import guide_to
from screwball.play.modes.ladder import news_of, rungs
from screwball.play.table.home_game import HomeGame
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.career.ratings import ratings_of
from screwball.settings.choices import Choices
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.commands import screwball
from support.driver import drive, playing, table
from support.games import DEFAULTS
from support.scenes import seasoned


@playing()
async def test_a_new_player_is_matched_in_pile_games_only(ui):
    await ui.press("enter")
    assert "◀ easy ▶" in ui.text
    await ui.press("escape", "down", "enter")
    assert "◀ matched to you ▶" in ui.text
    assert "A typical player would" in ui.text
    await ui.press("enter")
    assert "matched to you" in ui.text
    assert [seat.level for seat in ui.app.game.session.header.seats] == [
        None,
        "adaptive",
        "adaptive",
    ]
    assert all(worker.is_finished for worker in ui.app.workers)


def test_a_level_chosen_in_the_first_release_is_kept(home):
    async def scenario(ui):
        await ui.press("enter")
        assert "◀ hard ▶" in ui.text

    (home / "menu.json").write_text('{"game": "slapjack", "level": "hard"}')
    drive(scenario)


def with_statue_seated(place=None):
    """Set-up offers a baseline only to someone who seated it in an earlier release."""
    Choices(pile_level="adaptive", bots={"ers": ["mabel", "otto", "statue"]}).save()
    return place


@playing(lambda: with_statue_seated(places.Setup("ers")))
async def test_set_up_takes_a_rating_and_says_who_cannot_reach_it(ui):
    await ui.press("end", "space", "home", "down", "left", "down", "right")
    assert "reckless       1550" in ui.text
    await ui.press("end", "space")
    assert "statue cannot play at 1550" in ui.text
    await ui.press("enter")
    assert ui.page == "Setup"


@playing(lambda: seasoned(with_statue_seated()))
async def test_set_up_gives_your_rating_and_starts_the_dial_there(ui):
    mine = ratings_of(Person("You"), ui.app.settings)["ers"].latest.rating
    await ui.press("down", "enter")
    assert f"Your rating is {mine}." in ui.text
    assert "Statue cannot be matched." in " ".join(ui.text.split())
    await ui.click_on("Statue")
    await ui.press("home", "down", "left")
    assert f"◀ {round(mine / 50) * 50} ▶" in ui.text


@playing(seasoned)
async def test_a_rated_game_shows_its_change_and_a_rematch_is_matched_afresh(ui):
    before = ratings_of(Person("You"), ui.app.settings)["ers"].latest.rating
    session = Session.start(Plan("ers", bots=("otto",), level="adaptive"), ui.app.settings)
    while not session.match.game.result:  # Flip, and never slap.
        session.match.submit(1, "flip")
        session.match.advance_to(session.match.now + 900)
    session.close()
    ui.app.game = HomeGame(session)
    ui.app.call_later(ui.app.go, places.Settings())  # A result takes the place of the top page.
    ui.app.call_later(ui.app.go, places.Result())
    await ui.settle()
    await ui.wait(2)
    assert f"Rating stays at {before}." in ui.text  # One idle game is taken for a fluke.
    await ui.press("r")
    assert ui.page == "ErsTable"
    afresh = Session.start(Plan("ers", bots=("otto",), level="adaptive"), ui.app.settings)
    afresh.close()
    rematch, fresh, last = (s.lineup.entrants[2] for s in (ui.app.game.session, afresh, session))
    assert rematch.level == fresh.level != last.level


@playing(places.Ladder())
async def test_a_locked_match_says_how_to_open_it(ui):
    await ui.press("up", "up", "enter")
    assert ui.page == "Ladder"
    assert "or reach 100 in Slapjack" in ui.text
    await ui.press("end", "enter")
    assert ui.app.game.session.header.rung == "doze"


@playing(seasoned)
async def test_a_ladder_match_leads_back_to_the_ladder(ui):
    assert "Ladder: next is Mabel" in ui.text
    await ui.press("a", "enter")
    while ui.page != "Result":
        await ui.press("k")
        await ui.wait(20, lambda: ui.page == "Result")
    await ui.wait(2)
    await ui.press("f")
    assert "No rank yet" in ui.text
    await ui.wait(1)
    await ui.press("enter")
    assert ui.page == "Ladder"
    assert [each.tries for each in ui.app.screen._standings[:3]] == [1, 1, 0]
    await ui.press("escape")
    assert ui.page == "Menu"


def test_the_menu_and_the_records_know_that_todays_deal_is_done():
    async def scenario(ui):
        assert "Daily deal: done today" in ui.text
        await ui.press("s")
        assert "Daily deals: 1 day running" in ui.text

    finish_daily(date.today())
    drive(scenario, size=(100, 40))


def finish_daily(day):
    session = Session.start(daily_plan(day), load_settings())
    while not session.match.game.result:
        session.match.play_out()
        session.match.submit(1, "keep")
    session.close()
    return session.replay


def test_the_menu_follows_the_date_past_midnight(monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    async def scenario(ui):
        assert "done today" in ui.text
        monkeypatch.setattr("screwball.tui.shell.hub.date", Tomorrow)
        monkeypatch.setattr("screwball.play.modes.news.date", Tomorrow)
        await ui.wait(11)
        assert "keep a 1-day streak" in ui.text

    finish_daily(date.today())
    drive(scenario)


def test_a_daily_deal_that_ends_after_midnight_can_be_shared_and_leads_on_to_todays():
    async def scenario(ui):
        assert "today's is waiting" in ui.text

    yesterday = date.today() - timedelta(1)
    replay = finish_daily(yesterday)
    drive(scenario, places.Result(replay))
    assert screwball("daily", "--share").stdout.startswith(f"Screwball {yesterday}: ")


@playing(lambda: seasoned(table("ers", "textbook@500", changes=["time_limit=300"])))
async def test_leaving_says_first_what_it_does_to_the_rating(ui):
    def rating():
        return ratings_of(ui.app.settings.player, ui.app.settings)["ers"].latest.rating

    def is_a_pattern():
        return ui.game.pile and ui.game.last_flip.pattern

    before = rating()
    while not ui.game.log or ui.game.view().counts[1] >= 12:  # Slap, but slower than of late.
        await ui.wait(1, until=is_a_pattern)
        if is_a_pattern():
            await ui.wait(0.85)
            await ui.press("space")
        await ui.press("f")
    await ui.press("q")
    assert f"lowers your rating from {before} to {rating()}." in " ".join(ui.text.split())
    await ui.press("escape")
    assert ui.page == "ErsTable"


def test_a_guided_round_is_never_offered_in_place_of_a_real_game():
    async def scenario(ui):
        assert "continue Slapjack" in ui.text

    for plan in (Plan("slapjack"), guide_to("syn")):
        Session.start(plan, load_settings()).close()
    drive(scenario)


@playing()
async def test_a_real_game_after_the_lesson_is_the_menus_usual_one(ui):
    session = Session.start(replace(guide_to("ers"), people=(), bots=("otto", "pip")), DEFAULTS)
    session.match.play_out()
    session.close()
    ui.app.call_later(ui.app.go, places.Result(session.replay))
    await ui.settle()
    await ui.press("enter")
    header = ui.app.game.session.header
    assert header.rules.time_limit == 300
    assert [seat.level for seat in header.seats] == [None, "adaptive", "adaptive"]


def test_a_hinted_ladder_match_says_why_it_did_not_pass():
    session = Session.start(rungs()[1].plan, load_settings())
    session.mark("hint")
    while not session.match.game.result:
        session.match.play_out()
        session.match.submit(1, "keep")
    session.close()
    assert news_of(session.replay, load_settings()).startswith("You took a hint, so")
