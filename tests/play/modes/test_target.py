"""Tuning to a win rate keeps a bot's character, and `me` plays as the player does."""

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import strict_yaml
from screwball.play.modes.lab import contests, leeway
from screwball.play.modes.lab.target import aim
from screwball.settings.config import load_settings, settings_from
from support.commands import screwball, screwball_json

CONFIG = """
screwball: 1
bots:
  me: {syn: {swap_at_or_below: 2}}
  slow: {ers: {reaction_ms: 800}}
  granny:
    ers: {reaction_ms: 800, spread_ms: 40, tail_ms: 80, memory: 0.5, anticipation_ms: 400,
          miss_rate: 0.2, tilt_ms: 30}
    moods: [{name: jumpy, when: cards < 8, add: {reaction_ms: -60}}]
"""
SETTINGS = settings_from(strict_yaml.parse(CONFIG), None)


def table(game, *bots):
    return contests.contest(SETTINGS, SETTINGS.game(game), bots)


def test_times_scale_together_before_slips_change():
    times, slips, _ = leeway.slapping_legs(table("ers", "granny", "textbook"), stronger=True)
    halved = {
        "ers.reaction_ms": 400,
        "ers.spread_ms": 20,
        "ers.tail_ms": 40,
        "ers.anticipation_ms": 200,
        "moods.jumpy.reaction_ms": -30,
    }
    assert times(1) == halved
    assert slips(0.5) == halved | {"ers.miss_rate": 0.1}


def test_an_even_match_has_about_the_opponents_speed():
    found = aim(table("ers", "slow", "textbook"), 0.5, games=60)
    assert found.values["ers.reaction_ms"] == pytest.approx(570, abs=25)


def test_luck_is_named_when_the_target_is_out_of_reach():
    found = aim(table("syn", "textbook", "textbook"), 0.95, games=200)
    assert not found.on_target
    assert found.sentence.startswith("The nearest to 95% is")
    assert "luck of the cards" in found.sentence


def test_a_rated_bot_is_refused():
    with pytest.raises(InvalidInput, match="sets its strength"):
        aim(table("ers", "textbook@1500", "textbook"), 0.5)


def test_a_bot_called_me_is_that_bot():
    assert table("syn", "textbook", "me").entrants[1].personality.syn.swap_at_or_below == 2


def test_me_says_what_it_needs():
    refusal = screwball("tune", "ers", "mabel", "--bots", "me", "--target", "55%")
    assert "it needs 3 more games of Ratscrew or Slapjack" in refusal.stderr


def test_me_is_fitted_to_the_players_games(tmp_path):
    config = tmp_path / "mine.yaml"
    config.write_text("screwball: 1\nplayer: Still\nbots: {still: {name: Still, extends: statue}}")
    run = ["simulate", "syn", "--seed", 1, "--config", config]
    folder = load_settings(config).replay_dir
    screwball(*run, "--bots", "still,textbook", "--games", 10, "--record", folder)
    me, _ = screwball_json(*run, "--bots", "me,textbook", "--games", 50)["bots"]
    assert me["name"] == "me"
    assert me["swap_rate"] < 0.1
