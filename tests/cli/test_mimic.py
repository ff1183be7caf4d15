import pytest

from screwball.settings.config import load_settings, user_file
from support.commands import screwball, screwball_json


def play(game, bots, games):
    folder = load_settings().replay_dir
    screwball("simulate", game, "--bots", bots, "--games", games, "--seed", 1, "--record", folder)


def test_it_finds_a_known_bot_s_settings_and_saves_them():
    user_file().parent.mkdir(parents=True, exist_ok=True)
    user_file().write_text("screwball: 1\nbots: {mabel: {moods: []}}\n")
    play("syn", "mabel,textbook,textbook,textbook", 10)
    play("ers", "mabel,textbook", 10)
    found = screwball_json("mimic", "Mabel", "--save", "copy")
    assert found["games"] == 20
    assert found["settings"]["syn"]["swap_at_or_below"] == 4
    assert found["settings"]["ers"]["reaction_ms"] == pytest.approx(660, abs=15)
    assert found["settings"]["ers"]["miss_rate"] == pytest.approx(0.08, abs=0.05)
    assert load_settings().bots["copy"].ers.reaction_ms == found["settings"]["ers"]["reaction_ms"]


def test_it_copies_a_player_as_they_were_in_their_moods():
    mood = "{name: keen, when: players > 1, set: {swap_at_or_below: 9, reaction_ms: 450}}"
    user_file().parent.mkdir(parents=True, exist_ok=True)
    user_file().write_text(f"screwball: 1\nbots: {{mabel: {{moods: [{mood}]}}}}\n")
    play("syn", "mabel,textbook,textbook,textbook", 20)
    play("ers", "mabel,textbook", 10)
    found = screwball_json("mimic", "Mabel")["settings"]
    assert found["syn"]["swap_at_or_below"] == 9
    assert found["ers"]["reaction_ms"] == pytest.approx(450, abs=20)


def test_it_says_how_many_more_games_it_needs():
    play("syn", "mabel,textbook", 2)
    result = screwball("mimic", "Mabel")
    assert result.exit_code == 1
    assert "1 more game of Screw Your Neighbor, or 3 more games" in result.output


def test_a_bot_is_not_overwritten_without_a_yes():
    play("syn", "mabel,textbook", 3)
    assert "otto was left as it is" in screwball("mimic", "Mabel", "--save", "Otto").output
    assert load_settings().path is None


def test_tune_saves_the_bot_that_it_found():
    search = ["--vary", "swap_at_or_below=0,6", "--games", 200, "--seed", 1]
    assert screwball("tune", "syn", "statue", *search, "--save", "woken").exit_code == 0
    assert load_settings().bots["woken"].syn.swap_at_or_below == 6
