"""Each player has their own games and choices, in the app."""

import errno

from screwball.play.modes.tournaments.tournament import Tournament, enter_field
from screwball.settings.choices import load_choices
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive, playing, table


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


@playing(places.Tournaments(2))
async def test_the_tournament_pages_choices_go_with_a_change_of_player(ui):
    for name in ("Ann", "Bo"):
        await ui.press("end", "enter", *name, "enter")
    await ui.press("home", "down", "down", "right")
    saved = load_choices(load_settings().household).tournament
    assert (ui.app.settings.player.name, saved.format, saved.rounds) == ("Bo", "league", 3)


def test_the_app_says_once_that_the_list_cannot_be_saved(home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def scenario(ui):
        monkeypatch.setattr("screwball.settings.players_file.write_household", full)
        (home / "config.yaml").write_text("player: Ann")
        ui.app.reload_settings(), ui.app.reload_settings()
        await ui.wait(0.1)
        (told,) = ui.app._notifications
        assert "the list of players cannot be saved" in told.message

    drive(scenario, places.Menu())


def test_a_table_says_once_that_its_new_players_cannot_be_listed(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def scenario(ui):
        await ui.wait(0.1)
        (told,) = ui.app._notifications
        assert "the list of players cannot be saved: No space left" in told.message

    monkeypatch.setattr("screwball.settings.players_file.write_household", full)
    drive(scenario, table("syn", "otto", people=("Ann", "Bo")))


def test_someone_elses_tournament_is_opened_only_after_a_question():
    settings = load_settings()
    field = enter_field(settings, ["Ann"], [], None, 4)
    Tournament.create(settings.game("syn"), field, 1, settings).close()

    async def scenario(ui):
        await ui.click_on("knockout of 4")
        assert "Its games count for Ann." in ui.text
        await ui.press("y")
        assert ui.page == "Bracket"

    drive(scenario, places.Tournaments())
