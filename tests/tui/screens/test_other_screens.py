import pytest

from screwball.engine.player import Person
from screwball.play.modes.training.drill_log import earlier_drills
from screwball.tui.shell import places
from support.driver import drive, playing, table
from support.scenes import SCENES


def test_the_menu_remembers_the_game_the_opponents_the_level_and_the_house_rules():
    async def choose(ui):
        await ui.press("down", "enter", "down", "right", "right", "right")
        await ui.click_on("Shark")
        await ui.press("r")
        await ui.click_on("marriage")
        await ui.click_on("marriage")
        await ui.press("enter", "enter")

    async def again(ui):
        await ui.press("enter", "enter")
        header = ui.app.game.session.header
        assert [(seat.bot, seat.level) for seat in header.seats[1:]] == [
            (bot, "hard") for bot in ("mabel", "otto", "shark")
        ]
        assert header.rules.time_limit == 300
        assert "marriage" in ui.text

    drive(choose)
    drive(again)


@playing()
async def test_a_table_of_one_or_a_bad_name_is_refused_in_place(ui):
    await ui.press("enter", "p", *"A,A", "enter")
    assert "two people are called" in ui.text
    await ui.press("escape")
    for name in ("Mabel", "Otto", "Dash"):
        await ui.click_on(f"[x] {name}")
    await ui.press("enter")
    assert ui.page == "Setup"
    assert "2 to 12 seats, not 1" in ui.text


def test_names_are_plain_text_on_every_screen():
    async def scenario(ui):
        assert all(name in ui.text for name in names[:3])
        while ui.page != "Result":
            await ui.press("enter", "o", "k")
            await ui.wait(1)
        await ui.wait(1)
        await ui.press("f")
        assert "[@click=app.quit]x: " in ui.text
        for keys in ("v", "r", "q", "t", "q", "q", "m", "r", "q", "s", "4"):
            await ui.press(keys)
        assert ui.page == "Records"
        assert "[/]" in ui.text

    names = ("[/]", "[@click=app.quit]x", "李雷", "w" * 40)
    drive(scenario, table("syn", "otto", names, ["lives=1"], seed=2))


def test_ascii_and_no_color_reach_everything(monkeypatch):
    async def scenario(ui):
        for keys in (
            (),
            ("enter",),
            ("r",),
            ("q", "enter"),
            ("?",),
            ("q", "q", "r", "end", "enter"),
            ("r",),
        ):
            await ui.press(*keys)
            await ui.wait(2)
            segments = [
                segment for row in ui.app.screen._compositor.render_strips() for segment in row
            ]
            assert ui.text.isascii()
            assert all(
                not s.style or not s.style.color or s.style.color.is_default for s in segments
            )
        assert ui.page == "Review"

    monkeypatch.setenv("NO_COLOR", "1")
    drive(scenario, ascii_only=True)


@pytest.mark.parametrize(
    "name",
    ["menu", "syn-six", "ers-countdown", "ers-race", "viewer-ers", "browser", "review", "result"],
)
def test_a_screen_survives_any_window_and_comes_back(name):
    async def scenario(ui):
        await scene.reach(ui)
        for size in ((40, 10), (8, 3), (1, 1), (79, 24)):
            await ui.resize(*size)
            await ui.settle()
        assert "needs 80x24" in ui.text
        await ui.resize(80, 24)
        await ui.settle()
        assert "needs 80x24" not in ui.text

    scene = SCENES[name]
    drive(scenario, scene.opening)


def test_looks_are_remembered_until_config_changes_them(home):
    async def choose(ui):
        await ui.press("l", "down", "down", "right", "down", "space")

    async def nothing(ui):
        pass

    drive(choose)
    assert drive(nothing).look.theme == "midnight"
    assert drive(nothing).look.four_color
    (home / "config.yaml").write_text("look: {theme: paper}")
    assert drive(nothing).look.theme == "paper"


@playing(places.SlapDrill(["double"], 1))
async def test_the_slap_drill_times_slaps_and_ends_on_a_summary(ui):
    seat = ui.app.screen._connection
    await ui.wait_for(lambda: seat.latest.view.pile and seat.latest.view.flip.pattern)
    await ui.wait(0.432)
    await ui.press("space")
    await ui.wait(0.001)
    assert "432 ms" in ui.text
    await ui.wait_for(lambda: ui.page == "DrillSummary")
    (result,) = earlier_drills("slaps", Person("You"))
    assert result.reactions == {"double": (432,)}
    assert result.missed["double"] > 5
    assert 60 < ui.clock.time < 72


@playing(places.SwapDrill(seed=1))
async def test_the_swap_drill_grades_ten_hands(ui):
    right = 0
    for _ in range(10):
        await ui.press("s")
        right += "good move" in ui.text
        await ui.press("enter")
    (result,) = earlier_drills("decisions", Person("You"))
    assert ui.page == "DrillSummary"
    assert result.right == right
    assert result.wrong == 10 - right
    assert 0 < right < 10


async def keep_to_the_end(ui):
    while ui.page != "Result":
        await ui.wait_for(
            lambda: ui.game.turn in ui.app.game.session.header.people or ui.page == "Result"
        )
        await ui.press("k")
    await ui.wait(1)


@playing(places.Tournaments(), pace="instant")
async def test_a_tournament_from_the_menu_to_its_champion(ui):
    await ui.press("enter")
    while "won by" not in ui.text:
        await ui.press("enter")
        await keep_to_the_end(ui)
        await ui.press("enter")
    assert "wins the knockout" in ui.text or "win the knockout" in ui.text
    await ui.press("enter")
    assert ui.page == "SynViewer"


@playing(pace="instant")
async def test_the_daily_deal_is_played_once_and_its_line_copied(ui):
    await ui.press("d")
    await keep_to_the_end(ui)
    await ui.press("m", "d", "c")
    assert ui.page == "Result"
    assert ui.app.clipboard.startswith("Screwball 20")
    assert "Rematch" not in ui.text


@playing(table("syn", "shark,shark", changes=["ties=safe", "kings_shown=at_deal"]))
async def test_shark_plays_by_the_solution_under_house_rules(ui):
    await ui.wait_for(lambda: ui.game.turn == 1)
    assert "loses" in ui.game.log[1].why
    assert ui.page == "SynTable"


@playing(places.Records())
async def test_records_with_no_games_say_how_to_get_some(ui):
    assert "No games yet" in ui.text


@playing(places.HouseRules("ers"))
async def test_every_value_of_every_rule_fits_the_smallest_window(ui):
    await ui.press("tab")
    for _ in range(18):
        await ui.press("right", "right", "down")
        assert "…" not in ui.text
