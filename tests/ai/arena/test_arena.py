import csv
import io
import shutil
from dataclasses import replace

import pytest

from screwball.ai.arena import runner
from screwball.ai.arena.tuning import search
from screwball.ai.tally import BotTally, Tally
from screwball.play.modes.lab import contests
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.commands import screwball, screwball_json
from support.paths import CHECKOUT


def test_the_interval_is_wilsons():
    # Newcombe's worked example: 81 of 263.
    assert Tally("syn", [BotTally(wins=81)], games=263).interval() == pytest.approx(
        (0.2553, 0.3662), abs=1e-4
    )


def test_the_paired_interval():
    # By hand: 30.5 and 10.5 of 102, so 0.196 give or take 1.96 * sqrt(41 - 400 / 102) / 102.
    tally = Tally("syn", [], paired=100, gained=30, dropped=10)
    assert tally.difference() == pytest.approx((0.2, 0.0791, 0.3131), abs=1e-4)


@pytest.mark.parametrize(("game", "games"), [("syn", 450), ("ers", 25)])
def test_a_seed_fixes_the_result_whatever_jobs_is(game, games):
    run = ["simulate", game, "--bots", "fizz,otto@hard,vera", "--games", games, "--seed"]
    alone = screwball_json(*run, 7, "--jobs", 1)
    assert alone == screwball_json(*run, 7, "--jobs", 2)
    assert alone["bots"] != screwball_json(*run, 8)["bots"]
    assert [bot["name"] for bot in alone["bots"]] == ["fizz", "otto@hard", "vera"]
    assert sum(bot["wins"] for bot in alone["bots"]) + alone["draws"] == games


@pytest.mark.parametrize(
    ("options", "workers"),
    [
        ("--games 1000", []),
        ("--games 3000", [3]),
        ("--games 9000", [4]),
        ("--games 9000 --jobs 2", [2]),
        ("--games 9000 --bots coin,./mine.py", []),
    ],
)
def test_a_long_run_uses_every_core_unless_it_has_a_plug_in(monkeypatch, options, workers):
    def play_nothing(batch, *_):
        return runner.Played(Tally("syn", [BotTally() for _ in batch[0].entrants], len(batch[1])))

    def in_parallel(work, batches, jobs):
        started.append(jobs)
        yield from map(work, batches)

    started = []
    shutil.copy(CHECKOUT / "examples" / "mine.py", "mine.py")
    monkeypatch.setattr(runner, "every_core", lambda: 4)
    monkeypatch.setattr(runner, "in_parallel", in_parallel)
    monkeypatch.setattr(runner, "_play_batch", play_nothing)
    screwball_json("simulate", "syn", *options.split())
    assert started == workers


@pytest.mark.parametrize(
    ("deal", "first_seats"), [([], "Otto Pip Dash"), (["--deal", "2C 3C 4C"], "Otto Otto Otto")]
)
def test_seats_rotate_unless_the_deal_is_fixed(home, deal, first_seats):
    run = screwball_json(
        "simulate", "syn", "--bots", "otto,dash,pip", "--games", 3, "--record", home / "out", *deal
    )
    replays = [read_replay(path) for path in sorted((home / "out").iterdir())]
    assert " ".join(replay.header.names[1] for replay in replays) == first_seats
    winners = [replay.header.names[replay.result.winners[0]].lower() for replay in replays]
    assert [bot["wins"] for bot in run["bots"]] == [
        winners.count(name) for name in ("otto", "dash", "pip")
    ]
    assert run["actions"] == sum(
        hasattr(event, "why") for replay in replays for event in replay.events
    )


def test_ctrl_c_prints_what_is_in_so_far(monkeypatch):
    def interrupted(*arguments):
        yield next(play(*arguments))
        raise KeyboardInterrupt

    play = runner.play
    monkeypatch.setattr(runner, "play", interrupted)
    assert screwball_json("simulate", "syn", "--games", 10**6)["games"] == 200


def test_compare_tells_a_clear_difference_from_none(home):
    assert (
        screwball_json("compare", "syn", "statue", "textbook", "--games", 300, "--seed", 1)[
            "better"
        ]
        == "textbook"
    )
    same = screwball("compare", "syn", "textbook", "textbook", "--games", 300)
    assert "no clear difference" in same.stdout
    (home / "worse.yaml").write_text("bots: {otto: {syn: {swap_at_or_below: 13}}}")
    configs = screwball_json(
        "compare",
        "syn",
        "otto",
        "--second-config",
        home / "worse.yaml",
        "--games",
        400,
        "--seed",
        1,
    )
    assert configs["ci95"][0] > 0


def test_sweep_as_csv_and_as_a_plot():
    sweep = ["sweep", "syn", "textbook", "swap_at_or_below", "0:12:6", "--games", 300, "--seed", 1]
    rows = list(csv.DictReader(io.StringIO(screwball(*sweep, "--csv").stdout)))
    assert [row["value"] for row in rows] == ["0", "6", "12"]
    assert max(rows, key=lambda row: float(row["win_rate"]))["value"] == "6"
    plot = screwball(*sweep, "--plot", "--ascii").stdout
    assert plot.isascii()
    assert "Win rate" in plot


def test_search_finds_a_peak_without_trying_everything():
    tried = set()

    def best_of(points):
        tried.update(points)
        return min(points, key=lambda point: abs(point[0] - 73) + abs(point[1] - 4))

    assert list(search([101, 101], (0, 100), best_of))[-1] == (73, 4)
    assert len(tried) < 80


def test_tune_prints_yaml_that_works(home):
    tuned = screwball(
        "tune", "syn", "statue", "--vary", "swap_at_or_below=0,3,6,12", "--games", 400, "--seed", 1
    )
    (home / "config.yaml").write_text(tuned.stdout)
    assert screwball_json("bots", "statue-tuned")[0]["settings"]["syn"]["swap_at_or_below"] == 6


def test_tune_can_aim_for_a_win_rate():
    vary = "reaction_ms=370,570,770"
    tuned = screwball_json(
        "tune", "ers", "textbook", "--vary", vary, "--target", "50%", "--games", 40, "--seed", 1
    )
    assert tuned["settings"] == {"ers.reaction_ms": 570}
    assert tuned["on_target"]


@pytest.mark.parametrize(("game", "seats", "games"), [("syn", 6, 420), ("ers", 3, 18)])
def test_from_every_seat_equal_bots_are_level_at_every_report(game, seats, games):
    settings = default_settings()
    contest = contests.contest(settings, settings.game(game), ["fizz@normal"] * seats)
    for (tally,) in runner.play([replace(contest, from_every_seat=True)], games, seed=1):
        assert [bot.wins for bot in tally.bots] == [tally.games / seats] * seats
