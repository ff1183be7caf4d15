"""Files as each released format wrote them. They must always open whole, so never edit them."""

import shutil
from pathlib import Path

from screwball.ai.talk.lines import Line
from screwball.engine.ers.events import Slap
from screwball.engine.events import Resign
from screwball.engine.player import Person
from screwball.play.modes.training.drill_log import earlier_drills
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings, load_settings
from support.cleanup import closed_afterwards
from support.commands import screwball, screwball_json

FORMAT_1 = Path(__file__).parent / "frozen" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_3 = FORMAT_1.with_name("format-3")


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


def test_a_family_game_with_talk_tells_and_notes():
    (game,) = screwball_json("check", FORMAT_2 / "syn.yaml")
    assert game["events"] == 43
    assert game["winners"] == [5]
    assert game["label"] == 'Seven, and "the bus"'
    assert game["starred"]
    assert game["notes"] == [
        {"event": 3, "text": "Straight past the Ace."},
        {"event": 39, "text": "Cut an Ace: fined.\nThat was the game."},
    ]
    assert [remark["event"] for remark in game["remarks"]] == [1, 9, 9, 20, 28, 35, 43, 43]
    assert game["remarks"][2]["text"] == "Walk, Dash. We do not run at the table."
    tells = [(each["event"], each["seat"], each["shows"], each["honest"]) for each in game["tells"]]
    assert tells[:3] == [(1, 2, "low", True), (1, 3, "low", True), (1, 4, "high", True)]
    assert (29, 6, "low", False) in tells


def test_a_family_games_rules_and_its_resignation():
    replay = read_replay(FORMAT_2 / "syn.yaml")
    assert len(replay.header.seats) == 7
    assert replay.header.rules.ace == "high"
    assert replay.events[2].past == (4,)
    assert replay.events[7].bus == (6,)
    assert replay.events[14] == Resign(14680, 1)
    assert replay.events[38].fined
    assert replay.events[39].losers == (2, 7)


def test_a_pile_game_with_talk_and_notes():
    (game,) = screwball_json("check", FORMAT_2 / "ers.yaml")
    assert game["events"] == 44
    assert game["winners"] == [1]
    assert game["notes"] == [
        {"event": 16, "text": "No sandwich, Dash."},
        {"event": 23, "text": "359 ms!"},
    ]
    assert [remark["event"] for remark in game["remarks"]] == [1, 17, 32, 44, 44]
    assert game["remarks"][2] == {
        "event": 32,
        "seat": 2,
        "text": "I stopped to think about otters.",
    }


def test_a_bot_file_with_a_voice():
    screwball("bots", "--import", FORMAT_1.with_name("bot-file") / "mabel.yaml", "--as", "granny")
    granny = load_settings(None).bots["granny"]
    assert granny.syn.swap_at_or_below == 4
    assert granny.syn.tell_rate == 0.95
    assert granny.ers.reaction_ms == 660
    assert granny.face.glad == "(^v^)"
    assert granny.calls_you == "dear"
    assert granny.gestures().high == ("hums a hymn", "pats her hair", "knits faster")
    assert granny.lines()["robbed"][:2] == ("Well! I never.", "Manners, {other}.")
    assert granny.lines()["banter"][0] == Line(
        "Otto, you still have my casserole dish.", "other is otto", "casserole"
    )


def test_replays_of_format_3():
    files = (FORMAT_3 / f"{name}.yaml" for name in ("syn", "ers", "typed-syn", "typed-ers"))
    syn, ers, typed_syn, typed_ers = screwball_json("check", *files)
    assert (syn["events"], syn["winners"], len(syn["notes"])) == (116, [4], 2)
    assert (ers["events"], ers["winners"]) == (195, [1])
    assert ers["moods"][0] == {"event": 5, "seat": 2, "mood": "giddy"}
    assert typed_syn["winners"] == [1]
    assert [(each["seat"], each["outcome"]) for each in typed_ers["slaps"]] == [
        (2, "won"),
        (1, "late"),
    ]


def test_the_bots_of_format_3_can_still_play_on():
    replay = read_replay(FORMAT_3 / "ers.yaml")
    session = closed_afterwards(Session.take_over(replay, 1, 1, default_settings()))
    otto = session.lineup.entrants[2].personality
    assert (otto.ers.reaction_ms, otto.ers.memory) == (620, 0)
    assert [mood.name for mood in otto.moods] == ["desperate", "giddy"]


def test_a_config_and_a_bot_file_with_moods():
    in_config = load_settings(FORMAT_3 / "config.yaml").bots["granny"]
    assert screwball("bots", "--import", FORMAT_3 / "granny.yaml").exit_code == 0
    for granny in (in_config, load_settings().bots["granny"]):
        limits = [mood.applied_to(granny.syn).swap_at_or_below for mood in granny.moods]
        assert limits == [7, 0]
        assert (granny.face.picture, granny.face.colors) == ("vera", {"h": "white"})


def test_players_with_ids(home):
    shutil.copy(FORMAT_3 / "players.json", home)
    assert [each["name"] for each in screwball_json("players")] == ["You", "Ann", "Bob"]
    assert load_settings().person("Bob").id == "pf96fb1230166"


def test_a_long_label_that_was_pasted_into_format_2_still_opens(home):
    label = "What a game. " * 400 + "The end."
    path = home / "game.yaml"
    path.write_text(f"label: {label}\n" + (FORMAT_2 / "ers.yaml").read_text("utf-8"), "utf-8")
    assert read_replay(path).header.label == label
