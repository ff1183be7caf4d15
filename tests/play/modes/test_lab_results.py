"""The lab's figures, as they sharpen."""

from contextlib import suppress
from dataclasses import replace

import pytest

from screwball.ai.arena import runner
from screwball.ai.games import BOTS
from screwball.common.progress import Stopped, watching
from screwball.play.modes.lab.experiment import Experiment
from screwball.play.modes.lab.results import SEED, LabResults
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


def test_the_plot_fills_in_as_the_games_are_played():
    results, seen = LabResults(OTTO), []

    def look(_):
        seen.append(swept[8].games if (swept := results.swept(LIMIT)) else 0)

    with watching(look):
        results.measure(LIMIT)
    assert seen == sorted(seen)
    assert set(seen) == {0, *range(10, 120, 8), 8, 120}


def test_work_that_is_stopped_again_and_again_counts_each_game_once():
    results = LabResults(CHANGED)

    def stop_after_more_games(_):
        if results.comparison.games > played:
            raise Stopped

    while (played := results.comparison.games) < 240:
        with suppress(Stopped), watching(stop_after_more_games):
            results.measure(LIMIT)
    assert results.comparison.tallies == in_one_go()


def test_workers_that_a_thread_starts_give_the_same_figures():
    results = LabResults(CHANGED)
    Job(lambda: results.measure(LIMIT, jobs=2)).future.result(60)
    assert results.comparison.tallies == in_one_go()
