import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from screwball import plugin
from screwball.ai.plugins import files, process
from screwball.common.errors import BotError, InvalidInput
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.reader import read_replay
from screwball.settings.config import default_settings
from support.cleanup import closed_afterwards
from support.commands import screwball, screwball_json
from support.platforms import WINDOWS, only_windows_has, windows_has_no
from support.plugins import lay_out, place_of
from support.processes import descendants, eventually, heeding_signals, is_running, kill, parent_of
from support.terminal import SCREWBALL, Terminal


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    lay_out(tmp_path / "site")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    files.installed.cache_clear()
    yield
    files.installed.cache_clear()
    process.end_all()


@pytest.fixture
def impatient(monkeypatch):
    """A short limit for moves alone, so that a busy machine still has time to import."""
    monkeypatch.setenv("SCREWBALL_PLUGIN_SECONDS", "0.2")
    monkeypatch.setattr(process, "SETUP_FACTOR", 300)


def test_the_public_names():
    assert plugin.__all__ == ["Bot", "Card", "Choice", "ErsView", "Event", "Reaction", "SynView"]


@pytest.mark.parametrize(("game", "games"), [("syn", 200), ("ers", 6)])
def test_the_example_beats_a_statue(game, games):
    run = screwball_json(
        "simulate", game, "--bots", "counter,statue", "--games", games, "--seed", 1
    )
    assert run["bots"][0]["win_rate"] > 0.6


@pytest.mark.parametrize(
    ("game", "bot", "cause"),
    [
        ("syn", "raiser", f"{place_of('raiser')}: the bot 'raiser' raised ZeroDivisionError"),
        ("syn", "cheat", "'cheat' made an illegal move"),
        ("ers", "cheat", "200 to 10000 ms"),
        ("syn", "quitter", "'quitter' crashed or exited"),
        ("syn", "looper", f"{place_of('looper')}: the bot 'looper' gave no answer in 0.2 s"),
        ("ers", "sleeper", f"{place_of('sleeper')}: the bot 'sleeper' gave no answer in 0.2 s"),
    ],
)
def test_a_faulty_bot_is_named_and_the_replay_survives(game, bot, cause, request):
    if "no answer" in cause:
        request.getfixturevalue("impatient")
    result = screwball("simulate", game, "--bots", f"coin,{bot}", "--record", "out", "--seed", 1)
    assert result.exit_code == 1
    assert cause in result.stderr
    (replay,) = map(read_replay, Path("out").iterdir())
    assert replay.events
    assert not replay.result


def test_no_file_causes_an_import(home):
    session = Session.start(Plan("syn", bots=("raiser",)), default_settings())
    session.close()
    process.end_all()
    Path("imported").unlink()
    path = session.recorder.path
    assert screwball("check", path).exit_code == screwball("bots").exit_code == 0
    with pytest.raises(InvalidInput, match="--plugin raiser"):
        Session.resume(path, default_settings())
    (home / "config.yaml").write_text("bots: {mine: {extends: raiser}}")
    assert screwball("config", "check").exit_code == 1
    assert not Path("imported").exists()
    assert (
        closed_afterwards(Session.resume(path, default_settings(), frozenset(["raiser"])))
        .lineup.entrants[2]
        .plugin
    )


@pytest.mark.parametrize("bot", ["caller", "garbled"])
def test_the_place_of_an_error_is_in_the_bots_own_code(bot):
    assert f"{place_of(bot)}: " in screwball("simulate", "syn", "--bots", f"coin,{bot}").stderr


@pytest.mark.parametrize("bot", ["endless", "unborn"])
def test_a_loop_in_the_import_or_in_init_is_ended_even_from_a_thread(bot, monkeypatch):
    monkeypatch.setenv("SCREWBALL_PLUGIN_SECONDS", "0.15")
    with ThreadPoolExecutor() as threads, pytest.raises(BotError, match="gave no answer"):
        threads.submit(Session.start, Plan("syn", bots=(bot,)), default_settings()).result()


def test_a_bot_plays_again_after_its_process_has_ended():
    screwball("simulate", "syn", "--bots", "coin,quitter")
    assert screwball_json("simulate", "ers", "--bots", "coin,quitter", "--games", 1)["games"] == 1


