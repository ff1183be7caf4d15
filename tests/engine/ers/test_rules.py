import pytest

from screwball.common.errors import IllegalMove
from screwball.engine.cards import parse_cards
from screwball.engine.ers.events import Slap
from support.games import codes, ers, events, run


def hands(game):
    return "/".join(codes(hand) for hand in game.hands.values())


def outcomes(game):
    return [slap.outcome for slap in events(game, Slap)]


@pytest.mark.parametrize(("letter", "chances"), [("J", 1), ("Q", 2), ("K", 3), ("A", 4)])
def test_an_unanswered_challenge_takes_the_pile(letter, chances):
    game = ers(f"{letter}S 9C/2C 3C 4C 5C 6C", "f" + "f" * chances + "c")
    assert codes(game.hands[1]) == " ".join(["9C", f"{letter}S", *"2C 3C 4C 5C".split()[:chances]])
    assert game.turn == 1
    assert game.tricks == 1


def test_an_answer_makes_a_new_challenger():
    game = ers("KS 9C/2C JD 4C/5C 6C", "ffffc")
    assert hands(game) == "9C/4C KS 2C JD 5C/6C"


def test_a_card_with_no_chances_is_plain():
    assert ers("JS 9C/2C 3C", "ff", chances={"J": 0}).challenger is None


def test_the_turn_skips_empty_hands():
    assert ers("2C 3C//4C 5C", "f").turn == 3


def test_a_slap_overrides_a_challenge_even_on_its_last_card():
    assert hands(ers("QS 9C/4C 4D 8C", "fff 2")) == "9C/8C QS 4C 4D"


def test_a_covered_pattern_is_dead():
    assert outcomes(ers("5C 7C 2H/5D 9C", "fff 2")) == ["false"]


def test_a_burn_does_not_break_a_sandwich():
    game = ers("5C 2H 5D 3C/9C 8C", "ff 1 f 2")
    assert outcomes(game) == ["false", "won"]
    assert hands(game) == "3C/8C 2H 5C 9C 5D"


@pytest.mark.parametrize("penalty", ["burn", "burn_top"])
def test_a_burned_card_makes_no_pattern_and_no_challenge(penalty):
    game = ers("5C 3C/KH KD 8C", "f 2", slaps=["top_bottom", "double"], penalty=penalty)
    assert game.challenger is None
    assert run(game, "f").last_flip.pattern is None


@pytest.mark.parametrize(
    ("changes", "slapper", "left", "burned"),
    [
        ({"penalty_cards": 2}, 2, "3C/9C", "7C 8C"),
        ({"penalty_cards": 5}, 2, "3C/", "7C 8C 9C"),
        ({"penalty": "pay"}, 2, "3C 7C/8C 9C", ""),
        ({"penalty": "pay"}, 1, "/7C 8C 9C", "3C"),
        ({"penalty": "none"}, 2, "3C/7C 8C 9C", ""),
    ],
)
def test_penalties(changes, slapper, left, burned):
    game = ers("2C 3C/7C 8C 9C", f"f {slapper}", **changes)
    assert hands(game) == left
    assert codes(game.burned) == burned


def test_burning_the_last_card_on_turn_is_running_out():
    assert ers("2C 3C/7C/8C 9C", "f 2").turn == 3


def test_running_out_passes_the_rest_of_the_debt():
    game = ers("KS 9C/2C/3C 4C 5C", "ff")
    assert game.turn == 3
    assert game.owed == 2


def test_running_out_can_forfeit_the_pile():
    assert hands(ers("KS 9C/2C/3C 4C", "ffc", run_out="forfeits")) == "9C KS 2C//3C 4C"


def test_the_challenger_never_answers_its_own_challenge():
    assert hands(ers("AS 9C/2C", "ffc")) == "9C AS 2C/"


def test_when_every_hand_is_empty_the_last_to_flip_takes_the_pile():
    assert ers("2C/3C", "ffce", last_chance=0).result.winners == (2,)


