from collections import Counter

import pytest

from screwball.common.errors import InvalidInput
from screwball.engine.chance import Chance
from screwball.play.modes.tournaments.pods import Pod, pods_by_standing
from screwball.play.modes.tournaments.standings import Prizes, knockout_standings, league_table
from screwball.play.modes.tournaments.tournament import Tournament, enter_field, read_bracket
from screwball.settings.config import load_settings
from support.cleanup import closed_afterwards
from support.commands import screwball, screwball_json
from support.paths import FROZEN
from support.scenes import game_night

PRIZES = Prizes((12, 8, 4), 1)


def played(*order, places=()):
    return Pod(order, order=order, places=places)


def begin(people=(), entrants=8, rounds=3):
    settings = load_settings()
    field = enter_field(settings, people, (), None, entrants)
    return closed_afterwards(
        Tournament.create(settings.game("syn"), field, 3, settings, league_rounds=rounds)
    )


def test_everyone_plays_every_round_and_the_same_seed_gives_the_same_league():
    command = ["tournament", "syn", "--humans", "", "--format", "league", "--rounds", 3]
    league = screwball_json(*command, "--entrants", 10, "--seed", 1)
    assert league == screwball_json(*command, "--entrants", 10, "--seed", 1)
    names = sorted(each["name"] for each in league["standings"])
    assert len(league["rounds"]) == 3
    for pods in league["rounds"]:
        assert sorted(name for pod in pods for name in pod["seats"]) == names
    points = [each["points"] for each in league["standings"]]
    assert points == sorted(points, reverse=True)


def test_the_leaders_meet_in_the_first_pod():
    event = begin(entrants=12)
    list(event.advance())
    for number, pods in enumerate(event.bracket.rounds[1:], 1):
        places = {each.entrant: each.place for each in event.bracket.standings(after=number)}
        seated = [place for pod in pods for place in sorted(map(places.get, pod.entrants))]
        assert seated == sorted(seated)


@pytest.mark.parametrize(("seats", "keyboard"), [(6, 6), (8, 4)])
def test_pods_fit_the_seats_and_the_keyboard_whoever_leads(seats, keyboard):
    for entrants in range(4, 65):
        for people in (range(0), range(5), range(entrants)):
            pods = pods_by_standing(range(entrants), people, seats, Chance(1), keyboard, {})
            assert sorted(each for pod in pods for each in pod) == list(range(entrants))
            assert all(2 <= len(pod) <= seats for pod in pods)
            assert all(len(set(pod) & set(people)) <= keyboard for pod in pods)


def test_six_friends_share_one_pod_of_screw_your_neighbor():
    assert len(begin(list("ABCDEF"), 6).bracket.rounds[0]) == 1


def test_equal_results_share_a_place_and_wins_split_equal_points():
    rounds = [[played(1, 2, 3, 4)], [played(3, 2, 1, 4)]]
    table = league_table(rounds, PRIZES, 0)
    assert [(each.place, each.points, each.split_by) for each in table] == [
        (1, 18, "wins"),
        (1, 18, "wins"),
        (3, 18, "wins"),
        (4, 2, ""),
    ]


def test_those_level_in_a_leagues_pod_get_the_same_points():
    table = league_table([[played(1, 2, 3, 4, places=(1, 2, 2, 4))]], PRIZES, 0)
    assert [(each.place, each.points) for each in table] == [(1, 13), (2, 9), (2, 9), (4, 1)]


def test_a_knockout_draws_lots_only_where_points_hang_on_it():
    rounds = [[played(1, 2, 3, 4), played(5, 6, 7, 8)], [played(1, 5)]]
    standings = knockout_standings(rounds, PRIZES, 0, finished=True)
    assert [each.place for each in standings] == [1, 2, 3, 4, 5, 5, 7, 7]
    assert [each.drawn_place for each in standings] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert [each.split_by for each in standings] == ["", "", "lot", "lot", "", "", "", ""]


