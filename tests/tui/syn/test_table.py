from pathlib import Path

import pytest

from screwball.engine.syn.events import Keep, Swap
from screwball.replays.reader import read_replay
from screwball.tui.shell import places
from support.driver import drive, playing, table

STACKED = {"deal": "2C 7H 9D 5S", "seed": 1}


def my_turn(ui):
    return lambda: ui.game.turn in ui.app.game.session.header.people or ui.page == "Result"


@playing()
async def test_enter_twice_deals_and_keys_play_to_the_end_then_rematch_replay_and_menu(ui):
    await ui.press("enter", "enter")
    assert ui.page == "SynTable"
    await ui.press("+", "+")
    while ui.page != "Result":
        await ui.wait_for(my_turn(ui))
        await ui.press("K")
    first = ui.app.game.session.recorder.path
    assert read_replay(first).result
    await ui.press("r", "enter", "m")
    assert ui.page == "Result"
    await ui.wait(1)
    await ui.press("v", "right", "right", "left")
    assert ui.page == "SynViewer"
    assert "move 1/" in ui.text
    await ui.press("escape", "r")
    assert ui.page == "SynTable"
    assert ui.game.result is None
    assert ui.app.game.session.recorder.path != first
    await ui.press("q")
    assert "c continue Screw Your Neighbor" in ui.text


@playing(table("syn", "textbook,textbook", **STACKED))
async def test_the_table_tells_what_you_know_and_nothing_more(ui):
    assert "[s]" not in ui.text
    while ui.game.turn != 1 or "[s]" not in ui.text:
        await ui.wait(0.25)
        assert "7♥" not in ui.text
    await ui.pilot.hover(offset=(12, 4))
    await ui.pilot.click(offset=(12, 4))
    assert "has your 9♦" in ui.text
    assert "7♥" not in ui.text
    await ui.press("space", "enter", "f")
    assert ui.game.turn == 1
    await ui.press("h")
    assert "(best), keep >99%" in ui.text
    assert ui.app.game.session.replay.marks == {"hint"}
    await ui.click_on("Keep the 2♣")
    await ui.wait_for(lambda: ui.game.reveal)
    assert "so far" in ui.text
    assert "lost a life" not in ui.text
    await ui.wait(2.9)
    assert "You lost a life on the 2♣, which came from Textbook by way of Textbook 2." in ui.text


@playing(table("syn", "textbook,textbook", **STACKED))
async def test_any_wait_can_be_skipped(ui):
    for _ in range(8):
        await ui.press("enter")
        await ui.wait(0.002)
    assert ui.game.turn == 1
    assert ui.clock.time < 0.02


@playing(table("syn", people=("Ann", "Bo"), deal="2C 9D 5S"))
async def test_passing_the_keyboard_keeps_each_card_secret(ui):
    await ui.wait(1)
    await ui.press("s", "k")
    assert "Pass the keyboard to Bo" in ui.text
    assert "2♣" not in ui.text
    assert ui.game.history == ()
    await ui.press("o")
    assert "2♣" in ui.text
    assert "9♦" not in ui.text
    await ui.press("k")
    await ui.wait(1)
    assert "Pass the keyboard to Ann" in ui.text
    assert "2♣" not in ui.text
    assert "9♦" not in ui.text
    await ui.press("o", "l")
    assert "2♣" not in ui.text


@playing(table("syn", "statue,statue,statue", changes=["lives=1"], deal="9C 8C 7C 2D 3S", seed=1))
async def test_a_player_who_is_out_can_skip_to_the_result_and_open_the_first_mistake(ui):
    await ui.wait_for(my_turn(ui))
    await ui.press("e", "k")
    await ui.wait(4)
    assert "You are out" in ui.text
    await ui.press("e")
    await ui.wait(1)
    assert "The slip: you kept the 2♦" in ui.text
    await ui.press("n")
    assert "You kept the 2♦" in ui.text
    assert "blunder" in ui.text


@playing(table("syn", "textbook,textbook", **STACKED))
async def test_help_and_a_small_window_both_pause(ui):
    await ui.wait(0.1)
    await ui.press("?")
    await ui.wait(60)
    assert "Everyone has 3 lives" in ui.text
    await ui.press("escape")
    await ui.resize(60, 20)
    await ui.settle()
    await ui.wait(60)
    assert "needs 80x24" in ui.text
    assert ui.game.history == ()
    await ui.resize(80, 24)
    await ui.settle()
    await ui.wait_for(my_turn(ui))


def test_editing_config_changes_the_next_game_and_a_broken_edit_keeps_the_last_good(home):
    async def scenario(ui):
        for config, move in (
            ("bots: {otto: {syn: {swap_at_or_below: 13, fallibility: 0}}}", Swap),
            ("bots: [", Swap),
            ("bots: {otto: {extends: statue, syn: {swap_at_or_below: 0, fallibility: 0}}}", Keep),
        ):
            (home / "config.yaml").write_text(config)
            await ui.press("enter", "enter")
            await ui.wait_for(lambda: ui.game.history)
            assert isinstance(ui.game.log[1], move)
            await ui.press("q")
            assert (
                bool(ui.app.config_problem) == ("config.yaml:1" in ui.text) == (config == "bots: [")
            )

    drive(scenario, size=(len(str(home)) + 100, 24))  # So that the path is never wrapped.


def test_a_folder_that_cannot_be_written_warns_once_and_the_game_can_be_saved_elsewhere(home):
    async def scenario(ui):
        await ui.wait_for(my_turn(ui))
        assert ui.text.count("not being saved") == 1
        await ui.press("w", *"'here' ", "enter")  # As when a folder is dropped on a terminal.
        await ui.press("k")
        assert read_replay(next(Path("here").iterdir())).events == ui.game.log

    (home / "replays").write_text("a file is in the way")
    drive(scenario, table("syn", "textbook,textbook", **STACKED))


@pytest.mark.parametrize(("key", "loser"), [("s", 3), ("k", 2)])
def test_the_guided_round_waits_at_each_idea_whatever_the_learner_does(key, loser):
    async def scenario(ui):
        await ui.wait(60)
        assert "Ace is low" in ui.text
        await ui.press(key)
        first = "without seeing their card" if key == "s" else "Now Dash may swap or keep."
        for words in (first, "Kings block", "may cut", "the lowest loses a life"):
            await ui.wait(60)
            assert words in ui.prose
            await ui.press("enter")
        assert ui.game.reveal.losers == (loser,)
        assert not ui.app.game.session.replay.in_records

    drive(scenario, places.Guide("syn"), pace="instant")


def test_each_phase_of_a_shared_keyboard_takes_only_its_own_keys(home):
    async def scenario(ui):
        async def is_held_by(button, key="enter"):
            before = list(ui.game.log)
            await ui.press("s", "k", "h", "e")
            await ui.wait(30)
            assert button in ui.text
            assert ui.game.log == before
            await ui.press(key)

        await ui.wait(1)
        await is_held_by("I am Bo: show my card", "o")
        await ui.press("s")
        assert "You now hold the 9♦" in ui.text
        await is_held_by("Hide my card")
        await is_held_by("I am Ann: show my card", "o")
        await ui.press("k")
        await ui.wait(10)
        await is_held_by("Go on")
        await ui.wait(0.01)
        assert "Round 2" in ui.text

    (home / "config.yaml").write_text("look: {showdown_waits: true}")
    drive(scenario, table("syn", people=("Ann", "Bo"), deal="2C 9D 5S"))
