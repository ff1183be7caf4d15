"""A seat connection is enough to play by, and tells a seat nothing that it may not know."""

import dataclasses
from datetime import UTC, datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from screwball.engine.cards import DECK, KING
from screwball.engine.ers.events import Flip, Slap
from screwball.engine.match import Opening
from screwball.engine.syn.events import Deal
from screwball.play.table import intents
from screwball.play.table.host import Host
from screwball.play.table.lineup import Lineup
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.play.table.talking import talking_at
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.clock import VirtualClock
from support.games import DEFAULTS, events
from support.wire import JsonConnection


class Player:
    """Plays from what its connection tells it, and from nothing else."""

    def __init__(self, connection, reaction_ms, random):
        self.connection = connection
        self.events = []
        self._reaction_ms = reaction_ms
        self._random = random
        self._flip, self._drawn_at = None, 0.0
        connection.listen(self._hear)

    def _hear(self, update):
        for step in update.steps:
            self.events += step.events

    def look(self, clock):
        update = self.connection.latest
        if update.status.undrawn not in (None, self._flip):
            self._flip, self._drawn_at = update.status.undrawn, clock.now()
            self.connection.send(intents.Drawn(self._flip))
            if update.view.pile and update.view.flip.pattern and "slap" in update.moves:
                slap = intents.Slap(self._flip, self._reaction_ms)
                when = clock.now() + self._reaction_ms / 1000
                clock.call_at(when, lambda: self.connection.send(slap))

    def move(self, clock):
        moves = self.connection.latest.moves
        if "swap" in moves:
            self.connection.send(self._random.choice([intents.Keep(), intents.Swap()]))
        elif "flip" in moves and self._flip is not None:
            self.connection.send(
                intents.Flip(self._flip, int((clock.now() - self._drawn_at) * 1000))
            )


def play(session, seats, until=lambda: False):
    clock = VirtualClock()
    talkative = dataclasses.replace(
        DEFAULTS, preferences=replace(DEFAULTS.preferences, talk_rate=1)
    )
    host = Host(session, clock, talking_at(session, talkative))
    players = [Player(JsonConnection(host.connect(s)), 400 + 70 * s, Random(s)) for s in seats]
    players[0].connection.send(intents.Resume())
    for _ in range(100_000):
        if players[0].connection.latest.status.over or until():
            return players
        for player in players:
            player.look(clock)
        for player in players:
            player.move(clock)
        if not (until() or players[0].connection.latest.status.over):
            clock.ring_next()
    pytest.fail("the game never ended")


@pytest.mark.parametrize("preset", DEFAULTS.presets)
def test_every_preset_plays_to_its_end_over_json(preset):
    plan = Plan(preset, people=("Ann", "Bo"), bots=("otto",), seed=3)
    session = Session.start(plan, default_settings())
    ann, bo = play(session, (1, 2))
    replay = read_replay(session.recorder.path)
    assert replay.result
    assert ann.events == [event.seen_by(1) for event in replay.events]
    assert bo.events == [event.seen_by(2) for event in replay.events]
    timed = {s.reaction_ms for s in replay.events if isinstance(s, Slap) and s.seat == 1}
    assert timed == ({470} if getattr(replay.header.rules, "slaps", ()) else set())


def secret_game(home, game, seed, deal):
    """Ann and Bo, with a talkative bot whose play does not depend on chance."""
    talk = DEFAULTS.bots["otto"].lines()
    bot = DEFAULTS.entrant("statue")
    bot = replace(bot, personality=replace(bot.personality, talk=talk))
    lineup = Lineup.of(DEFAULTS.game(game), ["Ann", "Bo", bot], DEFAULTS)
    header = replace(lineup.header(seed), started=datetime(2026, 1, 1, tzinfo=UTC))
    return Session.open(lineup, header, home, opening=Opening(lineup.gap_ms, deal))


SEEDS = st.integers(0, 10**9)


@settings(max_examples=40)
@given(SEEDS.map(Random), SEEDS, SEEDS, st.sampled_from([1, 2]))
def test_a_neighbor_hears_nothing_of_the_seed_or_of_cards_never_held(home, random, one, two, seat):
    def first_round(seed, stack):
        session = secret_game(home, "syn", seed, [stack])
        game, held = session.match.game, set()

        def all_have_moved():
            held.add(game.cards.get(seat))
            return len(game.history) == 3

        players = play(session, (1, 2), all_have_moved)
        session.close()
        return players[seat - 1].connection.received, held | {events(game, Deal)[0].cards[seat]}

    stack = random.sample(DECK, 4)
    received, held = first_round(one, stack)
    # A King shows itself by blocking, so the Kings stay where they are.
    spare = [card for card in random.sample(DECK, 52) if card not in stack and card.rank != KING]
    other = [card if card in held or card.rank == KING else spare.pop() for card in stack]
    assert first_round(two, other)[0] == received


@settings(max_examples=15)
@given(SEEDS.map(Random), SEEDS, SEEDS)
def test_a_slapper_hears_nothing_of_the_seed_or_of_cards_still_face_down(home, random, one, two):
    def first_flips(seed, hands):
        session = secret_game(home, "ers", seed, hands)
        game = session.match.game
        ann, _ = play(session, (1, 2), lambda: game.flips == 15)
        received = list(ann.connection.received)
        session.close()
        return received, {flip.card for flip in events(game, Flip)}

    deck = random.sample(DECK, 52)
    received, flipped = first_flips(one, [deck[first::3] for first in range(3)])
    hidden = [card for card in random.sample(DECK, 52) if card not in flipped]
    other = [card if card in flipped else hidden.pop() for card in deck]
    assert other != deck
    assert first_flips(two, [other[first::3] for first in range(3)])[0] == received
