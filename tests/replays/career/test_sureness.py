"""A bot that mimics a person admits how little is known about them."""

import pytest

from screwball.play.table.plan import Plan
from screwball.replays.career.mimic import mimic
from screwball.replays.career.slap_fit import fit_with_ranges
from screwball.replays.career.swap_fit import SeenTurn, fit_swaps
from screwball.replays.review.slap_chances import SlapChances, chances_in
from screwball.replays.writer import save_replay
from screwball.settings.config import load_settings
from support.games import DEFAULTS, ers, syn
from support.people import Person

TEXTBOOK = DEFAULTS.bots["textbook"].ers


def test_three_like_slaps_and_no_misses_leave_wide_ranges():
    settings = load_settings()
    for seed in range(3):
        game = ers("2C 3C/2D", "ff", last_chance=0, max_flips=2)
        game.slap(game.last_flip.t + 500, 1, 2)
        game.finish(5000)
        preset = settings.game("ers", ["last_chance=0", "max_flips=2"])
        header = Plan(preset, bots=("otto",)).lineup(settings).header(seed)
        save_replay(settings.replay_dir, f"game-{seed}", header, game.log)
    figures = mimic(settings.player, settings).figures["ers"]

    def ends(key):
        return [float(end) for end in figures[key].sureness.split()[1::2]]

    # Someone who misses three in ten gets three running about one time in three.
    assert ends("miss_rate")[0] < 0.01
    assert ends("miss_rate")[1] > 0.3
    assert ends("reaction_ms")[1] - ends("reaction_ms")[0] > 80
    assert ends("false_slap_rate")[1] > 0.5


def test_the_range_of_a_share_is_the_one_in_the_tables():
    counts = SlapChances(other_cards=20, other_cards_slapped=5)
    found = fit_with_ranges([(1, counts)], TEXTBOOK).ranges["random_slap_rate"]
    assert found == pytest.approx((0.102, 0.464), abs=0.003)  # Jeffreys's interval for 5 in 20.


def test_the_ranges_hold_the_truth_and_narrow_with_more_games():
    person = Person(500, miss_rate=0.2)
    lineup = Plan("ers", ("time_limit=120",), bots=("doze",)).lineup(DEFAULTS)
    games = [(1, chances_in(person.replay(lineup, seed))[1]) for seed in range(12)]
    few, many = (fit_with_ranges(games[:n], TEXTBOOK).ranges for n in (1, 12))
    for key in ("reaction_ms", "miss_rate"):
        assert few[key].low < getattr(person, key) < few[key].high
        assert many[key].low < getattr(person, key) < many[key].high
        assert many[key].high - many[key].low < (few[key].high - few[key].low) / 2


def test_a_quirk_that_never_came_up_is_a_toss_up():
    turn = SeenTurn(syn("2C 9D 5H").view(1), swapped=True, faces_enemy=False)
    assert fit_swaps([turn] * 5, 0)["grudge_shift"] == (0, pytest.approx(0.5))
