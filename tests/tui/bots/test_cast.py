"""Building, keeping and giving away a bot, by keys alone."""

import re
from pathlib import Path

from screwball.ai.talk.lines import Line
from screwball.common.files.folders import config_dir
from screwball.settings.config import PACKAGED, load_settings
from screwball.tui.shell import places
from support.driver import playing


async def answer(ui, text):
    ui.app.screen.query_one("Input").value = text
    await ui.press("enter")


@playing(places.Bots())
async def test_a_copy_can_be_changed_in_every_part_and_played(ui):
    await ui.press("down", "c")
    await answer(ui, " ")
    assert "type a name for it" in ui.text.lower()
    await answer(ui, "Granny")
    await ui.press("down", "down", "enter")
    await answer(ui, "Knits [/] a lot.")
    await ui.click_on("Calm")
    await answer(ui, "too long a face")
    assert "0 to 5 characters" in ui.text
    await answer(ui, "(-_-)")
    await ui.click_on("Its lines")
    await ui.press("enter")
    await answer(ui, "Well: {othr}.")
    assert "{othr} is not a fact" in ui.text
    await answer(ui, "Well: no.")
    await ui.press("w")
    await answer(ui, "rematch")
    granny = load_settings().bots["granny"]
    assert (granny.name, granny.about, granny.face.calm) == ("Granny", "Knits [/] a lot.", "(-_-)")
    assert granny.talk["greeting"][0] == Line("Well: no.", when="rematch")
    assert granny.ers == load_settings().bots["otto"].ers
    await ui.press("escape", "escape", "enter", "enter")
    assert ui.app.game.session.header.names == {1: "Granny", 2: "You"}


@playing(places.Bots())
async def test_a_bot_is_exported_imported_under_a_free_name_and_deleted(ui):
    await ui.press("x")
    await answer(ui, "m.yaml")
    assert "mabel" in Path("m.yaml").read_text("utf-8")
    await ui.press("end", "enter")
    await answer(ui, "m.yaml")
    await answer(ui, "Otto")
    assert "already a bot called otto" in ui.text
    await answer(ui, "May")
    assert load_settings().bots["may"].syn == load_settings().bots["mabel"].syn
    await ui.press("escape", "d", "y")
    assert "may" not in load_settings().bots


@playing(places.Bots())
async def test_hiding_a_packaged_bot_is_undone_by_resetting_it(ui):
    await ui.press("h")
    assert "mabel" not in load_settings().roster
    await ui.press("d", "y")
    assert "mabel" in load_settings().roster


def with_a_family():
    (config_dir() / "config.yaml").write_text("bots: {mum: {}, kid: {extends: mum}}")
    return places.Bots()


@playing(with_a_family)
async def test_a_bot_that_another_is_made_from_is_not_deleted(ui):
    await ui.click_on("mum")
    await ui.press("d", "y")
    assert any("while kid is made from it" in each.message for each in ui.app._notifications)
    assert "mum" in load_settings().bots


@playing(places.HouseRules("syn"))
async def test_house_rules_are_saved_as_a_game_but_never_over_a_packaged_one(ui):
    await ui.press("right", "s")
    await answer(ui, "Slapjack")
    assert "packaged game" in ui.text
    await answer(ui, "Gran's rules")
    ours = load_settings().game("grans-rules")
    assert (ours.title, ours.rules.lives, ours.about) == ("Gran's rules", 4, "Lives: 4.")
    await ui.press("right", "s")
    await answer(ui, "gran's RULES")
    await ui.press("y")
    assert load_settings().game("grans-rules").rules.lives == 5


@playing(places.Bots())
async def test_under_the_packaged_file_alone_a_bot_is_added_but_none_is_changed_unseen(ui):
    ui.app._config = PACKAGED
    await ui.press("c")
    await answer(ui, "Zed")
    assert "Start without --config" in ui.text
    assert "zed" in load_settings().bots
    await ui.press("h")
    assert "--config names the packaged file" in ui.text
    assert not load_settings().bots["mabel"].hidden


def with_a_preset():
    (config_dir() / "config.yaml").write_text("presets: {ours: {extends: syn, aliases: [o]}}")
    return places.HouseRules("syn")


@playing(with_a_preset)
async def test_a_game_that_is_saved_over_keeps_its_other_names(ui):
    await ui.press("right", "s")
    await answer(ui, "Ours")
    await ui.press("y")
    assert load_settings().game("o").rules.lives == 4


@playing(places.Bots())
async def test_an_export_takes_any_path_that_an_import_would(ui):
    await ui.press("x")
    await answer(ui, "'my bot.yml'")
    assert "mabel" in Path("my bot.yml").read_text("utf-8")


def with_a_slow_bot_that_remembers():
    mabel = "{ers: {memory: 100%, reaction_ms: 950}}"
    (config_dir() / "config.yaml").write_text(f"bots: {{mabel: {mabel}}}")
    return places.Bots()


@playing(with_a_slow_bot_that_remembers)
async def test_a_bots_page_says_what_it_really_does(ui):
    await ui.wait_for(lambda: "Slaps a double" in ui.text)
    measured = re.search(r"Slaps a double in (\d+) ms \(reaction_ms 950\)", ui.text)
    assert 330 < int(measured[1]) < 750
    assert "ms by memory" in ui.text
    assert re.search(r"as usual +4 +4 +4 +4", ui.text)
    assert re.search(r"nervous +\d+% of turns, \d+% of flips", ui.text)
    await ui.press("down")
    await ui.wait_for(lambda: "Slaps a double" in ui.text)
    assert re.search(r"as usual +8 +8 +8 ", ui.text)
