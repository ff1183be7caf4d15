"""Stylesheets name widgets in text, so a renamed class would lose its styles without an error."""

import re

import textual.containers
import textual.widgets

from support.paths import CHECKOUT


def test_every_widget_that_a_stylesheet_names_exists():
    def text_of(pattern):
        return "".join(path.read_text("utf-8") for path in (CHECKOUT / "tui").rglob(pattern))

    selectors = re.sub(r"/\*.*?\*/|\{.*?\}", " ", text_of("*.tcss"), flags=re.S)
    named = set(re.findall(r"(?<![\w#.-])[A-Z]\w+", selectors))
    ours = re.findall(r"^class (\w+)", text_of("*.py"), re.M)
    textuals = [*textual.widgets.__all__, *dir(textual.containers), "Screen", "Toast", "ToastRack"]
    assert "Staircase" in named
    assert named - {*ours, *textuals} == set()
