from statistics import fmean, stdev

import pytest

from screwball.ai.arena import runner
from screwball.ai.syn.bot import SynPlayer
from screwball.ai.syn.coach import hindsight, review_game, winning_chances
from screwball.ai.syn.odds import Odds
from screwball.engine.chance import Chance
from screwball.engine.syn.match import AWAY_REASON
from screwball.play.modes.lab import contests
from support.games import DEFAULTS, preset, syn


def reviewed(game):
    return review_game(game.rules, len(game.seats), game.log)


def test_a_dealer_who_was_left_the_lower_card_must_cut():
    # Of the 50 unseen cards, 32 are under a 9 less the 2 in hand, and 3 more tie.
    odds = Odds.of(syn("2C 9D 5H", "s").view(1))
    assert odds.life_lost_by(swap=False) == 1
    assert odds.life_lost_by(swap=True) == pytest.approx((31 + 3) / 50)
    assert odds.swap_is_best


def two_lives_against_one():
    """The dealer is handed a 4 for a 4."""
    game = syn("4C 4D KH", "s")
    game.lives = {1: 2, 2: 1}
    return game.view(1)


def test_with_two_left_a_tie_that_wins_the_game_is_kept():
    odds = Odds.of(two_lives_against_one())
    assert odds.keep == 0
    assert odds.cost(swapped=False) == 0
    assert odds.cost(swapped=True) > 0.05


def test_shark_keeps_that_tie():
    shark = DEFAULTS.entrant("shark@brutal")
    bot = SynPlayer(shark.personality.syn, shark.level, preset("syn").rules, 1, Chance(1))
    assert not bot.choose(two_lives_against_one()).swap


def test_a_card_kept_for_someone_who_was_away_is_not_graded():
    game = syn("2C 9D 5H", "s")
    game.decide(0, 1, False, AWAY_REASON)
    game.show_cards(0)
    account = reviewed(game).accounts[1]
    assert account.decisions == account.errors == 0
    assert account.lives_lost == account.expected == 1


def test_lives_lost_split_into_expected_mistakes_and_luck():
    review = reviewed(syn("2C 9D 5H", "sk", ties="first"))
    account, decision = review.accounts[1], review.decisions[-1]
    assert account.lives_lost == 1
    assert account.errors == 1
    assert decision.grade == "mistake"
    assert account.expected == pytest.approx(31 / 50)
    assert account.mistakes == pytest.approx(19 / 50)
    assert account.luck == pytest.approx(0)


def test_a_grade_uses_only_what_the_seat_knew():
    lucky, unlucky = (
        reviewed(syn(f"4C {card} 9S 5H", "kkk")).decisions[0] for card in ("AD", "QD")
    )
    assert lucky.cost == unlucky.cost > 0


def test_under_a_point_is_no_mistake():
    assert Odds(0.300, 0.309).cost(True) == 0
    assert Odds(0.30, 0.32).cost(True) == pytest.approx(0.02)


@pytest.mark.parametrize(("deck", "would_lose"), [("QH", False), ("5H", True)])
def test_hindsight_plays_the_other_choice(deck, would_lose):
    outcome = hindsight(syn(f"2C 9D {deck}", "s"), syn(f"2C 9D {deck}", "sk").log[2:])
    assert outcome.card.code == deck
    assert outcome.did_lose
    assert outcome.would_lose == would_lose


def test_there_is_no_hindsight_on_a_round_still_in_play():
    assert hindsight(syn("2C 9D 5H 7S"), syn("2C 9D 5H 7S", "s").log[1:]) is None


def test_hindsight_knows_that_a_wipeout_is_played_again():
    before, log = syn("4C 4D 2H", "s", lives=1), syn("4C 4D 2H", "ss", lives=1).log
    assert not hindsight(before, log[2:]).would_lose


def test_winning_chances_run_from_even_to_certain():
    game = syn("2C 9D 5H", "kk", lives=1)
    start, end = winning_chances(game.rules, 2, game.log)
    assert sum(start.values()) == pytest.approx(1)
    assert start[1] == pytest.approx(0.5, abs=0.05)
    assert end == {1: 1, 2: 0}


@pytest.mark.parametrize(("seats", "lives"), [(4, 3), (2, 1)])
def test_sharks_make_no_mistakes_and_their_luck_averages_to_zero(seats, lives):
    reviews = []
    table = contests.contest(DEFAULTS, preset("syn", lives=lives), ["shark"] * seats)
    list(
        runner.play(
            [table], 4000 // seats, 1, save_game=lambda *kept: reviews.append(reviewed(kept[-1]))
        )
    )
    accounts = [review.accounts.values() for review in reviews]
    assert not any(account.errors or account.mistakes for game in accounts for account in game)
    luck = [sum(account.luck for account in game) for game in accounts]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_lower_levels_make_more_mistakes():
    def errors(level):
        found = []
        table = contests.contest(DEFAULTS, preset("syn"), [f"shark@{level}"] * 3)
        list(
            runner.play(
                [table], 60, 1, save_game=lambda *kept: found.extend(reviewed(kept[-1]).decisions)
            )
        )
        assert all(decision.cost <= 0.25 for decision in found)
        return sum(decision.cost > 0 for decision in found)

    assert errors("easy") > errors("normal") > errors("hard") > errors("brutal") == 0
