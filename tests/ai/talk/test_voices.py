"""The packaged voices, and ten games of them."""

import re
from collections import Counter
from typing import get_args

import pytest

from screwball.ai.talk.lines import as_line
from screwball.ai.talk.voice import VoiceName, voice_called
from screwball.common.errors import InvalidInput
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from support.commands import screwball, screwball_json
from support.games import DEFAULTS

IN_A_ROUND = {"swapped", "robbed", "kept", "cut", "blocked", "blocker", "lost_life", "saw_loss"}
LINES = [
    (name, occasion, as_line(line))
    for name in get_args(VoiceName)
    for occasion, lines in voice_called(name).talk.items()
    for line in lines
]


def test_each_has_eighty_short_lines_of_its_own_that_name_only_known_facts():
    assert min(Counter(name for name, _, _ in LINES).values()) >= 80
    assert len({line.say for _, _, line in LINES}) == len(LINES)
    assert [line.say for _, _, line in LINES if len(re.sub(r"{\w+}", "xxxx", line.say)) > 64] == []
    assert [problem for _, occasion, line in LINES for problem in line.problems(occasion)] == []


def test_every_cue_has_a_reply_from_the_bot_that_it_is_said_to():
    def wanted(line, fact):
        return next((each.value for each in line.condition.tests if each.fact == fact), None)

    cues = {(wanted(line, "other"), line.cue) for _, _, line in LINES if line.cue}
    replies = {(name, wanted(line, "cue")) for name, when, line in LINES if when == "reply"}
    assert cues == replies


def test_a_line_that_counts_things_is_never_said_of_one_or_none():
    plural = re.compile(r"{(\w+)} (?:cards|days|times|samples|in a row|running|straight)", re.I)
    counted = [(fact, line) for _, _, line in LINES for fact in plural.findall(line.say)]
    assert len(counted) > 30
    for fact, line in counted:
        limits = [each for each in line.condition.tests if each.fact == fact]
        assert not any(all(each.passes(n) for each in limits) for n in (0, 1)), line


def test_no_gesture_has_two_meanings():
    for name in get_args(VoiceName):
        manner = voice_called(name).mannerisms
        gestures = [*manner.high, *manner.low, *manner.idle]
        assert len(set(gestures)) == len(gestures)


def ten_games(folder, game, bots, *more):
    run = ["simulate", game, "--bots", bots, "--record", folder, "--talk", "--seed", 1, *more]
    assert screwball(*run).exit_code == 0
    return screwball_json("check", *sorted(folder.iterdir()))


@pytest.mark.parametrize(
    ("game", "bots", "more"),
    [("syn", "mabel,otto,dash", ()), ("ers", "shark,doze,fizz", ("--set", "time_limit=180"))],
)
def test_ten_games_stay_fresh_and_nobody_is_silent(tmp_path, game, bots, more):
    games = ten_games(tmp_path / "games", game, bots, *more)
    remarks = [remark["text"] for each in games for remark in each["remarks"]]
    assert len(set(remarks)) >= 0.85 * len(remarks) > 40
    assert all({remark["seat"] for remark in each["remarks"]} == {1, 2, 3} for each in games)
    for each in games if game == "ers" else ():
        replay = read_replay(tmp_path / each["file"])
        first, *between, last = sorted({remark["event"] for remark in each["remarks"]})
        assert (first, last) == (1, each["events"])
        assert not any(replay.game_after(event).pile for event in between)


def test_a_record_that_a_bot_quotes_is_the_true_one(tmp_path, home):
    line = '{say: "{my_wins}-{your_wins}, {streak} running", when: met >= 0}'
    (home / "config.yaml").write_text(f"bots:\n  scorer: {{talk: {{greeting: [{line}]}}}}")
    wins = losses = streak = quoted = 0
    for game in ten_games(tmp_path / "games", "syn", "scorer,textbook"):
        for remark in game["remarks"]:
            assert remark["text"] == f"{wins}-{losses}, {streak} running"
            quoted += 1
        won = game["players"][game["winners"][0] - 1] == "scorer"
        wins, losses, streak = wins + won, losses + (not won), (streak + 1) * won
    assert quoted == 10


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{say: "Hi, {othr}."}', "{othr} is not a fact; did you mean 'other'"),
        ("{say: Hi, when: tims > 2}", "'tims' is not a fact; did you mean 'times'"),
        ("{say: Hi, when: margin < 9}", "'margin' is not known on the occasion robbed"),
        ("{say: Hi, when: lives is few}", "does not suit lives"),
    ],
)
def test_a_misspelt_fact_is_an_error_with_its_line(home, line, problem):
    (home / "config.yaml").write_text(f"bots:\n  mine:\n    talk:\n      robbed:\n      - {line}")
    with pytest.raises(InvalidInput, match=re.escape(problem)) as raised:
        load_settings()
    assert raised.value.line == 5


def test_no_packaged_line_assumes_anyones_name():
    names = {bot.name for bot in DEFAULTS.bots.values() if bot.voice}
    lines = [
        line for bot in DEFAULTS.bots.values() for some in bot.lines().values() for line in some
    ]
    words = {word for line in lines for word in re.findall(r"\w+", as_line(line).say)}
    assert len(names) == 9
    assert not names & words


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_each_character_has_lines_for_each_of_its_moods_and_for_no_other(game):
    for bot in filter(lambda each: each.voice, DEFAULTS.bots.values()):
        heard = Counter(
            test.value
            for name, occasion, line in LINES
            for test in line.condition.tests
            if name == bot.voice and test.fact == "mood"
            if occasion == "banter" or (occasion in IN_A_ROUND) == (game == "syn")
        )
        assert set(heard) == {mood.name for mood in bot.moods}, bot.name
        assert all(count >= 5 for count in heard.values()), (bot.name, heard)


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_mood_is_heard_in_most_games_that_it_comes_up_in(tmp_path, game):
    lines = [line for name, _, line in LINES if name == "mabel" and line.when == "mood is nervous"]
    came_up = heard = 0
    for each in ten_games(tmp_path / "games", game, "mabel,otto,dash"):
        moves = read_replay(tmp_path / each["file"]).events
        seat = each["players"].index("Mabel") + 1
        came_up += any(mood.seat == seat for move in moves for mood in getattr(move, "moods", ()))
        heard += any(line.could_be(said["text"]) for said in each["remarks"] for line in lines)
    assert came_up >= heard > came_up / 2
