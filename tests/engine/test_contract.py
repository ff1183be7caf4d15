"""What must hold for every game, under any rules, at any table, whatever keys are pressed."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import chain
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screwball.ai.seating import start_match
from screwball.common.declarations import settings_of
from screwball.common.errors import IllegalMove, InvalidInput
from screwball.engine.cards import DECK
from screwball.engine.chance import Chance
from screwball.engine.ers.game import ErsGame
from screwball.engine.ers.patterns import PATTERNS
from screwball.engine.ers.rules import ErsRules, Letter
from screwball.engine.events import Event, Unseen
from screwball.engine.games import new_game
from screwball.engine.match import Move, Opening
from screwball.engine.syn.events import Deal, Decision, Keep
from screwball.engine.syn.rules import SynRules
from screwball.play.narration.ending import placings
from screwball.play.table.lineup import Lineup
from screwball.replays.reader import parse_replay
from screwball.replays.writer import replay_text
from screwball.settings.changes import changed
from screwball.settings.settings import Preset
from support.games import DEFAULTS, rules
from support.patterns import any_pattern

MOVES = get_args(Move)


def any_rules(kind, **narrowed):
    """Draws every declared rule, so a new one joins in. `narrowed` keeps the games short."""
    drawn = {s.key: st.sampled_from(s.values) for s in settings_of(kind) if s.values}
    return st.fixed_dictionaries(drawn | narrowed)


def with_a_joker_if_needed(house):
    return house | {"jokers": 1} if "joker" in house["slaps"] and not house["jokers"] else house


def with_own_patterns(house, patterns):
    """Those that these rules refuse are left out."""
    for name, ways in patterns.items():
        with suppress(InvalidInput):
            house = changed(house, {"patterns": {name: ways}, "slaps": [*house.slaps, name]}, "")
    return house


OWN_PATTERNS = st.dictionaries(
    st.sampled_from(["ours", "69", "no", "étoile"]),
    st.integers(0, 10**6).map(any_pattern),
    max_size=3,
)
SYN = any_rules(SynRules, lives=st.integers(1, 3)).map(lambda house: rules("syn", **house))
ERS = (
    any_rules(
        ErsRules,
        slaps=st.lists(st.sampled_from(list(PATTERNS)), unique=True, max_size=6),
        chances=st.fixed_dictionaries(dict.fromkeys(get_args(Letter), st.integers(0, 4))),
        strikes=st.integers(1, 3),
        time_limit=st.sampled_from([None, 30]),
        max_flips=st.just(120),
    )
    .map(with_a_joker_if_needed)
    .map(lambda house: rules("ers", **house))
    .flatmap(lambda house: OWN_PATTERNS.map(partial(with_own_patterns, house)))
)


class Table:
    """A random table whose people press random keys."""

    def __init__(self, house, seed):
        self.random = random = Random(seed)
        cast = [key for key in DEFAULTS.bots if key != "shark"]
        seats = random.choice(house.SEATS)
        people = random.sample(range(seats), random.randint(0, min(seats, 3)))
        seated = [
            f"P{i}" if i in people else DEFAULTS.entrant(random.choice(cast)) for i in range(seats)
        ]
        self.lineup = Lineup.of(Preset("any", "Any", "", house), seated, DEFAULTS)
        self.game = new_game(house, seats)
        deal = ()
        if isinstance(self.game, ErsGame) and seed % 2:
            # Small hands, some empty, reach the odd endings quickly.
            deck = random.sample(house.deck, 40)
            deal = [deck[5 * i : 5 * i + random.randint(i == 0, 4)] for i in range(seats)]
        self.match = start_match(self.game, self.lineup.entrants, Chance(seed), Opening(900, deal))

    def play(self, tick=10**6):
        """Yields each key's seat and move, just before it is pressed."""
        for _ in range(20_000):
            if self.game.result:
                return
            time = self.match.now + self.random.choice([0, 1, 130, 260, 700, 1500])
            while self.match.now < time:
                self.match.advance_to(min(time, self.match.now + tick))
            seat = self.random.choice([self.game.turn or 1, *self.game.seats])
            move = self.random.choice(MOVES)
            yield seat, move
            self.match.submit(seat, move)
        pytest.fail("the game never ended")


TABLES = st.tuples(st.one_of(SYN, ERS), st.integers(0, 10**6))


def cards_in(game):
    if isinstance(game, ErsGame):
        return Counter(chain(game.pile, game.burned, *game.hands.values()))
    return Counter([*game.cards.values(), game.deck])