def test_a_pod_watched_part_of_the_way_is_finished_from_there_and_stays_out_of_the_records():
    event = begin()
    assert not list(event.advance(watching=True))
    pod = event.waiting_bots[0]
    session = event.sit_down(pod)
    session.match.advance_to(1)
    session.close()
    list(event.advance())
    assert event.replay_path(pod) == session.recorder.path
    assert event.bracket.finished
    assert screwball_json("stats")["players"] == []


def test_a_finished_tournament_reaches_the_records():
    event = game_night(2, 8).tournament
    event.close()
    game_night(2, 8, played=1).tournament.close()
    ann = next(each for each in event.bracket.standings() if each.entrant == 1)
    (entry,) = screwball_json("stats", "Ann")["players"][0]["tournaments"]
    assert (entry["format"], entry["place"], entry["points"]) == ("league", ann.place, ann.points)
    assert "Champions" in screwball("stats").stdout


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("league_rounds: 3", "league_rounds: 2", "more rounds"),
        ("league_rounds: 3", "league_rounds: 0", "from 1 to 50"),
        ("places: [1, 2, 2, 4]", "places: [1, 2, 2, 3]", "places must follow"),
    ],
)
def test_a_damaged_league_is_refused(old, new, cause):
    event = begin()
    list(event.advance())
    event.bracket.rounds[0][0].places = (1, 2, 2, 4)
    event.save()
    event.path.write_text(event.path.read_text().replace(old, new))
    with pytest.raises(InvalidInput, match=cause):
        read_bracket(event.path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("syn --rounds 3", "add --format league"), ("--resume --format league", "its own format")],
)
def test_options_that_do_not_go_together_are_refused(arguments, cause):
    assert cause in screwball("tournament", *arguments.split()).stderr


@pytest.mark.parametrize("entrants", [7, 9, 14])
def test_everyone_sits_in_the_small_pods_equally_often(entrants):
    event = begin(entrants=entrants, rounds=10)
    bracket, times = event.bracket, Counter(dict.fromkeys(range(1, entrants + 1), 0))
    for _ in range(10):
        smallest = min(len(pod.entrants) for pod in bracket.rounds[-1])
        for pod in bracket.rounds[-1]:
            pod.order = tuple(sorted(pod.entrants))
            times.update(pod.entrants if len(pod.entrants) == smallest else ())
        assert max(times.values()) - min(times.values()) <= 1
        bracket.draw_round()


@pytest.mark.parametrize(
    "points", [[13, 1], [13, 7, 1], [13, 9, 5, 1], [13, 10, 7, 4, 1], [13, 11, 8, 6, 3, 1]]
)
def test_a_pod_of_any_size_pays_seven_points_a_head(points):
    pod = played(*range(1, len(points) + 1))
    table = league_table([[pod]], Prizes((12, 8, 4), 1, pod_size=4), 0)
    assert [each.points for each in table] == points


@pytest.mark.parametrize(
    ("config", "entrants", "points"),
    [
        ("{}", 7, [13, 13, 9, 7, 5, 1, 1]),
        ("{points: [20, 9, 7, 5, 3, 2], taking_part: 0}", 5, [20, 9, 7, 5, 3]),
    ],
)
def test_a_new_league_is_saved_with_its_way_of_paying(home, config, entrants, points):
    (home / "config.yaml").write_text(f"tournament: {config}")
    event = begin(entrants=entrants)
    for pod in event.bracket.rounds[0]:
        pod.order = pod.entrants
    event.save()
    assert [each.points for each in read_bracket(event.path).standings()] == points


def test_a_league_saved_by_an_earlier_release_keeps_its_points():
    bracket = read_bracket(FROZEN.with_name("format-1-league-of-seven") / "tournament.yaml")
    points = {each.entrant: each.points for each in bracket.standings()}
    assert points == {1: 10, 2: 10, 3: 22, 4: 14, 5: 18, 6: 18, 7: 18}
