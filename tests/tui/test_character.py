"""Faces, big moments and the options that go with them."""

import pytest

from screwball.ai.talk.lines import as_line
from screwball.engine.ers.events import Flip, Take
from screwball.play.narration import ending
from screwball.play.narration.ers.scene import stage
from screwball.play.narration.names import Names
from screwball.play.narration.syn.story import latest_move
from screwball.play.table.updates import TableInfo
from screwball.settings.config import user_file
from screwball.tui.shell import places
from support.driver import drive, playing, table
from support.games import DEFAULTS, bot_game, syn
from support.scenes import RACE, SCENES, SIX


def with_config(text, place):
    def opening():
        user_file().parent.mkdir(exist_ok=True)
        user_file().write_text(f"screwball: 1\n{text}\n")
        return place

    return opening


def test_no_face_changes_while_a_card_is_live():
    replay = bot_game("ers", "otto,dash,bruno", "max_flips=300").replay
    game, names, seen = replay.new_game(), Names(TableInfo.of(replay.header)), []
    for _ in replay.moves(game):
        feelings = [seat.feeling for seat in stage(game.view(), names).seats.values()]
        assert not game.pile or feelings == seen[-1]
        seen.append(feelings)
    assert {each for feelings in seen for each in feelings} == {"calm", "glad", "sore", "shocked"}


@playing(with_config("bots: {mine: {face: {calm: '[/]'}}}", table("syn", "mine")))
async def test_a_user_s_bot_has_its_own_face_and_it_stays_text(ui):
    assert "[/]" in ui.text


@playing(with_config("look: {ascii: true}", SIX))
async def test_a_block_holds_the_table_and_enter_skips_that(ui):
    await ui.wait_for(lambda: ui.game.history[-1:] == ("blocked",))
    await ui.wait(0.7)
    assert "BLOCKED" in ui.text
    assert "(O_O)" in ui.text
    assert ui.game.history == ("stand", "blocked")
    assert "Pip showed the KS" in ui.text
    await ui.press("enter")
    await ui.wait(0.01)
    assert ui.game.history == ("stand", "blocked", "stand")


@pytest.mark.parametrize(("after", "words"), [(0.2, "SLAP! You"), (0.8, "PHOTO FINISH!")])
def test_a_close_race_is_a_photo_finish_and_its_line_outlasts_the_next_card(after, words):
    async def scenario(ui):
        await ui.press("f")
        await ui.wait_for(lambda: ui.game.flips == 3)
        await ui.wait(after)
        await ui.press("space")
        await ui.wait(0.7)
        assert words in ui.text
        assert "Mabel was" in ui.text
        await ui.press("f")
        await ui.wait_for(lambda: isinstance(ui.game.log[-1], Flip))
        assert "Mabel was" in ui.text

    drive(scenario, RACE)


@playing(RACE, size=(160, 48))
async def test_a_large_window_records_the_races(ui):
    await ui.press("f")
    await ui.wait_for(lambda: isinstance(ui.game.log[-1], Take))
    assert "ms ★" in ui.text


@pytest.mark.parametrize("bell", [True, False])
def test_the_bell_rings_once_for_your_turn_and_only_if_asked_for(bell):
    async def scenario(ui):
        rings = []
        ui.app.bell = lambda: rings.append(ui.game.turn)
        await ui.wait(20)
        await ui.press("h")
        assert rings == ([1] if bell else [])

    drive(scenario, with_config(f"look: {{bell: {bell}}}", SIX))


@playing(with_config("look: {showdown_waits: true}", SIX))
async def test_a_showdown_can_wait_for_enter(ui):
    await ui.wait(11)
    await ui.press("k")
    await ui.wait(60)
    assert ui.game.round == 1
    assert "lost a life" in ui.text
    await ui.press("enter")
    await ui.wait(0.1)
    assert ui.game.round == 2


@pytest.mark.parametrize(
    ("ties", "words"),
    [("all", "everyone in a tie loses"), ("first", "only the first"), ("safe", "cards are safe")],
)
def test_a_showdown_explains_a_tie(ties, words):
    names = Names(TableInfo.of(bot_game("syn", "otto,dash,pip").header))
    line = latest_move(syn("2C 2D 9H 5S", "kkk", ties=ties).view(), names)[0]
    assert line.startswith("Dash and Pip tied for lowest")
    assert words in line


@playing(table("syn", "statue,statue", changes=["lives=1"], deal="2C 2D 9H"), pace="instant")
async def test_seats_that_went_out_together_share_a_place(ui):
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.press("k")
    await ui.wait_for(lambda: ui.page == "Result")
    assert [each.place for each in ending.placings(ui.app.game.session.replay)] == [
        "1st",
        "2nd",
        "2nd",
    ]


@playing(SCENES["result"].opening)
async def test_the_winner_has_the_last_word(ui):
    await SCENES["result"].reach(ui)
    replay = ui.app.game.session.replay
    boast = replay.sidenotes[len(replay.events) - 1].said[0].text
    assert boast in ui.prose
    assert any(as_line(line).could_be(boast) for line in DEFAULTS.bots["mabel"].lines()["won"])


@playing(places.Settings())
async def test_the_terminal_s_cursor_follows_the_selection(ui):
    await ui.press(*["down"] * 4)
    assert ui.app.cursor_position == ui.spot("Reduced motion")
