"""The marks on the viewer's timeline."""

from screwball.engine.ers.events import Slap
from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from screwball.tui.shell import places
from support.driver import playing

SAMPLE = read_replay(SAMPLES / "ratscrew.yaml")


@playing(places.Viewer(SAMPLE))
async def test_with_no_people_every_bots_false_slap_is_a_mark_to_jump_to(ui):
    viewer = ui.app.screen
    false = [i for i, e in enumerate(SAMPLE.events) if isinstance(e, Slap) and e.outcome == "false"]
    steps = [viewer.cursor.step_of(index) for index in false]
    assert [viewer.marks[step] for step in steps] == ["?"] * 15
    viewer.seek(steps[0] - 1)
    await ui.press("n")
    assert viewer.cursor.step == steps[0]
    assert "?" in ui.text.splitlines()[-3]
