import pytest

from screwball.play.table.forecast import odds_in_words
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.games import DEFAULTS
from support.people import Person

TIMED = ("time_limit=300",)


def has_played(person, name="You", games=10):
    lineup = Plan("ers", TIMED, (name,), ("textbook@easy",)).lineup(DEFAULTS)
    for seed in range(10, 10 + games):
        person.record(default_settings().replay_dir, lineup, seed)


def matched(bots, people=("You",)):
    return Plan("ers", TIMED, people, bots, "adaptive").lineup(default_settings())


@pytest.mark.parametrize(("ms", "bots"), [(420, ("bruno",)), (740, ("vera", "dash", "otto"))])
def test_a_matched_table_gives_a_fair_share(monkeypatch, ms, bots):
    monkeypatch.setattr("screwball.ai.strength.matching.WORK", 220_000)
    has_played(Person(ms))
    assert 0.6 <= Person(ms).win_rate(matched(bots), 300) * (len(bots) + 1) <= 1.4


def test_matched_bots_keep_their_order_of_strength(monkeypatch):
    monkeypatch.setattr("screwball.ai.strength.matching.WORK", 60_000)
    lineup = matched(("doze", "shark"))
    winners = [Person(700).play(lineup, seed).result.winners for seed in range(40)]
    assert winners.count((3,)) > 2 * winners.count((2,))
    assert lineup.entrants[3].skill > lineup.entrants[2].skill + 0.1


def test_a_newcomers_first_table_is_gentle():
    assert Person(600).win_rate(matched(("mabel", "otto")), 60) > 1.5 / 3


def test_several_people_are_matched_at_their_middle():
    has_played(Person(450), "Ann", 2)
    has_played(Person(750), "Bo", 2)
    quick, both, slow = (
        matched(("textbook",), people).entrants[len(people) + 1].level.reaction
        for people in (("Ann",), ("Ann", "Bo"), ("Bo",))
    )
    assert quick + 0.1 < both < slow - 0.1


def test_a_guest_is_not_matched_as_the_player_who_has_that_name_here():
    def reaction(people, guests):
        plan = Plan("ers", TIMED, people, ("textbook",), "adaptive", guests=guests)
        return plan.lineup(default_settings()).entrants[2].level.reaction

    as_a_newcomer = reaction((), ("Ann",))
    has_played(Person(450), "Ann", 2)
    assert reaction(("Ann",), None) + 0.1 < reaction((), ("Ann",)) == as_a_newcomer


def test_a_bot_with_its_own_level_is_left_alone():
    assert matched(("otto@hard", "mabel")).entrants[2] == DEFAULTS.entrant("otto@hard")


def test_a_resumed_game_keeps_the_speeds_that_it_was_dealt_with():
    session = Session.start(Plan("ers", bots=("otto",), level="adaptive"), default_settings())
    session.close()
    has_played(Person(400), games=2)
    resumed = Session.resume(session.replay.path, default_settings())
    resumed.close()
    assert resumed.lineup.entrants[2].level == session.lineup.entrants[2].level
    assert read_replay(session.replay.path).header.seats[1].level == "adaptive"
    again = resumed.next_lineup(default_settings())
    assert again.entrants[2].level.reaction < session.lineup.entrants[2].level.reaction - 0.3


@pytest.mark.parametrize(
    ("chance", "seats", "words"),
    [
        (0.34, 3, "You would win about 1 game in 3: an even table."),
        (0.1, 2, "You would win about 1 game in 10: a hard table."),
        (0.81, 2, "You would win about 8 games in 10: an easy table."),
        (0, 4, "You would hardly ever win."),
    ],
)
def test_a_chance_in_words(chance, seats, words):
    assert odds_in_words(chance, seats) == words
