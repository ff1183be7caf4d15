"""What one screen says is true, and agrees with the others."""

import re

import pytest

from screwball.common.files.folders import config_dir
from screwball.engine.syn.events import Deal
from screwball.play.table import intents
from screwball.play.table.host import Host
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.play.table.talking import talking_at
from screwball.replays.career.acquaintance import acquaintances
from screwball.replays.career.records import load_records
from screwball.replays.review.tells import tells_in
from screwball.settings.config import load_settings
from screwball.settings.labels import bot_labels, game_labels
from screwball.tui.shell import places
from screwball.tui.terminal.abilities import shows_unicode
from screwball.tui.widgets.report import bar
from support.clock import VirtualClock
from support.driver import drive, playing
from support.people import Person


async def answer(ui, text):
    ui.app.screen.query_one("Input").value = text
    await ui.press("enter")


def keeping_until_out(seed):
    """A game in which the person keeps every card, up to the moment that they are out."""
    plan = Plan("syn", ("lives=2",), bots=("mabel", "otto", "dash", "pip"), seed=seed)
    session = Session.start(plan, load_settings())
    (seat,) = session.header.people
    match = session.match
    while not match.game.result and seat in match.game.open_seats():
        if "keep" in match.offers(seat):
            match.submit(seat, "keep")
        else:
            match.advance_to(match.due + 1)
    return session, seat


def test_what_follows_a_skip_to_the_result_is_neither_seen_nor_said():
    session, seat = keeping_until_out(seed=1)
    out_at = len(session.match.game.log)
    host = Host(session, VirtualClock(), talking_at(session, load_settings()))
    host.connect(seat).send(intents.SkipToResult())
    replay = session.replay
    assert sum(isinstance(event, Deal) for event in replay.events[out_at:]) >= 2
    assert list(session.recorder.sidenotes) == [len(replay.events) - 1]
    shown = [each for each in tells_in(replay) if each.event < out_at]
    known = acquaintances(load_settings()).values()
    counted = sum(cards.total() for bot in known for cards in bot.gestures.values())
    assert 0 < counted == len(shown) < len(list(tells_in(replay)))


def test_the_records_and_the_bots_page_agree_on_who_finished_ahead():
    for seed in range(4):
        session, _ = keeping_until_out(seed)
        session.match.play_out()
        session.close()
    settings = load_settings()
    me = load_records(settings).gathered[0]
    records = {bot: (each.ahead, each.behind) for (bot, _), each in me.rivals.items()}
    known = acquaintances(settings)
    assert records == {bot: (each.past.wins, each.past.losses) for bot, each in known.items()}
    assert max(ahead for ahead, _ in records.values()) > me.wins


@playing(places.Bots())
async def test_a_new_bot_that_is_given_a_gesture_shows_tells(ui):
    await ui.press("end", "up", "up", "enter")
    await answer(ui, "Rex")
    await ui.click_on("Its lines")
    assert load_settings().bots["rex"].syn.tell_rate == 0
    await ui.press("end", "enter")
    await answer(ui, "wags")
    rex = load_settings().bots["rex"]
    assert (rex.gestures().idle, rex.syn.tell_rate) == (("wags",), 0.75)


@playing(places.Setup("syn"))
async def test_saved_rules_become_the_chosen_game_which_can_be_deleted(ui):
    assert "x delete" not in ui.text
    await ui.press("r", "right", "s")
    await answer(ui, "Ours")
    choices = ui.app.choices
    assert (ui.page, choices.game) == ("Setup", "ours")
    lives = [choices.as_chosen(game, ui.app.settings).rules.lives for game in ("ours", "syn")]
    assert lives == [4, 3]
    assert "saved in your config.yaml" in ui.text
    assert not ui.app._notifications
    assert "x delete" in ui.text
    await ui.press("x", "y")
    assert choices.game == "syn"
    assert "ours" not in load_settings().presets


def with_namesakes():
    (config_dir() / "config.yaml").write_text(
        "bots: {twin: {extends: otto, name: Otto}}\n"
        "presets: {ours: {extends: ers, title: Slapjack}}"
    )
    return places.Setup("ours")


@playing(with_namesakes)
async def test_a_second_otto_and_a_second_slapjack_are_told_apart(ui):
    bots, games = bot_labels(load_settings()), game_labels(load_settings())
    assert (bots["otto"], bots["twin"]) == ("Otto", "twin")
    assert games["slapjack"] == "Slapjack"
    assert "ours (Slapjack)" in ui.text
    await ui.press("end")
    assert "[ ] twin" in ui.text


def test_the_records_tell_two_slapjacks_apart():
    with_namesakes()
    settings = load_settings()
    for game in ("slapjack", "ours"):
        lineup = Plan(game, ("time_limit=60",), bots=("otto",)).lineup(settings)
        Person(700).record(settings.replay_dir, lineup, 1)
    assert load_records(settings).titles == {"slapjack": "Slapjack", "ours": "ours (Slapjack)"}


def test_a_pile_games_result_has_the_figures_behind_its_verdict():
    async def scenario(ui):
        await ui.wait_for(lambda: "Won " in ui.text)
        assert "False slaps:" not in ui.prose
        await ui.press("f")
        assert re.search(r"Races lost: \d+\. Missed: \d+\. False slaps: \d+\.", ui.prose)

    lineup = Plan("ers", ("time_limit=60",), bots=("otto",)).lineup(load_settings())
    drive(scenario, places.Result(Person(700).replay(lineup, 1)))


def test_an_empty_bar_has_no_block():
    assert bar("Otto", 0, 4, "0%").plain == "Otto ···· 0%"


@pytest.mark.parametrize("locale", ["C", "POSIX"])
def test_the_plainest_locale_is_drawn_in_ascii(locale, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    assert not shows_unicode()
