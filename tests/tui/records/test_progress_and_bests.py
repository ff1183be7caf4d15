from datetime import datetime, timedelta

import pytest

from screwball.ai.syn.coach import Account
from screwball.common.text.dates import date_marks
from screwball.engine.ers.events import Slap
from screwball.play.table.plan import Plan
from screwball.replays.career.library import GameAnalysis, SeatInGame
from screwball.replays.career.record_progress import accuracy_curve, bests_of, reaction_curve
from screwball.replays.reader import read_replay
from screwball.replays.review.slap_stats import SlapStats
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.driver import drive
from support.people import Person

EVENING = datetime(2026, 3, 5, 19, 0)


def part(day, **analysis):
    summary = type("Game", (), {"started": day})
    return SeatInGame(f"{day}.yaml", summary, GameAnalysis(**analysis), 1)


def slapping(day, **reactions):
    return part(day, slaps=[SlapStats(reactions)])


def record(*days):
    settings = load_settings()
    lineup = Plan("ers", ("time_limit=60",), bots=("textbook",)).lineup(settings)
    for seed, day in enumerate(days):
        started = (EVENING + timedelta(days=day, hours=seed)).astimezone()
        Person(700 - 50 * seed).record(settings.replay_dir, lineup, seed, started=started)
    return sorted(settings.replay_dir.glob("*.yaml"))


def test_the_reaction_curve_is_the_median_of_the_last_five_games_with_slaps():
    games = [slapping(day, double=[900 - 100 * day]) for day in range(6)]
    curve = reaction_curve([*games, slapping(6)])
    assert curve == [(0, 900), (1, 850), (2, 800), (3, 750), (4, 700), (5, 600)]


def test_the_accuracy_curve_weighs_each_decision_alike():
    games = [
        part(day, accounts=[Account(*each)]) for day, each in enumerate([(2, 1), (0, 0), (8, 0)])
    ]
    assert accuracy_curve(games) == [(0, 50), (2, 90)]


def test_the_earliest_of_equal_bests_stands():
    games = [
        slapping(1, double=[400], sandwich=[450]),
        slapping(2, double=[400], sandwich=[420]),
        part(3, accounts=[Account(9, 1)]),
        part(4, accounts=[Account(4, 0)]),
    ]
    assert [(best.title, best.figure, best.part.file) for best in bests_of(games, {})] == [
        ("Fastest slap", "400 ms", "1.yaml"),
        ("Fastest double", "400 ms", "1.yaml"),
        ("Fastest sandwich", "420 ms", "2.yaml"),
        ("Longest perfect game", "4 moves", "4.yaml"),
    ]


@pytest.mark.parametrize(
    ("later", "labels"),
    [
        (timedelta(), ["5 Mar 2026"]),
        (timedelta(hours=2), ["5 Mar 19:00", "20:00", "21:00"]),
        (timedelta(hours=6), ["5 Mar 2026", "6 Mar"]),
        (timedelta(days=400), ["5 Mar 2026", "21 Sep", "9 Apr 2027"]),
    ],
)
def test_an_axis_has_dates_or_times(later, labels):
    marks = date_marks(EVENING.timestamp(), (EVENING + later).timestamp(), 3)
    assert list(marks.values()) == labels


@pytest.mark.parametrize(
    ("days", "ends"),
    [
        ([0, 0], ["5 Mar 19:00", "20:00"]),
        ([0, 1, 200], ["5 Mar 2026", "21 Sep"]),
    ],
)
def test_the_curves_are_dated(days, ends):
    async def scenario(ui):
        await ui.press("2")
        assert all(ui.text.count(label) == 1 for label in ends), ui.text  # No rating yet.

    record(*days)
    drive(scenario, places.Records())


def test_one_game_is_too_few_for_a_curve():
    async def scenario(ui):
        for tab in "123":
            await ui.press(tab)
            assert not any(plot.region for plot in ui.app.screen.query("DatedPlot")), ui.text

    record(0)
    drive(scenario, places.Records())


@pytest.mark.parametrize("bots", [("otto",), ("otto", "pip")])
def test_wins_are_plotted_once_there_are_two_bots_to_compare(bots):
    async def scenario(ui):
        assert ("Finished ahead of each bot" in ui.text) == (len(bots) == 2)

    settings = load_settings()
    lineup = Plan("ers", ("time_limit=60",), bots=bots).lineup(settings)
    Person(700).record(settings.replay_dir, lineup, 1)
    drive(scenario, places.Records())


def test_a_best_opens_at_its_slap_by_key_and_by_mouse_until_its_file_is_gone():
    files = record(0, 1)
    ms, file = min(
        (event.reaction_ms, file)
        for file in files
        for event in read_replay(file).events
        if isinstance(event, Slap) and event.seat == 1 and event.pattern and not event.blind
    )

    async def scenario(ui):
        await ui.press("3")
        for opening in (
            ui.press("enter"),
            ui.press("b"),
            ui.click_on("Fastest slap "),
            ui.click_on("Best slap"),
        ):
            await opening
            assert ui.app.screen.replay.path == file
            assert f"in {ms} ms" in ui.text
            await ui.press("escape")
        file.unlink()
        await ui.press("enter")
        assert f"{file.name}, has been moved or deleted" in ui.text

    drive(scenario, places.Records())
