import pytest
from msgspec.structs import replace

from screwball.ai.arena.runner import Contest
from screwball.ai.syn.coach import review_game
from screwball.common.errors import IllegalMove
from screwball.engine.cards import parse_cards
from screwball.engine.syn.events import Deal, Tell
from screwball.engine.syn.game import SynGame
from screwball.replays.review.mistakes import moves_in
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, GAP, bot_game, events, play_all, rules, syn


def tells_of(folder, bots, *more):
    screwball("simulate", "syn", "--bots", bots, "--record", folder, "--seed", 1, *more)
    return [
        (game["players"][tell["seat"] - 1], tell["honest"])
        for game in screwball_json("check", *folder.iterdir())
        for tell in game["tells"]
    ]


def test_mabel_is_an_open_book_pip_bluffs_and_shark_shows_nothing(tmp_path):
    assert set(tells_of(tmp_path / "on", "mabel,pip,shark,textbook")) == {
        ("Mabel", True),
        ("Pip", True),
        ("Pip", False),
    }
    assert tells_of(tmp_path / "off", "mabel,pip", "--set", "tells=false") == []


def test_tells_change_no_deal_and_no_move():
    def moves(*changes):
        log = bot_game("syn", "mabel,otto,pip", *changes).match.game.log
        return [replace(each, tells=()) if hasattr(each, "tells") else each for each in log]

    assert moves() == moves("tells=false")
    assert any(deal.tells for deal in events(bot_game("syn", "mabel,otto").match.game, Deal))


def table_with_reader(rate):
    textbook = DEFAULTS.entrant("textbook")
    style = replace(textbook.personality.syn, reads_tells=rate)
    reader = replace(textbook, personality=replace(textbook.personality, syn=style))
    others = map(DEFAULTS.entrant, ("mabel", "dash", "bruno"))
    return Contest(rules("syn"), (reader, *others), GAP)


def test_reading_tells_wins_more_games():
    blind, reading = play_all([table_with_reader(0), table_with_reader(1)], 2000, 1)
    assert reading.bots[0].wins - blind.bots[0].wins > 0.03 * 2000


def test_a_reader_plays_the_same_whether_or_not_the_games_are_recorded(tmp_path):
    run = ["simulate", "syn", "--bots", "vera,mabel,otto", "--games", 40, "--seed", 2]
    assert screwball_json(*run) == screwball_json(*run, "--record", tmp_path / "games")


def first_move(cards, tells, swap):
    """Seat 2 moves first, and its neighbor is seat 3."""
    game = SynGame(rules("syn"), 3)
    game.deal(0, parse_cards(cards))
    if tells:
        game.give_away(tells)
    for swaps in (swap, False, False):
        game.decide(0, game.turn, swaps)
    game.show_cards(0)
    return review_game(game.rules, 3, game.log)


@pytest.mark.parametrize(
    ("cards", "shows", "swap", "grade"),
    [
        ("9C QD 5H 4S", "high", True, "read"),
        ("9C 2D 5H 4S", "high", True, "read"),  # A bluff: the player could not know.
        ("3C 2D 5H 4S", "low", False, "read"),
        ("3C QD 5H 4S", "high", False, "blunder"),
        ("3C QD 5H 4S", "high", True, "good"),
    ],
)
def test_a_move_that_follows_a_tell_is_a_read_and_is_not_counted(cards, shows, swap, grade):
    review = first_move(cards, (Tell(3, "hums", shows),), swap)
    assert review.decisions[0].grade == grade
    assert review.accounts[2].decisions == len(moves_in(review, [2])) == (grade != "read")
    assert review.accounts[2].errors == (grade == "blunder")


def test_the_same_move_after_an_idle_gesture_is_an_error():
    assert first_move("9C QD 5H 4S", (Tell(3, "hums"),), True).accounts[2].errors == 1


def test_a_tell_stays_only_while_its_card_does():
    game = syn("9C QD 2H 4S")
    game.give_away((Tell(3, "hums", "high"), Tell(1, "sighs", "low")))
    game.decide(0, 2, True)
    assert list(game.view(2).tells) == [1]
    with pytest.raises(IllegalMove, match="seat 1 has no new card"):
        game.give_away((Tell(1, "sighs", "low"),))
