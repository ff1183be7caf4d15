"""In a clone, ./config.yaml is the packaged file."""

import shutil
from pathlib import Path

import pytest

from screwball.common.errors import InvalidInput
from screwball.settings import config
from screwball.settings.config import load_settings
from screwball.settings.saving import NewBot, save_bot


@pytest.fixture(autouse=True)
def packaged(monkeypatch):
    copy = Path(shutil.copy(config.PACKAGED, "config.yaml")).absolute()
    monkeypatch.setattr(config, "PACKAGED", copy)
    return copy


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_the_users_file_lies_over_the_clones_and_edits_to_either_take_effect(home, packaged):
    (home / "config.yaml").write_text("pace: fast")
    assert load_settings().bots["otto"].ers.reaction_ms == 620
    edit(packaged, "reaction_ms: 620", "reaction_ms: 800")
    settings = load_settings()
    assert (settings.preferences.pace, settings.bots["otto"].ers.reaction_ms) == ("fast", 800)


@pytest.mark.parametrize("named", [None, Path("config.yaml")])
def test_a_save_goes_to_the_users_file(home, packaged, named):
    before = packaged.read_bytes()
    assert save_bot(NewBot("mine", "otto", {}), load_settings(named)) == home / "config.yaml"
    assert packaged.read_bytes() == before
    assert list(Path().iterdir()) == [Path("config.yaml")]


def test_a_fault_in_the_clones_file_is_not_blamed_on_the_users(home, packaged):
    (home / "config.yaml").write_text("pace: fast")
    edit(packaged, "reaction_ms: 620", "reaction_ms: slow")
    with pytest.raises(InvalidInput) as caught:
        load_settings()
    line = packaged.read_text("utf-8").splitlines()[caught.value.line - 1]
    assert (caught.value.file, "reaction_ms: slow" in line) == (str(packaged), True)


def test_a_home_in_the_clone_does_not_lead_a_save_into_the_packaged_file(packaged, monkeypatch):
    monkeypatch.setenv("SCREWBALL_HOME", str(packaged.parent))
    before = packaged.read_bytes()
    with pytest.raises(InvalidInput, match="this is the packaged file"):
        save_bot(NewBot("mine", "otto", {}), load_settings())
    assert packaged.read_bytes() == before
