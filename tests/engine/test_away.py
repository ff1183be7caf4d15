"""A table goes on without someone who is away, and is kind to a screen that is behind."""

from screwball.engine.cards import parse_cards
from screwball.engine.chance import Chance
from screwball.engine.ers.events import Flip, Slap
from screwball.engine.syn.events import Keep
from screwball.engine.syn.game import SynGame
from screwball.engine.syn.match import SynMatch
from support.games import GAP, Hand, at, ers_match, events, rules

SECOND = frozenset({2})


def two_neighbors():
    match = SynMatch(SynGame(rules("syn"), 2), {}, Chance(0), parse_cards("5C 9D 2S"))
    match.advance_to(1000)
    return match


def test_an_away_neighbor_keeps_after_thirty_seconds():
    match = two_neighbors()
    match.set_away(SECOND)
    match.advance_to(60_000)
    (kept,) = events(match.game, Keep)
    assert kept.seat == 2
    assert kept.t == 31_000


def test_coming_back_in_time_gives_the_decision_back():
    match = two_neighbors()
    match.set_away(SECOND)
    match.advance_to(30_000)
    match.set_away(frozenset())
    match.advance_to(90_000)
    assert match.game.turn == 2


def test_an_away_players_cards_flip_on_the_beat():
    match = ers_match("2C 3C 4C/5D 6D 7D", {})
    match.set_away(SECOND)
    at(match, 100, 1, "flip")
    match.advance_to(60_000)
    assert [flip.t for flip in events(match.game, Flip)] == [100, 100 + GAP]


def test_practice_does_not_wait_for_the_slap_of_someone_away():
    match = ers_match("5C 3C 4C/5D 6D 7D", {1: Hand()}, patient=True)
    match.set_away(SECOND)
    match.advance_to(2 * GAP + 1)
    assert match.game.flips == 3


def covered(deal):
    """Three cards are down, and the last landed 50 ms ago."""
    match = ers_match(deal, {1: Hand()})
    at(match, 100, 2, "flip")
    match.advance_to(2 * GAP + 50)
    return match


def test_a_slap_from_behind_at_a_pattern_is_timed_as_late():
    match = covered("5C 3C 4C/5D 6D 7D")
    match.submit_behind(2, 2)
    (slap,) = events(match.game, Slap)
    assert slap.outcome == "late"
    assert slap.reaction_ms == GAP + 50


def test_a_false_slap_from_behind_costs_nothing_and_blocks_nothing():
    match = covered("2C 5C 4C/5D 6D 7D")
    match.submit_behind(2, 2)
    at(match, 2 * GAP + 60, 2, "slap")
    match.advance_to(2 * GAP + 61)
    assert [slap.outcome for slap in events(match.game, Slap)] == ["won"]
