from screwball.replays.reader import parse_replay, read_replay
from screwball.tui.shell import places
from support.driver import drive
from support.pages import unfinished_replay, unpacked


async def export_to(ui, name):
    await ui.press("x")
    ui.app.screen.query_one("Input").value = name
    await ui.press("enter")


def test_x_replaces_no_file_and_warns_before_it_shows_hidden_cards(home):
    async def scenario(ui):
        await export_to(ui, "taken.html")
        assert "already a file" in ui.text
        await ui.press("escape")
        await export_to(ui, "page.html")
        assert "This game is unfinished" in ui.text
        await ui.press("escape")
        assert read_replay(path).in_records
        assert not page.exists()
        await export_to(ui, "page.html")
        await ui.press("y")

    path = unfinished_replay(home)
    page = home / "cwd" / "page.html"
    taken = home / "cwd" / "taken.html"
    taken.write_text("mine")
    drive(scenario, places.Viewer(read_replay(path)))
    assert taken.read_text() == "mine"
    assert not read_replay(path).in_records
    assert parse_replay(unpacked(page, "yaml")).events == read_replay(path).events


def test_x_takes_a_path_in_quotes_as_a_terminal_drops_it(home):
    async def scenario(ui):
        await export_to(ui, "'my game.html' ")
        await ui.press("y")

    path = unfinished_replay(home)
    drive(scenario, places.Viewer(read_replay(path)))
    assert (
        parse_replay(unpacked(home / "cwd" / "my game.html", "yaml")).events
        == read_replay(path).events
    )


def test_x_does_not_unseal_a_game_that_friends_are_still_in(home):
    async def scenario(ui):
        await ui.press("x")
        assert ui.page == "SynViewer"

    drive(scenario, places.Viewer(read_replay(unfinished_replay(home, "guests: [1]\n"))))
