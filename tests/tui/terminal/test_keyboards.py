import pytest
from textual.events import Key

from screwball.engine.ers.events import Slap
from screwball.tui.terminal.keyboards import KeyNamer
from support.driver import playing, table
from support.games import events


@pytest.mark.parametrize(
    ("key", "character", "acts_as"),
    [
        ("K", "K", "k"),
        ("shift+k", None, "k"),
        ("N", "N", "N"),
        ("л", "л", "k"),
        ("Л", "Л", "k"),
        ("ж", "ж", "ж"),
        ("ы", "ы", "ы"),
        ("κ", "κ", "k"),
        ("ל", "ל", "k"),
        ("ن", "ن", "k"),
        ("ctrl+с", None, "ctrl+c"),
        ("ampersand", "&", "1"),
        ("à", "à", "0"),
        ("subtract", None, "-"),
        ("add", "+", "+"),
        ("space", " ", "space"),
        ("shift+tab", None, "tab"),
    ],
)
def test_a_key_acts_as_typed_if_that_is_bound_and_else_by_its_place(key, character, acts_as):
    assert KeyNamer().key_pressed(Key(key, character), bound={"N", "n", "k", "ы"}) == acts_as


@pytest.mark.parametrize(
    ("earlier", "typed", "acts_as"),
    [("k", ";", ";"), ("κ", ";", "q"), ("ל", "/", "q"), ("é", ";", ".")],
)
def test_a_us_key_moves_only_once_another_has_shown_the_layout(earlier, typed, acts_as):
    keyboard = KeyNamer()
    keyboard.key_pressed(Key(earlier, earlier))
    assert keyboard.key_pressed(Key("any", typed)) == acts_as


@playing(table("ers", people=("A", "B", "C", "D"), deal="2C 9H/3D 8H/5S 7H/KC 2H"))
async def test_four_people_can_share_an_azerty_keyboard(ui):
    for number, key in enumerate("z,&ç", 1):
        await ui.press(key)
        await ui.wait_for(lambda number=number: ui.game.flips == number)
    await ui.wait(0.2)
    await ui.press("é", "à", ";")
    await ui.wait(0.01)
    assert {slap.seat for slap in events(ui.game, Slap)} == {2, 3, 4}
