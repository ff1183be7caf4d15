import errno
import os

import pytest

from screwball.common.errors import InvalidInput
from screwball.play.modes.lab import contests, ranges
from screwball.replays.career.library import Library
from screwball.settings.config import load_settings
from support.games import DEFAULTS, preset
from support.platforms import windows_has_no


@pytest.mark.parametrize("style", [">", "|", ">-", "|+"])
def test_text_may_run_over_several_lines(home, style):
    (home / "config.yaml").write_text(
        f"player: {style}\n  Sam\n"
        f"bots:\n  mine:\n    about: {style}\n      My\n      bot.\n\n      Hi.\n"
    )
    settings = load_settings()
    assert settings.bots["mine"].about == "My bot. Hi."
    assert settings.preferences.player == "Sam"


def test_a_windows_path_with_an_accidental_escape_is_not_taken_for_prose(home):
    (home / "config.yaml").write_text(r'replay_dir: "D:\new"')
    with pytest.raises(InvalidInput, match="replay_dir has a control character"):
        load_settings()


def test_a_working_folder_that_cannot_be_entered_has_no_config(home, monkeypatch):
    def stat(path, real=os.stat, **options):
        if not os.fspath(path).startswith(str(home.anchor)):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, **options)

    (home / "config.yaml").write_text("player: Sam")
    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", stat)
        settings = load_settings()
    assert settings.preferences.player == "Sam"


@windows_has_no("way to delete a program's working folder")
def test_a_working_folder_that_is_gone_has_no_replays(home, monkeypatch):
    monkeypatch.setenv("SCREWBALL_HOME", "here")
    (home / "cwd").rmdir()
    assert Library(load_settings().replay_dir).summaries() == {}


def test_a_key_thousands_of_dots_deep_is_refused():
    with pytest.raises(InvalidInput, match="nested past the limit"):
        DEFAULTS.game("syn", ["a." * 2000 + "a=1"])


@pytest.mark.parametrize(
    ("setting", "values", "cause"),
    [
        ("ers.reaction_ms", "400:600:inf", "not a range"),
        ("ers.reaction_ms", "400:600:1e-9999999", "not a range"),
        ("rules.decks.", "1:3", "must be a whole number"),
    ],
)
def test_an_odd_sweep_is_refused(setting, values, cause):
    base = contests.contest(DEFAULTS, preset("ers"), ["textbook", "otto"])
    with pytest.raises(InvalidInput, match=cause):
        ranges.parse_values(values, setting, base)


@pytest.mark.parametrize("setting", ["ers.pattern_time.Double", "rules.chances.k"])
def test_a_sweep_takes_a_key_however_config_would(setting):
    base = contests.contest(DEFAULTS, preset("ers"), ["textbook", "otto"])
    assert ranges.parse_values("1,2", setting, base) == [1, 2]
