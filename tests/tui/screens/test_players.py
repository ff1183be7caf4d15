"""Each player has their own games and choices, in the app."""

from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import playing


def names():
    return [each.name for each in load_settings().household.players]


async def add_player(ui, name):
    await ui.press("p", "a", *name, "enter")
    assert (ui.page, ui.app.settings.player.name) == ("Menu", name)


@playing()
async def test_each_player_continues_only_their_own_game(ui):
    await add_player(ui, "Ann")
    await ui.press("d")
    await ui.wait(1)
    await ui.press("q")
    assert "Continue" in ui.text
    await add_player(ui, "Bo")
    assert "Continue" not in ui.text
    await ui.press("r", "c")
    assert "This game is Ann's" in ui.text
    await ui.press("y")
    assert (ui.page, ui.app.settings.player.name) == ("SynTable", "Ann")


@playing()
async def test_one_players_house_rules_are_not_anothers(ui):
    await add_player(ui, "Bo")
    ui.app.choices.house_rules["syn"] = ["lives=1"]
    await add_player(ui, "Ann")
    assert ui.app.choices.changes_to("syn") == ()
    await ui.press("p", "up", "enter")
    assert (ui.app.settings.player.name, ui.app.choices.changes_to("syn")) == ("Bo", ("lives=1",))


@playing(places.Setup("syn"))
async def test_a_name_given_in_set_up_is_the_nameless_players(ui):
    await ui.press("p", *"Dee", "enter")
    assert names() == ["Dee"]
    await ui.press("p", *"Cy", "enter")
    assert names() == ["Dee", "Cy"]
    assert (ui.page, "People       Cy" in ui.text) == ("Setup", True)


@playing()
async def test_players_are_renamed_merged_and_removed_on_their_page(ui):
    await add_player(ui, "Ann")
    await ui.press("p", "r", *"Annie", "enter", "escape")
    await add_player(ui, "Ann")
    assert names() == ["You", "Annie", "Ann"]
    await ui.press("p", "m", "down", "enter", "y")
    assert (names(), ui.app.settings.player.name) == (["You", "Annie"], "Annie")
    await ui.press("home", "d", "y")
    assert names() == ["Annie"]
