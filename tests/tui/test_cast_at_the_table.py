"""Talk and tells, from the table to the replay and the bot's page."""

import re

import pytest

from screwball.replays.reader import read_replay
from screwball.replays.sidenotes import remarks_in
from screwball.tui.shell import places
from screwball.tui.widgets.board import Board
from support.driver import drive, table

MABEL_HAS_A_QUEEN = table("syn", "mabel", changes=["lives=1"], deal="QD 3C 4S", seed=1)


def gesture_in(ui):
    return ui.game.tells[2].how


def text_in(ui, region):
    rows = ui.text.splitlines()[region.y : region.bottom]
    return "\n".join(row[region.x : region.right] for row in rows)


async def your_turn(ui):
    """Wait on the game. The buttons show only after a frame, which `wait_for` does not draw."""
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.wait(0.7)
    assert "Keep the" in ui.text


def test_the_first_tell_is_explained_and_later_ones_are_not():
    async def scenario(ui):
        await your_turn(ui)
        explained.append(f"Mabel {gesture_in(ui)}. That is a tell" in ui.prose)
        await ui.press("h")
        assert "leaving tells aside" in ui.prose
        await ui.press("k")
        await ui.wait_for(lambda: ui.page == "Result")

    explained = []
    drive(scenario, MABEL_HAS_A_QUEEN)
    drive(scenario, MABEL_HAS_A_QUEEN)
    assert explained == [True, False]


def test_what_was_seen_and_said_is_in_the_replay_and_on_the_bots_page(home):
    async def scenario(ui):
        await your_turn(ui)
        gesture = gesture_in(ui)
        (greeting,) = ui.bubbles
        await ui.press("k")
        await ui.wait_for(lambda: ui.page == "Result")
        replay = ui.app.game.session.replay
        (last_word,) = replay.sidenotes[len(replay.events) - 1].said
        assert last_word.seat == 2
        assert last_word.text in ui.prose
        path = ui.app.game.session.recorder.path
        assert "dear" not in path.read_text().split("events:")[0]
        ui.app.go(places.Viewer(read_replay(path)))
        await ui.settle()
        assert greeting in ui.prose
        assert f"Mabel {gesture}." in ui.text
        ui.app.go(places.Bots())
        await ui.wait(0.1)
        assert "You trail 0–1." in ui.text
        assert re.search(rf"{gesture} +1 +0 +0", ui.text)

    drive(scenario, table("syn", "mabel", changes=["lives=1"], deal="QD 3C 4S"))


def test_a_losers_gesture_stays_at_its_seat_through_the_showdown(home):
    config = "bots: {mabel: {syn: {tell_rate: 1}, mannerisms: {low: [peers over her glasses]}}}"
    (home / "config.yaml").write_text(config)

    async def scenario(ui):
        await your_turn(ui)
        await ui.press("k")
        for verdict in ("▼ lowest", "▼ LOWEST"):
            await ui.wait_for(lambda: verdict in ui.text)  # noqa: B023
            seat = ui.app.screen.query_one(Board).seats[2].region
            assert verdict in text_in(ui, seat)
            assert "peers over her glasses" in text_in(ui, seat)

    drive(scenario, table("syn", "mabel", deal="AD KC 4S", seed=1))


def test_a_greeting_stays_while_five_bots_move():
    async def scenario(ui):
        await ui.wait_for(lambda: ui.bubbles)
        greeting = ui.bubbles[-1]
        await ui.wait(3.9)
        assert greeting in ui.bubbles
        assert len(ui.game.history) >= 3

    drive(scenario, table("syn", "dash,otto,fizz,pip,mabel", seed=4))


def test_the_lesson_is_of_a_gesture_that_is_still_at_the_table(home):
    manner = "{syn: {tell_rate: 1, bluff_rate: 0}, mannerisms: {low: [frowns], high: [beams]}}"
    (home / "config.yaml").write_text(f"bots: {{mabel: {manner}}}")

    async def scenario(ui):
        await your_turn(ui)
        assert "Mabel beams. That is a tell: it hints at a high card." in ui.prose

    drive(scenario, table("syn", "mabel", deal="AD QC 4S", seed=1))


def test_a_pile_game_is_greeted_during_its_countdown_and_only_once(home):
    (home / "config.yaml").write_text("bots: {otto: {talk: {greeting: [Evening all.]}}}")

    def remarks():
        (path,) = (home / "replays").iterdir()
        return [(at, each.text) for at, each in remarks_in(read_replay(path).sidenotes)]

    async def greeted(ui):
        await ui.wait(0.7)
        assert ui.bubbles == ["Evening all."]
        assert remarks() == [(0, "Evening all.")]

    async def resumed(ui):
        await ui.wait(0.7)
        assert "Evening all." not in ui.text
        await ui.wait(1.3)
        await ui.press("f")
        await ui.wait(0.1)
        assert ui.game.flips == 1
        assert remarks() == [(0, "Morning all.")]

    drive(greeted, table("ers", "otto"))
    (path,) = (home / "replays").iterdir()
    # A second greeting would be the same as the first, and so could not be told from it.
    before, _, after = path.read_bytes().rpartition(b"Evening all.")
    path.write_bytes(before + b"Morning all." + after)
    drive(resumed, places.Resume(read_replay(path)))


def test_a_muted_pile_game_has_no_greeting():
    async def scenario(ui):
        await ui.press("m")
        await ui.wait(2)
        assert not ui.app.screen.query_one(Board).remarks
        assert not ui.app.game.session.replay.sidenotes

    drive(scenario, table("ers", "otto"))


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_muting_takes_away_a_bubble_that_is_showing(game):
    async def scenario(ui):
        await ui.wait(0.7)
        (greeting,) = ui.bubbles
        await ui.press("m")
        assert greeting not in ui.prose

    drive(scenario, table(game, "otto", seed=1))


def test_a_face_blinks_once_after_a_move_and_then_the_table_rests():
    def cells(ui):
        return [list(strip) for strip in ui.app.screen._compositor.render_strips()]

    async def scenario(ui):
        await ui.press("m")
        await ui.wait(10, until=lambda: ui.game.turn == 1)
        await ui.wait(1.2)
        at_rest, changed = cells(ui), []
        for _ in range(50):  # In steps shorter than a blink.
            await ui.wait(0.1)
            changed.append(cells(ui) != at_rest)
        assert sum(changed) in (1, 2)
        assert not any(changed[10:])

    drive(scenario, table("syn", "textbook", deal="9D 8C 4S", seed=1))
