"""The first start, the menu, and who is playing."""

import pytest

from screwball.replays.career.library import library_of
from screwball.settings.choices import load_choices
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive, playing
from support.scenes import seasoned


def games_of_the_player():
    settings = load_settings()
    return len(library_of(settings).parts_of(settings.player))


@pytest.mark.parametrize(("typed", "name"), [("", "You"), ("Sam", "Sam"), ("[/]", "[/]")])
def test_enter_twice_deals_the_guided_game(typed, name):
    async def scenario(ui):
        await ui.press(*typed, "enter", "enter")
        header = ui.app.game.session.header
        assert header.guided
        assert list(header.names.values()) == ["Mabel", name, "Dash"]
        await ui.press("q")
        assert ui.page == "Menu"

    drive(scenario, places.Welcome())
    assert load_settings().player.name == name
    assert load_choices().welcomed


@playing(lambda: seasoned(places.Welcome()))
async def test_someone_who_has_played_keeps_their_games_and_gets_no_lesson(ui):
    before = games_of_the_player()
    await ui.press(*"Sam", "enter")
    assert ui.page == "Menu"
    assert games_of_the_player() == before > 0


def test_someone_who_is_named_in_the_config_is_not_asked(home):
    async def scenario(ui):
        assert "Come and sit down, Ann." in ui.text

    (home / "config.yaml").write_text("player: Ann")
    drive(scenario, places.Welcome())


@playing()
async def test_a_first_real_game_is_easy_against_characters_and_someone_else_deals(ui):
    await ui.press("enter")
    assert not any(name in ui.text for name in ("Statue", "Coin", "Textbook"))
    await ui.press("enter")
    seats = ui.app.game.session.header.seats
    assert [(seat.bot, seat.level) for seat in seats] == [
        ("mabel", "easy"),
        ("otto", "easy"),
        (None, None),
        ("dash", "easy"),
    ]


@playing()
async def test_a_variant_is_chosen_inside_its_game_and_remembered_there(ui):
    assert "Slapjack" not in ui.text
    await ui.press("down", "enter", "left", "left")
    await ui.press("escape", "up", "enter", "escape", "down", "enter", "enter")
    assert ui.app.game.session.header.game == "slapjack"


@playing()
async def test_the_selection_stays_put_when_continue_appears_and_there_are_nine_entries(ui):
    await ui.press("enter", "enter", "q")
    form = ui.app.screen.form
    assert (form.option_count, form.row.text) == (9, "Screw Your Neighbor")
    await ui.press("up", "enter")
    assert ui.page == "SynTable"


@playing(seasoned)
async def test_people_who_share_a_computer_keep_their_own_games(ui):
    played = games_of_the_player()
    await ui.press("p", "end", "enter", *"Bo", "enter")
    assert (ui.app.settings.player.name, games_of_the_player()) == ("Bo", 0)
    await ui.press("p", "home", "enter", "l", "enter", *"bo", "enter")
    assert "Bo already plays here" in ui.text
    await ui.press("backspace", "backspace", *"Sam", "enter")
    assert (ui.app.settings.player.name, games_of_the_player()) == ("Sam", played)
    await ui.press("down", "enter")
    assert "no name" not in ui.text
    await ui.press("end", "up", "enter")
    assert (ui.app.settings.player.name, games_of_the_player()) == ("Bo", 0)


@playing()
async def test_the_challenges_share_one_place(ui):
    await ui.click_on("Challenges")
    await ui.wait(1)
    await ui.click_on("Trainer")
    assert ui.page == "Trainer"


@playing(places.Settings())
async def test_the_settings_show_a_new_name_at_once(ui):
    await ui.press("enter", *"Kim", "enter")
    assert "Your name        Kim" in ui.text
    await ui.press("down", "enter", "end", "enter", *"Bo", "enter")
    assert "Your name        Bo" in ui.text


@playing(seasoned)
async def test_someone_new_sees_their_own_empty_records_first(ui):
    await ui.press("p", "end", "enter", *"Bo", "enter", "s")
    await ui.wait_for(lambda: "Records: " in ui.text)
    assert "Records: Bo" in ui.text
    await ui.press("right")
    assert "Records: You" in ui.text


@playing()
async def test_the_menus_keys_stay_on_one_line_with_a_game_to_continue(ui):
    await ui.press("enter", "enter", "q")
    footer = ui.text.splitlines()[-1]
    assert "c continue Screw Your Neighbor" in footer
    assert "q quit" in footer


@playing(places.Welcome())
async def test_a_name_that_stands_for_nobody_is_refused_with_the_reason(ui):
    await ui.press(*"Host", "enter")
    assert "Host is what someone with no name is called." in ui.text
    assert ui.app.settings.player.name == "You"
