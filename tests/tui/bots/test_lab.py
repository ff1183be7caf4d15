"""The bot lab, and playing yourself."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from screwball.ai.games import BOTS
from screwball.ai.syn.style import SynStyle
from screwball.common.declarations import settings_of
from screwball.common.progress import watching
from screwball.play.modes.lab.experiment import Experiment, LabResults
from screwball.settings import config
from screwball.settings.choices import Choices
from screwball.settings.config import load_settings, user_file
from screwball.tui.shell import places
from support.driver import drive, playing
from support.games import DEFAULTS
from support.scenes import seasoned

TO_THE_LIMIT = ["down"] * 9
TO_TEXTBOOK = ("left", "left")


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=200))
    monkeypatch.setitem(BOTS, "ers", BOTS["ers"]._replace(lab_games=10))


@playing(places.Lab())
async def test_a_change_is_compared_plotted_copied_and_played(ui):
    await ui.press(*TO_THE_LIMIT, *["left"] * 6)
    await ui.wait(0.3)
    assert "Worse" in ui.text
    assert "% won by swap limit" in ui.text
    assert "·· 95% range" in ui.text
    assert "syn.swap_at_or_below" in ui.text
    await ui.press("c", "p")
    assert yaml.safe_load(ui.app.clipboard)["bots"]["my-mabel"]["syn"]["swap_at_or_below"] == 0
    assert ui.app.game.session.lineup.entrants[2].personality.syn.swap_at_or_below == 0


@playing(places.Lab())
async def test_a_saved_bot_becomes_the_one_on_the_bench_and_is_overwritten_only_if_agreed(ui):
    def limit():
        return load_settings().bots["my-mabel"].syn.swap_at_or_below

    await ui.press(*TO_THE_LIMIT, "right", "s", "enter")
    assert limit() == 5
    assert "◀ my-mabel ▶" in ui.text
    await ui.press("right", "s", "enter", "n")
    assert limit() == 5
    await ui.press("s", "enter", "y")
    assert limit() == 6


@playing(places.Lab())
async def test_it_follows_the_file_and_shows_an_error_with_its_line(ui):
    user_file().parent.mkdir(exist_ok=True)
    user_file().write_text("screwball: 1\nbots:\n  mine: {syn: {swap_at_or_below: 99}}\n")
    await ui.wait(0.6)
    assert "line 3" in ui.text
    user_file().write_text("screwball: 1\nbots:\n  mine: {syn: {swap_at_or_below: 11}}\n\n")
    await ui.wait(0.6)
    await ui.press(*["left"] * 4)
    assert "◀ 11 ▶" in ui.text


@playing(places.Lab())
async def test_a_pile_game_has_a_rating_and_its_own_seats_and_rules(ui):
    await ui.press(*TO_TEXTBOOK, "down", "right", "down", "down", "down", "right")
    await ui.wait(0.3)
    assert "Opponent 2" in ui.text
    assert "1500" in ui.text
    await ui.press("up", "up", "enter", "space", "escape")
    assert "Time: joker" in ui.text
    assert not ui.app.choices.house_rules.get("ers")


@playing(places.Lab())
async def test_it_opens_on_a_character_and_a_bot_among_its_copies_gets_its_share(ui):
    assert "◀ mabel ▶" in ui.text
    await ui.press(*TO_TEXTBOOK)
    await ui.wait(0.3)
    assert re.search(r"Wins +25\.0%", ui.text)
    await ui.press(*["down"] * 4, "left")
    await ui.wait(0.3)
    assert re.search(r"Wins +33\.3%", ui.text)


@playing()
async def test_each_bot_keeps_its_changes_until_they_are_saved_or_given_up(ui):
    async def go(place):
        ui.app.go(place)
        await ui.settle()

    await go(places.Lab())
    await ui.press(*TO_THE_LIMIT, "right", *["up"] * 9, "right")
    assert "*" not in ui.text
    await ui.press(*TO_THE_LIMIT, "right", *["up"] * 9, "left")
    assert "◀ 5 ▶ *" in ui.text
    await ui.press("escape")
    assert "Your changes to mabel, otto are not saved." in ui.text
    await ui.press("n", "s", "enter")
    await go(places.Menu())  # As the result of a game does.
    await go(places.Lab())
    assert "◀ 9 ▶ *" in ui.text
    await ui.press("escape", "y")
    await go(places.Lab())
    assert "*" not in ui.text
    await ui.press("escape")
    assert "Its settings" not in ui.text
    assert "not saved" not in ui.text


@playing(lambda: seasoned(places.PlayYourself()))
async def test_you_can_play_your_double_at_the_games_that_you_have_played_enough(ui):
    assert "It needs 3 more games of Screw Your Neighbor." in ui.text
    await ui.press("n", "r")
    assert 600 < ui.app.game.session.lineup.entrants[2].personality.ers.reaction_ms < 720


def test_the_plot_fills_in_as_the_games_are_played(monkeypatch):
    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=240, batch=56))
    trial = Experiment(DEFAULTS, DEFAULTS.game("syn"), "otto", "normal", ("textbook",))
    results, key, seen = LabResults(trial), "syn.swap_at_or_below", []
    number = settings_of(SynStyle)[1].number

    def look(_):
        seen.append(results.sweeps[key][8].games if key in results.sweeps else 0)

    with watching(look):
        results.measure(key, trial.sweep(key, number))
    assert seen == sorted(seen)
    assert set(seen) == set(range(0, 121, 8))


def test_changes_that_are_not_saved_outlast_ctrl_c():
    async def turn_and_quit(ui):
        await ui.press(*TO_THE_LIMIT, "right", "ctrl+c")

    async def come_back(ui):
        assert "◀ otto ▶" in ui.text
        assert "◀ 9 ▶ *" in ui.text

    drive(turn_and_quit, places.Lab("otto"))
    drive(come_back, places.Lab())


def with_changes_from_another_release():
    changes = {"syn.gone": 1, "syn.whim_rate": 7, "syn.swap_at_or_below": 11}
    Choices(lab_changes={"otto": changes}).save()
    return places.Lab()


@playing(with_changes_from_another_release)
async def test_a_kept_change_that_is_no_longer_possible_is_dropped(ui):
    assert "◀ 11 ▶ *" in ui.text
    assert ui.text.count("*") == 1


def test_it_follows_the_packaged_file_of_a_clone(monkeypatch):
    packaged = Path(shutil.copy(config.PACKAGED, "config.yaml")).absolute()
    monkeypatch.setattr(config, "PACKAGED", packaged)

    async def edit(ui):
        text = packaged.read_text("utf-8")
        packaged.write_text(text.replace("swap_at_or_below: 8", "swap_at_or_below: 12"), "utf-8")
        await ui.wait(0.6)
        assert "◀ 12 ▶" in ui.text

    drive(edit, places.Lab("otto"))


def test_a_trial_of_your_own_bot_stays_off_its_record(home):
    async def scenario(ui):
        await ui.press(*TO_THE_LIMIT, "left", "p")
        bots = [seat.bot for seat in ui.app.game.session.header.seats]
        assert bots == [None, "granny-on-trial", "textbook", "textbook"]

    (home / "config.yaml").write_text("bots: {granny: {}}")
    drive(scenario, places.Lab("granny"))
