"""The coach of the pile games."""

from datetime import UTC, datetime

import pytest

from screwball.engine.ers.events import Take
from screwball.engine.player import Player
from screwball.play.narration.ers.anticipation import what_to_watch_for
from screwball.replays.header import Header, Origin
from screwball.replays.replay import Replay
from screwball.replays.review.slap_advice import advice_for, advice_on_level, main_advice
from screwball.replays.review.slap_review import review_slaps, turning_points
from support.games import ers

DOUBLES = "2C 3C 4C 5C 6C 7C/2D 3D 4D 5D 6D 7D"
OTTO = Player("Otto", "otto", "hard")
LOST, WON = [(700, 400)] * 5, [(300, 400)] * 5
DRILL = "That was a rout. The trainer's slap drill is good practice."


def reviewed(*races, deal=DOUBLES, rival=OTTO, **setting):
    """Each race is two flips, then Ann's reaction and the bot's. None is no slap."""
    game, t = ers(deal, last_chance=0, max_flips=2 * len(races)), 0
    for race in races:
        for _ in range(2):
            game.flip(t := t + 2000, game.turn)
        for ms, seat in sorted((ms, seat) for seat, ms in enumerate(race, 1) if ms):
            game.slap(t + ms, seat, game.flips)
    if game.phase == "closing":
        game.finish(t + 2000)
    seats = Player("Ann"), rival
    facts = {"game": "ers", "title": "Ratscrew", "family": "ers", "started": datetime.now(UTC)}
    header = Header(format=1, seed=1, rules=game.rules, seats=seats, **facts, **setting)
    return review_slaps(Replay(header, game.log))


def test_speed_is_priced_by_the_races_that_it_would_have_won():
    review = reviewed((430, 400), (435, 400), (490, 400), (400, 450), (700, 400))
    assert advice_for(review, 1)[0].startswith(
        "You lost 4 of 5 races, and 40 ms faster would have won 2, worth about 4 cards."
    )


def test_a_lost_race_is_no_mistake_but_a_pattern_left_lying_is():
    losses = reviewed((430, 400), (None, 400), (None, 900)).losses[1]
    assert [loss.kind for loss in losses] == ["beaten", "beaten", "missed"]


def test_a_winner_is_not_told_to_speed_up_and_after_a_rout_is_sent_a_level_up():
    advice = main_advice(reviewed(*[(300, 400)] * 4, (410, 400)), 1)
    assert "faster" not in advice
    assert advice.endswith("Try the brutal level.")


def test_the_loser_of_a_rout_is_sent_a_level_down():
    assert main_advice(reviewed(*[(700, 400)] * 5), 1).endswith("Try the normal level.")


@pytest.mark.parametrize(
    "setting",
    [
        {"rung": "first"},
        {"mode": "tournament"},
        {"guests": (1,)},
        {"rival": Player("Bo")},
        {"rival": Player("Otto", "otto", "adaptive"), "mode": "practice"},
    ],
)
def test_no_other_level_is_suggested_where_none_can_be_chosen(setting):
    assert advice_on_level(reviewed(*LOST, **setting), 1) == DRILL
    assert advice_on_level(reviewed(*WON, **setting), 1) is None


@pytest.mark.parametrize(
    ("level", "races", "words"),
    [
        ("1500", LOST, "Try a rating of 1300 as the level."),
        ("1500", WON, "Try a rating of 1700 as the level."),
        ("200", LOST, "Try the level that is matched to you."),
        ("brutal", WON, "Try the level that is matched to you."),
        ("adaptive", LOST, "the next bots will be slower."),
    ],
)
def test_the_level_suggested_is_of_the_kind_that_was_played(level, races, words):
    assert advice_on_level(reviewed(*races, rival=Player("Otto", "otto", level)), 1).endswith(words)


def test_a_plug_in_is_never_to_be_matched():
    rival = Player("Mine", "mine", "easy", plugin=True)
    assert advice_on_level(reviewed(*LOST, rival=rival), 1) == DRILL


@pytest.mark.parametrize("setting", [{"guided": True}, {"origin": Origin("old.yaml", 1)}])
def test_a_lesson_or_a_take_over_is_never_called_a_rout(setting):
    assert advice_on_level(reviewed(*LOST, **setting), 1) is None


def test_a_close_game_suggests_no_other_level():
    assert "level" not in main_advice(reviewed((430, 400), (400, 430), (400, 430)), 1)


def test_one_false_slap_is_singular():
    review = reviewed((300, None), deal="2C 3C 4C/9D 8D 7D")
    assert advice_for(review, 1)[0].startswith("1 false slap cost 1 card.")


def test_turning_points_follow_the_winner_and_not_the_biggest_pile():
    held = [20, 19, 19, 10, 12, 11, 24, 23, 40]
    counts = [{1: cards, 2: 40 - cards, 3: 12} for cards in held]
    takers = [(3, 30), (1, 2), (2, 15), (1, 4), (2, 2), (1, 20), (2, 3), (1, 19)]
    takes = [Take(0, seat, count, "slap") for seat, count in takers]
    fall, rise = turning_points(counts, takes, (1,))
    assert (fall.tricks, fall.before, fall.after) == (range(1, 4), 20, 10)
    assert rise.describe({1: "Ann"}) == (
        "Piles 4 to 8: Ann rose from 10 cards to 40. In pile 6, Ann took 20."
    )


@pytest.mark.parametrize(
    ("slaps", "words"),
    [
        (["double", "sandwich"], "7 (double), 9 (sandwich)"),
        (["tens", "flush3"], "3 (tens), ♥ (3-flush)"),
        (["color3"], "♦ or ♥ (3-color)"),
    ],
)
def test_anticipation_names_the_cards_that_would_make_a_pattern(slaps, words):
    view = ers("9H 2C/7H 3C", "ff", slaps=slaps).view()
    assert what_to_watch_for(view) == f"Next, watch for: {words}"
