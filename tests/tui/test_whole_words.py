"""What a page shows is shown whole, and can be searched for as it is shown."""

import shutil

from screwball.common.text.sections import Section
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from screwball.tui.widgets.report import aligned
from support.driver import drive, playing
from support.paths import FROZEN
from support.scenes import after_game_night


@playing(lambda: places.Strategy(load_settings().game("syn").rules, 2, "You"))
async def test_the_title_of_the_chart_for_two_fits(ui):
    assert ui.text.splitlines()[0].rstrip().endswith("the dealer has 3 lives, the other 3 lives")


def test_the_filter_matches_a_row_as_the_list_shows_it(home):
    async def scenario(ui):
        day, time, *_, length = ui.text.splitlines()[3].split()
        await ui.press("/", *f"{day} {time} {length}")
        assert "Replays: 1 of" in ui.text

    (home / "replays").mkdir()
    shutil.copy(FROZEN / "syn.yaml", home / "replays")
    drive(scenario, places.Browser())


def test_the_records_cut_no_label_beside_the_tables():
    async def scenario(ui):
        await ui.press("6")
        assert "2026-01-02 knockout █" in ui.text.replace("·", "█")
        for tab in "12345":
            await ui.press(tab)
            assert "…" not in ui.text

    drive(scenario, lambda: after_game_night(places.Records()), size=(140, 40))


def test_a_table_is_cut_only_where_it_is_too_wide():
    levels = "easy to hard, 1400 to 1650, matched"
    assert aligned(Section("", ["Bot", "Levels"], [["Otto", levels]]))[1] == f"Otto  {levels}"
    _, row = aligned(Section("", ["Name", "Won"], [["W" * 90, 3]]))
    assert row == "W" * 71 + "…    3"
