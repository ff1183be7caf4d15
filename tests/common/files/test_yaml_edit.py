"""An edit changes only the values that differ, and keeps every comment."""

import copy
import random
import re

import pytest

from screwball.common.files import strict_yaml
from screwball.common.files.yaml_edit import UnsafeLayout, with_value, without_value

DELETE = object()
EDITS = {
    "a number": ("a:\n  b:   1   # one\n", "a.b", 2, "a:\n  b:   2   # one\n"),
    "after a tab": ("a: 1\t# one\nb: 2\t# two\n", "b", 3, "a: 1\t# one\nb: 3\t# two\n"),
    "in braces": ("a: { b: 1,  c: 2 } # x\n", "a", {"b": 1, "c": 3}, "a: { b: 1,  c: 3 } # x\n"),
    "added in braces": ("a: {b: 1}\n", "a.c.d", "x, y", "a: {b: 1, c: {d: 'x, y'}}\n"),
    "first in braces": ("a: {b: 1, c: 2}\n", "a.b", DELETE, "a: {c: 2}\n"),
    "last in braces": ("a: {b: 1, c: 2}\n", "a.c", DELETE, "a: {b: 1}\n"),
    "empty in braces": ("a: {b, c: }\n", "a", {"b": 1, "c": 2}, "a: {b: 1, c: 2 }\n"),
    "long braces": ("a: {b: 1,  # x\n    c: 2}\n", "a.b", DELETE, "a: {  # x\n    c: 2}\n"),
    "empty braces": ("a: {}  # x\n", "a.b.c", 1, "a:  # x\n  b:\n    c: 1\n"),
    "no value": ("a:  # x\nb: 1\n", "a", 2, "a: 2  # x\nb: 1\n"),
    "a block of text": ("a: | # x\n  # text\n\nb: 1\n", "a", "new", "a: new # x\n\nb: 1\n"),
    "a hash in quotes": ("a: 'x # y'\nb: 1\n", "a", DELETE, "b: 1\n"),
    "wide letters": ("a: {李: 😀, b: 1}\n", "a.b", 2, "a: {李: 😀, b: 2}\n"),
    "json": (r'{"\ud83d\ude00": {"b": 1}}', "😀.b", 2, r'{"\ud83d\ude00": {"b": 2}}'),
    "a block": ("a: # x\n  # y\n  b: 1 # z\nc: 2\n", "a", DELETE, "# x\n  # y\n  # z\nc: 2\n"),
    "the only key": ("a:\n  b: 1\n# x\n", "a.b", DELETE, "a:\n# x\n"),
    "a missing key": ("a: 1\n", "b.c", DELETE, "a: 1\n"),
    "a list": (
        "a:\n- x # 1\n- y # 2\n- z\n",
        "a",
        ["w", "x", "Y", "z", "no"],
        "a:\n- w\n- x # 1\n- 'Y' # 2\n- z\n- 'no'\n",
    ),
    "in brackets": ('a: ["x", "y", "z"]\n', "a", ["x", "z", "w"], 'a: ["x", "z", w]\n'),
    "an alias": ("a: &a {b: 1}\nc: *a\n", "c.d", 2, "a: &a {b: 1}\nc:\n  b: 1\n  d: 2\n"),
    "a merge": ("a: &a {b: 1}\nc: {<<: *a}\n", "c.b", 2, "a: &a {b: 1}\nc: {<<: *a, b: 2}\n"),
}
AWKWARD = """\
# 1
a:   # 2
    b: {c: 1,   # 3
        d: [x, 'y # y'], e: {},
        # 4
        f: 2}\t# 5

    # 6
    g:
    - one  # 7
    # 8
    - "two"
    h:
# 9
i: >-  # 10
  Some
  text.
j:
    k:
        # 11
        l: long
          words  # 12
        # 13
    m: []
# 14"""
VALUES = [DELETE, DELETE, "x", "a\nb", None, {}, [], ["two", "x"], {"c": "x", "n": {"o": ["p"]}}]


def edited(text, path, value):
    return without_value(text, path) if value is DELETE else with_value(text, path, value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["unix", "windows"])
@pytest.mark.parametrize(("old", "path", "value", "new"), EDITS.values(), ids=EDITS)
def test_an_edit(old, path, value, new, line_end):
    text = edited(old.replace("\n", line_end), path.split("."), value)
    assert text == new.replace("\n", line_end)


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        ("a: &a {b: 1}\nc: *a\n", "a.b", 2),
        ("a: &a {b: 1}\nc: *a\n", "a", DELETE),
        ("a: &a {b: 1}\nc: {<<: *a}\n", "c.b", DELETE),
    ],
)
def test_an_edit_that_would_reach_another_value_is_refused(text, path, value):
    with pytest.raises(UnsafeLayout, match=f"change `{path}` yourself"):
        edited(text, path.split("."), value)


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_edits_is_made_and_keeps_the_comments(seed):
    chance = random.Random(seed)
    text = AWKWARD
    expected = strict_yaml.parse(text)
    for _ in range(5):
        parent = expected
        path = [chance.choice([*parent, "new"])]
        while isinstance(parent.get(path[-1]), dict) and chance.random() < 0.8:
            parent = parent[path[-1]]
            path.append(chance.choice([*parent, "new"]))
        value = chance.choice(VALUES)
        if value is DELETE:
            parent.pop(path[-1], None)
        else:
            parent[path[-1]] = copy.deepcopy(value)
        text = edited(text, path, value)
        assert blanked(strict_yaml.parse(text)) == blanked(expected)
        assert re.findall(r"# (\d+)", text) == [str(number) for number in range(1, 15)]


def blanked(value):
    """An emptied block reads as nothing."""
    if not isinstance(value, dict):
        return value
    return {key: blanked(each) for key, each in value.items()} if value else None
