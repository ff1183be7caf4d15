"""Lag decides nothing, and no seat can stall the table."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screwball.engine.ers.events import Flip, Slap
from screwball.play.online.members import Presence
from screwball.play.online.messages import Here, Waited
from screwball.play.table import intents
from support.games import events
from support.network import Friend, Hands, open_room, play_out, run_until, steady

DOUBLE = "5C 2D 8S JC/5H 10H 7C 3D"
"""The second card makes a double."""


def fixed(seconds):
    return lambda: seconds


def game_of(room):
    return room.game.session.match.game


def log_with(delays, seed):
    """Three people, who miss, guess and are sometimes later than the next card, and a bot."""
    room = open_room("ers", "otto", changes=["max_flips=25"], wanted=3, seed=seed)
    for name, delay in zip(("Ann", "Bo", "Cy"), delays, strict=True):

        def slaps(flip, name=name):
            mind = Random(f"{seed} {name} {flip.number}")
            return (
                mind.randint(130, 1150) if mind.random() < (0.8 if flip.pattern else 0.1) else None
            )

        Hands(Friend(room, name, delay=delay), room.clock, slaps)
    return play_out(room).match.game.log


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.lists(st.floats(0, 0.48), min_size=3, max_size=3))
def test_any_delays_below_the_cap_give_the_same_log_as_none(seed, longest):
    jitter = Random(seed)
    delays = [lambda most=most: jitter.uniform(0, most) for most in longest]
    assert log_with(delays, seed) == log_with([None] * 3, seed)


def race(near_ms, far_ms, delay=0.15, hosts=()):
    room = open_room("ers", hosts=hosts, wanted=2 - len(hosts), deal=DOUBLE)
    room.near = room.hosts[0] if hosts else Friend(room, "Near")
    room.far = Friend(room, "Far", delay=fixed(delay))
    Hands(room.near, room.clock, steady(near_ms))
    Hands(room.far, room.clock, steady(far_ms))
    return room


def verdicts(room):
    return [(s.seat, s.reaction_ms, s.outcome) for s in events(game_of(room), Slap)]


@pytest.mark.parametrize("hosts", [(), ("Sam",)])
def test_the_distant_player_wins_by_one_millisecond(hosts):
    room = race(401, 400, hosts=hosts)
    room.clock.run(6)
    assert verdicts(room) == [(2, 400, "won"), (1, 401, "late")]


def test_pausing_lets_in_a_slap_that_is_still_on_its_way():
    room = race(None, 400, hosts=["Sam"])
    run_until(room.clock, lambda: room.game and game_of(room).flips == 2)
    room.clock.run(0.45)
    room.near.send(intents.Pause())
    room.clock.run(2)
    assert verdicts(room) == [(2, 400, "won")]
    assert not room.far.connection.latest.status.running


def test_a_guest_cannot_pause_or_set_the_pace():
    room = race(None, None)
    room.clock.run(3)
    room.near.send(intents.Pause())
    room.near.send(intents.SetPace("slow"))
    room.clock.run(2)
    assert room.near.connection.latest.status.running
    assert room.near.connection.latest.status.pace == "normal"


def against_a_bot():
    """Ann has flipped her only card, so the bots flip the rest on the beat."""
    deal = "2C/3C 5C 7C 9C 3H 5H/4D 6D 8D 10D 4S 6S"
    room = open_room("ers", "statue,statue", wanted=1, deal=deal)
    ann = Friend(room, "Ann")
    room.clock.run(2)
    ann.send(intents.Drawn(0))
    ann.send(intents.Flip(0, 0))
    ann.send(Waited(0, 100))
    assert game_of(room).flips == 1
    return room, ann


def test_a_seat_that_never_reports_holds_each_card_for_one_second():
    room, _ = against_a_bot()
    gap = room.game.session.header.gap_ms
    room.clock.run(3 * (gap + 1000) / 1000 + 0.05)
    assert [flip.t for flip in events(game_of(room), Flip)] == [0, gap, 2 * gap, 3 * gap]


def test_nobody_waits_for_a_seat_that_is_not_looking():
    room, ann = against_a_bot()
    ann.send(intents.SetLooking(False))
    room.clock.run(4 * room.game.session.header.gap_ms / 1000 + 0.05)
    assert game_of(room).flips == 5
    assert ann.connection.latest.status.away == (1,)


def test_two_seconds_of_silence_are_a_dropped_link():
    room, ann = against_a_bot()
    ann.send(Here(True))
    ann.wire.open = False
    room.clock.run(1.9)
    assert room.members.called("Ann").presence is Presence.HERE
    room.clock.run(0.4)
    assert room.members.called("Ann").presence is Presence.HELD


def test_a_reading_from_the_future_does_not_hurry_the_table():
    room, ann = against_a_bot()
    ann.send(intents.Drawn(1))
    ann.send(Waited(1, 10**9))
    room.clock.run(0.5)
    assert game_of(room).flips == 1


def test_coming_back_gives_no_new_stopwatch_on_a_live_card():
    room = race(None, None, delay=0.01)
    run_until(room.clock, lambda: room.game and game_of(room).flips == 2)
    room.clock.run(0.3)
    room.far.wire.cut()
    Hands(Friend(room, "Far", token=room.far.token), room.clock, steady(150))
    room.clock.run(0.4)
    assert verdicts(room) == [(2, pytest.approx(450, abs=15), "won")]


def test_a_false_slap_at_a_card_that_the_host_has_covered_is_free():
    room, ann = against_a_bot()
    run_until(room.clock, lambda: game_of(room).flips == 2)
    ann.send(intents.Slap(1, 1200))
    room.clock.run(3)
    assert verdicts(room) == []
