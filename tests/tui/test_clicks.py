"""A click does one thing, to what was under the pointer."""

import shutil

import pytest
from textual import events

from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from screwball.tui.shell import places
from support.driver import drive, playing, table
from support.games import bot_game
from support.paths import FROZEN
from support.scenes import bracket
from support.terminal import SCREWBALL, Terminal


def test_in_a_real_terminal_no_click_reaches_the_screen_underneath():
    with Terminal(SCREWBALL) as terminal:
        terminal.until("Esc skip")
        terminal.click("skip")
        terminal.until("q quit")
        terminal.click("Egyptian Rat Screw", times=2)
        terminal.until("Esc back")
        terminal.click("People")
        terminal.until("       [Enter] OK      [Esc] cancel" + " " * 20 + "│")
        terminal.click("cancel")
        terminal.until("House rules")
        terminal.press("\x1b[H\x1b[B\x1b[C")
        terminal.until("easy")
        seated = [line.split()[2] for line in terminal.text.splitlines() if "[x]" in line]
    assert seated == ["Mabel", "Otto"]


def test_cancelling_a_delete_selects_no_other_file(home):
    async def scenario(ui):
        await ui.press("d")
        await ui.click(*ui.spot("cancel"), held=0.09)
        assert ui.page == "Browser"
        assert ui.app.screen._list.index == 0

    (home / "replays").mkdir()
    for number in range(20):
        shutil.copy(FROZEN / "syn.yaml", home / "replays" / f"{number}.yaml")
    drive(scenario, places.Browser())


def test_a_double_click_on_next_round_does_not_keep_an_unseen_card(home):
    async def scenario(ui):
        await ui.wait_for(lambda: ui.game.turn == 1)
        await ui.press("k")
        await ui.wait_for(lambda: ui.game.reveal)
        spot = ui.spot("Next round")
        await ui.click(*spot)
        await ui.wait(0.09)
        assert ui.game.turn == 1
        await ui.click(spot[0] + 1, spot[1])
        await ui.click(*spot)
        assert ui.game.history == ()

    (home / "config.yaml").write_text("look: {reduced_motion: true}")
    drive(scenario, table("syn", "statue", deal="QS 8D", seed=1))


def test_a_button_that_appears_under_a_held_press_is_not_clicked(home):
    async def scenario(ui):
        await ui.click(40, 22, held=3)
        assert "Keep the" in ui.text.splitlines()[22]
        assert ui.game.turn == 1

    drive(scenario, table("syn", "statue", deal="QS 8D", seed=1))


@playing(places.Viewer(read_replay(SAMPLES / "six-neighbors.yaml")))
async def test_the_viewers_controls_keep_their_places(ui):
    await ui.click_on("→ move", times=4)
    assert ui.app.screen.cursor.step == 4
    review = ui.spot("review")
    await ui.press("end", "-", "-", "space")
    assert ui.spot("review") == review


def test_behind_the_notice_of_a_small_window_only_quitting_works(home):
    async def scenario(ui):
        await ui.resize(60, 18)
        await ui.press("r", "d", "y")
        await ui.click(5, 10)
        assert ui.page == "Menu"
        await ui.press("q")
        assert ui.app.return_code == 0

    path = bot_game("syn", "otto,dash").recorder.path
    drive(scenario)
    assert path.exists()


@pytest.mark.parametrize("size", [(20, 5), (80, 24)])
def test_paging_through_the_bracket(size):
    async def scenario(ui):
        await ui.press("pageup", "pagedown", "pageup", "pageup")
        assert ui.page == "Bracket"

    drive(scenario, bracket, size)


@playing(places.Viewer(read_replay(SAMPLES / "six-neighbors.yaml")))
async def test_the_scroll_keys_can_be_clicked(ui):
    await ui.press("r")
    await ui.click_on("↓ scroll", times=3)
    assert ui.app.screen.query_one(".sheet").scroll_y == 3


@playing(places.Browser())
async def test_clicking_a_column_sorts_by_it(ui):
    await ui.click_on("Against")
    assert "Against ▼" in ui.text
    assert "Otto, Dash" in ui.text.splitlines()[3]
    assert "Pip, Fizz" in ui.text.splitlines()[4]


