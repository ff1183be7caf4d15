"""A bot's mood shows at its seat, in the log and in the help, live and in replays."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as replace_fields

from screwball.engine.events import Remark
from screwball.play.narration.ers.scene import stage
from screwball.play.narration.syn.scene import stage as stage_neighbor
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from screwball.tui.widgets.board import Board
from support.driver import drive
from support.scenes import moody

MOODS = {"Mabel": "nervous", "Otto": "overwhelming"}
SHORT_REMARK = "A new face! I'm Mabel. Mind the wool."
LONG_REMARK = "I have knitted this sleeve nine feet long, Bartholomew, dear."


def seat_of(ui, name):
    """The text at a seat."""
    board = ui.app.screen.query_one(Board)
    seat = next(seat for seat, each in board.names.full.items() if each == name)
    x, y, width, height = board.seats[seat].region
    return "\n".join(row[x : x + width] for row in ui.text.splitlines()[y : y + height])


def saved_game(game, seats):
    """A finished game among moody bots, whose config.yaml has gone since."""
    plan = moody(game, seats + 1)().plan
    session = Session.start(replace(plan, people=()), settings := load_settings())
    session.match.play_out()
    session.close()
    (path,) = settings.replay_dir.iterdir()
    settings.path.unlink()
    return path


@pytest.mark.parametrize(
    ("game", "seats", "size"),
    [
        ("syn", 3, (80, 24)),
        ("syn", 12, (80, 24)),
        ("syn", 12, (140, 40)),
        ("ers", 3, (140, 40)),
        ("ers", 6, (80, 24)),
        ("ers", 8, (80, 24)),
    ],
)
def test_each_seat_has_its_whole_word_and_the_log_tells_it_once(game, seats, size):
    async def scenario(ui):
        await ui.press("m")
        await ui.wait(2)
        for name, mood in MOODS.items():
            assert mood in seat_of(ui, name)
        await ui.press("l")
        assert ui.text.count("nervous.") == 1

    drive(scenario, moody(game, seats), size)


def test_a_pile_game_explains_the_first_mood_and_leaves_that_while_a_card_is_live():
    lesson = "“nervous” is a mood."

    async def scenario(ui):
        await ui.wait(12)
        assert lesson in ui.prose
        await ui.press("f")
        await ui.wait(0.1)
        assert lesson in ui.prose
        await ui.press("?")
        assert "nervous (Mabel): When the table has over 1 player left" in ui.text

    drive(scenario, moody("ers", 2))


def test_the_lesson_is_given_only_once():
    async def scenario(ui):
        ui.app.choices.knows_tells = True
        await ui.wait_for(lambda: "is a mood" in ui.prose)
        await ui.wait(9)
        await ui.press("k")
        await ui.wait_for(lambda: ui.app.choices.knows_moods)
        assert "is a mood" not in ui.prose

    drive(scenario, moody("syn", 2))


def test_a_glad_mood_is_not_taken_for_a_won_pile():
    async def scenario(ui):
        await ui.wait(2)
        board = ui.app.screen.query_one(Board)
        scene = stage(ui.game.view(), board.names)
        assert [each.feeling for each in scene.seats.values()] == (
            ["calm", "sore", "shocked", "calm", "glad"]
        )
        assert board.pile.arm is None

    drive(scenario, moody("ers", 5))


@pytest.mark.parametrize(("game", "seats"), [("syn", 2), ("syn", 11), ("ers", 2)])
def test_a_replay_shows_the_moods_and_faces_that_its_file_holds(game, seats):
    async def scenario(ui):
        assert "Otto is overwhelming." in ui.prose or "Otto 2 are overwhelming." in ui.prose
        assert "overwhelming" in seat_of(ui, "Otto")
        assert "(O_O)" in seat_of(ui, "Otto")
        await ui.press("right")
        assert "overwhelming." not in ui.prose

    drive(scenario, lambda: places.Viewer(read_replay(saved_game(game, seats))), ascii_only=True)


def test_a_long_mood_leaves_the_status_at_a_short_seat_of_the_viewer():
    async def scenario(ui):
        board, gestures = ui.app.screen.query_one(Board), set()
        assert board.seats[3].spot.height == 4
        for _ in range(12):
            scene = stage_neighbor(board._shown[0], board.names)
            for seat, part in scene.seats.items():
                text = seat_of(ui, board.names.full[seat])
                if part.mood and part.status:
                    assert part.mood.name in text
                    assert part.status in text
                    gestures.add(part.tell)
            await ui.press("right")
        assert any(gestures)

    drive(scenario, lambda: places.Viewer(read_replay(saved_game("syn", 8))))


@pytest.mark.parametrize(
    ("game", "seats"), [("syn", 5), ("syn", 6), ("syn", 8), ("ers", 4), ("ers", 5), ("ers", 6)]
)
@pytest.mark.parametrize("words", [SHORT_REMARK, LONG_REMARK])
def test_a_bubble_points_at_its_speaker_and_leaves_every_tag(game, seats, words):
    async def scenario(ui):
        await ui.press("m")
        await ui.wait(3)
        board = ui.app.screen.query_one(Board)
        for seat in board.names.faces:
            board.say([Remark(seat, words)])
            await ui.settle()
            spot, head = board._bubbles[0].spot, board.seats[seat].head
            x, y, width, height = board._bubbles[0].region
            last_row = ui.text.splitlines()[y + height - 1][x : x + width]
            if head.height > 1:
                assert not last_row.endswith("◣") or spot.right <= head.x
                assert not last_row.startswith("◢") or spot.x >= head.right
            for name, mood in MOODS.items():
                assert mood in seat_of(ui, name)
            # Five or six seats can leave no clear place for a long remark but over a name.
            if game == "ers" and (seats < 5 or words == SHORT_REMARK):
                assert all(name in seat_of(ui, name) for name in board.names.full.values())

    drive(scenario, moody(game, seats))


def test_the_lesson_leaves_every_name_at_a_full_pile_table():
    def opening():
        plan = moody("ers", 4)().plan
        bots = (plan.bots[1], plan.bots[0], plan.bots[2])  # Otto's is the longest word.
        return replace_fields(
            moody("ers", 4)(), plan=replace(plan, bots=bots, people=("Ann", "Bo"))
        )

    async def scenario(ui):
        await ui.press("m")
        await ui.wait(4)
        assert "“overwhelming” is a mood." in ui.prose
        for name in ("Ann", "Bo", "Otto", "Mabel", "Dash"):
            assert name in seat_of(ui, name)

    drive(scenario, opening)


def test_a_mood_in_a_file_is_never_markup():
    def opening():
        path = saved_game("syn", 2)
        path.write_text(path.read_text().replace("mood: nervous", "mood: '[/]x'"))
        return places.Viewer(read_replay(path))

    async def scenario(ui):
        assert "[/]x" in seat_of(ui, "Mabel")
        assert "Mabel is [/]x." in ui.prose

    drive(scenario, opening)


def test_a_take_over_shows_the_other_moods_at_once():
    async def scenario(ui):
        await ui.press("m")
        assert "overwhelming" in seat_of(ui, "Otto")
        assert "nervous" not in seat_of(ui, "Mabel")

    drive(scenario, lambda: places.TakeOver(read_replay(saved_game("syn", 2)), 1, 1))
