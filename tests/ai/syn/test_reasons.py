"""Every sentence of the coach's, held against the real cards of many rounds under all rules."""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from screwball.ai.syn.advice import risk_in_words
from screwball.ai.syn.odds import Odds, swap_chance
from screwball.ai.syn.reasons import reason
from screwball.engine.cards import DECK
from screwball.engine.syn.game import SynGame
from support.games import syn
from support.house_rules import DEFAULT, EVERY_TABLE

NAMES = {seat: f"Textbook {seat}" for seat in range(1, 7)}
CARDS = {str(card): card for card in DECK}


class Moment:
    """One turn, and what really came of each choice when later seats played at random."""

    def __init__(self, game, random):
        self.view, self.cards = game.view(game.turn), game.cards.copy()
        self.seat, self.held, self.odds = game.turn, self.view.holding, Odds.of(self.view)
        self.unseen = [card for card in DECK if card not in self.view.cards.values()]
        self.kept, self.swapped = (self._play_on(game, swap, random) for swap in (False, True))
        self.reason = reason(self.view, self.odds, NAMES)

    def _play_on(self, game, swap, random):
        game = game.snapshot()
        game.decide(0, self.seat, swap)
        while game.turn:
            game.decide(0, game.turn, random.random() < 0.5)
        game.show_cards(0)
        return game

    def value(self, card):
        return 14 if card.rank == 1 and self.view.rules.ace == "high" else card.rank

    def is_highest(self, card, named):
        return (self.value(card), named) == {"low": (13, "a King"), "high": (14, "an Ace")}[
            self.view.rules.ace
        ]

    def ends_with(self, who, card):
        return self.kept.cards[int(who)] is self.swapped.cards[int(who)] is CARDS[card]

    @property
    def safe_by_keeping(self):
        return self.seat not in self.kept.reveal.losers

    def count(self, n, of, way):
        others = [self.value(card) - self.value(self.held) for card in self.unseen]
        found = sum(gap > 0 if way == "higher" else gap < 0 for gap in others)
        return (int(n), int(of)) == (found, len(others))


@cache
def moments():
    random, found = Random(1), []
    tables = [*product(EVERY_TABLE[::2], (2, 3)), *product([DEFAULT] * 2, (4, 5, 6))]
    for table, seats in tables:
        wipeout, ace = random.choice(["replay", "share"]), random.choice(["low", "high"])
        rules = replace(table, wipeout=wipeout, ace=ace, bus=random.random() < 0.25)
        for _ in range(70):
            game = SynGame(rules, seats)
            game.lives = {seat: random.choice([1, 1, 2, 3]) for seat in game.seats}
            # A few ranks make ties common.
            ranks = random.choice([range(1, 14), random.sample(range(1, 14), 3)])
            game.deal(0, random.sample([card for card in DECK if card.rank in ranks], seats + 1))
            while game.turn:
                found.append(moment := Moment(game, random))
                moment.fair_deal = len(ranks) == 13
                game.decide(0, game.turn, random.random() < 0.02 + 0.96 * swap_chance(moment.view))
    return found


def is_twin(moment, who, card):
    return moment.ends_with(who, card) and CARDS[card].rank == moment.held.rank


def is_lower(moment, who, card):
    return moment.ends_with(who, card) and moment.value(CARDS[card]) < moment.value(moment.held)


