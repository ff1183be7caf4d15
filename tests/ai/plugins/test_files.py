"""Plug-ins that are one file, what they observe, and what levels do to them."""

import json
import shutil
from pathlib import Path

import pytest

from screwball.ai.plugins import process
from screwball.common.errors import InvalidInput
from screwball.engine.ers.events import Slap
from screwball.engine.syn.events import Cut, Swap
from screwball.play.modes.tournaments.tournament import Tournament, enter_field
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from screwball.tui.shell import places
from support.commands import screwball, screwball_json
from support.driver import drive
from support.paths import CHECKOUT
from support.platforms import WINDOWS

HEAD = "from pathlib import Path\nfrom screwball.plugin import *\nPath('imported').touch()\n"
STEADY = """
class Steady(Bot):
    def react(self, view):
        return Reaction(500) if view.flip.pattern else None
"""
DIARIST = """
import json
class Diarist(Bot):
    def observe(self, event):
        with open("diary", "a") as diary:
            print(json.dumps(vars(event), default=lambda c: c.code), file=diary)
"""


@pytest.fixture(autouse=True)
def no_process_is_left():
    yield
    process.end_all()


def write(path="mine.py", code=STEADY):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(HEAD + code, encoding="utf-8")


def forget_the_import():
    process.end_all()
    Path("imported").unlink()


def recorded(game, bots, *options):
    shutil.rmtree("out", ignore_errors=True)
    screwball_json("simulate", game, "--bots", bots, "--record", "out", "--seed", 1, *options)
    return [read_replay(path) for path in sorted(Path("out").iterdir())]


def test_the_example_beats_textbook():
    example = CHECKOUT / "examples" / "mine.py"
    run = screwball_json("compare", "syn", example, "textbook", "--games", 300, "--seed", 1)
    assert run["difference"] > 0


def test_workers_play_the_same_games():
    shutil.copy(CHECKOUT / "examples" / "mine.py", "mine.py")
    run = ["simulate", "syn", "--bots", "./mine.py@easy,coin", "--games", 201, "--seed", 1]
    alone = screwball_json(*run)
    assert alone == screwball_json(*run, "--jobs", 2)
    assert alone["bots"][0]["name"] == "./mine.py@easy"


@pytest.mark.parametrize(
    "command",
    [
        "sweep syn textbook swap_at_or_below 5,6 --bots mine.py --games 4",
        "tune syn textbook --bots mine.py --games 4",
        "tournament syn --bots mine.py,mine.py@hard,otto,dash",
    ],
)
def test_other_commands_take_a_file(command):
    write()
    assert screwball_json(*command.split())
    assert Path("imported").exists()


