import pytest
from msgspec.structs import replace

from screwball.ai.ers.races import ReactionTime
from screwball.ai.strength import calibration
from screwball.ai.strength.league import evened_out, league_shift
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


def test_different_habits_at_one_rating_are_even():
    assert 0.38 <= first_wins("otto@1650,vera@1650", 150) <= 0.62


def test_a_league_takes_back_a_head_start_between_twins():
    twins = dict.fromkeys(("textbook", "quick", "slow"), DEFAULTS.bots["textbook"])
    found = evened_out({"quick": -0.05, "slow": 0.05}, twins, rules("ers"), 100_000)
    assert found == pytest.approx({"quick": 0, "slow": 0}, abs=0.015)


def test_a_bot_that_does_well_against_other_bots_is_slowed_only_when_rated():
    vera = DEFAULTS.entrant("vera@1500")
    assert at_rating(vera, ERS).level.reaction > 1.01 * even_with(vera, 0, 0, ERS).level.reaction


def test_a_league_moves_no_bot_more_than_100_points():
    assert [league_shift(evened, 0.1, 5000) for evened in (0, 0.11, 0.2)] == [-0.02, 0.01, 0.02]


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
    own = replace(DEFAULTS.bots["otto"].ers, miss_rate=0.3)
    quick = calibration.Calibration(DEFAULTS.bots["textbook"], rules("ers"), work=9000)
    told = []
    with watching(told.append):
        first = quick.correction(own)
    assert told
    monkeypatch.setattr(calibration, "trial", None)
    assert quick.correction(own) == first
