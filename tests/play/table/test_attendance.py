"""A table stops for a lone person who has gone, and the replay holds that time against nobody."""

from random import Random

import pytest

from screwball.engine.ers.events import Flip, Pause
from screwball.play.table import intents
from screwball.play.table.attendance import Attendance
from screwball.play.table.host import Host
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.career.slap_evidence import evidence_in
from screwball.replays.review.absences import absences_in
from screwball.replays.review.mistakes import mistakes_in
from screwball.replays.review.slap_stats import slap_stats
from screwball.settings.config import default_settings
from support.cleanup import closed_afterwards
from support.clock import VirtualClock
from support.games import events

TIMED = ("time_limit=180",)


class Table:
    """Without `notices` it plays on for ever, as earlier releases did."""

    def __init__(self, game="ers", changes=(), bots=("otto", "pip"), notices=True, **plan):
        self.clock = VirtualClock()
        plan = Plan(game, changes, bots=bots, **({"seed": 1} | plan))
        self.session = closed_afterwards(Session.start(plan, default_settings()))
        self.game = self.session.match.game
        self.host = Host(self.session, self.clock)
        self.seat = self.host.connect(1)
        self.paused_at = None
        self.attendance = Attendance(
            self.clock, self.seat, self._pause if notices else lambda: None
        )
        self.seat.listen(self.attendance.hear)
        self.seat.send(intents.Resume())
        self.seat.send(intents.SkipCountdown())

    def _pause(self):
        self.paused_at = self.clock.time
        self.seat.send(intents.Pause())

    def wait(self, seconds):
        end = self.clock.time + seconds
        while True:
            if self.host.pacer.undrawn is not None:
                self.seat.send(intents.Drawn(self.host.pacer.undrawn))
            if not self.clock.ring_next(end):
                break
        self.clock.time = end

    def press(self, move):
        self.attendance.stir()
        self.seat.send(move(self.game.flips, 10**6))

    def play(self, seconds, every=0.4):
        for _ in range(round(seconds / every)):
            self.wait(every)
            if self.game.pile and self.game.last_flip.pattern:
                self.press(intents.Slap)
            else:
                self.press(intents.Flip)

    @property
    def absences(self):
        return absences_in(self.session.replay)[1]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("changes", [(), TIMED])
@pytest.mark.parametrize("game", ["ers", "slapjack", "beggar"])
def test_it_pauses_in_about_twenty_seconds_and_the_replay_agrees(game, changes, seed):
    table = Table(game, changes, seed=seed)
    table.play(10)
    table.wait(180)
    assert 10 < table.paused_at < 10 + 22
    (absence,) = table.absences
    assert absence.start < 12_000
    assert absence.end == events(table.game, Pause)[-1].t


@pytest.mark.parametrize("changes", [(), TIMED])
def test_someone_slow_is_left_to_play(changes):
    table = Table(changes=changes)
    table.play(120, every=6)
    assert table.paused_at is None


def test_someone_who_plays_is_never_away():
    table = Table(changes=TIMED)
    table.play(180)
    assert (table.paused_at, table.absences) == (None, [])


def test_friends_and_screw_your_neighbor_are_not_paused():
    for table in Table(changes=TIMED, people=("Ann", "Bo")), Table("syn"):
        table.wait(100)
        assert table.paused_at is None


def test_someone_who_is_out_may_watch():
    table = Table(changes=("slap_in=false",), deal="2C/KC 3C 9D QD 5S JS/4H 7H 8S AD 6C", seed=None)
    table.play(2)
    table.wait(100)
    assert 1 in table.game.discipline.out
    assert table.paused_at is None


def with_no_cards_and_no_pattern_in_sight():
    table = Table(changes=("slaps=[marriage]",), deal="2C" + _rest())
    table.wait(1)
    table.press(intents.Flip)
    return table


def test_someone_with_no_cards_is_asked_and_then_paused_though_no_pattern_has_come():
    table = with_no_cards_and_no_pattern_in_sight()
    table.wait(12)
    assert not table.attendance.in_doubt
    table.wait(2)
    assert table.attendance.in_doubt
    table.wait(3000)
    assert not any(flip.pattern for flip in events(table.game, Flip))
    assert 1 + 18 < table.paused_at < 1 + 20
    assert not table.attendance.in_doubt
    (absence,) = table.absences
    assert absence.start < 2000
    assert absence.end == events(table.game, Pause)[-1].t


def test_someone_with_no_cards_who_answers_is_left_to_watch():
    table = with_no_cards_and_no_pattern_in_sight()
    table.wait(17)
    table.attendance.stir()
    assert not table.attendance.in_doubt
    table.wait(16)
    assert table.paused_at is None


@pytest.mark.parametrize("seed", range(30))
def test_no_deal_keeps_someone_with_no_cards_going_much_past_twenty_seconds(seed):
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"][1:]
    Random(seed).shuffle(cards)
    table = Table(deal=f"2C/{' '.join(cards[:25])}/{' '.join(cards[25:])}", seed=seed)
    table.wait(1)
    table.press(intents.Flip)
    table.wait(60)
    assert 1 + 17 < table.paused_at < 1 + 21


def _rest():
    low = [rank + suit for suit in "DHS" for rank in "23456789"] + ["3C", "4C", "5C", "6C"]
    return f"/{' '.join(low[::2])} KC KD/{' '.join(low[1::2])} QC QD"


@pytest.mark.parametrize("seed", range(4))
def test_an_old_game_that_played_on_for_three_minutes_shows_nothing(seed):
    table = Table(changes=TIMED, notices=False, seed=seed)
    table.wait(240)
    replay = table.session.replay
    mine = evidence_in(replay).people[1]
    assert replay.result
    assert (mine.chances.patterns, mine.chances.other_cards) == ([], 0)
    assert mine.place == (1 if replay.result.winners == (1,) else None)
    assert slap_stats(replay)[1].seen == {}
    assert mistakes_in(replay, [1]) == []


def test_a_leader_whose_bank_runs_out_is_away_in_one_stretch():
    hand = " ".join(rank + suit for suit in "CDH" for rank in "23456789")
    table = Table(
        changes=TIMED, bots=("statue",), notices=False, deal=f"{hand}/TS 9S 8S 7S 6S 5S 4S 3S 2S TC"
    )
    table.wait(30)
    assert [absence.start for absence in table.absences] == [0]


def test_a_slap_at_a_card_that_lay_for_minutes_is_no_reaction():
    table = Table(bots=("statue",), notices=False, deal="5C 9H 2C/5D 3C 8S", seed=None)
    table.wait(0.5)
    table.press(intents.Flip)
    table.wait(180)
    table.press(intents.Slap)
    table.wait(1)
    assert table.game.last_take.seat == 1
    assert slap_stats(table.session.replay)[1].times == []


def test_going_away_does_not_undo_a_game_that_was_being_lost():
    table = Table(changes=TIMED, notices=False, deal="2C" + _rest())
    table.wait(240)
    assert table.absences
    assert evidence_in(table.session.replay).people[1].place == 3
