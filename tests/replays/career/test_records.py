import csv
import io
from datetime import date
from itertools import islice
from random import Random

import pytest

from screwball.engine.ers.patterns import PATTERNS
from screwball.play.modes.daily import daily_plan, find_daily, share_line
from screwball.play.modes.training import drills
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session, mark_peeked
from screwball.replays.career.records import personal_bests
from screwball.replays.review.slap_review import review_slaps
from screwball.replays.review.slap_stats import SlapStats
from screwball.settings.config import default_settings, load_settings
from support.commands import screwball, screwball_json
from support.games import at, started_later


def one_double(reaction, name="Ann", mode="game", stop=False):
    """A two-card game. Textbook cannot slap before 200 ms or, in practice, after 1,100."""
    plan = Plan("ers", ("last_chance=0",), (name,), ("textbook",), seed=1, deal="5C/5D", mode=mode)
    session = started_later(plan)
    at(session.match, 0, 1, "flip")
    if reaction:
        at(session.match, 900 + reaction, 1, "slap")
    session.match.advance_to(1300 if stop else 10**6)
    session.close()
    return session


def stats(name="Ann"):
    return screwball_json("stats", name)["players"][0]


def test_late_slaps_count_but_blind_ones_and_practice_do_not():
    for reaction in (50, 150, 1100, 180, None):
        one_double(reaction)
    one_double(130, mode="practice")
    ann = stats()
    assert ann["games"] == 5
    assert ann["wins"] == 3
    assert ann["slaps"] == 3
    assert ann["missed"] == 0  # Textbook took the last double before she had fair time.
    assert ann["median_reaction_ms"] == 180
    assert ann["best_reaction_ms"] == 150
    assert ann["trend"] == [150, 1100, 180]
    assert ann["by_game"]["ers"]["streak"] == 0
    assert ann["by_game"]["ers"]["best_streak"] == 2
    assert ann["against"] == {"textbook": {"games": 5, "wins": 3}}
    assert ann["marked"] == {"seed": 5, "deal": 5}


def test_a_game_whose_cards_were_looked_at_stays_out():
    one_double(150)
    path = one_double(170, stop=True).recorder.path
    assert stats()["slaps"] == 2
    mark_peeked(path)
    assert stats()["slaps"] == 1


def test_the_leaderboard_needs_more_than_ten_slaps():
    for _ in range(10):
        one_double(150)
    assert screwball_json("stats")["leaderboard"] == []
    one_double(150)
    leaders = screwball_json("stats")["leaderboard"]
    assert [(each["name"], each["bot"]) for each in leaders] == [("Ann", False), ("textbook", True)]


def test_a_personal_best_is_announced_once(home):
    news = [personal_bests(one_double(ms).replay, [1], load_settings()) for ms in (180, 190, 150)]
    assert news[1:] == [[], ["New personal best: 150 ms, down from 180 ms!"]]


def test_a_damaged_replay_is_skipped_and_counted_and_a_formula_stays_text(home):
    assert "No games yet" in screwball("stats").stdout
    one_double(150, "=1+1")
    (home / "replays" / "bad.yaml").write_text("format: [")
    assert screwball_json("stats")["damaged"] == 1
    assert next(csv.DictReader(io.StringIO(screwball("stats", "--csv").stdout)))["name"] == "'=1+1"


def test_the_slap_review():
    review = review_slaps(one_double(1100).replay)
    mine = review.stats[1]
    assert mine.seen == {"double": 1}
    assert mine.won == 0
    assert mine.late == 1
    assert review.stats[2].cards_won == 2
    assert review.cards == [(0, {1: 1, 2: 1}), (2, {1: 0, 2: 2})]
    assert [(point.before, point.after) for point in review.turning_points] == [(1, 2)]


def test_the_daily_deal_is_everyones_whatever_their_config(home):
    def play(day):
        session = Session.start(daily_plan(day), load_settings())
        while not session.match.game.result:
            session.match.play_out()
            session.match.submit(1, "keep")
        session.close()
        return session.replay

    (home / "config.yaml").write_text("player: Ann")
    mine = play(date(2026, 12, 25))
    (home / "config.yaml").write_text(
        "player: Bo\nrules: {syn: {lives: 9}}\nbots: {otto: {syn: {whim_rate: 1}}}"
    )
    assert find_daily(date(2026, 12, 25), load_settings()) is None
    assert play(date(2026, 12, 25)).events == mine.events != play(date(2026, 12, 26)).events
    line = share_line(find_daily(date(2026, 12, 25), load_settings()))
    assert line.startswith("Screwball 2026-12-25: ")
    assert line.split()[-1].count("x") == 3 - mine.game_after(len(mine.events)).lives[1]


@pytest.mark.parametrize(
    "names", [list(PATTERNS), *([name] for name in PATTERNS)], ids=lambda names: names[-1]
)
def test_a_drill_pile_ends_on_its_only_pattern(names):
    patterns = [PATTERNS[name] for name in names]
    for pile in islice(drills.drill_piles(patterns, dict.fromkeys(names, 1), Random(0)), 5):
        hits = [
            size
            for size in range(1, len(pile) + 1)
            if any(p.matches(pile[:size]) for p in patterns)
        ]
        assert hits == [len(pile)]


def test_the_drill_leans_to_the_weakest_pattern():
    patterns = [PATTERNS["double"], PATTERNS["sandwich"]]
    weights = drills.weakness(patterns, SlapStats({"double": [400] * 5, "sandwich": [700] * 5}))
    piles = list(islice(drills.drill_piles(patterns, weights, Random(0)), 60))
    assert sum(pile[-1].rank != pile[-2].rank for pile in piles) > 40


def test_a_bots_levels_are_one_row_in_a_table_but_stay_apart_in_json():
    for level in ("easy", "hard"):
        plan = Plan("ers", ("last_chance=0",), ("Ann",), (f"otto@{level}",), seed=1, deal="5C/5D")
        session = Session.start(plan, default_settings())
        at(session.match, 0, 1, "flip")
        session.match.advance_to(10**6)
        session.close()
    assert list(stats()["against"]) == ["otto@easy", "otto@hard"]
    assert stats("otto@hard")["games"] == 1
    assert screwball("stats").stdout.count("Otto") == 1
    assert "easy to hard" in screwball("stats", "Ann").stdout
    assert "easy to hard" in screwball("stats", "otto").stdout
