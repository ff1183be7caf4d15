"""A modelled player with one fault hears of that fault first, wherever the coach speaks."""

import re

import pytest

from screwball.play.table.plan import Plan
from screwball.replays.reader import read_replay
from screwball.replays.review.slap_advice import advice_for
from screwball.replays.review.slap_review import review_slaps
from screwball.tui.shell import places
from support.commands import screwball, screwball_json
from support.driver import drive
from support.games import DEFAULTS
from support.people import Person

KINDS = {"ers": "sandwich", "slapjack": "jack", "ers-full": "tens", "ers-homemade": "step_up"}
"""Each game, and the pattern in it that one of the players never goes for."""
WORDS = {
    "not_slapping": r"You did not go for \d+ of \d+ patterns",
    "one_pattern": r"You did not go for the {kind} \d+ of \d+ times",
    "speed": r"You lost \d+ of \d+ races",
    "false_slaps": r"\d+ false slaps cost",
    None: r"No misses and no false slaps\.",
}
CASES = [(g, fault) for g in KINDS for fault in WORDS if (g, fault) != ("slapjack", "one_pattern")]


def person(game, fault):
    return {
        "not_slapping": Person(480, miss_rate=0.75, false_slap_rate=0),
        "one_pattern": Person(480, miss_rate=0, false_slap_rate=0, ignores=(KINDS[game],)),
        "speed": Person(900, miss_rate=0, false_slap_rate=0),
        "false_slaps": Person(480, miss_rate=0, false_slap_rate=0.5),
        None: Person(330, miss_rate=0, false_slap_rate=0),
    }[fault]


def lineup(game):
    return Plan(game, ("max_flips=300",), bots=("mabel", "otto")).lineup(DEFAULTS)


def words(game, fault):
    return WORDS[fault].format(kind=KINDS[game].replace("_", "-"))


def first_advice(player, game, seed):
    return advice_for(review_slaps(player.replay(lineup(game), seed)), 1)[0]


@pytest.mark.parametrize(("game", "fault"), CASES)
def test_the_first_advice_names_the_fault_in_nine_games_of_ten(game, fault):
    """A game can end before a fault has had the chance to show."""
    advice = [first_advice(person(game, fault), game, seed) for seed in range(20)]
    assert sum(bool(re.match(words(game, fault), line)) for line in advice) >= 18


@pytest.mark.parametrize(("game", "fault"), CASES)
def test_the_command_and_the_screens_name_the_fault(game, fault, tmp_path):
    async def scenario(ui):
        await ui.wait(4)
        assert re.search(words(game, fault), ui.prose)
        await ui.press("f")
        assert re.search(words(game, fault), ui.prose)

    path = person(game, fault).record(tmp_path, lineup(game), 2)
    assert re.search(words(game, fault), screwball("review", path).stdout)
    mine = screwball_json("review", path)["seats"][0]
    assert re.match(words(game, fault), mine["practice"])
    if fault:
        assert mine["findings"][0]["cause"] == fault
    else:
        assert not any(finding["is_habit"] for finding in mine["findings"])
    drive(scenario, places.Result(read_replay(path)))


@pytest.mark.parametrize("fault", ["not_slapping", "speed", "false_slaps"])
def test_advice_in_slapjack_is_about_jacks(fault):
    remedy = first_advice(person("slapjack", fault), "slapjack", 2).split(". ", 1)[1]
    assert "jack" in remedy.lower()
    assert not re.search("pattern|double|sandwich", remedy)


def test_someone_slow_who_stops_their_hand_is_told_of_speed():
    player = Person(900, miss_rate=0, false_slap_rate=0, pulls_back_after_ms=150)
    advice = [first_advice(player, "slapjack", seed) for seed in range(10)]
    assert all(line.startswith(("You lost", "You were too slow")) for line in advice)


@pytest.mark.parametrize("fault", WORDS)
def test_the_viewers_review_names_the_fault(fault):
    async def scenario(ui):
        ui.app.screen.action_review()
        await ui.wait(1)
        assert re.search(words("ers", fault), ui.text)

    drive(scenario, places.Viewer(person("ers", fault).replay(lineup("ers"), 2)), size=(140, 60))
