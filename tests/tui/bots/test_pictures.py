"""A bot's picture is chosen in the editor, and goes wherever the bot does."""

from screwball.ai.pixels import COLOR_NAMES
from screwball.common.files.folders import config_dir
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.commands import screwball
from support.driver import drive, playing, table

GREEN = COLOR_NAMES["green"]


async def choose(ui, row, option):
    await ui.click_on(row)
    await ui.click_on(option)


async def answer(ui, row, text):
    await ui.click_on(row)
    ui.app.screen.query_one("Input").value = text
    await ui.press("enter")


def colors_on_screen(ui):
    strips = ui.app.screen._compositor.render_strips()
    papers = (segment.style.bgcolor for strip in strips for segment in strip if segment.style)
    return {color.get_truecolor().hex for color in papers if color}


def test_a_borrowed_and_recolored_picture_travels_in_a_bot_file_and_a_replay(tmp_path):
    async def edit(ui):
        await choose(ui, "Picture", "Vera")
        assert GREEN not in colors_on_screen(ui)
        await choose(ui, "Hair or hat", "Green")
        assert GREEN in colors_on_screen(ui)

    async def see_it(ui):
        await ui.wait(1)
        assert GREEN in colors_on_screen(ui)

    config, file = config_dir() / "config.yaml", tmp_path / "granny.yaml"
    drive(edit, places.EditBot("otto"))
    file.write_text(screwball("bots", "otto", "--export").stdout, encoding="utf-8")
    config.unlink()
    screwball("bots", "--import", str(file), "--as", "granny")
    face = load_settings().bots["granny"].face
    assert (face.picture, face.colors) == ("vera", {"h": "green"})
    drive(see_it, table("syn", "granny", seed=1))
    config.unlink()
    (path,) = load_settings().replay_dir.glob("*.yaml")
    drive(see_it, places.Viewer(read_replay(path)))


@playing(places.EditBot("otto"), size=(80, 40))
async def test_a_new_text_face_shows_until_a_picture_is_chosen_again(ui):
    await choose(ui, "Hair or hat", "Green")
    await answer(ui, "Calm", "(@_@)")
    assert ui.text.count("(@_@)") == 2  # In its row, and as the calm portrait.
    assert not load_settings().bots["otto"].face.has_picture
    await choose(ui, "Picture", "Pip")
    assert ui.text.count("(@_@)") == 1
    await answer(ui, "Glad", "(^o^)")
    face = load_settings().bots["otto"].face
    assert (face.picture, face.calm, face.glad) == ("pip", "(@_@)", "(^o^)")


def test_a_color_can_be_put_back_as_it_was_drawn():
    async def edit(ui):
        await choose(ui, "Hair or hat", "Green")
        await choose(ui, "Hair or hat", "As drawn")

    drawn = load_settings().bots["otto"].face.painted()
    drive(edit, places.EditBot("otto"))
    assert load_settings().bots["otto"].face.painted() == drawn
