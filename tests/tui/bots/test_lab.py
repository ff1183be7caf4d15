"""The bot lab, and playing yourself."""

import asyncio
import re
import shutil
import threading
from pathlib import Path

import pytest
import yaml

from screwball.ai.arena import runner
from screwball.ai.games import BOTS
from screwball.play.modes.lab import runs, target
from screwball.settings import config
from screwball.settings.choices import Choices
from screwball.settings.config import load_settings, user_file
from screwball.tui.bots import lab
from screwball.tui.shell import places
from support.driver import drive, playing
from support.scenes import seasoned

TO_THE_LIMIT = ["down"] * 9
TO_TEXTBOOK = ("left", "left")


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=200))
    monkeypatch.setitem(BOTS, "ers", BOTS["ers"]._replace(lab_games=10))
    monkeypatch.setitem(target.USUAL_GAMES, "syn", 200)
    monkeypatch.setitem(target.USUAL_GAMES, "ers", 40)
    for module in (lab, runner):
        monkeypatch.setattr(module, "every_core", lambda: 1)


def granny(limit, more=""):
    return f"bots:\n  granny:\n    syn: {{swap_at_or_below: {limit}}}\n{more}"


def with_granny(more=""):
    def opening():
        user_file().parent.mkdir(exist_ok=True)
        user_file().write_text(granny(2, more))
        return places.Lab("granny")

    return opening


def wins(ui):
    """The figures in the row of wins: before, and then after."""
    row = next(line for line in ui.text.splitlines() if re.search("│ (Wins|Beats you) ", line))
    return re.findall(r"[\d.]+%", row)


def save_in_place(text):
    user_file().write_text(text)


def save_by_rename(text):
    draft = user_file().with_suffix(".tmp")
    draft.write_text(text)
    draft.replace(user_file())


@playing(places.Lab())
async def test_a_change_is_compared_plotted_copied_and_played(ui):
    await ui.press(*TO_THE_LIMIT, *["left"] * 6)
    await ui.wait(0.3)
    assert "Worse" in ui.text
    assert "% won by swap limit" in ui.text
    assert "Swap limit 4 → 0" in ui.text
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


def test_the_count_goes_up_while_the_games_are_played(monkeypatch):
    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=300, batch=4))
    has_played, may_go_on = threading.Semaphore(0), threading.Semaphore(0)

    def pause_after_each_batch(done):
        if done:
            has_played.release()
            assert may_go_on.acquire(timeout=30)

    async def watch(ui):
        with monkeypatch.context() as patch:
            patch.setattr(runs, "report_progress", pause_after_each_batch)
            for games in (4, 8, 12):
                ui.clock.ring_next(by=ui.clock.time + 1)
                ui.clock.ring_next(by=ui.clock.time + 1)
                assert await asyncio.to_thread(has_played.acquire, timeout=30)
                ui.clock.ring_next(by=ui.clock.time + 1)
                await ui.draw()
                assert f" {games} games so far" in ui.text
                may_go_on.release()
        may_go_on.release()
        await ui.settle()
        assert " 300 games, " in ui.text
        assert "% won by swap limit" in ui.text

    drive(watch, places.Lab())


@pytest.mark.parametrize("save", [save_in_place, save_by_rename])
def test_a_save_in_an_editor_is_compared_with_the_bot_as_the_lab_found_it(save):
    async def edit(ui):
        await ui.wait(0.3)
        (before,) = wins(ui)
        for limit in (10, 6):
            save(granny(limit))
            await ui.wait(0.4)
            assert f"Swap limit 2 → {limit}" in ui.text
        assert wins(ui) == [before, "25.0%"]  # At 6, she is a copy of her opponents.
        save(granny(2, "# As she was."))
        await ui.wait(0.4)
        assert wins(ui) == [before]

    drive(edit, with_granny())


@playing(places.Lab("otto"))
async def test_a_file_that_did_not_exist_is_followed(ui):
    assert not user_file().exists()
    user_file().parent.mkdir(exist_ok=True)
    save_by_rename("bots: {otto: {syn: {swap_at_or_below: 5}}}")
    await ui.wait(0.4)
    assert "Swap limit 8 → 5" in ui.text
    assert len(wins(ui)) == 2


