from statistics import fmean

import pytest
from msgspec.structs import replace

from screwball.ai.ers.races import ReactionTime
from screwball.ai.strength import calibration
from screwball.ai.strength.balancing import trial
from screwball.ai.strength.matching import even_with
from screwball.ai.strength.rating_scale import at_rating, rating_of, skill_of_bot
from screwball.common.errors import InvalidInput
from screwball.common.progress import watching
from screwball.replays.career.slap_evidence import calibration_for
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, rules

ERS = calibration_for(rules("ers"))


def first_wins(bots, games):
    found = screwball_json("simulate", "ers", "--bots", bots, "--games", games, "--seed", 1)
    return found["bots"][0]["win_rate"]


def test_a_time_with_no_tail_is_a_bell_curve():
    time = ReactionTime(share=0.5, mean=600, spread=100, tail=0)
    assert [time.by(ms) for ms in (500, 600, 700)] == pytest.approx([0.079, 0.25, 0.421], abs=0.002)


def test_textbook_at_normal_is_1500():
    skill = skill_of_bot(DEFAULTS.entrant("textbook@normal"), ERS)
    assert rating_of(skill, ERS.points_per_skill()) == pytest.approx(1500, abs=3)


def test_200_points_win_three_games_in_four():
    assert first_wins("textbook@1700,textbook@1500", 200) == pytest.approx(0.75, abs=0.08)


def test_a_character_is_even_with_a_steady_player_of_its_rating():
    assert 0.4 <= first_wins("shark@1500,textbook@1500", 200) <= 0.6


@pytest.mark.parametrize("misses", [0, 0.2])
def test_a_card_counter_is_even_with_both_careful_and_sloppy_people(misses):
    vera = at_rating(DEFAULTS.entrant("vera@1500"), ERS)
    [person] = [each for each in ERS.people() if each.personality.ers.miss_rate == misses]
    results = [trial(rules("ers"), [vera, person], 900, n).result for n in range(10**5, 100_400)]
    assert 0.42 <= fmean(result.winners == (1,) for result in results) <= 0.58


def test_calibrating_mends_an_estimate_that_is_far_off(monkeypatch):
    """Textbook's true skill is 0, so an estimate that is 0.1 too high needs 0.1 taken off."""
    textbook = DEFAULTS.bots["textbook"]
    quick = calibration.Calibration(textbook, rules("ers"), work=200_000)
    reaction_for = quick.yardstick.reaction_for
    monkeypatch.setattr(
        quick.yardstick, "reaction_for", lambda style, skill: reaction_for(style, skill - 0.1)
    )
    assert quick.measure_correction(textbook) == pytest.approx(-0.1, abs=0.02)


def test_a_rated_bot_is_as_quick_as_one_matched_to_a_person_of_that_rating():
    vera = DEFAULTS.entrant("vera@1500")
    assert at_rating(vera, ERS).level.reaction == even_with(vera, 0, 0, ERS).level.reaction


@pytest.mark.parametrize(
    ("doubt", "spread", "tail"), [(0, 35, 60), (0.01, 102, 115), (1, 170, 170)]
)
def test_a_matched_bot_is_less_steady_the_less_is_known_of_the_person(doubt, spread, tail):
    style = even_with(DEFAULTS.entrant("mabel@adaptive"), 0, 0, ERS, doubt).personality.ers
    assert (style.spread_ms, style.tail_ms) == (spread, tail)


def test_a_rating_changes_a_bots_speed_and_keeps_its_habits():
    slow, quick = (at_rating(DEFAULTS.entrant(f"otto@{n}"), ERS) for n in (100, 3000))
    assert slow.personality == quick.personality == DEFAULTS.bots["otto"]
    assert quick.level.reaction < 1 < slow.level.reaction


def test_every_rating_is_within_the_scale():
    assert [rating_of(skill, 4000) for skill in (-1.2, -0.3, 0.3, 1)] == [100, 300, 2700, 3000]


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("otto@99", "100 to 3000"),
        ("otto@3001", "100 to 3000"),
        ("statue@1500", "statue cannot play at 1500"),
    ],
)
def test_a_rating_out_of_reach_is_explained(bot, words):
    result = screwball("simulate", "ers", "--bots", f"{bot},mabel", "--games", 1)
    assert result.exit_code == 1
    assert words in result.stderr


def test_every_bot_that_comes_with_screwball_is_calibrated_already(monkeypatch):
    def refuse(*_):
        raise InvalidInput("run `make calibrate`")

    monkeypatch.setattr(calibration, "trial", refuse)
    for game in ("ers", "ers-full", "slapjack"):
        for name in DEFAULTS.personalities:
            assert (
                at_rating(DEFAULTS.entrant(f"{name}@1500"), calibration_for(rules(game))).skill == 0
            )


def test_a_users_own_bot_is_measured_once(monkeypatch):
    otto = DEFAULTS.bots["otto"]
    own = replace(otto, ers=replace(otto.ers, miss_rate=0.3))
    quick = calibration.Calibration(DEFAULTS.bots["textbook"], rules("ers"), work=9000)
    told = []
    with watching(told.append):
        first = quick.correction(own)
    assert told
    monkeypatch.setattr(calibration, "trial", None)
    assert quick.correction(own) == first
