import re

import pytest

from screwball.common.text.words import ordinal
from screwball.play.modes.tournaments.tournament import Tournament, enter_field
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive, playing
from support.scenes import after_game_night, game_night


@playing(places.Tournaments(), pace="instant")
async def test_the_format_the_bots_and_the_house_rules_are_chosen_on_the_screen(ui):
    await ui.press("down", "right", "down", "left", "down", "down", "enter")
    assert ui.page == "HouseRules"
    await ui.press("left", "enter")
    assert "Lives: 2." in ui.text
    await ui.click_on("Shark")
    await ui.press("right", "s")
    bracket = ui.app.screen._bracket
    assert (bracket.league_rounds, bracket.rules.lives) == (3, 2)
    assert [player.bot for player in bracket.entrants[1:3]] == ["shark", "shark"]


@playing(places.Tournaments(2), pace="instant")
async def test_a_pod_of_bots_is_watched_and_the_rest_are_skipped(ui):
    await ui.press("end", "up", "right", "s")
    assert "watch this pod" in ui.text
    await ui.press("enter")
    assert ui.page == "SynTable"
    await ui.wait_for(lambda: ui.page == "Result", 600)
    await ui.wait(1)
    await ui.press("enter")
    pods = ui.app.screen._bracket.rounds[0]
    assert [bool(pod.order) for pod in pods] == [True, False, False, False]
    await ui.press("enter", "q")
    assert ui.page == "Bracket"
    await ui.press("s")
    assert "round 2 of 2" in ui.text
    await ui.press("s")
    assert "the league with" in ui.text


@playing(game_night)
async def test_the_arrows_and_the_mouse_choose_a_pod(ui):
    view, rounds = ui.app.screen._pods, ui.app.screen._bracket.rounds
    await ui.press("left")
    assert view.selected in rounds[0]
    await ui.click_on("Final")
    assert view.selected is rounds[1][0]
    await ui.click_on("Final")
    assert ui.page == "SynViewer"


@pytest.mark.parametrize(("rounds", "entrants"), [(None, 4), (None, 64), (50, 7)])
def test_any_field_is_drawn_in_any_window(rounds, entrants):
    async def scenario(ui):
        for size in ((200, 55), (8, 3), (80, 24)):
            await ui.resize(*size)
            await ui.press("down", "tab", "tab")
        assert "round 1" in ui.text or "final" in ui.text

    drive(scenario, lambda: game_night(rounds, entrants, played=0))


@playing(places.Records())
async def test_every_empty_tab_of_the_records_says_what_to_do(ui):
    advice = ["Start one", "Play Ratscrew", "Play Ratscrew", "Play one"]
    for tab, words in enumerate(advice, 1):
        await ui.press(str(tab))
        assert words in ui.text


@playing(lambda: after_game_night(places.Records()), size=(200, 55))
async def test_every_tab_of_the_records_draws_for_people_and_bots(ui):
    await ui.press("6")
    assert "league" in ui.text
    await ui.press(*"12345", "left", *"123456")
    assert "(bot)" in ui.text


def league_of_four(seed):
    settings = load_settings()
    field = enter_field(settings, ["Ann"], ["statue"] * 3, None, 4)
    game = settings.game("syn", ["lives=2"])
    return Tournament.create(game, field, seed, settings, league_rounds=2)


@pytest.mark.parametrize(
    ("seed", "paid"),
    [
        (39, [(1, 13), (2, 9), (3, 5), (4, 1)]),  # An earlier life parts the two.
        (247, [(1, 13), (2, 9), (3, 5), (3, 5)]),
    ],
)
def test_two_who_go_out_together_are_paid_for_the_places_on_the_result(seed, paid):
    async def scenario(ui):
        await ui.press("enter")
        while ui.page != "Result":
            await ui.press("k")
            await ui.wait(1)
        await ui.wait(1)
        result = ui.text
        await ui.press("enter")
        await ui.press("left")
        rows = re.findall(r"(\d) (Ann|Statue(?: \d)?) +\+(\d+)", ui.text)
        assert [(int(place), int(points)) for place, _, points in rows] == paid
        for place, name, _ in rows:
            assert f"{ordinal(int(place))} {name}  " in result

    drive(scenario, lambda: places.Bracket(league_of_four(seed)), pace="instant")


def test_a_half_played_pod_is_offered_to_continue_after_a_restart():
    async def begin(ui):
        assert "To play: " in ui.text
        await ui.press("enter")
        await ui.wait(5)

    async def come_back(ui):
        assert "Continue: " in ui.text
        assert "Enter continue" in ui.text

    event = league_of_four(1)
    drive(begin, places.Bracket(event))
    drive(come_back, places.SavedTournament(event.path))


@pytest.mark.parametrize("rounds", [None, 3])
@pytest.mark.parametrize("played", [0, 2, 99])
def test_sixteen_entrants_fit_the_smallest_window(rounds, played):
    async def scenario(ui):
        assert ui.app.screen._pods.max_scroll_y == 0, ui.text
        assert ui.app.screen._standings.form.max_scroll_y == 0, ui.text

    drive(scenario, lambda: game_night(rounds, 16, played))
