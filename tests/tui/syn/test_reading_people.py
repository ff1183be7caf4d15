"""A gesture's record, at its seat and in the hint."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from screwball.engine.syn.events import Deal, Tell
from screwball.play.narration.names import Names
from screwball.play.table.updates import TableInfo
from screwball.tui.syn.coaching import hint, record_in_words
from screwball.tui.widgets.board import Board
from support.driver import drive, table
from support.games import bot_game, syn
from support.scenes import SIX

HONEST_MABEL = """bots:
  mabel: {syn: {tell_rate: 1, bluff_rate: 0}, mannerisms: {low: [frowns], high: [beams]}}
"""


def at_seat(ui, seat):
    return str(ui.app.screen.query_one(Board).seats[seat].content)


def hint_for(cards, moves, record):
    """The hint for the seat on turn, whose neighbor groans and has done so before."""
    game = syn(cards, moves)
    view = game.view(game.turn)
    view = replace(view, tells={view.target: Tell(view.target, "groans")})
    names = Names(TableInfo.of(bot_game("syn", "otto,dash,pip").header))
    return hint(view, names, {view.target: {"groans": Counter(record)}}).plain


def test_a_record_counts_high_cards_then_low_ones_then_the_rest():
    assert record_in_words(Counter(low=6, high=1)) == "1 high, 6 low"
    assert record_in_words(Counter({None: 2, "low": 1})) == "1 low, 2 neither"


# First of three, the cards alone say to swap a 3 and to keep a 9.
@pytest.mark.parametrize(
    ("card", "record", "advice"),
    [
        ("3C", {"low": 6, "high": 1}, "a low card 6 times in 7. So keep."),
        ("3C", {"low": 7, None: 3}, "a low card 7 times in 10. So keep."),
        ("9C", {"high": 2}, "a high card 2 times in 2. So swap."),
    ],
)
def test_the_hint_says_when_a_record_changes_the_best_move(card, record, advice):
    words = hint_for(f"{card} 5D 6H 7S", "", record)
    assert "leaving tells aside" in words
    assert words.endswith(f"\nBut Pip groans, and that has meant {advice}")


@pytest.mark.parametrize(
    ("cards", "moves", "record"),
    [
        pytest.param("3C 5D 6H 7S", "", {"high": 6}, id="it agrees with the cards"),
        pytest.param("3C 5D 6H 7S", "", {"low": 1}, id="it was seen only once"),
        pytest.param("3C 5D 6H 7S", "", {"low": 4, "high": 2}, id="it is too mixed"),
        pytest.param("AC 5D 6H 7S", "", {"low": 6}, id="nothing is lower than an Ace"),
        pytest.param("7C 2D 6H 9S", "s", {"high": 6}, id="a lower card was just taken from you"),
    ],
)
def test_the_hint_leaves_out_a_record_that_changes_nothing(cards, moves, record):
    assert "groans" not in hint_for(cards, moves, record)


def test_a_gesture_shows_what_it_has_meant_in_earlier_games(home):
    async def scenario(ui):
        await ui.wait_for(lambda: ui.game.turn == 1)
        await ui.wait(1)
        shown.append(re.search(r"beams.*", at_seat(ui, 2))[0].strip())
        assert shown[-1] in ui.text
        await ui.press("k")
        await ui.wait_for(lambda: ui.page == "Result")

    shown = []
    for name in ("Mabel", "May", "Mab"):  # Two games alike within one second would be copies.
        (home / "config.yaml").write_text(HONEST_MABEL.replace("{syn", f"{{name: {name}, syn"))
        drive(scenario, table("syn", "mabel", changes=["lives=1"], deal="QD 3C 4S", seed=1))
    assert shown == ["beams", "beams: 1 high", "beams: 2 high"]


def test_a_record_grows_within_a_game_until_the_hint_follows_it(home):
    async def scenario(ui):
        while True:
            await ui.wait_for(lambda: ui.game.turn == 1)
            await ui.wait(1)
            view, log = ui.game.view(1), ui.game.log
            dealt_at = max(at for at, event in enumerate(log) if isinstance(event, Deal))
            earlier = [tell.how for event in log[:dealt_at] for tell in getattr(event, "tells", ())]
            frowns = earlier.count("frowns")
            is_frowning = 2 in view.tells and view.tells[2].how == "frowns"
            if view.target and is_frowning and frowns >= 2 and 2 <= view.holding.rank <= 5:
                break
            await ui.press("k")
        assert f"frowns: {frowns} low" in at_seat(ui, 2)
        await ui.press("h")
        meant = f"that has meant a low card {frowns} times in {frowns}"
        assert f"But Mabel frowns, and {meant}. So keep." in ui.prose

    (home / "config.yaml").write_text(HONEST_MABEL)
    drive(scenario, table("syn", "mabel", changes=["lives=9"], seed=8))


def test_the_lesson_about_a_tell_lies_beside_whoever_made_it():
    async def scenario(ui):
        await ui.wait(11)
        x, y = ui.spot("Otto whistles. That is a tell")
        name_x, name_y = ui.spot("Otto ♥")
        assert abs(x - name_x) < 10
        assert abs(y - name_y) < 5

    drive(scenario, SIX, size=(140, 40))
