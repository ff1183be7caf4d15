"""The viewer's list of moves, and the keys that go to notes and mistakes."""

from msgspec.structs import replace

from screwball.engine.syn.events import Reveal
from screwball.play.narration.review.ers import ErsCommentary
from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from screwball.tui.replays.note_search import excerpt
from screwball.tui.shell import places
from support.driver import drive, playing
from support.games import bot_game
from support.scenes import annotated, viewer

NEIGHBORS = viewer(SAMPLES / "six-neighbors.yaml")


def step(ui):
    return ui.app.screen.cursor.step


@playing(NEIGHBORS)
async def test_in_a_small_window_the_list_takes_the_tables_place(ui):
    table = ui.text
    assert "Otto loses on an Ace" not in table
    await ui.press("tab")
    assert "Otto loses on an Ace" in ui.text
    assert "▶ Shark deals" in ui.text
    await ui.press("escape")
    assert ui.text == table


@playing(NEIGHBORS, size=(140, 40))
async def test_beside_the_table_it_jumps_on_a_click_and_can_be_put_away(ui):
    await ui.click_on("Pip keeps 7♦")
    assert step(ui) == 2
    await ui.click_on("Mabel goes out on a 4")
    assert "Round 7/18" in ui.text
    assert "Pip keeps 7♦" not in ui.text
    await ui.click_on("Shark and Otto lose")
    assert "Round 3/18" in ui.text
    await ui.press("tab")
    assert "Shark and Otto lose" not in ui.text


@playing(viewer(SAMPLES / "ratscrew.yaml"))
async def test_the_move_on_the_table_is_always_in_sight(ui):
    await ui.press("tab")
    for key in ("pagedown", "left", "end", "up", "pageup", "home"):
        await ui.press(key)
        assert "▶ " in ui.text, key
    for size in ((140, 40), (80, 24)):
        await ui.press("end")
        await ui.resize(*size)
        assert "▶ " in ui.text, size


@playing(NEIGHBORS)
async def test_it_hides_what_the_chosen_seat_did_not_know(ui):
    await ui.press("tab")
    assert "Bruno keeps 10♣" in ui.text
    await ui.press("v")
    assert "Bruno keeps" in ui.text
    assert "10♣" not in ui.text
    assert [line.split()[0] for line in ui.text.splitlines() if "✓" in line] == ["Shark"]


def test_only_the_rows_on_screen_are_put_into_words(monkeypatch):
    async def scenario(ui):
        await ui.press("tab", "end")
        last = len(ui.app.screen.cursor.chapters)
        assert last > 60
        assert last in asked
        assert len(asked) <= 2 * 15

    asked, chapter_row = set(), ErsCommentary.chapter_row
    monkeypatch.setattr(
        ErsCommentary, "chapter_row", lambda *each: asked.add(each[1]) or chapter_row(*each)
    )
    drive(scenario, viewer(bot_game("ers", "textbook,textbook", "max_flips=900").recorder.path))


@playing(annotated)
async def test_notes_have_a_jump_and_a_search_of_their_own(ui):
    cursor = ui.app.screen.cursor
    first, second = cursor.step_of(1), cursor.step_of(50)
    await ui.press(".")
    assert step(ui) == first
    await ui.press("/", *"drums", "enter")
    assert step(ui) == second
    await ui.press("/", "enter")
    assert step(ui) == first
    await ui.press("right", ",")
    assert step(ui) == first
    await ui.press("/", *"zebra", "enter")
    assert "no note in this game has those words" in ui.prose.lower()


@playing(places.Browser())
async def test_a_search_shows_the_note_that_matched_and_opens_at_it(ui):
    assert "Dash jumped too soon" not in ui.text
    await ui.press("/", *"jumped", "enter")
    assert "Dash jumped too soon" in ui.text
    await ui.press("enter")
    assert ui.page == "ErsViewer"
    assert "Dash jumped too soon" in ui.text


def test_a_match_far_into_a_note_is_brought_into_sight():
    assert excerpt("one two three four five six", ["six"], 20).plain == "✎ … four five six"


@playing(NEIGHBORS)
async def test_caps_lock_does_not_turn_the_next_mistake_into_the_previous(ui):
    first, second = ui.app.screen.mistakes[:2]
    await ui.press("N", "N")
    assert step(ui) == second
    await ui.press("P")
    assert step(ui) == first


@playing(NEIGHBORS)
async def test_a_key_that_more_lists_acts_from_there(ui):
    await ui.press("m", "g")
    assert "Go to which move?" in ui.text


def test_the_timeline_tells_your_lost_life_from_a_bots_without_color():
    async def scenario(ui):
        page = ui.app.screen
        reveals = [(i, e) for i, e in enumerate(replay.events) if isinstance(e, Reveal)]
        marks = [page.marks[page.cursor.step_of(index)] for index, _ in reveals[:4]]
        assert marks == ["○", "○", "*", "*"]

    # Shark, in seat 1, loses the third round as Otto goes out, and then the fourth.
    replay = read_replay(SAMPLES / "six-neighbors.yaml")
    first, *others = replay.header.seats
    seats = (replace(first, bot=None), *others)
    drive(scenario, places.Viewer(type(replay)(replace(replay.header, seats=seats), replay.events)))
