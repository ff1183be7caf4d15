from types import SimpleNamespace

import pytest

from screwball.play.narration.ers.verdict import in_one_line

NAMES = SimpleNamespace(short={1: "Dr. Wolfeschlegel", 2: "Bo"})
FALSE = "Dr. Wolfeschlegel slapped, but 9 6 is no match: burned one card (A♠). Also Bo (burned 3♣)"


@pytest.mark.parametrize(
    ("width", "line"),
    [
        (90, FALSE),
        (80, "Dr. Wol… slapped, but 9 6 is no match: burned one card (A♠). Also Bo (burned 3♣)"),
        (70, "Dr. Wolfeschlegel slapped, but 9 6 is no match: burned one card (A♠)"),
        (53, "Dr. W… slapped, but 9 6 is no match: burned one card"),
    ],
)
def test_a_verdict_is_reworded_and_never_broken_off(width, line):
    assert in_one_line(FALSE, NAMES, width) == line
