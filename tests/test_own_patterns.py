"""A pattern of one's own, from config.yaml to the records."""

from itertools import islice
from pathlib import Path
from random import Random

import pytest

from screwball.engine.cards import parse_cards
from screwball.engine.ers.patterns import PATTERNS, own_pattern
from screwball.play.modes.training.drills import drill_piles
from screwball.replays.career.slap_evidence import calibration_for
from screwball.replays.reader import read_replay
from screwball.replays.review.mistakes import run_before
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.commands import screwball, screwball_json
from support.driver import drive, playing, table
from support.games import rules

CONFIG = """\
screwball: 1
rules:
  ers:
    patterns:
      triple: x x x
      Six Nine: [6 9, 9 6]
      step: [x x+1, x x-1]
      five: x x x x x
    slaps: [double, triple, six-nine]
presets:
  ours: {extends: slapjack, decks: 2, patterns: {77: 7 7, triple: none}, slaps: [step, 77]}
bots:
  slowpoke: {ers: {pattern_time: {step: 1.5}}}
"""


@pytest.fixture
def config(home):
    (home / "config.yaml").write_text(CONFIG)
    return home / "config.yaml"


def test_presets_inherit_add_and_drop_patterns(config):
    settings = load_settings()
    titles = [each.title for each in settings.game("ers").rules.patterns]
    assert titles == ["six-nine", "triple", "double"]
    ours = settings.game("ours").rules
    assert ours.known_patterns.keys() - PATTERNS.keys() == {"six_nine", "step", "five", "77"}
    Path("whole.yaml").write_text(screwball("config", "show").stdout)
    assert load_settings(Path("whole.yaml")).presets == settings.presets


def test_every_error_is_reported_once_with_its_line(config):
    lines = {
        "rules:": "",
        "  ers:": "",
        "    decks: 9": "from 1 to 3",
        "    patterns:": "",
        "      good: x x x": "",
        "      listed: [? 7 7]": "put text in quotes",
        "      royals: q k": "could mean two things",
        "      five: x x x x x": "can never occur",
        "      off_but_impossible: 7 7 7 7 7": "can never occur",
        "      Top-Bottom: x x": "is a packaged pattern",
        "      4-run: x x": "is a packaged pattern",
        "      none: x x": "means no pattern",
        "      <b>x</b>: x x": "cannot name a pattern",
        "      '[/]': x x": "cannot name a pattern",
        "      several:": "",
        "        - 6 9": "",
        "        - 6 11": "'11' is not a card",
        "    slaps: [good, royals, five,": "",
        "            goood]": "did you mean 'good'",
        "presets:": "",
        "  ours: {extends: ers, slaps: [good, royals]}": "",
        "bots:": "",
        "  otto: {ers: {pattern_time: {good: 2, sandwhich: 2}}}": "did you mean 'sandwich'",
    }
    config.write_text("\n".join(lines))
    result = screwball("config", "check")
    wanted = [(line, reason) for line, reason in enumerate(lines.values(), 1) if reason]
    assert result.exit_code
    for found, (line, reason) in zip(result.stderr.splitlines(), wanted, strict=True):
        assert f"config.yaml:{line}: " in found
        assert reason in found


def test_a_replay_carries_its_patterns_to_a_machine_without_them(config, home):
    screwball_json(
        *"simulate ours --bots slowpoke,dash --games 3 --seed 1 --record replays".split()
    )
    path = min(Path("replays").iterdir())
    with config.open("a") as file:
        file.write(f"replay_dir: {path.parent.absolute()}\n")
    fitted = screwball_json("mimic", "Slowpoke")["settings"]["ers"]
    assert fitted["pattern_time"]["step"] > 1.2 * fitted["pattern_time"]["77"]
    config.unlink()
    made = {getattr(event, "pattern", None) for event in read_replay(path).events}
    assert made >= {"step", None}
    assert "step" in screwball("review", path).stdout
    path.write_text(path.read_text().replace("x x-1", "x x-13"))
    assert "x-13 can never occur" in screwball("check", path).output


def test_a_bots_time_for_one_can_be_swept(config):
    sweep = "sweep ours textbook pattern_time.{} 0.5,2 --games 4 --seed 1 --jobs 1"
    quick, slow = screwball_json(*sweep.format("step").split())["rows"]
    assert quick["win_rate"] > slow["win_rate"]
    assert "did you mean 'step'" in screwball(*sweep.format("stpe").split()).output


def test_ratings_go_by_the_patterns_that_are_on():
    def key(**changes):
        return calibration_for(rules("ers", **changes)).key_of(None)

    assert key(patterns={"ours": "7 7"}) == key()
    assert key(patterns={"a": "7 7"}, slaps="a") != key(patterns={"a": "x x+1"}, slaps="a")


@pytest.mark.parametrize("text", ["x x x x", "A 2 3 4 5 6 7 8", "joker x joker", "7 ?"])
def test_the_drill_deals_even_the_rarest(text):
    pattern = own_pattern("ours", (text,))
    for pile in islice(drill_piles([pattern], {"ours": 1}, Random(0)), 20):
        assert [n for n in range(1, len(pile) + 1) if pattern.matches(pile[:n])] == [len(pile)]


def test_a_long_pattern_is_dealt_again_whole():
    pile = parse_cards("KS 2C 3D 4H 5S 6C 7D 8H 2D")
    assert run_before(pile, [own_pattern("ours", ("x ? ? ? ? ? ? x",))]) == pile[1:]


def test_the_trainer_drills_one(config):
    async def scenario(ui):
        await ui.wait_for(lambda: "You missed the six-nine" in ui.text, 15)
        assert "Slap on: six-nine" in ui.text

    drive(scenario, places.SlapDrill(["six_nine"], 1))
    assert "did you mean 'triple'" in screwball("train", "--patterns", "tripel").output


@playing(table("ers-homemade", "statue", deal="6C 2D 4S/9H 3C", seed=1, mode="practice"))
async def test_practice_lights_one_up_and_a_slap_wins_it(ui):
    await ui.press("enter")
    await ui.wait(1)
    await ui.press("f")
    await ui.wait_for(lambda: "six-nine!" in ui.text, 5)
    await ui.wait(0.5)
    await ui.press("space")
    await ui.wait_for(lambda: "Six-nine 6 9" in ui.text, 5)


@playing(places.HouseRules("ers"))
async def test_one_is_added_changed_saved_and_removed_in_the_app(ui):
    def chosen(game="ers"):
        return ui.app.choices.as_chosen(game, ui.app.settings).rules

    await ui.press("a", *"Big Q", "enter", *"Q ? q")
    assert "could mean two things" in ui.text
    await ui.press("backspace", "Q")
    assert "Q♠" in ui.text
    await ui.press("enter")
    assert chosen().slaps == ("double", "sandwich", "big_q")
    await ui.press("a", *"big-q", "enter", *"7 7", "enter")
    assert "already a pattern called big-q" in ui.text
    await ui.press("escape", "e", "2", "tab", "end", *",K K", "enter")
    assert chosen().own_patterns == {"2": ("Q ? Q", "K K")}
    await ui.press("s", *"Ours", "enter")
    assert load_settings().game("ours").rules == chosen()
    await ui.press("x", "y")
    assert chosen() == rules("ers")
    ui.app.go(places.HouseRules("ours"))
    await ui.settle()
    await ui.press("x", "y")
    assert chosen("ours").known_patterns == PATTERNS
