from collections import defaultdict
from math import exp
from random import Random

import pytest

from screwball.ai.arena import runner, tuning
from screwball.ai.tally import BotTally, Tally
from screwball.play.modes.lab import contests
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, play_all, preset


class Coins:
    """Stands in for the arena: each point wins at a known rate."""

    def __init__(self, rate_at, seed=0):
        self.rate_at = rate_at
        self.random = Random(seed)
        self.played = defaultdict(list)

    def wins(self, point, games):
        rate = self.rate_at(*point)
        return sum(self.random.random() < rate for _ in range(games))

    def count_wins(self, points, numbers):
        for point in points:
            self.played[point] += numbers
        return [self.wins(point, len(numbers)) for point in points]

    def tune(self, sizes, goal, games):
        return list(tuning.tune(sizes, (0,) * len(sizes), goal, games, self.count_wins))[-1]

    def hits(self, size, goal, games):
        best = self.tune([size], goal, games)
        confirmed = Tally("ers", [BotTally(wins=self.wins(best, games))], games=games)
        return tuning.is_on_target(confirmed, goal, games)


def falling(index):
    return 1 / (1 + exp((index - 30) / 6))


def test_hopeless_points_are_dropped_and_close_ones_play_every_game_once():
    coins = Coins([0.05, 0.5, 0.5, 0.1].__getitem__)
    assert coins.tune([4], None, 1600) in [(1,), (2,)]
    assert coins.played[0,] == coins.played[3,] == list(range(100))
    assert coins.played[1,] == coins.played[2,] == list(range(1600))


def test_a_point_that_starts_badly_can_still_win():
    def count_wins(points, numbers):
        rates = [0.5, 0.45 if numbers.start == 0 else 0.6]
        return [round(rates[index] * len(numbers)) for (index,) in points]

    assert list(tuning.tune([2], (0,), None, 1600, count_wins))[-1] == (1,)


@pytest.mark.parametrize("games", [1, 24, 51])
@pytest.mark.parametrize("size", [1, 3])
def test_a_tiny_search_plays_no_more_games_than_it_was_given(games, size):
    coins = Coins(lambda index: 0.5)
    coins.tune([size], 0.5, games)
    assert all(played == list(range(len(played)))[:games] for played in coins.played.values())


def test_a_reachable_target_is_seldom_called_a_miss():
    misses = sum(not Coins(falling, seed).hits(101, 0.5, 200) for seed in range(400))
    assert misses <= 400 / 20


def test_a_target_out_of_reach_is_called_a_miss():
    assert not any(Coins(lambda index: 0.3, seed).hits(3, 0.5, 500) for seed in range(20))


def test_a_run_carries_on_with_the_deals_that_come_next():
    table = [contests.contest(DEFAULTS, preset("syn"), ["otto", "vera", "dash"])]
    (total,) = play_all(table, 10, 1)
    *_, (rest,) = runner.play(table, 20, 1, first=10)
    total.add(rest)
    assert [total] == play_all(table, 30, 1)


TUNE = ["tune", "syn", "statue", "--vary", "swap_at_or_below=0,3,6", "--seed", 1]


def test_tune_says_when_it_misses():
    assert "misses the target of 90%" in screwball(*TUNE, "--games", 50, "--target", "90%").stdout


def test_a_seed_fixes_what_tune_finds_whatever_jobs_is():
    run = [*TUNE, "--games", 400]
    assert screwball_json(*run, "--jobs", 1) == screwball_json(*run, "--jobs", 2)


def test_ctrl_c_confirms_the_best_so_far(monkeypatch):
    def interrupted(*arguments):
        yield (2,)
        raise KeyboardInterrupt

    monkeypatch.setattr(tuning, "tune", interrupted)
    tuned = screwball_json(*TUNE, "--games", 50)
    assert (tuned["settings"], tuned["games"]) == ({"syn.swap_at_or_below": 6}, 50)
