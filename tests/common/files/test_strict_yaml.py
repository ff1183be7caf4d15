import json

import pytest
import yaml

from screwball.common.errors import InvalidInput
from screwball.common.files import strict_yaml

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28))


@pytest.fixture(autouse=True, params=["with libyaml", "without libyaml"])
def parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.setattr(strict_yaml, "_Loader", yaml.SafeLoader)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: " + "[" * 100_000, "nested past the limit"),
        (LAUGHS, "aliases expand past the limit"),
        ("a: &a [*a]", "refers to no anchor"),
        ("a: !!python/name:os.getcwd", "tag !!python/name:os.getcwd is not allowed"),
        ("a: 1\na: 2", "already set on line 1"),
        ("a: 1\n---\nb: 2", "second YAML document"),
        ("a:\n\tb: 1", "tabs"),
        ("a: 1\nb: ? 7 7  # note", r"2: text that starts with \? needs quotes"),
        ("a: \x07", "control character"),
        ("a:\xa01\nb: 2", "1: this line has a no-break space"),
        ("```yaml\na: 1\n```", "Markdown fence"),
        ("é: 1\nééé: 2\nb: \x07\nc: 3", "3: a control character"),
        (r'a: "\UFFFFFFFF"', "1: this is not valid YAML"),
        (r'a: "\U00110000"', "1: this is not valid YAML"),
        (r'a: "\ud83d"', "1: this is not valid YAML"),
        (r'a: "\\ud83d\ude00"', "1: this is not valid YAML"),
        ("format: !%ED%A0%80 1", "1: this is not valid YAML"),
        ("a: !%1B 1", r"the tag !\\x1b is not allowed"),
        (f"a: &a {'x' * 20_000}\nb: [{'*a,' * 2000}]", "expand past the limit of 32 MiB"),
        (f"a: &a {{? {'x' * 20_000} : 1}}\nb: [{'*a,' * 2000}]", "past the limit of 32 MiB"),
    ],
    ids=range(20),
)
def test_the_reader_refuses(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        strict_yaml.parse(text)


def test_scalars_stay_text_and_merges_work():
    document = strict_yaml.parse("no: &d {a: 010, b: 1:30, c: ~}\n007: {<<: *d, a: off}")
    assert document == {
        "no": {"a": "010", "b": "1:30", "c": None},
        "007": {"a": "off", "b": "1:30", "c": None},
    }


@pytest.mark.parametrize("name", ["Ann 😀", "\\😀😀", r"\ud83d\ude00 😀"])
def test_an_emoji_is_read_as_json_writes_it(name):
    assert strict_yaml.parse(json.dumps({name: [name]})) == {name: [name]}


def test_outside_double_quotes_an_escape_is_only_text():
    pair = r"\ud83d\uDE00"
    assert strict_yaml.parse(f"- {pair}\n- '{pair}'\n- \"{pair}\"") == [pair, pair, "😀"]


def test_a_quoted_merge_key_is_only_a_key():
    assert strict_yaml.parse("'<<': {a: b}") == {"<<": {"a": "b"}}


@pytest.mark.parametrize(
    "text",
    "1e3 1E-3 1.e3 0o17 0x1F 0b1 09 -.5 +.inf .NaN 1_000 1:30 y N No tRUE ~ 2026-1-5 = <<".split(),
)
def test_text_that_some_reader_takes_for_something_else_is_quoted(text):
    assert strict_yaml.dump({text: [text]}) == f"'{text}': ['{text}']\n"


def test_other_text_and_numbers_are_not_quoted():
    assert strict_yaml.inline(["10H", "e3", "Yan", 17, 0.5]) == "[10H, e3, Yan, 17, 0.5]"


def test_a_line_break_is_written_as_an_escape():
    assert strict_yaml.inline("a\nb\u2028c") == r'"a\nb\Lc"'
