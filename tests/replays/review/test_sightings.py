"""What a seat did about a pattern, and that every report says the same."""

from collections import Counter

import pytest

from screwball.play.table.lineup import Lineup
from screwball.replays.replay import Replay
from screwball.replays.review.lost_piles import losses_in
from screwball.replays.review.sightings import sightings_in
from screwball.settings.settings import Preset
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, bot_game, ers
from support.paths import CHECKOUT


def verdicts_on_the_pattern(game):
    lineup = Lineup.of(Preset("any", "Any", "", game.rules), ["Ann", "Bo", "Cy"], DEFAULTS)
    cards = sightings_in(Replay(lineup.header(0), game.log))
    return [card.verdict for card in cards if card.flip.pattern]


@pytest.mark.parametrize(
    ("moves", "verdicts"),
    [
        ([(400, "slap", 1), (450, "slap", 2)], ["won", "beaten", "beaten"]),
        ([(749, "slap", 1)], ["won", "beaten", "beaten"]),
        ([(750, "slap", 1), (1500, "slap", 2)], ["won", "beaten", "missed"]),
        ([(749, "flip", 3)], ["beaten", "beaten", "missed"]),
        ([(750, "flip", 3)], ["missed", "missed", "missed"]),
        ([(2000, "pause", None)], [None, None, None]),
    ],
)
def test_a_miss_takes_fair_time_and_no_slap(moves, verdicts):
    game = ers("5C 2C/5D 3C/9H 4C", "ff")
    landed = game.last_flip.t
    for ms, move, seat in moves:
        arguments = {"slap": (seat, 2), "flip": (seat,), "pause": ()}[move]
        getattr(game, move)(landed + ms, *arguments)
    assert verdicts_on_the_pattern(game) == verdicts


def test_a_pile_that_comes_to_you_anyway_is_no_miss():
    game = ers("QC 2C/5D 5H 3C/9H 4C", "fff")
    game.claim(game.last_flip.t + 1000)
    assert verdicts_on_the_pattern(game) == [None, "missed", "missed"]


def test_a_last_chance_left_lying_is_a_miss_for_all_but_the_holder():
    game = ers("5C 7C 7D/2D/2H", "fff1ff", last_chance=2)
    game.claim(game.last_flip.t + 1000)
    assert verdicts_on_the_pattern(game)[-3:] == [None, "missed", "missed"]


def test_otto_lost_every_race_in_the_sample_and_missed_nothing():
    otto = screwball_json("review", CHECKOUT / "replays/samples/ratscrew.yaml")["seats"][1]
    assert otto["name"] == "Otto"
    assert otto["missed"] == {}
    assert otto["beaten"] == {"double": 8, "sandwich": 3}


def test_the_text_the_json_the_mistakes_and_the_records_count_the_same_misses():
    total = 0
    for seed in range(40):
        session = bot_game("ers", "mabel,pip,otto", "max_flips=120", seed=seed)
        path = session.recorder.path
        rows = [line.split() for line in screwball("review", path).stdout.splitlines() if line]
        for seat in screwball_json("review", path)["seats"]:
            missed = sum(seat["missed"].values())
            summary = next(row for row in rows if row[0] == seat["name"])
            late, gone, shown_missed = map(int, summary[3:6])
            assert (late + gone, shown_missed) == (sum(seat["beaten"].values()), missed)
            assert (late, gone + missed) == (seat["races_lost"], seat["not_slapped"])
            by_pattern = rows[rows.index([f"{seat['name']}:", "by", "pattern"]) :]
            for pattern in seat["seen"]:
                row = next(row for row in by_pattern if row[0] == pattern)
                assert int(row[3]) == seat["missed"].get(pattern, 0)
            losses = losses_in(session.replay)[seat["seat"]]
            assert Counter(x.pattern for x in losses if x.kind == "missed") == seat["missed"]
            total += missed
    assert total > 10
    assert sum(player["missed"] for player in screwball_json("stats")["players"]) == total
