"""In a take-over, only the moves made since count, wherever they are reported."""

import pytest
from msgspec.structs import replace

from screwball.play.narration.names import Names
from screwball.play.table.plan import Plan
from screwball.play.table.updates import TableInfo
from screwball.replays.header import Origin
from screwball.replays.reader import read_replay
from screwball.replays.review.mistakes import mistakes_in
from screwball.replays.writer import save_replay
from screwball.tui.ers.debrief import debrief as ers_debrief
from screwball.tui.shell import places
from screwball.tui.syn.debrief import debrief as syn_debrief
from support.commands import screwball, screwball_json
from support.driver import drive
from support.games import DEFAULTS, ers, syn, syn_round


def taken_over(folder, family, game, copied):
    lineup = Plan(family, bots=("otto",)).lineup(DEFAULTS)
    header = lineup.header(0, "takeover")
    header = replace(header, rules=game.rules, origin=Origin("old.yaml", copied))
    return read_replay(save_replay(folder, "new", header, game.log))


def swaps(folder):
    """You keep an ace in the first round, which is copied, and a queen in the second."""
    game = syn("AC 9D 5H", "kk")
    copied = len(game.log)
    syn_round(game, "QD 8C 5H", "kk")
    return taken_over(folder, "syn", game, copied)


def slaps(folder):
    """A win, a miss and a false slap are copied. Since then, you have won one slap in 400 ms."""
    game = ers("2C 3C 4C 9C 6C KC/2D 3D 7D 6D KD", "ff1ff")
    game.slap(game.last_flip.t + 2000, 2, game.flips)
    for t in (5000, 6000):
        game.flip(t, game.turn)
    game.slap(6500, 1, game.flips)
    game.interrupt(6600)
    copied = len(game.log)
    for t in (7000, 8000):
        game.flip(t, game.turn)
    game.slap(8400, 1, game.flips)
    return taken_over(folder, "ers", game, copied)


def test_review_grades_only_the_swaps_made_since(home):
    path = swaps(home).path
    found = screwball_json("review", path)
    you = found["seats"][0]
    assert (you["decisions"], you["errors"], you["lives_lost"], you["accuracy"]) == (1, 0, 0, 1)
    assert {decision["round"] for decision in found["decisions"]} == {2}
    assert "Only the moves since the take-over count." in screwball("review", path).stdout


def test_review_counts_only_the_slaps_made_since(home):
    you = screwball_json("review", slaps(home).path)["seats"][0]
    assert (you["won"], you["false"], you["missed"]) == (1, 0, {})
    assert you["reactions"] == {"double": [400]}
    assert you["practice"] == "No misses and no false slaps."


@pytest.mark.parametrize(
    ("game", "verdict"),
    [(swaps, "Every choice was right."), (slaps, "Won 1 of 1 pattern, at about 400 ms.")],
)
def test_the_result_and_the_quiz_agree(home, game, verdict):
    replay = game(home)
    debrief = syn_debrief if game is swaps else ers_debrief
    findings = debrief(replay, Names(TableInfo.of(replay.header), [1]), DEFAULTS)
    assert findings.verdicts[1].startswith(verdict)
    assert findings.mistakes == mistakes_in(replay, [1]) == []


@pytest.mark.parametrize(("game", "marks"), [(swaps, "○○"), (slaps, "••!")])
def test_the_viewer_marks_nothing_earlier_as_yours(home, game, marks):
    async def scenario(ui):
        await ui.press("r")
        await ui.wait_for(lambda: "Review:" in ui.text)
        await ui.press("escape")
        assert "".join(mark for _, mark in sorted(ui.app.screen.marks.items())) == marks
        assert ui.app.screen.mistakes == []

    drive(scenario, places.Viewer(game(home)))
