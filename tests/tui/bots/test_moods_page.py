from screwball.ai.moods import Mood
from screwball.settings.config import load_settings, user_file
from screwball.tui.shell import places
from support.driver import playing
from support.games import DEFAULTS


def moods():
    return load_settings().bots["shark"].moods


async def answer(ui, text):
    ui.app.screen.query_one("Input").value = text
    await ui.press("enter")


@playing(places.EditBot("shark"))
async def test_a_ready_made_mood_is_added_by_name_changed_and_removed(ui):
    await ui.click_on("Its moods")
    await ui.click_on("Another mood")
    await ui.click_on("nervous")
    assert moods() == (DEFAULTS.moods["nervous"],)
    assert "when" not in user_file().read_text().partition("\nbots:")[2]
    await ui.click_on("Sets")
    await answer(ui, "")
    assert moods()[0].set == {}
    await ui.press("d", "y")
    assert moods() == ()


@playing(places.BotMoods("shark"))
async def test_a_mood_is_written_and_put_first_and_a_faulty_one_keeps_its_text(ui):
    await ui.press("enter", "enter")
    await ui.click_on("Another mood")
    await ui.click_on("One of your own")
    await answer(ui, "Hungry")
    await answer(ui, "lives > 9")
    assert "lives is never over 9" in ui.prose
    await answer(ui, "trailing")
    await ui.press("end", "up", "up", "enter")
    await answer(ui, "reaction_ms: -50, miss_rate: 5%")
    await ui.press("u")
    assert moods()[0] == Mood("hungry", "trailing", add={"reaction_ms": -50, "miss_rate": 0.05})
    assert len(moods()) == 2
