"""Files as each released format wrote them. They must always open whole, so never edit them."""

import shutil
from pathlib import Path

from screwball.engine.ers.events import Slap
from screwball.modes.training.drill_log import earlier_drills
from screwball.replays.person import Person
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings, load_settings
from screwball.table.session import Session
from support.cleanup import closed_afterwards
from support.commands import screwball_json

FORMAT_1 = Path(__file__).parent / "frozen" / "format-1"


def test_replays():
    syn, ers = screwball_json("check", FORMAT_1 / "syn.yaml", FORMAT_1 / "ers.yaml")
    assert syn["game"] == "syn"
    assert syn["events"] == 13
    assert syn["finished"]
    assert syn["winners"] == [3]
    assert ers["events"] == 21
    assert ers["winners"] == [1]
    assert [tuple(slap.values()) for slap in ers["slaps"]] == [
        (3, 300, "false"),
        (1, 400, "won"),
        (2, 528, "late"),
        (1, 300, "false"),
    ]


def test_a_replay_with_guests():
    replay = read_replay(FORMAT_1.with_name("format-1-online") / "syn.yaml")
    assert replay.header.guests == (1, 2)
    assert replay.header.seed > 2**64
    assert replay.result


def test_a_replays_bots_can_still_play_on():
    session = closed_afterwards(
        Session.take_over(read_replay(FORMAT_1 / "syn.yaml"), 1, 1, default_settings())
    )
    session.match.play_out()
    assert session.match.game.history == ("blocked", "stand")


def test_config():
    settings = load_settings(FORMAT_1 / "config.yaml")
    kitchen, preferences = settings.game("home").rules, settings.preferences
    assert kitchen.time_limit == 240
    assert kitchen.jokers == 2
    assert kitchen.chances["J"] == 3
    assert kitchen.penalty == "pay"
    assert preferences.player == "Ann"
    assert preferences.talk_rate == 0.1
    assert preferences.keys.slap == ("space", "f2")
    assert settings.bots["mine"].ers.reaction_ms == 520
    assert settings.replay_dir == FORMAT_1 / "games"


def test_tournament(home):
    played = screwball_json("tournament", "--file", shutil.copy(FORMAT_1 / "tournament.yaml", home))
    assert played["rounds"][0][0]["order"] == ["Vera", "Bruno", "Otto", "Pip"]
    assert played["finished"]
    assert len(played["standings"]) == 7


def test_a_league_with_a_shared_place_plays_on(home):
    saved = shutil.copy(FORMAT_1.with_name("format-1-league") / "tournament.yaml", home)
    played = screwball_json("tournament", "--file", saved)
    assert played["format"] == "league"
    assert played["finished"]
    assert len(played["rounds"]) == 3
    assert played["rounds"][0][0]["places"] == [1, 2, 2, 4]


def test_drill(home):
    (home / "drills").mkdir()
    shutil.copy(FORMAT_1 / "drill.yaml", home / "drills")
    (drill,) = earlier_drills("slaps", Person("Ann"))
    assert drill.stats.median_ms == 520
    assert drill.missed == {"sandwich": 2}


def test_a_replay_with_patterns_of_its_own():
    replay = read_replay(FORMAT_1.with_name("format-2-patterns") / "ers.yaml")
    slapped = [event.pattern for event in replay.events if isinstance(event, Slap)]
    assert slapped == ["six_nine", "club"]
