import pytest
import yaml
from click.testing import CliRunner

from screwball.ai.arena import tuning
from screwball.cli.main import main
from screwball.settings.config import load_settings, user_file


def tune(bot, save, answer):
    search = ["--vary", "swap_at_or_below=3", "--games", "4", "--seed", "1"]
    return CliRunner().invoke(main, ["tune", "syn", bot, *search, "--save", save], input=answer)


@pytest.mark.parametrize(("answer", "limit", "status"), [("", 9, 1), ("n", 9, 1), ("y", 3, 0)])
def test_a_bot_added_during_the_search_is_asked_about(monkeypatch, answer, limit, status):
    def search_while_the_user_types(*_):
        user_file().write_text("bots:\n  x: {syn: {swap_at_or_below: 9}}\n")
        return []

    monkeypatch.setattr(tuning, "tune", search_while_the_user_types)
    result = tune("otto", "x", answer)
    assert result.exit_code == status
    assert "x has been added meanwhile" in result.stderr
    assert "extends: otto" in result.stdout
    assert load_settings().bots["x"].syn.swap_at_or_below == limit


def test_a_tuned_copy_saved_as_its_original_prints_no_loop():
    user_file().write_text("bots:\n  granny:\n  copy: {extends: granny, syn: {whim_rate: 1}}\n")
    printed = tune("copy", "granny", "y").stdout.partition("screwball: 1")[2]
    settings = {"syn": {"whim_rate": 1, "swap_at_or_below": 3}}
    assert yaml.safe_load(printed) == {"bots": {"granny": settings}}
    assert yaml.safe_load(user_file().read_text())["bots"]["granny"] == settings
