"""A key or a click meant for one screen never acts on the next, nor is it ignored in silence."""

import pytest

from screwball.common.errors import InvalidInput
from screwball.play.modes.ladder import rungs
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive, playing, table

THREE = table("syn", people=("Ann", "Bo", "Cy"), deal="2C 9D 5S 7H", seed=1)
TEA_WITH_MABEL = next(rung for rung in rungs() if rung.key == "mabel-swaps")


async def reach_the_showdown(ui):
    for _ in range(3):
        await ui.wait(2)
        await ui.press("o", "k")
    await ui.wait(2)
    assert "Next round" in ui.text


@pytest.mark.parametrize("by_itself", [False, True])
def test_no_key_or_click_meant_for_a_showdown_shows_the_next_card(by_itself):
    async def scenario(ui):
        await reach_the_showdown(ui)
        spot = ui.spot("Next round")
        if by_itself:
            await ui.wait_for(lambda: not ui.game.reveal)
        for _ in range(4):
            await ui.press("enter")
            await ui.wait(0.4)
            await ui.click(*spot)
        assert "Pass the keyboard to Cy" in ui.text
        await ui.wait(1)
        await ui.click_on("I am Cy: show my card")
        assert f"Keep the {ui.game.view(3).holding}" in ui.text

    drive(scenario, THREE)


@playing(THREE)
async def test_a_key_that_does_nothing_says_what_to_press(ui):
    await ui.wait(2)
    await ui.press("enter")
    assert "When only Bo is looking, press o to show the card." in ui.text
    await ui.press("o")
    assert "When only" not in ui.text
    await ui.press("enter")
    assert "Press s or k to make your move." in ui.text
    await ui.press("s")
    assert "You now hold the 9♦" in ui.text
    await ui.press("s")
    assert "9♦" in ui.text
    assert "Press Enter to hide your card." in ui.text
    await ui.press("enter", "enter")
    assert "Your card is hidden already." in ui.text
    for _ in range(3):
        await ui.wait(0.5)
        await ui.press("enter")
    assert "When only Cy is looking, press o" in ui.text


@playing(table("syn", "statue,statue", deal="2C 9D 5S 7H", seed=1))
async def test_a_move_out_of_turn_says_so_until_the_turn_comes(ui):
    await ui.press("k")
    assert "It is not your turn." in ui.text
    await ui.wait_for(lambda: ui.game.turn == 1)
    assert "not your turn" not in ui.text


def test_a_click_that_is_just_too_late_for_next_round_keeps_no_card(home):
    async def scenario(ui):
        await ui.wait_for(lambda: ui.game.turn == 1)
        await ui.press("k")
        await ui.wait_for(lambda: ui.game.round == 2)
        await ui.wait(0.2)
        await ui.click_on("[k]")
        assert ui.game.history == ()
        assert "A new round has just begun." in ui.text
        await ui.wait(0.6)
        await ui.click_on("[k]")
        assert ui.game.history == ("stand",)

    (home / "config.yaml").write_text("look: {reduced_motion: true}")
    drive(scenario, table("syn", "statue", deal="QS 8D", seed=1))


@pytest.mark.parametrize(
    ("keys", "show"),
    [("keep: O", "i"), ("swap: o, pause: i, flip: u", "f2"), ("show: space", "space")],
)
def test_the_key_that_shows_a_card_gives_way_to_those_in_the_config(home, keys, show):
    async def scenario(ui):
        await ui.wait(2)
        assert f"[{show}] i am bo" in ui.text.lower()
        await ui.press(show)
        assert "Keep the 2♣" in ui.text

    (home / "config.yaml").write_text(f"keys: {{{keys}}}")
    drive(scenario, THREE)


def test_showing_a_card_cannot_be_given_the_key_that_skips(home):
    (home / "config.yaml").write_text("keys: {show: enter}")
    with pytest.raises(InvalidInput, match="both show and skip"):
        load_settings()


@playing(places.NewGame(TEA_WITH_MABEL.plan))
async def test_the_first_hint_of_a_ladder_match_asks_first(ui):
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.wait(2)
    await ui.press("h", "h", "enter")
    assert "will not pass on the ladder" in ui.text
    await ui.press("escape")
    assert "hint" not in ui.app.game.session.replay.marks
    await ui.press("h", "y")
    assert "Chance of losing" in ui.text
    assert "hint" in ui.app.game.session.replay.marks
    await ui.press("k")
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.wait(2)
    await ui.press("h")
    assert "Chance of losing" in ui.text
