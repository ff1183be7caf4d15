from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from screwball.engine.ers.events import Flip
from screwball.engine.events import Mark
from screwball.play.modes.ladder import standings
from screwball.play.table.plan import Plan
from screwball.replays.career.career import career_of
from screwball.replays.career.daily_record import streak, streak_in_words
from screwball.replays.career.library import library_of
from screwball.replays.career.rating_reports import rating_news
from screwball.replays.career.ratings import (
    Rating,
    RatingPoint,
    SkillBelief,
    played_in,
    points_per_skill,
    rating_from,
    ratings_of,
)
from screwball.replays.header import Origin
from screwball.replays.writer import save_replay
from screwball.settings.config import default_settings
from support import careers
from support.commands import screwball, screwball_json
from support.games import DEFAULTS
from support.people import Person

TIMED = Plan("ers", ("time_limit=300",), bots=("textbook",)).lineup(DEFAULTS)
UNTIMED = Plan("ers", bots=("textbook",)).lineup(DEFAULTS)
LIKE_TEXTBOOK = Person(570, miss_rate=0, false_slap_rate=0)
IDLE = Person(600, miss_rate=1, false_slap_rate=0)
HALF_THERE = Person(750, miss_rate=0.7)
LUCKY = Person(324, miss_rate=0)


def record(person, seeds, lineup=TIMED, **header):
    for seed in seeds:
        person.record(default_settings().replay_dir, lineup, seed, **header)


def curve(game="ers"):
    rating = ratings_of(DEFAULTS.player, default_settings()).get(game, Rating())
    return [point.rating for point in rating.history]


def test_someone_who_plays_like_textbook_settles_near_1500():
    record(LIKE_TEXTBOOK, range(3))
    first = screwball_json("rating")
    assert first["provisional"]
    record(LIKE_TEXTBOOK, range(3, 5))
    record(LIKE_TEXTBOOK, range(5, 8), UNTIMED)
    later = screwball_json("rating", "You", "--game", "ers")
    assert (later["name"], later["game"], later["games"]) == ("You", "ers", 8)
    assert later["rating"] == pytest.approx(1500, abs=150)
    assert later["deviation"] < first["deviation"]
    assert not later["provisional"]
    assert "win_chance" not in later
    assert curve("slapjack") == []


def test_the_chance_at_a_table_follows_who_is_seated():
    record(LIKE_TEXTBOOK, range(3))
    easy = screwball_json("rating", "--bots", "otto@300")
    assert easy["win_chance"] > 0.9
    assert easy["bots"] == [{"name": "otto@300", "rating": 300}]
    assert screwball_json("rating", "--bots", "otto@2800")["win_chance"] < 0.1


def test_nobody_has_a_rating_before_they_play():
    assert screwball_json("rating", "Ann")["rating"] is None
    assert "No rating yet" in screwball("rating", "Ann").stdout
    assert "not rated" in screwball("rating", "--game", "beggar").stderr


@pytest.mark.parametrize(
    "header",
    [
        {"mode": "practice"},
        {"mode": "takeover", "origin": Origin("a.yaml", 0)},
        {"fixed": ("deal",)},
        {"fixed": ("seed",)},
    ],
)
def test_some_games_are_unrated(header):
    record(LIKE_TEXTBOOK, [0], **header)
    assert screwball_json("rating")["games"] == 0
    assert screwball_json("stats")["damaged"] == 0


