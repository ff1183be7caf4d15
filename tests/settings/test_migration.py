"""What earlier releases stored in menu.json still counts."""

import pytest

from screwball.settings.choices import FIVE_MINUTES, load_choices
from screwball.settings.config import load_settings
from support.games import rules


@pytest.mark.parametrize("menu", ['{"people": ["Sam"]}', '{"online_name": "Sam"}'])
def test_a_name_in_the_menu_is_the_players(home, menu):
    (home / "menu.json").write_text(menu)
    assert load_settings().player.name == "Sam"


@pytest.mark.parametrize("menu", ['{"level": "hard"}', '{"level": "hard", "pile_level": null}'])
def test_one_level_for_all_games_becomes_a_level_for_each(home, menu):
    (home / "menu.json").write_text(menu)
    choices = load_choices()
    choices.set_level(rules("syn"), "easy")
    assert [choices.level_for(rules(game)) for game in ("syn", "ers")] == ["easy", "hard"]


def test_shared_house_rules_go_to_both_lengths_of_ratscrew(home):
    (home / "menu.json").write_text('{"house_rules": {"ers": ["decks=2"]}}')
    assert load_choices().changes_to(FIVE_MINUTES) == ("time_limit=300", "decks=2")


def test_house_rules_chosen_today_stay_with_their_own_length():
    choices = load_choices()
    choices.house_rules["ers"] = ["decks=2"]
    choices.save()
    assert load_choices().changes_to(FIVE_MINUTES) == ("time_limit=300",)