def test_a_seat_with_no_cards_slaps_back_in_and_leads():
    game = ers("5C 2C/5D 3C/", "ff 3")
    assert hands(game) == "2C/3C/5C 5D"
    assert game.turn == 3


def test_without_slapping_in_a_seat_is_out_once_the_pile_is_taken():
    game = ers("2C/JD 3C/4C 9C", "fff", slap_in=False)
    assert game.discipline.out == set()
    assert run(game, "c").discipline.out == {1}


def test_three_strikes_are_out_for_good():
    game = ers("2C 4C 6C/3C 5C 5D/", "f3 f3")
    assert game.discipline.out == set()
    assert run(game, "f3").discipline.out == {3}
    with pytest.raises(IllegalMove):
        run(game, "f3")


def test_the_hand_penalty_lasts_one_pile():
    game = ers("2C 5D 9H/5C 7C/", "f3 ff", empty_penalty="hand")
    with pytest.raises(IllegalMove):
        run(game, "3")
    assert outcomes(run(game, "2 f 3")) == ["false", "won", "false"]


@pytest.mark.parametrize(("answer", "out"), [("2C 3C 9C", set()), ("JC 3C 9C", {1})])
def test_a_challenger_who_strikes_out_is_out_only_if_the_pile_goes_elsewhere(answer, out):
    game = ers(f"JS/{answer}/7D 8D", "f 1", strikes=1)
    run(game, "fc" if not out else "ffc")
    assert game.discipline.out == out


def test_a_last_chance_has_no_challenges_and_then_the_holder_wins():
    game = ers("JS KS 4C 6C/2C", "ffc f")
    assert game.challenger is None
    assert game.turn == 1
    assert game.last_chance == 2
    assert run(game, "ffc").result.winners == (1,)


def test_the_holder_may_not_slap_in_a_last_chance_but_another_seat_resumes_play():
    game = ers("JS 4C 4D 6C/2C", "ffc ff")
    with pytest.raises(IllegalMove, match="holder"):
        run(game, "1")
    assert run(game, "2").turn == 2
    assert game.last_chance is None


def test_there_is_no_second_last_chance_in_a_row():
    game = ers("JS 4C 4D QC/2C", "ffc ff2 fffc")
    assert run(game, "e").result.winners == (1,)


def test_a_last_chance_ends_when_everyone_strikes_out():
    assert ers("JS 4C 5D 6C/2C", "ffc f2", strikes=1).result.winners == (1,)


def test_slapjacks_last_chance_ends_at_the_first_jack_that_nobody_slaps():
    game = ers("2C 5C 6C/JS", "ff1", game="slapjack")
    game.shuffle(game.log[-1].t, parse_cards("5C JS 6C 2C"))
    assert run(game, "ffc").result.winners == (1,)


@pytest.mark.parametrize(("deal", "winners"), [("JS 9C/2C 3C", (1,)), ("JS 9C/2C 3C 4C 5C", ())])
@pytest.mark.parametrize("limit", [{"max_flips": 1}, {"time_limit": 1}])
def test_a_limit_ends_the_game_at_the_next_pile_on_most_cards(deal, winners, limit):
    game = ers(deal, "ff", **limit)
    game.claim(1000)
    assert run(game, "e").result.winners == winners
    assert game.result.reason in limit


def test_a_shuffle_cannot_change_the_cards():
    game = ers("JS 9C/2C 3C", "ffc", won_pile="shuffled")
    with pytest.raises(IllegalMove, match="not the cards"):
        game.shuffle(2000, parse_cards("JS 9C 3C"))


def test_a_game_has_few_enough_attributes_for_python_to_read_them_quickly():
    """CPython shares the keys of its instances' dicts only up to 30."""
    assert len(vars(ers("2S 9C/2C 3C", "ff"))) < 30
