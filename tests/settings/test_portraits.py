"""A bot's portrait: packaged, borrowed, recolored or drawn by hand."""

from typing import get_args

import pytest

from screwball.ai.face import Feeling
from screwball.ai.pixels import LARGE, SMALL, packaged_portrait
from screwball.common.errors import InvalidInput
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.play.table.updates import TableInfo
from screwball.replays.reader import read_replay
from screwball.settings.bot_file import read_bot_file
from screwball.settings.config import load_settings
from support.games import DEFAULTS
from support.paths import CHECKOUT

BLOB = "{colors: {s: '646464', k: red}, pixels: {calm: [.s, Sk], glad: {1: ks}}}"


def with_face(home, face):
    (home / "config.yaml").write_text(f"bots: {{gran: {{extends: mabel, face: {face}}}}}")
    return load_settings()


@pytest.mark.parametrize(("fine", "side"), [(False, SMALL), (True, LARGE)])
def test_each_packaged_bot_has_its_own_outline_and_five_looks(fine, side):
    outlines = set()
    for key, bot in DEFAULTS.bots.items():
        portrait = packaged_portrait(key)
        (portrait.fine_pixels if fine else portrait.pixels).check(key, side, bot.face.palette)
        assert len({bot.face.painted(pose, fine) for pose in (*get_args(Feeling), "blink")}) == 5
        outlines.add(tuple(tuple(map(bool, row)) for row in bot.face.painted("calm", fine)))
    assert len(outlines) == 12


def test_a_grid_is_painted_with_its_shadows_and_changed_rows(home):
    face = with_face(home, BLOB).bots["gran"].face
    assert face.painted("glad", fine=True) == (("#d63c4a", "#646464"), ("#4a4a4a", "#d63c4a"))
    assert face.painted()[0] == ("", "#646464")


@pytest.mark.parametrize("written", [BLOB, "{picture: otto, colors: {h: pink}}", "{calm: ':-)'}"])
def test_a_face_travels_in_a_bot_file_and_a_replay(home, written):
    settings = with_face(home, written)
    face = settings.bots["gran"].face
    assert face.has_picture == (":-)" not in written)
    (home / "gran.yaml").write_text(settings.bot_file("gran").text, encoding="utf-8")
    assert read_bot_file(home / "gran.yaml", DEFAULTS.bots, DEFAULTS.moods).bot.face == face
    session = Session.start(Plan("syn", bots=("gran",)), settings)
    session.close()
    assert TableInfo.of(read_replay(session.recorder.path).header).faces[2] == face


def test_a_replay_from_before_portraits_gets_those_of_its_characters():
    header = read_replay(CHECKOUT / "tests" / "frozen" / "format-2" / "syn.yaml").header
    faces = TableInfo.of(header).faces
    assert faces
    assert all(face.picture == header.seats[seat - 1].bot for seat, face in faces.items())


@pytest.mark.parametrize(
    ("face", "cause"),
    [
        ("{colors: {h: blu}}", "'blu' is not a color; did you mean 'blue'"),
        ("{pixels: {calm: [ss, s]}}", "row 2 of pixels.calm has 1 letters, but row 1 has 2"),
        ("{pixels: {calm: [sz]}}", "has 'z', which is not in `colors`"),
        ("{pixels: {calm: [ss], sore: {2: ss}}}", "changes a row that calm does not have"),
        ("{pixels: {calm: [sssssssssssss]}}", "at most 12 rows of 12"),
    ],
)
def test_a_bad_face_is_refused_with_its_cause(home, face, cause):
    with pytest.raises(InvalidInput, match=cause):
        with_face(home, face)