@settings(max_examples=100)
@given(TABLES)
def test_cards_are_conserved_play_never_hangs_and_the_game_ends_in_a_replay_that_opens(setup):
    table = Table(*setup)
    game, match, dealt = table.game, table.match, cards_in(table.game)
    for _ in table.play():
        if isinstance(game, ErsGame):
            assert cards_in(game) == dealt
            assert game.view().counts == {seat: len(hand) for seat, hand in game.hands.items()}
            assert not any(game.hands[seat] for seat in game.discipline.out)
        elif game.round:
            deal = next(event for event in reversed(game.log) if isinstance(event, Deal))
            assert len(set(game.cards.values())) == len(deal.cards)
            assert set(game.cards.values()) <= {*deal.cards.values(), deal.deck}
        can_move = any(match.can(seat, move) for seat in game.seats for move in ("keep", "flip"))
        assert game.result or match.due is not None or can_move
    assert parse_replay(replay_text(table.lineup.header(0), game.log).encode()).events == game.log


@settings(max_examples=50)
@given(TABLES, st.lists(st.integers(0, 60), min_size=1, max_size=3))
def test_a_seat_that_resigns_at_any_moment_cannot_win_and_the_game_goes_on(setup, moments):
    table = Table(*setup)
    game, match = table.game, table.match
    for moment, (seat, _) in enumerate(table.play()):
        if moment in moments:
            match.resign(seat)
        assert not set(game.resigned) & set(game.open_seats())
        if isinstance(game, ErsGame):
            assert not any(game.hands[seat] for seat in game.discipline.out)
    assert not set(game.resigned) & set(game.result.winners)
    replay = parse_replay(replay_text(table.lineup.header(0), game.log).encode())
    assert replay.events == game.log
    assert len(placings(replay)) == len(game.seats)


@settings(max_examples=60)
@given(TABLES)
def test_an_illegal_move_changes_nothing(setup):
    table = Table(*setup)
    game, match = table.game, table.match
    for seat, move in table.play():
        before = (game.open_view(), len(game.log), match.due)
        if not match.can(seat, move):
            assert not match.submit(seat, move)
        if seat != game.turn:
            with pytest.raises(IllegalMove):
                game.flip(0, seat) if isinstance(game, ErsGame) else game.decide(0, seat, True)
        assert (game.open_view(), len(game.log), match.due) == before


@settings(max_examples=60)
@given(TABLES)
def test_a_move_counts_just_when_the_match_says_that_it_can(setup):
    table = Table(*setup)
    for seat, move in table.play():
        allowed = table.match.can(seat, move)
        assert not allowed or move in table.match.offers(seat)
        assert table.match.submit(seat, move) == allowed


@settings(max_examples=25)
@given(TABLES)
def test_the_log_does_not_depend_on_the_tick(setup):
    fine, coarse = Table(*setup), Table(*setup)
    list(fine.play(tick=1))
    list(coarse.play(tick=5000))
    assert fine.game.log == coarse.game.log


def with_other_secrets(game, seat, random):
    """The same position, after exchanging the cards that `seat` has no right to know."""
    twin = game.snapshot()
    if isinstance(game, ErsGame):
        pool = list(chain(*twin.hands.values()))
        random.shuffle(pool)
        for hand in twin.hands.values():
            for index in range(len(hand)):
                hand[index] = pool.pop()
        return twin
    start = max(i for i, event in enumerate(game.log) if isinstance(event, Deal))
    deal, moves = game.log[start], game.log[start + 1 :]
    holders, seen = dict(deal.cards), {deal.cards.get(seat)}
    for move in moves:
        if getattr(move, "target", None) and not move.blocked:
            holders[move.seat], holders[move.target] = holders[move.target], holders[move.seat]
            seen.add(holders.get(seat))
    seen.add(game.cards.get(seat))
    blocker = game.rules.blocker
    old = [*deal.cards.values(), deal.deck]
    spare = [card for card in random.sample(DECK, 52) if card not in old and card.rank != blocker]
    twin = new_game(game.rules, len(game.seats))
    while len(twin.log) < start:
        twin.redo(game.log[len(twin.log)])
    twin.deal(0, [card if card in seen or card.rank == blocker else spare.pop() for card in old])
    for move in moves:
        twin.decide(0, move.seat, not isinstance(move, Keep))
    twin.moods = game.moods  # These depend on no hidden card.
    twin.tells = game.tells  # Everyone sees these, and any card could be behind a bluff.
    return twin


@settings(max_examples=60)
@given(TABLES)
def test_a_view_does_not_change_when_hidden_cards_are_exchanged(setup):
    table = Table(*setup)
    game = table.game
    for seat, _ in table.play():
        if isinstance(game, ErsGame) or (game.log and isinstance(game.log[-1], Deal | Decision)):
            assert with_other_secrets(game, seat, Random(0)).view(seat) == game.view(seat)


def test_a_new_kind_of_event_is_hidden_until_it_says_what_is_public():
    class Peek(Event, frozen=True):
        secret: str

    assert Peek(5, "KS").seen_by(1) == Unseen(5)
