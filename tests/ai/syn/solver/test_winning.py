"""The chance of winning a whole game."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from screwball.ai.syn.solver import ending_for, solution_for, win_chances
from screwball.engine.syn.rules import SynRules
from support.house_rules import DEFAULT, LE_HER, rules_id


def played_forward(rules: SynRules, lives: dict[int, int], dealer: int) -> dict[int, float]:
    """Follows every game round by round, until next to none are still going."""
    seats = len(lives)
    wins = dict.fromkeys(lives, 0.0)
    going = {(tuple(lives.values()), dealer, rules.bus): 1.0}
    while sum(going.values()) > 1e-11:
        games, going = going, defaultdict(float)
        for (left, dealer, bus), chance in games.items():
            clockwise = [(dealer + step) % seats + 1 for step in range(seats)]
            order = [seat for seat in clockwise if left[seat - 1]]
            if len(order) == 2:
                two = tuple(left[seat - 1] for seat in order)
                losses = ending_for(replace(rules, bus=bus), two).loss
                for seat, loss in zip(order, losses, strict=True):
                    wins[seat] += chance * (1 - loss)
                continue
            for places, share in solution_for(len(order), rules).loser_sets.items():
                losers = [order[place] for place in places]
                after = tuple(count - (seat in losers) for seat, count in enumerate(left, 1))
                if bus and any(not after[seat - 1] for seat in losers):
                    riding = tuple(
                        count + (s in losers and not count) for s, count in enumerate(after, 1)
                    )
                    going[riding, order[0], False] += chance * share
                    continue
                if not any(after) and rules.wipeout == "replay":
                    after = left
                living = [seat for seat in order if after[seat - 1]]
                if len(living) > 1:
                    going[after, living[0], bus] += chance * share
                else:
                    for seat in living or order:
                        wins[seat] += chance * share
    return wins


@pytest.mark.parametrize(
    "rules",
    [
        DEFAULT,
        LE_HER,
        replace(DEFAULT, wipeout="share"),
        replace(DEFAULT, ties="safe"),
        replace(DEFAULT, bus=True),
        replace(DEFAULT, bus=True, ties="safe", deck_king="lose"),
    ],
    ids=rules_id,
)
@pytest.mark.parametrize(
    ("lives", "dealer"), [((1, 1), 1), ((3, 1, 2), 2), ((2, 0, 1, 3, 1), 5), ((1, 2, 2, 1), 1)]
)
def test_it_matches_games_followed_forward(rules: SynRules, lives: tuple, dealer: int) -> None:
    by_seat = dict(enumerate(lives, 1))
    expected = played_forward(rules, by_seat, dealer)
    assert win_chances(rules, by_seat, dealer) == pytest.approx(expected, abs=1e-9)


def test_one_life_of_le_her_is_one_round() -> None:
    chances = win_chances(LE_HER, {1: 1, 2: 1}, dealer=1)
    assert chances == pytest.approx({1: 10773 / 22100, 2: 11327 / 22100})


def test_six_seats_share_one_win_and_more_lives_are_better() -> None:
    chances = win_chances(DEFAULT, {1: 3, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2}, dealer=4)
    assert sum(chances.values()) == pytest.approx(1)
    assert chances[1] == max(chances.values())
    assert chances[2] == min(chances.values())


def test_a_finished_game() -> None:
    assert win_chances(DEFAULT, {1: 0, 2: 2, 3: 0}, dealer=3) == {1: 0, 2: 1, 3: 0}
    assert win_chances(DEFAULT, {1: 0, 2: 0}, dealer=1) == {1: 0, 2: 0}
