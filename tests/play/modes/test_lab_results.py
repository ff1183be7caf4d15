"""The lab's figures, as they sharpen."""

from contextlib import suppress
from dataclasses import replace

import pytest

from screwball.ai.arena import runner
from screwball.ai.games import BOTS
from screwball.common.progress import Stopped, watching
from screwball.play.modes.lab import runs
from screwball.play.modes.lab.conduct import SEED
from screwball.play.modes.lab.experiment import Experiment
from screwball.play.modes.lab.results import LabResults
from screwball.play.table.job import Job
from support.games import DEFAULTS

LIMIT = "syn.swap_at_or_below"
OTTO = Experiment(
    DEFAULTS, DEFAULTS.game("syn"), "otto", "normal", ("mabel",), DEFAULTS.bots["otto"]
)
CHANGED = replace(OTTO, values={LIMIT: 5})


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=240, batch=56))


def in_one_go():
    *_, tallies = runner.play([CHANGED.before, CHANGED.after], 240, SEED)
    return tallies


@pytest.fixture
def batches(monkeypatch):
    """The first bot's limit, and the numbers of the games, in each batch that the lab plays."""
    played = []

    def noting(batches, seed, jobs):
        for contest, numbers in batches:
            played.append((contest.entrants[0].personality.syn.swap_at_or_below, numbers))
            yield from runner.play_batches([(contest, numbers)], seed, jobs)

    monkeypatch.setattr(runs, "play_batches", noting)
    return played


def test_the_plot_fills_in_as_the_games_are_played():
    results, seen = LabResults(OTTO), []

    def look(_):
        swept = results.swept(LIMIT)
        seen.append(swept[7].games if 7 in swept else 0)

    with watching(look):
        results.measure(LIMIT)
    assert seen == sorted(seen)
    assert set(seen) == {0, 10, 10 + 56, 120}


def test_the_win_rate_is_sharpened_before_anything_else_and_no_further(batches, monkeypatch):
    # Near an even share, the margin is 12.6 points after 56 games and 9.1 after 112.
    monkeypatch.setattr("screwball.play.modes.lab.results.SHARP", 0.1)
    LabResults(CHANGED).measure(LIMIT)
    assert batches[:3] == [(8, range(56)), (5, range(56)), (5, range(56, 112))]
    assert batches[3][1] == range(10)


def test_no_batch_is_played_again_after_a_change(batches):
    first = LabResults(OTTO)
    first.measure(LIMIT)
    second = LabResults(CHANGED, first.runs)
    assert [tally.games for tally in second.tallies] == [240, 120]
    second.measure(LIMIT)
    games = [(limit, number) for limit, numbers in batches for number in numbers]
    assert len(games) == len(set(games))
    assert second.tallies == in_one_go()


def test_the_games_before_a_change_outlast_any_number_of_changes(monkeypatch):
    monkeypatch.setattr(runs, "_MOST_KEPT", 3)
    first = LabResults(OTTO)
    first.runs.play([first.runs.of(OTTO.after)], 56, jobs=1)
    for limit in range(6):
        LabResults(replace(OTTO, values={LIMIT: limit}), first.runs)
    assert first.runs.of(OTTO.after).games == 56


def test_the_difference_is_of_the_games_that_both_have_played():
    first = LabResults(OTTO)
    first.measure(LIMIT)
    *_, (before, after) = runner.play([CHANGED.before, CHANGED.after], 120, SEED)
    change, *_ = LabResults(CHANGED, first.runs).tallies[1].difference()
    assert change == (after.bots[0].wins - before.bots[0].wins) / 120 != 0


def test_work_that_is_stopped_again_and_again_counts_each_game_once():
    results = LabResults(CHANGED)

    def stop_after_more_games(_):
        if results.games > played:
            raise Stopped

    while (played := results.games) < 240:
        with suppress(Stopped), watching(stop_after_more_games):
            results.measure(LIMIT)
    assert results.tallies == in_one_go()


def test_workers_that_a_thread_starts_give_the_same_figures():
    results = LabResults(CHANGED)
    Job(lambda: results.measure(LIMIT, jobs=2)).future.result(60)
    assert results.tallies == in_one_go()
