"""The two-seat ending, against a best response that shares no code with the solver."""

from collections import defaultdict
from itertools import product

import pytest
from msgspec.structs import replace

from screwball.ai.syn.solver import Situation, ending_for
from screwball.engine.syn.rules import SynRules
from support.house_rules import DEFAULT, LE_HER

KING = 13
EVERY_RULE = [
    SynRules(9, *choices)
    for choices in product(
        ("keep", "refuse"), ("all", "first", "safe"), ("replay", "share"), ("on_block", "at_deal")
    )
]
FAMILY_RULES = [
    replace(DEFAULT, ties=ties, **changes)
    for ties in ("all", "first", "safe")
    for changes in (
        {"bus": True},
        {"bus": True, "wipeout": "share", "deck_king": "lose", "ace": "high"},
        {"deck_king": "lose", "block": "passes", "kings_shown": "at_deal"},
        {"block": "none", "deck_king": "lose", "kings_shown": "at_deal"},
    )
]
LIVES = [*product((1, 2, 3), repeat=2), (1, 5), (5, 1)]
RANKS = range(1, 14)


def wins_after(rules, lives, first, dealer, fined=False):
    """Each place's chance of winning after a showdown. Later rounds are taken as solved."""
    tie = {"all": (1, 1), "first": (1, 0), "safe": (0, 0)}[rules.ties]
    lost = tie if first == dealer else (first < dealer, dealer < first)
    left = lives[0] - lost[0], lives[1] - (lost[1] or fined)
    if 0 in left and rules.bus:
        rules, left = replace(rules, bus=False), (max(1, left[0]), max(1, left[1]))
    if left == (0, 0) and rules.wipeout == "share":
        return 1, 1
    left = lives if left == (0, 0) else left
    if 0 in left:
        return left[0] > 0, left[1] > 0
    new_first, new_dealer = ending_for(rules, left[::-1]).loss
    return 1 - new_dealer, 1 - new_first


def value_and_gains(rules, lives):
    """What the first seat wins, and what each seat would gain by its best response."""
    plays = ending_for(rules, lives).swap_chance
    wins = {pair: wins_after(rules, lives, *pair) for pair in product(RANKS, RANKS)}

    blocks = rules.block != "none"

    def after_cut(first, held, place):
        ends = [wins[first, top] for top in RANKS]
        if blocks and rules.deck_king == "refuse":
            ends[-1] = wins[first, held]
        if blocks and rules.deck_king == "lose":
            ends[-1] = wins_after(rules, lives, first, KING, fined=True)
        return sum(
            (4 - (top == first) - (top == held)) / 50 * end[place]
            for top, end in zip(RANKS, ends, strict=True)
        )

    worth = defaultdict(lambda: [0, 0])  # By situation, then by standing or swapping.
    for mine, theirs in product(RANKS, RANKS):
        chance = 4 / 52 * (4 - (mine == theirs)) / 51
        shown = enumerate((mine, theirs)) if blocks and rules.kings_shown == "at_deal" else ()
        kings = tuple(place for place, rank in shown if rank == KING)
        opening = Situation((), kings, mine, mine)
        for swap in (0, 1):
            play = "stand" if not swap else "blocked" if blocks and theirs == KING else "swap"
            first, held = (theirs, mine) if play == "swap" else (mine, theirs)
            reply = Situation((play,), kings, theirs, held)
            cuts, reached = plays(reply), plays(opening) if swap else 1 - plays(opening)
            kept, cut = wins[first, held][0], after_cut(first, held, 0)
            worth[opening][swap] += chance * (kept + cuts * (cut - kept))
            worth[reply][0] += chance * reached * wins[first, held][1]
            worth[reply][1] += chance * reached * after_cut(first, held, 1)
    value, gains = [0, 0], [0, 0]
    for situation, (stand, swap) in worth.items():
        played = stand + plays(situation) * (swap - stand)
        value[len(situation.history)] += played
        gains[len(situation.history)] += max(stand, swap) - played
    return value, gains


@pytest.mark.parametrize("rules", EVERY_RULE + FAMILY_RULES, ids=lambda rules: str(rules)[17:-1])
def test_no_seat_gains_by_a_best_response(rules):
    # A game has fewer than 20 rounds on average, so this keeps a whole game's gain under 1e-6.
    for lives in LIVES:
        value, gains = value_and_gains(rules, lives)
        # With one life each and the bus waiting, only a safe tie matters, and limits fit it less.
        assert max(gains) < (1e-4 if rules.bus and lives == (1, 1) else 1e-8)
        assert [1 - each for each in value] == pytest.approx(
            ending_for(rules, lives).loss, abs=1e-8
        )


def test_one_life_each_is_le_her():
    ending = ending_for(LE_HER, (1, 1))
    assert ending.loss[1] == pytest.approx(11327 / 22100)
    assert ending.swap_chance(Situation((), (), 7, 7)) == pytest.approx(3 / 8)
    assert ending.swap_chance(Situation(("stand",), (), 8, 8)) == pytest.approx(5 / 8)
