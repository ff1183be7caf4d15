"""A whole data folder of release 1.3.0 opens in another place, as a restored backup must.

Sam has won a ladder match that was resumed. Bo, who is now Bob, has done a drill and is halfway
through a league. A guest, Ann, has beaten Rex, and their rematch has just begun. Rex is the
second bot to have had that key.
"""

import shutil
from datetime import UTC, datetime

import pytest

from screwball.play.modes.ladder import standings
from screwball.play.modes.tournaments.tournament import saved_tournaments
from screwball.play.modes.training.drill_log import earlier_drills
from screwball.play.online.tickets import hosts_ticket
from screwball.replays.reader import read_replay
from screwball.settings.choices import load_choices
from screwball.settings.config import load_settings
from support.commands import screwball_json
from support.paths import FROZEN

REX = "rex#770df9a3"


@pytest.fixture(autouse=True)
def restored(home):
    shutil.copytree(FROZEN.with_name("format-3-home"), home, dirs_exist_ok=True)


@pytest.mark.parametrize("replays_alone", [False, True])
def test_each_player_has_their_games(home, replays_alone):
    if replays_alone:
        (home / "players.json").unlink()
    games = {each["name"]: each["games"] for each in screwball_json("players")}
    assert games == {"Sam": 1, "Bob": 1, "Ann": 1}


def test_each_player_has_their_choices():
    household = load_settings().household
    sam, bob = load_choices(household), load_choices(household.playing_as("Bob"))
    assert (sam.level, sam.bots["syn"], sam.knows_moods) == ("hard", ["rex", "mabel"], True)
    assert (bob.game, bob.house_rules["slapjack"]) == ("slapjack", ["jokers=2"])


def test_a_bot_keeps_its_identity():
    assert load_settings().own_bot_ids == {"rex": REX}


def test_a_drill_follows_its_player_through_a_rename():
    (drill,) = earlier_drills("decisions", load_settings().person("Bob"))
    assert (drill.player, drill.right, drill.wrong) == ("Bo", 8, 2)


def test_a_league_is_still_open_to_its_player():
    ((_, league),) = saved_tournaments()
    settings = load_settings()
    assert [league.is_open_to(settings.person(name)) for name in ("Bob", "Sam")] == [True, False]
    assert league.entrants[1].id == REX
    assert [standing.entrant for standing in league.standings()] == [4, 1, 2, 3]


def test_a_resumed_ladder_match_is_passed(home):
    passed = [each.rung.key for each in standings(load_settings()) if each.passed]
    assert passed == ["mabel-swaps"]
    replay = read_replay(home / "replays" / "2027-01-01-234448-syn-2.yaml")
    assert replay.sidenotes[2].at == datetime(2027, 1, 1, 23, 44, 48, tzinfo=UTC)


def test_a_hosted_game_has_its_invite_and_its_score(home):
    path = home / "replays" / "2027-01-01-234448-syn.yaml"
    ticket = hosts_ticket(read_replay(path).header, path)
    assert (ticket.secret, [*ticket.tokens]) == ("k3v9x2mq7h4tb", ["Ann"])
    assert (ticket.state.wins, ticket.state.names) == ({"guest:ann": 1}, {"guest:ann": "Ann"})
    (rex,) = ticket.state.plan(load_settings(), frozenset()).bots
    assert rex.personality.syn.swap_at_or_below == 0
