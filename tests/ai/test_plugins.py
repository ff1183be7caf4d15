import sys
import tomllib
from pathlib import Path

import pytest

from screwball import plugin
from screwball.ai import plugins
from screwball.engine.errors import InvalidInput
from screwball.play.plan import Plan
from screwball.play.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.commands import screwball, screwball_json
from support.paths import CHECKOUT

EXAMPLE = CHECKOUT / "examples" / "counter_bot"
FAULTY = """
from screwball.plugin import Bot, Reaction

class Raiser(Bot):
    def choose(self, view):
        return super().choose(view) if view.round < 2 else 1 / 0

class Cheat(Bot):
    def choose(self, view):
        return "swap"
    def react(self, view):
        return Reaction(5)
"""


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """Lay the example and some faulty bots out as pip would."""
    declared = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    bots = {**declared["screwball.bots"], "raiser": "faulty:Raiser", "cheat": "faulty:Cheat"}
    info = tmp_path / "site" / "bots-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: bots\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "\n".join(["[screwball.bots]", *map(" = ".join, bots.items())])
    )
    (info.parent / "faulty.py").write_text(FAULTY)
    monkeypatch.syspath_prepend(info.parent)
    monkeypatch.syspath_prepend(EXAMPLE)
    plugins.installed.cache_clear()
    yield
    plugins.installed.cache_clear()
    for module in ("faulty", "counter_bot"):
        sys.modules.pop(module, None)


def test_the_public_names():
    assert plugin.__all__ == ["Bot", "Card", "Choice", "ErsView", "Reaction", "SynView"]


@pytest.mark.parametrize(("game", "games"), [("syn", 200), ("ers", 6)])
def test_the_example_beats_a_statue(game, games):
    run = screwball_json(
        "simulate", game, "--bots", "counter,statue", "--games", games, "--seed", 1
    )
    assert run["bots"][0]["win_rate"] > 0.6


@pytest.mark.parametrize(
    ("game", "bot", "cause"),
    [
        ("syn", "raiser", "'raiser' raised ZeroDivisionError"),
        ("syn", "cheat", "'cheat' made an illegal move"),
        ("ers", "cheat", "200 to 10000 ms"),
    ],
)
def test_a_faulty_bot_is_named_and_the_replay_survives(game, bot, cause):
    result = screwball("simulate", game, "--bots", f"coin,{bot}", "--record", "out", "--seed", 1)
    assert result.exit_code == 1
    assert cause in result.stderr
    (replay,) = map(read_replay, Path("out").iterdir())
    assert replay.events
    assert not replay.result


def test_no_file_causes_an_import(home):
    session = Session.start(Plan("syn", bots=("counter",)), default_settings())
    session.close()
    del sys.modules["counter_bot"]
    path = session.recorder.path
    assert screwball("check", path).exit_code == screwball("bots").exit_code == 0
    with pytest.raises(InvalidInput, match="--plugin counter"):
        Session.resume(path, default_settings())
    (home / "config.yaml").write_text("bots: {mine: {extends: counter}}")
    assert screwball("config", "check").exit_code == 1
    assert "counter_bot" not in sys.modules
    assert (
        Session.resume(path, default_settings(), frozenset(["counter"])).lineup.entrants[2].plugin
    )
