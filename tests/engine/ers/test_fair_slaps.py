"""On `DOUBLE`, the bot in seat 1 lays a 5 at 0 ms and the bot in seat 2 another at 900."""

from collections import Counter

import pytest

from screwball.engine.ers.events import Flip, Pause, Slap, Take
from support.games import Hand, at, ers_match, events

DOUBLE = "5C 9C 2H 8H/5D 3C 4H 10H/"


def slaps(match, until=3000):
    match.advance_to(until)
    return [(s.seat, s.reaction_ms, s.outcome) for s in events(match.game, Slap)]


def double(first=None, **options):
    return ers_match(DOUBLE, {1: Hand(first), 2: Hand()}, **options)


@pytest.mark.parametrize(
    ("mine", "expected"),
    [(499, [(3, 499, "won"), (1, 500, "late")]), (501, [(1, 500, "won"), (3, 501, "late")])],
)
def test_one_millisecond_decides_and_the_loser_is_only_late(mine, expected):
    match = double(500)
    at(match, 900 + mine, 3, "slap")
    assert slaps(match) == expected
    assert not any(slap.penalty for slap in events(match.game, Slap))


def test_an_exact_tie_goes_to_a_coin_and_play_goes_on():
    winners = Counter()
    for seed in range(200):
        match = double(500, seed=seed)
        at(match, 1400, 3, "slap")
        match.advance_to(1401)
        won, late = events(match.game, Slap)
        assert won.outcome == "won"
        assert won.coin_toss
        assert late.outcome == "late"
        assert match.game.turn == won.seat
        winners[won.seat] += 1
    assert 75 < winners[1] < 125


@pytest.mark.parametrize(("after_cover", "outcome"), [(199, "late"), (200, "false")])
def test_a_persons_slap_is_aimed_at_a_covered_pattern_for_200_ms(after_cover, outcome):
    match = double()
    at(match, 1800 + after_cover, 3, "slap")
    assert slaps(match) == [(3, 900 + after_cover if outcome == "late" else after_cover, outcome)]


def test_unless_the_new_card_makes_a_pattern_too():
    match = ers_match("5C 5H 2C/5D 3C/", {1: Hand(), 2: Hand()})
    at(match, 1850, 3, "slap")
    assert slaps(match) == [(3, 50, "won")]
    assert events(match.game, Slap)[0].blind


def test_a_bots_slap_keeps_its_aim_when_the_card_is_covered():
    assert slaps(double(1500)) == [(1, 1500, "late")]


def test_a_bots_pending_slap_never_lands_in_the_next_pile():
    match = ers_match("5C 9C 2H/5D 3C 4H/7C 7D", {1: Hand(3000), 2: Hand(300), 3: Hand()})
    assert slaps(match, 4000) == [(2, 300, "won")]
    assert match.game.pile


def test_a_slap_on_an_empty_pile_is_ignored():
    match = ers_match("JC 9C/5D 3C/", {1: Hand(), 2: Hand()})
    at(match, 2100, 3, "slap")
    assert slaps(match) == []
    assert len(events(match.game, Take)) == 1


@pytest.mark.parametrize(("delay", "expected"), [(119, []), (120, [(2, 120, "won")])])
def test_a_hand_must_leave_its_own_card_first(delay, expected):
    match = ers_match("5C 9C/5D 3C", {1: Hand()})
    at(match, 100, 2, "flip")
    at(match, 900 + delay, 2, "slap")
    assert slaps(match, 1500) == expected


@pytest.mark.parametrize("every_ms", [30, 100, 249])
def test_a_held_or_mashed_key_is_one_slap(every_ms):
    match = double()
    for time in range(200, 3000, every_ms):
        at(match, time, 3, "slap")
    assert slaps(match) == [(3, 200, "false")]


def test_a_card_is_slapped_once_by_each_seat():
    match = double()
    for time in (200, 500, 800):
        at(match, time, 3, "slap")
    assert len(slaps(match)) == 1