def test_a_limit_that_is_no_number_is_refused(monkeypatch):
    monkeypatch.setenv("SCREWBALL_PLUGIN_SECONDS", "nan")
    refusal = screwball("simulate", "syn", "--bots", "coin,counter").stderr
    assert refusal.startswith("SCREWBALL_PLUGIN_SECONDS: must be a number")


def test_workers_have_bots_of_their_own():
    run = ["simulate", "syn", "--bots", "counter,coin", "--set", "lives=1", "--games", 201]
    assert screwball_json(*run, "--seed", 1) == screwball_json(*run, "--seed", 1, "--jobs", 2)


def test_adaptive_is_refused_but_a_menu_seats_the_bot_at_normal():
    settings = default_settings()
    with pytest.raises(InvalidInput, match="cannot be adaptive"):
        Plan("ers", bots=("counter",), level="adaptive").check(settings)
    specs = [settings.menu_spec(key, "adaptive") for key in ("counter", "otto")]
    labels = [settings.entrant(spec, "adaptive").label for spec in specs]
    assert labels == ["counter@normal", "otto@adaptive"]


def test_prints_go_to_stderr():
    result = screwball("simulate", "syn", "--bots", "coin,talker", "--games", 1, "--json")
    assert json.loads(result.stdout)["games"] == 1
    assert "chatter by print\nchatter by stderr\nchatter by descriptor" in result.stderr


def test_prints_never_reach_the_apps_screen():
    game = ["syn", "--bots", "talker", "--deal", "2C KS", "--pace", "instant"]
    with Terminal([*SCREWBALL, "play", *game]) as terminal:
        terminal.until("Keep the K♠")
    assert b"chatter" not in terminal.output


def test_the_app_leaves_a_table_whose_bot_loops_with_the_game_saved(home):
    command = [*SCREWBALL, "play", "syn", "--bots", "looper", "--pace", "instant"]
    with Terminal(command, env={"SCREWBALL_PLUGIN_SECONDS": "0.5"}) as terminal:
        terminal.exit_code()
    assert b"'looper' gave no answer" in terminal.output
    (replay,) = map(read_replay, (home / "replays").iterdir())
    assert replay.events


@pytest.mark.parametrize(
    ("ending", "jobs"), [("ctrl+c", 1), ("ctrl+c", 2), ("kill -9", 2), ("kill a worker", 2)]
)
def test_a_run_whose_bot_loops_ends_whole_with_a_game_saved(ending, jobs):
    run = ["syn", "--bots", "coin,looper", "--games", 400, "--jobs", jobs, "--record", "out"]
    patient = {"SCREWBALL_PLUGIN_SECONDS": "30" if sys.platform == "darwin" else "100"}
    with heeding_signals(), Terminal([*SCREWBALL, "simulate", *run], env=patient) as terminal:
        eventually(lambda: len(list(Path().glob("looping-*"))) == jobs)
        family = descendants(terminal.process.pid)
        if ending == "ctrl+c":
            terminal.press("\x03")
        elif ending == "kill -9":
            terminal.process.kill()
        else:
            looping = next(Path().glob("looping-*")).name.removeprefix("looping-")
            if WINDOWS and sys.prefix != sys.base_prefix:
                looping = parent_of(looping)  # There, an environment's Python is a launcher.
            kill(parent_of(looping))
        terminal.exit_code()
    eventually(lambda: not any(map(is_running, family)))
    assert b"Traceback" not in terminal.output
    assert read_replay(min(Path("out").iterdir())).events


@pytest.mark.parametrize(
    "ending", ["ctrl+c", pytest.param("kill", marks=windows_has_no("SIGTERM to hear"))]
)
def test_the_app_can_be_left_at_once_while_a_bot_loops(home, ending):
    command = [*SCREWBALL, "play", "syn", "--bots", "looper", "--pace", "instant"]
    with Terminal(command, env={"SCREWBALL_PLUGIN_SECONDS": "1000"}) as terminal:
        eventually(lambda: terminal.drain(0.05) or list(Path().glob("looping-*")))
        if ending == "ctrl+c":
            terminal.press("\x03")
        else:
            terminal.process.terminate()
        terminal.exit_code()
    (replay,) = map(read_replay, (home / "replays").iterdir())
    assert replay.events


@only_windows_has("native exceptions that a program can catch")
def test_a_native_exception_that_the_bot_catches_does_no_harm():
    assert screwball_json("simulate", "syn", "--bots", "coin,catcher", "--games", 2)["games"] == 2
    assert Path("caught").exists()
