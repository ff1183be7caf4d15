import pytest

from screwball.common.errors import InvalidInput
from screwball.engine.chance import Chance
from screwball.play.modes.tournaments.pods import draw_pods
from screwball.play.modes.tournaments.tournament import Tournament, enter_field, read_bracket
from screwball.play.table.lineup import Lineup
from screwball.replays.reader import read_replay
from screwball.replays.replay import Replay
from screwball.replays.review.finishing_order import finishing_places
from screwball.settings.config import default_settings
from screwball.settings.settings import Preset
from support.cleanup import closed_afterwards
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, ers, run, syn, syn_round


def sizes(entrants, limit, people=()):
    return sorted(map(len, draw_pods(range(entrants), people, limit, Chance(1), 4)))


@pytest.mark.parametrize(
    ("entrants", "limit", "expected"),
    [
        (4, 6, [4]),
        (6, 6, [6]),
        (7, 6, [3, 4]),
        (7, 8, [7]),
        (9, 6, [4, 5]),
        (2, 6, [2]),
        (64, 8, [4] * 16),
    ],
)
def test_pod_sizes(entrants, limit, expected):
    assert sizes(entrants, limit) == expected


@pytest.mark.parametrize("entrants", range(4, 65))
def test_everyone_is_drawn_once_within_the_seats_and_the_keyboard(entrants):
    people = range(0, entrants, 1 + entrants % 3)
    pods = draw_pods(range(entrants), people, 6, Chance(entrants), 4)
    assert sorted(entrant for pod in pods for entrant in pod) == list(range(entrants))
    assert all(2 <= len(pod) <= 6 and len(set(pod) & set(people)) <= 4 for pod in pods)


def order(game):
    preset = Preset("any", "Any", "", game.rules)
    lineup = Lineup.of(preset, [DEFAULTS.entrant("coin")] * len(game.seats), DEFAULTS)
    return list(finishing_places(Replay(lineup.header(0), game.log)))


def test_neighbors_who_go_out_together_are_parted_by_the_life_before():
    game = syn("2C 9D 8H 4S", "kkk", lives=2)  # Seat 2 loses first,
    syn_round(game, "2C 9D 8H 4S", "kkk")  # then seat 3,
    syn_round(game, "9C 2D 2H 4S", "kkk")  # then both.
    assert order(game) == [1, 3, 2]


def test_in_a_pile_game_cards_count_then_how_long_they_lasted():
    game = ers("2C/3C/JS 9C 8C/4C 6D", "ffffc", max_flips=1)
    assert order(run(game, "e")) == [3, 4, 2, 1]


def test_an_all_bot_tournament_is_reproducible_and_scored():
    command = ["tournament", "syn", "--humans", "", "--entrants", 33, "--seed"]
    played = screwball_json(*command, 1)
    assert played == screwball_json(*command, 1) != screwball_json(*command, 2)
    assert [len(pods) for pods in played["rounds"]] == [8, 2, 1]
    assert [each["points"] for each in played["standings"]] == [13, 9, 5] + [1] * 30
    assert [each["name"] for each in played["standings"][:2]] == played["rounds"][-1][0]["order"]


def begin(people=(), game="syn"):
    settings = default_settings()
    return closed_afterwards(
        Tournament.create(
            settings.game(game), enter_field(settings, people, (), None, 9), 3, settings
        )
    )


def test_a_tournament_cut_short_ends_as_it_would_have():
    whole, cut = begin(game="ers"), begin(game="ers")
    list(whole.advance())
    next(cut.advance())
    with pytest.raises(InvalidInput, match="open in another"):
        Tournament.open(cut.path, default_settings())
    cut.close()
    whole.path.unlink()  # Or the other would be taken for an earlier copy of it.
    assert screwball("tournament", "--resume").exit_code == 0
    assert read_bracket(cut.path).standings() == whole.bracket.standings()
    assert (
        read_replay(whole.replay_path(whole.bracket.rounds[-1][0])).header.rules.time_limit == 180
    )


def test_a_persons_pod_waits_resumes_and_counts_even_after_a_crash():
    event = begin(["Ann"])
    list(event.advance())
    assert [bool(pod.order) for pod in event.bracket.rounds[0]].count(False) == 1
    for last_sitting in (False, True):
        session = event.sit_down(event.next_pod)
        assert bool(session.match.game.log) == last_sitting
        session.match.play_out()
        while last_sitting and not session.match.game.result:
            session.match.submit(session.header.people[0], "keep")
            session.match.play_out()
        session.close()
        event.close()
        event = closed_afterwards(Tournament.open(event.path, default_settings()))
        list(event.advance())
    assert len(event.bracket.rounds) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("format: 1", "format: 2", "upgrade"), ("entrants: [", "entrants: [99, ", "once each")],
)
def test_a_damaged_tournament_is_refused(old, new, cause):
    event = begin()
    event.path.write_text(event.path.read_text().replace(old, new))
    with pytest.raises(InvalidInput, match=cause):
        read_bracket(event.path)