@pytest.mark.parametrize("peeks", [False, True])
def test_leaving_a_lost_game_does_not_protect_a_rating(peeks):
    record(LIKE_TEXTBOOK, range(3))
    lost = Person(800).replay(UNTIMED, 3)
    flips = [index for index, event in enumerate(lost.events) if isinstance(event, Flip)]
    events = lost.events[: flips[len(flips) * 4 // 5]]
    events += [Mark(events[-1].t, "peek")] * peeks
    save_replay(default_settings().replay_dir, "left", lost.header, events)
    *_, before, after = curve()
    assert after < before - 20


def test_leaving_just_before_time_runs_out_is_no_better_than_losing():
    record(Person(640), range(3))
    short = Plan("ers", ("time_limit=120",), bots=("textbook",)).lineup(DEFAULTS)
    lost = next(r for n in range(3, 99) if narrowly_lost(r := Person(570).replay(short, n)))
    folder = default_settings().replay_dir
    left = save_replay(folder, "left", lost.header, lost.events[:-4])
    after_leaving = curve()
    left.unlink()
    save_replay(folder, "lost", lost.header, lost.events)
    assert after_leaving[-1] <= curve()[-1] + 10
    assert after_leaving[-1] <= after_leaving[-2]


def narrowly_lost(replay):
    counts = replay.game_after(len(replay.events) - 4).view().counts
    return replay.result.winners == (2,) and 0.75 * counts[2] < counts[1] < counts[2]


def test_games_with_nothing_to_slap_earn_nothing():
    record(LIKE_TEXTBOOK, range(3))
    before = curve()[-1]
    record(
        LIKE_TEXTBOOK,
        range(3, 23),
        Plan("ers", ("max_flips=3",), bots=("statue",)).lineup(DEFAULTS),
    )
    assert curve()[-1] <= before


def test_results_correct_what_the_slaps_show():
    winner, loser = SkillBelief(), SkillBelief()
    for _ in range(20):
        winner.see_result(True, 0, [0], slope=22)
        loser.see_result(False, 0, [0], slope=22)
    assert winner.skill > 0.02
    assert loser.skill == pytest.approx(-winner.skill)


def test_the_news_of_a_rating():
    ratings = [1400, 1380, 1390, 1420, 1410, 1410, 1438]
    points = [RatingPoint(str(n), n, each, 50, n < 2) for n, each in enumerate(ratings)]
    files = ("0", "1", "4", "5", "6", "unrated")
    assert [rating_news(Rating(history=points), file) for file in files] == [
        "First rating: 1400. It is provisional until game 5.",
        "Rating 1400 → 1380, still provisional.",
        "Rating 1420 → 1410.",
        "Rating stays at 1410.",
        "Rating 1410 → 1438, your best yet!",
        "",
    ]


def test_one_quick_game_shows_no_figure_anywhere_but_is_known_for_matching():
    record(LUCKY, [0], UNTIMED)
    settings, facts = default_settings(), screwball_json("rating")
    career = career_of(settings.player, settings, date.today())
    mine = career.ratings["ers"]
    assert (facts["rating"], facts["deviation"], facts["history"]) == (None, None, [])
    assert (facts["games"], facts["needs"]["games"]) == (1, 2)
    assert "It takes 2 more games" in screwball("rating").stdout
    assert career.in_one_line(settings).startswith("Rating in 2 more games")
    assert rating_news(mine, mine.last_file).startswith("A rating takes 2 more games")
    assert sum(rung.open for rung in standings(settings)) == 1
    assert mine.belief.skill > 0.3


def test_a_few_slaps_make_no_rating_however_many_games_they_took():
    brief = Plan("ers", ("time_limit=60",), bots=("textbook",)).lineup(DEFAULTS)
    record(LIKE_TEXTBOOK, range(3), brief)
    facts = screwball_json("rating")
    assert facts["rating"] is None
    assert 0 < facts["needs"]["slaps"] < 20


@pytest.mark.parametrize(("reaction_ms", "end"), [(250, 3000), (1100, 100)])
def test_a_rating_stays_within_the_scale(reaction_ms, end):
    slow_table = Plan("ers", bots=("textbook@easy",)).lineup(DEFAULTS)
    record(Person(reaction_ms), range(5), slow_table)
    assert set(curve()) == {end}


@pytest.mark.parametrize("games_before", [0, 1, 5])
@pytest.mark.parametrize("spoiler", [IDLE, HALF_THERE, LUCKY], ids=["idle", "half", "lucky"])
def test_a_spoiled_game_is_forgotten_after_three_ordinary_ones(spoiler, games_before):
    record(Person(600), [*range(games_before), 11, 12, 13])
    without = curve()[-1]
    record(spoiler, [10])
    assert curve()[-1] == pytest.approx(without, abs=200)


def rated(games):
    return rating_from(games, "ers", careers.SCALE)


@pytest.mark.parametrize("results", careers.RESULTS)
@pytest.mark.parametrize("spoil", careers.SPOILS)
def test_no_kind_of_spoiled_game_haunts_a_made_up_career(spoil, results):
    random, gaps = Random(f"{spoil} {results}"), []
    for games_before in [0, 1, 2, 3, 5, 9] * 8:
        both = careers.with_and_without(random, spoil, games_before, results)
        spoiled, clean = (rated(each).latest for each in both)
        if spoiled and clean:
            gaps.append(abs(spoiled.rating - clean.rating))
    assert len(gaps) > 40
    assert max(gaps) < 200


def worth(*games):
    """A career of games that each show so many points over 1500, with W or L for the result."""
    return [careers.exact_game(points, 15, result == "W") for points, result in games]


@pytest.mark.parametrize(("way", "result"), [(1, "W"), (-1, "L")])
def test_results_do_not_lock_in_a_first_rating_that_a_spoiled_game_set(way, result):
    games = worth(*((way * points, result) for points in (600, 200, 100, -300)))
    spoiled, clean = rated(games), rated(games[1:])
    assert abs(spoiled.history[0].rating - clean.latest.rating) > 250
    assert abs(spoiled.latest.rating - clean.latest.rating) < 200
    last = spoiled.latest._replace(file="last")
    news = rating_news(Rating(history=[spoiled.history[0], last]), "last")
    assert news.endswith(", since an early game was unlike your others.")


@pytest.mark.parametrize(("way", "result", "other"), [(1, "W", "L"), (-1, "L", "W")])
def test_one_spoiled_game_does_not_undo_what_a_streak_holds(way, result, other):
    settled, streak = [(way * 400, result)] * 8, [(0, result)] * 8
    spoiled = rated(worth(*settled, *streak, (-way * 400, other), *streak[:3]))
    clean = rated(worth(*settled, *streak, *streak[:3]))
    assert abs(spoiled.latest.rating - clean.latest.rating) < 200


def test_after_its_first_few_games_no_rating_moves_against_a_result():
    random = Random(1)
    for _ in range(20):
        offs = random.choices([0, 0, 0, 0, -2000, -600, 600, 2000], k=25)
        games = [careers.game(random, points_off=each) for each in offs]
        ratings = [point.rating for point in rated(games).history[4:]]
        for game, (before, after) in zip(games[1 - len(ratings) :], pairwise(ratings), strict=True):
            assert after >= before if game.mine.place == 1 else after <= before


def test_a_lasting_change_is_not_taken_for_a_fluke():
    record(Person(720), range(4))
    before = curve()[-1]
    record(Person(500), range(4, 9))
    assert curve()[-1] > before + 800


@pytest.mark.parametrize(
    ("days_ago", "running", "words"),
    [
        ([], 0, ""),
        ([0, 2], 1, "done today"),
        ([0, 1, 2, 4], 3, "done, 3 days running"),
        ([1, 2], 2, "keep a 2-day streak"),
        ([2, 3], 0, ""),
    ],
)
def test_a_daily_streak_lives_until_a_whole_day_is_missed(days_ago, running, words):
    today = date(2027, 1, 1)
    days = {today - timedelta(ago) for ago in days_ago}
    assert (streak(days, today), streak_in_words(days, today)) == (running, words)


def test_a_rating_that_is_carried_on_is_the_one_worked_out_afresh():
    def afresh():
        played = played_in(library_of(default_settings()).parts_of(DEFAULTS.player, "ers"))
        scale = points_per_skill("ers", DEFAULTS)
        return [point.rating for point in rating_from(played, "ers", scale).history]

    curves = []
    for person, seeds in ((LIKE_TEXTBOOK, range(2, 7)), (HALF_THERE, [8, 9]), (LUCKY, [1])):
        record(person, seeds)
        assert curve() == afresh()
        curves.append(curve())
    (default_settings().replay_dir / "game-9.yaml").unlink()
    assert curve() == afresh() not in curves