@pytest.mark.parametrize("path", ["a@b/my bot.py", "random.py", f"{'long/' * 30}é.py", "~/x.py"])
def test_any_path_will_do_and_a_replay_holds_only_its_end(path, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    write(Path(path).expanduser(), "import random\nrandom.Random()\n" + STEADY)
    (replay,) = recorded("syn", f"{path}@hard,coin", "--games", 1)
    seat = replay.header.seats[0]
    assert (seat.name, seat.bot, seat.level) == (Path(path).stem, Path(path).name, "hard")


def test_it_may_import_the_files_beside_it():
    write("bots/base.py")
    write("bots/mine.py", "from base import Steady\nclass Mine(Steady): pass")
    assert recorded("syn", "bots/mine.py,coin", "--games", 1)


@pytest.mark.parametrize(
    ("spec", "code", "cause"),
    [
        ("./nine.py", STEADY, "there is no plug-in file './nine.py'"),
        ("./mine", STEADY, "must end with .py"),
        ("./mine.py", "", "one subclass of screwball.plugin.Bot, but defines none"),
        ("./mine.py", "class A(Bot): pass\nclass B(Bot): pass", "but defines A, B"),
        ("./mine.py", "def (", "mine.py:4: the bot './mine.py' raised SyntaxError"),
        ("./mine.py", "class A(Bot):\n def observe(s, e): 1 / 0", "mine.py:5: the bot"),
        ("./mine.py@1650", STEADY, "drop the rating"),
        ("./mine.py@adaptive", STEADY, "cannot be adaptive"),
        ("./mine.py@hrad", STEADY, "did you mean 'hard'"),
    ],
)
def test_what_is_wrong_is_named(spec, code, cause):
    write(code=code)
    result = screwball("simulate", "ers", "--bots", f"{spec},coin", "--games", 1)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_loop_is_placed_in_the_file(monkeypatch):
    monkeypatch.setenv("SCREWBALL_PLUGIN_SECONDS", "0.2")
    monkeypatch.setattr(process, "SETUP_FACTOR", 300)
    write("é/mine.py", "class A(Bot):\n def choose(s, v):\n  while True: pass")
    refusal = screwball("simulate", "syn", "--bots", "é/mine.py,coin").stderr
    assert f"{Path('é/mine.py')}:6: " in refusal


@pytest.mark.parametrize("game", ["syn", "ers", "beggar"])
def test_it_observes_the_whole_game_as_its_seat_saw_it(game):
    write(code=DIARIST)
    (replay,) = recorded(game, "mine.py,otto,dash", "--games", 1)
    diary = [json.loads(line) for line in Path("diary").read_text().splitlines()]
    assert [each["t"] for each in diary] == [event.t for event in replay.events]
    assert diary[-1]["do"] == "end"
    assert not any(each.get("why") for each in diary)
    for deal in (each for each in diary if each["do"] == "deal"):
        if game == "syn":
            assert set(deal["cards"]) <= {"1"}
            assert deal["deck"] is None
        else:
            assert len({card for hand in deal["hands"].values() for card in hand}) == 1


def test_it_is_told_the_ending_once_at_a_table_with_a_clock():
    write(code=DIARIST)
    session = Session.start(Plan("syn", people=(), bots=("mine.py", "coin")), default_settings())
    session.match.advance_to(10**9)
    session.close()
    assert Path("diary").read_text().count('"end"') == 1


@pytest.mark.parametrize(("level", "ms"), [("", 500), ("@easy", 700), ("@brutal", 300)])
def test_a_level_scales_its_reactions(level, ms):
    write()
    (replay,) = recorded("ers", f"mine.py{level},statue", "--games", 1)
    assert {event.reaction_ms for event in replay.events if isinstance(event, Slap)} == {ms}


@pytest.mark.parametrize(("level", "errs"), [("", False), ("@easy", True), ("@brutal", False)])
def test_a_level_makes_it_misjudge_swaps(level, errs):
    write()
    events = [e for replay in recorded("syn", f"mine.py{level},statue") for e in replay.events]
    reasons = {event.why for event in events if isinstance(event, Swap | Cut)}
    assert reasons == ({"misjudged it"} if errs else set())


def test_no_file_or_listing_runs_it(home):
    write()
    session = Session.start(Plan("syn", bots=("./mine.py",)), default_settings())
    session.close()
    forget_the_import()
    path = session.recorder.path
    assert screwball("check", path).exit_code == screwball("bots", "./mine.py").exit_code == 0
    with pytest.raises(InvalidInput, match=r"--plugin \./mine\.py"):
        Session.resume(path, default_settings())
    with pytest.raises(InvalidInput, match=r"--plugin \./mine\.py"):
        Session.take_over(read_replay(path), 0, 1, default_settings())
    (home / "config.yaml").write_text("bots: {a: {extends: ./mine.py}}")
    assert screwball("config", "check").exit_code == 1
    assert not Path("imported").exists()


def test_a_game_resumes_with_the_file_that_is_named_wherever_that_is_now():
    write()
    session = Session.start(Plan("syn", bots=("./mine.py",)), default_settings())
    session.close()
    write("moved/mine.py")
    both = frozenset(["mine.py", "moved/mine.py"])
    with pytest.raises(InvalidInput, match="name only one"):
        Session.resume(session.recorder.path, default_settings(), both)
    resumed = Session.resume(session.recorder.path, default_settings(), both - {"mine.py"})
    resumed.close()
    assert resumed.lineup.entrants[2].file.path == str(Path("moved/mine.py").absolute())


def test_the_frozen_replay_plays_on_with_its_file():
    write()
    replay = read_replay(CHECKOUT / "tests" / "frozen" / "format-1-plugin-file" / "syn.yaml")
    session = Session.take_over(replay, 1, 2, default_settings(), frozenset(["./mine.py"]))
    session.close()
    assert session.lineup.entrants[1].label == "mine.py@hard"


def test_the_app_runs_a_saved_games_file_only_once_its_path_is_typed():
    write()
    session = Session.start(Plan("syn", bots=("./mine.py",)), default_settings())
    session.close()
    forget_the_import()

    async def scenario(ui):
        ui.app.go(places.Resume(session.replay))
        await ui.settle()
        await ui.press("enter")
        assert "the path must end with mine.py" in ui.text
        await ui.press("escape")
        assert ui.page == "Menu"
        assert not Path("imported").exists()
        ui.app.go(places.Resume(session.replay))
        await ui.settle()
        await ui.press(*"mine.py", "enter")
        await ui.settle()
        assert ui.page == "SynTable"

    app = drive(scenario)
    quote = '"' if WINDOWS else ""  # cmd.exe would keep a single one.
    path = Path("mine.py").absolute()
    assert f"`screwball resume --plugin {quote}{path}{quote}`" in app.game.parting_words()[0]


def test_a_saved_tournament_tells_two_files_of_one_name_apart():
    write("old/mine.py")
    write("new/mine.py")
    settings = default_settings()
    field = enter_field(settings, (), ["old/mine.py", "new/mine.py"], None, 4)
    event = Tournament.create(settings.game("syn"), field, 1, settings)
    event.close()
    assert "--plugin ./" in screwball("tournament", "--resume").stderr
    assert not Path("imported").exists()
    resume = ["tournament", "--resume", "--plugin", "./old/mine.py"]
    assert "needs the plug-in bot 'new/mine.py'" in screwball(*resume).stderr
    assert screwball_json(*resume, "--plugin", Path("new/mine.py").absolute())["finished"]