def test_the_same_limits_bind_bots():
    assert slaps(ers_match(DOUBLE, {1: Hand(), 2: Hand(100)})) == []


def test_an_early_flip_waits_for_the_gap_and_mashing_it_delays_no_slap():
    match = ers_match("5C 9C/5D 3C/7H 8H", {1: Hand(600), 2: Hand()})
    for time in range(0, 1500, 7):
        at(match, time, 3, "flip")
    assert slaps(match, 1600) == [(1, 600, "won")]
    assert [flip.t for flip in events(match.game, Flip)] == [0, 900]


def test_the_rhythm_does_not_betray_a_pattern():
    def times(deal):
        match = ers_match(deal, {1: Hand(), 2: Hand()})
        match.advance_to(4500)
        return [event.t for event in match.game.log]

    assert times("QC 9C/5D 5C 2H") == times("QC 9C/5D 6C 2H") == [0, 0, 900, 1800, 2900, 4250]


def test_pausing_lands_the_bots_slaps_first():
    match = double(500)
    match.advance_to(1000)
    match.settle()
    assert slaps(match, 1401) == [(1, 500, "won")]


def test_after_a_pause_the_card_cannot_be_slapped():
    match = double()
    match.advance_to(1000)
    match.settle()
    at(match, 1300, 3, "slap")
    assert slaps(match) == []
    assert len(events(match.game, Pause)) == 1


@pytest.mark.parametrize(("changes", "flips"), [({"time_limit": 60}, [3000]), ({}, [])])
def test_only_in_a_timed_game_a_persons_card_flips_itself(changes, flips):
    match = ers_match("5C 9C/6D 3C", {2: Hand()}, **changes)
    match.advance_to(3500)
    assert [flip.t for flip in events(match.game, Flip)] == flips


def test_a_leader_who_keeps_stalling_runs_out_of_time_to_stall():
    deal = "2C 3C 4C 5C 6C 7C 8C 9C 10C 2D/4H 5H 6H 7H 8H 9H 10H 2H"
    match = ers_match(deal, {2: Hand()}, time_limit=60, slaps=["jack"])
    match.advance_to(25_000)
    times = [0, *(flip.t for flip in events(match.game, Flip))]
    # The bank of 10,000 pays 2,700 for the first card and 1,800 for each after it.
    waits = [mine - theirs for theirs, mine in zip(times[::2], times[1::2], strict=False)]
    assert waits[:7] == [3000, 3000, 3000, 3000, 3000, 1300, 1200]


def test_a_change_of_pace_cannot_hurry_the_card_on_show():
    match = double()
    match.advance_to(1000)
    match.set_pace(0.5)
    match.advance_to(2300)
    assert [flip.t for flip in events(match.game, Flip)] == [0, 900, 1800, 2250]


def test_a_patient_table_waits_for_the_person():
    match = double(300, patient=True)
    at(match, 60_900, 3, "slap")
    assert slaps(match, 61_000) == [(3, 60_000, "won")]


@pytest.mark.parametrize("time", [1000, 1019, 1020, 1149, 1150, 1400])
@pytest.mark.parametrize("earlier_key", [None, 900])
def test_can_says_whether_a_slap_will_be_recorded(time, earlier_key):
    match = ers_match("5C 9C/5D 3C", {1: Hand()})
    at(match, 100, 2, "flip")
    match.advance_to(901)
    if earlier_key:
        match.submit(2, "slap")
    match.advance_to(time)
    allowed = match.can(2, "slap")
    match.submit(2, "slap")
    assert allowed == (time >= (1151 if earlier_key else 1020))
    assert bool(slaps(match, 1500)) == allowed


def test_a_slap_is_judged_on_the_card_that_the_person_was_looking_at():
    match = double()
    match.advance_to(2100)
    match.submit(3, "slap", on=2)
    assert slaps(match) == [(3, 1200, "late")]
