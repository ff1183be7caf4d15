"""The result screen gives the places that a league gives."""

import pytest

from screwball.play.modes.tournaments.pods import Pod
from screwball.play.modes.tournaments.tournament import Tournament, enter_field
from screwball.play.narration import ending
from screwball.play.narration.names import Names
from screwball.play.table.lineup import Lineup
from screwball.play.table.updates import TableInfo
from screwball.replays.replay import Replay
from screwball.settings.settings import Preset
from support.cleanup import closed_afterwards
from support.games import DEFAULTS, ers, syn, syn_round


def replay_of(game):
    people = ["Ann", "Bo", "Cy"][: len(game.seats)]
    lineup = Lineup.of(Preset("any", "Any", "", game.rules), people, DEFAULTS)
    return Replay(lineup.header(0), game.log)


def out_together():
    return syn("2C 2D 9H 4S", "kkk", lives=1)


def out_together_after_different_rounds():
    game = syn("2C 9D 8H 4S", "kkk", lives=2)  # Bo loses a life,
    syn_round(game, "2C 9D 8H 4S", "kkk")  # then Cy,
    return syn_round(game, "9C 2D 2H 4S", "kkk")  # then both.


def shared_win():
    game = syn("2C 9D 4S", "kk", lives=2, wipeout="share")  # Bo loses a life,
    syn_round(game, "2C 9D 4S", "kk")  # then Ann,
    return syn_round(game, "2C 2D 4S", "kk")  # then both.


def draw_in_which_only_ann_won_a_slap():
    return ers("5C 2C/5D 3C 4C 6C/9H", "ff1e", max_flips=2)


def equal_cards_behind_the_winner():
    return ers("5C 2C/5D 3C 4C 6C/9H 8H 7H 6H", "ff1e", max_flips=2)


@pytest.mark.parametrize(
    ("game", "places", "note"),
    [
        (out_together, [1, 2, 2], []),
        (out_together_after_different_rounds, [1, 3, 2], ["Ties split by earlier lives"]),
        (shared_win, [1, 1], []),
        (draw_in_which_only_ann_won_a_slap, [1, 2, 3], ["Ties split by slaps won"]),
        (equal_cards_behind_the_winner, [2, 3, 1], ["Ties split by slaps won"]),
    ],
)
def test_the_result_and_a_league_give_the_same_places(game, places, note):
    replay = replay_of(game())
    shown = [each.place for each in sorted(ending.placings(replay))]
    assert shown == [{1: "1st", 2: "2nd", 3: "3rd"}[place] for place in places]
    assert [line for line in ending.facts(replay) if "split" in line] == note

    field = enter_field(DEFAULTS, (), (), None, 4)
    league = Tournament.create(DEFAULTS.game("syn"), field, 1, DEFAULTS, league_rounds=1)
    closed_afterwards(league)
    pod = Pod(tuple(replay.header.names))
    league.record(pod, replay)
    assert [pod.place_of(seat) for seat in pod.entrants] == places


def test_the_headline_is_only_words():
    replay = replay_of(out_together())
    assert ending.headline(replay.result, Names(TableInfo.of(replay.header))) == "Ann wins!"