@playing(with_granny())
async def test_a_broken_or_emptied_file_loses_nothing(ui):
    await ui.press(*TO_THE_LIMIT, "right")
    await ui.wait(0.3)
    figures = wins(ui)
    for text, notice in (
        (granny(99), "config.yaml, line 3: "),
        ("", "granny has left config.yaml"),
        (granny(2), ""),
    ):
        save_in_place(text)
        await ui.wait(0.25)  # Too soon for any games to be played again.
        assert notice in ui.text
        assert "◀ 3 ▶ *" in ui.text
        assert wins(ui) == figures
    assert "config.yaml" not in ui.text


@playing(with_granny())
async def test_a_save_overrules_only_the_dials_whose_settings_it_changes(ui):
    await ui.press(*TO_THE_LIMIT, "right", "down", "right")
    save_in_place(granny(9))
    await ui.wait(0.4)
    assert "Swap limit 2 → 9. Later in the round 0 → 0.5" in ui.text
    assert ui.text.count("*") == 1


@pytest.mark.parametrize(("bot", "keys"), [("granny", ["y"]), ("mabel", [])])
def test_saving_from_the_lab_keeps_the_before(bot, keys):
    async def save(ui):
        await ui.press(*TO_THE_LIMIT, "right")
        await ui.wait(0.3)
        before, after = wins(ui)
        await ui.press("s", "enter", *keys)
        await ui.wait(0.4)
        assert "*" not in ui.text
        assert wins(ui) == [before, after]

    with_granny()()
    drive(save, places.Lab(bot))


JUMPY = "    moods: [{name: jumpy, when: dealing, add: {swap_at_or_below: 3}}]\n"


@playing(with_granny(JUMPY))
async def test_a_moods_number_is_turned_played_and_saved(ui):
    await ui.press("end", "right")
    await ui.wait(0.3)
    assert "When it is jumpy" in ui.text
    assert "Swap limit when jumpy +3 → +4" in ui.text
    assert re.search(r"Is jumpy +[\d.]+% +[\d.]+%", ui.text)
    await ui.press("s", "enter", "y")
    assert load_settings().bots["granny"].moods[0].add == {"swap_at_or_below": 4}
    await ui.press("right", "p")
    (mood,) = ui.app.game.session.lineup.entrants[2].personality.moods
    assert mood.add == {"swap_at_or_below": 5}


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


@playing(lambda: seasoned(places.Lab("mabel", "ers")))
async def test_one_action_makes_a_bot_beat_you_as_often_as_you_ask(ui):
    await ui.press("t")
    assert "How often should Mabel beat you?" in ui.text
    assert "55%" in ui.text
    await ui.press("enter")
    await ui.wait(0.3)
    assert "Beats you" in ui.text
    assert "Mabel now wins" in ui.text
    assert "Reaction, ms" in ui.text.splitlines()[0]


@playing(places.Lab("otto"))
async def test_a_target_out_of_reach_gives_the_nearest_and_why(ui):
    await ui.press("t")
    assert "It cannot be set against you yet" in ui.text
    await ui.press("enter")
    assert "The nearest to 55% is" in ui.text
    assert "luck of the cards" in ui.prose


@playing(with_granny(JUMPY))
async def test_it_shows_limits_by_seat_and_mood_and_warns_of_an_idle_setting(ui):
    await ui.press(*TO_THE_LIMIT, "right")
    await ui.wait(0.3)
    assert re.search(r"as usual +2→3 +2→3 +2→3 +- ", ui.text)
    assert re.search(r"jumpy +- +- +- +5→6 ", ui.text)
    save_in_place("bots:\n  granny:\n    syn: {strategy: coin, grudge_shift: 2}\n")
    await ui.wait(0.25)
    assert "line 3: bots.granny.syn.grudge_shift has no effect" in ui.prose
    await ui.press("v")
    assert "What has changed" in ui.text