WHO, CARD = r"Textbook (\d)", r"(\w+[♣♦♥♠])"
COUNT = r"(\d+) of (\d+) unseen cards (?:is|are) (higher|lower)"
ALWAYS = {
    f"{WHO} shows (.*), so a swap would only be blocked": lambda m, who, named: (
        m.is_highest(m.cards[int(who)], named)
        and m.swapped.history[len(m.view.history)] == "blocked"
    ),
    f"{WHO} is stuck with the {CARD}, so keeping wins the game": lambda m, *its: (
        is_lower(m, *its) and m.kept.result.winners == (m.seat,)
    ),
    f"{WHO} has the {CARD} and one life, so the tie wins the game": lambda m, *its: (
        is_twin(m, *its) and m.kept.result.winners == (m.seat,)
    ),
    f"{WHO} has the {CARD} and one life, so the tie shares the win": lambda m, *its: (
        is_twin(m, *its) and m.kept.result.winners == (1, 2)
    ),
    f"{WHO} has the {CARD}, and a matched card is safe this round": lambda m, *its: (
        is_twin(m, *its) and m.view.rules.ties == "safe" and m.safe_by_keeping
    ),
    f"{WHO} has the {CARD}, and in a tie only the first one loses": lambda m, *its: (
        is_twin(m, *its) and m.view.rules.ties == "first" and m.safe_by_keeping
    ),
    f"{WHO} is stuck with the {CARD}, so this round is safe": lambda m, *its: (
        is_lower(m, *its) and m.safe_by_keeping
    ),
    f"{WHO} is stuck with the {CARD}, which is lower than the .*": is_lower,
    f"{WHO} has the {CARD}, and a tie is better than risking a cut": lambda m, *its: (
        is_twin(m, *its) and m.odds.keep < m.odds.swap
    ),
    "Nothing beats (.*), and nobody can take it": lambda m, named: m.is_highest(
        m.kept.cards[m.seat], named
    ),
    "Whoever loses this round rides the bus, so next to nothing is at stake": lambda m: (
        m.kept.lives == m.swapped.lives == {1: 1, 2: 1} and m.odds.is_close
    ),
    f"A cut is a risk: {COUNT}, and an? (?:King|Ace) costs a life": lambda m, *count: (
        m.view.rules.deck_king == "lose" and m.odds.keep < m.odds.swap and m.count(*count)
    ),
    "With the .*, the two choices are within a point. Either is fine": lambda m: (
        abs(m.odds.keep - m.odds.swap) < 0.01
    ),
    f"{WHO} has the {CARD}, which beats the .* Try for better": lambda m, who, card: (
        m.ends_with(who, card) and m.value(CARDS[card]) > m.value(m.held)
    ),
    f"{WHO} has the {CARD}, which ties the .* Try for better": is_twin,
    f"The .* is too likely to lose, and {COUNT}": lambda m, *count: (
        m.odds.swap < m.odds.keep and m.count(*count)
    ),
    f"The .* may be enough. A (?:swap|cut) is a risk: {COUNT}": lambda m, *count: (
        m.odds.keep < m.odds.swap and m.count(*count)
    ),
}
USUALLY = {
    "Those who kept probably hold good cards, so the .* is in danger": lambda m: (
        m.value(m.cards[m.view.order[0]]) >= 7
    ),
    f"{WHO} was blocked, and so is probably stuck with a low card": lambda m, who: (
        m.value(m.cards[int(who)]) <= 7
    ),
    f"{WHO} probably got a low card, as the card passed on was kept": lambda m, who: (
        m.value(m.cards[int(who)]) <= 7
    ),
}


def test_every_kind_of_reason_comes_up_and_is_true():
    verdicts = defaultdict(list)
    for moment in moments():
        ((kind, found),) = (
            (kind, found)
            for kind in ALWAYS | USUALLY
            if (found := re.fullmatch(kind + r"\.", moment.reason))
        )
        if kind in ALWAYS:
            assert ALWAYS[kind](moment, *found.groups()), moment.reason
            verdicts[kind].append(True)
        elif moment.fair_deal:
            verdicts[kind].append(USUALLY[kind](moment, *found.groups()))
    assert set(verdicts) == {*ALWAYS, *USUALLY}
    assert min(map(fmean, verdicts.values())) > 0.6


def test_what_is_said_to_be_certain_always_happens():
    certain = 0
    for moment, swap in product(moments(), (False, True)):
        words = risk_in_words(moment.view, moment.odds, swap)
        if words in ("0%", "100%"):
            game, certain = moment.swapped if swap else moment.kept, certain + 1
            lost = moment.seat in game.reveal.losers
            if moment.odds.stake == "game":
                lost = moment.seat not in game.result.winners
            assert lost == (words == "100%")
    assert certain > 300


def test_every_reason_fits_one_line_of_the_table():
    assert max(len(moment.reason) for moment in moments()) <= 78


def test_a_tie_is_not_called_spared_where_ties_lose():
    view = syn("3C KH KS KD 9S", "sks").view(1)
    assert "tie" not in reason(view, Odds.of(view), NAMES)


@pytest.mark.parametrize(
    ("deal", "moves", "words"),
    [
        ("10C 9H AS 10H 3D", "kks", "100%"),
        ("10C 9H 2S 10H 3D", "kks", ">99%"),
        ("5C 2D 9H 4S", "s", "0%"),
    ],
)
def test_only_the_cards_make_a_loss_certain(deal, moves, words):
    game = syn(deal, moves)
    view = game.view(game.turn)
    assert risk_in_words(view, Odds.of(view), swap=False) == words
