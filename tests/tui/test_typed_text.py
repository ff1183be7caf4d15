"""Paths and searches, as people and terminals type them."""

from pathlib import Path

import pytest

from screwball.common.text.words import for_search
from screwball.tui.replays.note_search import excerpt, hits
from screwball.tui.terminal.paths import path_in
from support.platforms import windows_has_no


@windows_has_no("escapes in a path")
@pytest.mark.parametrize(
    ("dropped", "path"),
    [
        (r"/a/rex\ \(1\).yaml ", "/a/rex (1).yaml"),
        ("file:///a/rex%20(1).yaml", "/a/rex (1).yaml"),
        ("'file://localhost/a/caf%C3%A9.yaml'", "/a/café.yaml"),
        (r"'/a/Jo'\''s bot.yaml'", "/a/Jo's bot.yaml"),
        ("/a/Jo's bot.yaml", "/a/Jo's bot.yaml"),
    ],
)
def test_a_dropped_file_is_found_however_the_terminal_writes_it(dropped, path):
    assert path_in(dropped, "the path") == Path(path)


@pytest.mark.parametrize("typed", ["cafe", "CAFÉ", "cafe\u0301"])
def test_a_search_ignores_accents_and_picks_out_what_it_found(typed):
    note, words = "Straße, at the Café today", [for_search(typed)]
    assert hits(note, words) == 1
    line = excerpt(note, words, 80)
    assert [line.plain[s.start : s.end] for s in line.spans if "bold" in s.style] == ["Café"]
