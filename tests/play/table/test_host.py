import pytest

from screwball.engine.ers.events import Pause, Slap
from screwball.play.table import intents
from screwball.play.table.host import Host
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.cleanup import closed_afterwards
from support.clock import VirtualClock
from support.games import events


class Table:
    """Seat 1 is a person, and a statue sits opposite."""

    def __init__(self, game, deal):
        self.clock = VirtualClock()
        self.session = closed_afterwards(
            Session.start(Plan(game, bots=("statue",), deal=deal), default_settings())
        )
        self.game = self.session.match.game
        self.host = Host(self.session, self.clock)
        self.seat = self.host.connect(1)
        self.seat.send(intents.Resume())

    def draw_next_card(self):
        while self.seat.latest.status.undrawn is None or self.host.pacer.undrawn is None:
            assert self.clock.ring_next()
        self.seat.send(intents.Drawn(self.seat.latest.status.undrawn))

    def slaps(self):
        self.clock.run(0.01)
        return [(slap.aimed_at, slap.reaction_ms, slap.outcome) for slap in events(self.game, Slap)]


@pytest.fixture
def double():
    """A double has just been drawn, as the second flip."""
    table = Table("ers", "5C 9H 2C/5D 3C 8S")
    table.draw_next_card()
    table.seat.send(intents.Flip(0, 0))
    table.draw_next_card()
    table.draw_next_card()
    return table


def test_a_slap_is_timed_by_its_seat_however_late_it_arrives(double):
    double.clock.time += 5
    double.seat.send(intents.Slap(2, 431))
    assert double.slaps() == [(2, 431, "won")]


def test_a_slap_cannot_be_timed_later_than_it_arrives(double):
    double.clock.run(0.3)
    double.seat.send(intents.Slap(2, 800))
    assert double.slaps() == [(2, 300, "won")]


def test_time_stands_still_until_a_card_is_drawn(double):
    double.seat.send(intents.Flip(2, 0))
    double.clock.run(60)
    assert double.game.flips == 3
    assert double.seat.latest.status.undrawn == 3


def test_an_onlooker_cannot_play(double):
    double.clock.run(0.3)
    double.host.connect(None).send(intents.Slap(2, 300))
    assert double.slaps() == []


def test_nothing_can_be_played_during_a_pause_and_play_resumes_after_a_countdown(double):
    double.seat.send(intents.Pause())
    double.seat.send(intents.Slap(2, 300))
    double.seat.send(intents.Resume())
    assert double.slaps() == []
    assert len(events(double.game, Pause)) == 1
    assert double.seat.latest.status.countdown == 3
    double.clock.run(1.8)
    assert double.seat.latest.status.running


def test_a_race_cannot_be_skipped(double):
    double.seat.send(intents.Flip(2, 0))
    double.seat.send(intents.SkipWait())
    double.seat.send(intents.SkipToResult())
    double.clock.run(0.5)
    assert double.game.flips == 2


def test_every_move_is_in_the_file_before_a_seat_hears_of_it():
    def hear(update):
        heard.extend(event for step in update.steps for event in step.events)
        assert len(read_replay(table.session.recorder.path).events) == len(heard)

    table, heard = Table("syn", "2C 9D 5S"), []
    table.seat.listen(hear)
    table.clock.run(5)
    table.seat.send(intents.Keep())
    table.clock.run(1)
    assert len(heard) == 4


def test_a_seat_that_connects_late_is_told_the_whole_game():
    table = Table("syn", "2C 9D 5S")
    table.clock.run(5)
    deal, stand = table.host.connect(None).latest.steps
    assert deal.view.history == ()
    assert stand.view.history == ("stand",)
    assert stand.view.cards == {}
