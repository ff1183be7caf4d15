import shutil

from screwball.replays.reader import read_replay
from screwball.tui.shell import places
from support.driver import drive, playing
from support.games import bot_game
from support.paths import FROZEN


def viewing(path):
    return places.Viewer(read_replay(path))


def step(ui):
    return ui.app.screen.cursor.step


@playing(viewing(FROZEN / "syn.yaml"))
async def test_stepping_by_move_round_mark_number_and_click(ui):
    await ui.press("right")
    at_first_move = ui.text
    assert "Its reason: 2 is at or below 8" in at_first_move
    for key, expected in (("down", 5), ("end", 8), ("up", 5), ("[", 4), ("home", 0), ("left", 0)):
        await ui.press(key)
        assert step(ui) == expected
    await ui.press("g", "9", "enter")
    assert "from 0 to 8" in ui.text
    await ui.press("backspace", "r", "2", "enter")
    assert step(ui) == 5
    await ui.pilot.click("Timeline", offset=(11, 0))
    await ui.settle()
    assert ui.text == at_first_move


@playing(viewing(FROZEN / "syn.yaml"), size=(200, 60))
async def test_the_timeline_follows_a_shrinking_window(ui):
    for size in ((80, 24), (40, 10), (80, 24)):
        await ui.resize(*size)
        await ui.press("right")
    assert ui.text.splitlines()[-3].endswith("─X ")


@playing(viewing(FROZEN / "ers.yaml"))
async def test_autoplay_keeps_the_recorded_rhythm_at_any_speed(ui):
    await ui.press("space")
    await ui.wait(1.0)
    assert step(ui) == 3
    await ui.press("space", "home", "+", "+", "+", "+", "space")
    await ui.wait(2.8 / 8)
    assert step(ui) == 6


@playing(viewing(FROZEN / "syn.yaml"))
async def test_one_seats_view_hides_the_other_cards_and_reasons(ui):
    await ui.press("right", "v")
    assert "5♦" in ui.text
    assert "K♠" in ui.text
    assert "2♣" not in ui.text
    assert "Its reason" not in ui.text
    await ui.press("v")
    assert "5♦" not in ui.text
    assert "2♣" in ui.text


def test_an_unfinished_games_hidden_cards_cost_its_place_in_the_records(home):
    async def scenario(ui):
        await ui.press("right", "v")
        assert "This game is unfinished" in ui.text
        await ui.press("escape")
        assert "2♣" not in ui.text
        assert read_replay(path).in_records
        await ui.press("v", "y")
        assert "2♣" in ui.text
        assert not read_replay(path).in_records

    text, path = (FROZEN / "syn.yaml").read_text(encoding="utf-8"), home / "left.yaml"
    path.write_text(text[: text.index("- {do: stand")])
    drive(scenario, viewing(path))


@playing(viewing(FROZEN / "syn.yaml"))
async def test_taking_over_any_seat(ui):
    await ui.press("t", "down", "enter")
    assert ui.page == "SynTable"
    assert "Keep the 2♣" in ui.text
    assert ui.app.game.session.header.origin.file == "syn.yaml"


def test_the_browser_filters_sorts_opens_and_deletes_and_lists_damage(home):
    async def scenario(ui):
        assert all(words in ui.text for words in ("Replays: 7", "damaged", "bad.yaml", "sample"))
        await ui.press("s", "s", "s")
        assert "by against" in ui.text
        assert "Shark won" in ui.text.splitlines()[3]
        await ui.press("/", *"doze", "enter", "enter")
        assert ui.page == "SynViewer"
        await ui.press("escape", "d", "n")
        assert path.exists()
        assert str(path) in ui.text
        await ui.press("d", "y")
        assert not path.exists()
        assert "Nothing matches" in ui.text

    path = bot_game("syn", "doze,otto").recorder.path
    shutil.copy(FROZEN / "syn.yaml", path.parent)
    (path.parent / "bad.yaml").write_text("format: 7")
    drive(scenario, places.Browser(), size=(160, 24))
