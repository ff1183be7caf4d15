"""A result speaks a player's words, and offers one next step."""

from screwball.tui.shell import places
from support.driver import playing, table


async def to_the_result(ui, key):
    while ui.page != "Result":
        await ui.press(key)
        await ui.wait(0.5)
    await ui.wait(4)


@playing(table("syn", "mabel", changes=["lives=1"], deal="9C 2D QS"), pace="instant")
async def test_a_loss_is_put_in_words_and_the_figures_are_a_key_away(ui):
    await to_the_result(ui, "k")
    assert "You went out in round 1 on the 2♦, kept since the deal." in ui.text
    assert "The slip: you kept the 2♦ in round 1." in ui.text
    assert "[l] Learn from your mistakes" in ui.text
    assert "[v]" not in ui.text
    assert "lives" not in ui.text
    await ui.press("f")
    assert "0% accurate" in ui.text
    await ui.press("v")
    assert ui.page == "SynViewer"


@playing(table("syn", "mabel", changes=["lives=1"], deal="5C QD 2S"), pace="instant")
async def test_a_faultless_game_offers_its_replay(ui):
    await to_the_result(ui, "k")
    assert "Mabel went out in round 1 on the 5♣" in ui.text
    assert "Every choice was right." in ui.text
    assert "[v] Watch the replay" in ui.text


@playing(pace="instant")
async def test_a_win_at_the_menus_game_offers_the_next_level(ui):
    ui.app.choices.bots["syn"] = ["statue"]
    ui.app.choices.house_rules["syn"] = ["lives=1"]
    ui.app.go(places.Setup("syn"))
    await ui.press("enter")
    while True:
        await to_the_result(ui, "k")
        if "You win" in ui.text:
            break
        assert "Move up" not in ui.text
        await ui.press("r")
    await ui.click_on("Move up to normal")
    assert ui.app.game.session.header.seats[0].level == "normal"


@playing(table("syn", "statue", changes=["lives=7"]), pace="instant")
async def test_a_first_game_says_once_what_a_rank_still_takes(ui):
    await to_the_result(ui, "k")
    assert "more close decision" in ui.text
    await ui.press("f")
    assert ui.text.count("No rank yet") == 1