@playing(places.Setup("syn"))
async def test_enter_opens_the_house_rules_and_then_deals(ui):
    await ui.press(*["down"] * 4)
    assert "[d] Deal" in ui.text
    await ui.press("enter")
    assert ui.page == "HouseRules"
    await ui.press("enter", "enter")
    assert ui.page == "SynTable"


@playing(places.Setup("ers"))
async def test_a_rule_is_selected_by_one_click_and_changed_by_the_next(ui):
    await ui.press("r")
    for words in ("Decks", "hoagie"):
        await ui.click_on(words)
        assert not ui.app.choices.house_rules.get("ers")
    await ui.click_on("hoagie")
    assert ui.app.choices.house_rules["ers"] == ["slaps=[double, sandwich, hoagie]"]


@playing(places.Setup("syn"))
async def test_ok_can_be_clicked_in_a_text_box(ui):
    await ui.press("p", *"Ann")
    await ui.click_on("OK")
    assert "People       Ann" in ui.text


@playing(bracket, pace="instant")
async def test_a_click_on_the_result_is_not_taken_for_a_key_still_being_hit(ui):
    await ui.press("enter")
    while ui.page != "Result":
        await ui.press("k")
        await ui.wait(0.01)
    await ui.wait(1)
    await ui.click(*ui.spot("] Tournament"), held=0.09)
    assert ui.page == "Bracket"


@playing(bracket, pace="instant")
async def test_a_key_pressed_again_and_again_leaves_the_result_in_the_end(ui):
    await ui.press("enter")
    while ui.page != "Result":
        await ui.press("k")
        await ui.wait(0.01)
    pages = []
    for _ in range(7):
        await ui.wait(0.5)
        await ui.press("enter")
        pages.append(ui.page)
    assert pages[:5] == ["Result"] * 5
    assert "Bracket" in pages


def test_next_still_works_in_the_swap_drill_if_its_key_also_keeps(home):
    async def scenario(ui):
        await ui.press("enter", "enter", "enter")
        await ui.click_on("Next")
        assert "3 of 10" in ui.text

    (home / "config.yaml").write_text("keys: {keep: enter, skip: n}")
    drive(scenario, places.SwapDrill(1))


@playing(places.Browser())
async def test_home_moves_the_cursor_in_the_filter(ui):
    await ui.press("/", "i", "p", "home", "P")
    assert "Pip" in ui.text.splitlines()[1]


@playing(table("syn", "statue", deal="QS 8D"))
async def test_a_second_click_on_hint_hits_no_other_button(ui):
    await ui.wait(3)
    spot = ui.spot("[h]")
    await ui.click(*spot)
    await ui.wait(0.8)
    await ui.click(*spot)
    assert ui.game.turn == 1


@playing(places.Setup("syn"))
async def test_a_double_click_seats_a_bot_once(ui):
    await ui.click_on("Pip", times=2)
    assert "[x] Pip" in ui.text


@pytest.mark.parametrize(
    ("opening", "words"),
    [
        (table("syn", "statue", deal="QS 8D"), "Keep the"),
        (table("ers", "statue"), "q save and quit"),
        (places.Menu(), "Egyptian"),
        (places.Browser(), "Against"),
        (places.Setup("syn"), "Pip"),
    ],
)
def test_only_the_left_button_acts(opening, words):
    async def scenario(ui):
        await ui.wait(4)
        before, spot = ui.text, ui.spot(words)
        for button in (2, 3):
            for kind in (events.MouseDown, events.MouseUp):
                ui.app.post_message(kind(None, *spot, 0, 0, button, False, False, False))
        await ui.settle()
        assert ui.text == before
        await ui.click(*spot)
        assert ui.app.return_code == 0 or ui.text != before

    drive(scenario, opening)


def test_in_a_real_terminal_the_right_and_side_buttons_do_nothing():
    with Terminal(SCREWBALL) as terminal:
        terminal.until("Esc skip")
        terminal.click("skip")
        terminal.until("q quit")
        column = terminal.text.splitlines()[23].index("q quit") + 1
        for button in (2, 128):
            terminal.press(f"\x1b[<{button};{column};24M\x1b[<{button};{column};24m")
        terminal.press("\r")
        terminal.until("House rules")
        terminal.press("p")
        terminal.until("[Enter] OK")
