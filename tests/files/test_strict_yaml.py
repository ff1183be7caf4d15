import pytest

from screwball.engine.errors import InvalidInput
from screwball.files import strict_yaml

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28))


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
        ("a: \x07", "control character"),
        ("a:\xa01\nb: 2", "1: this line has a no-break space"),
        ("```yaml\na: 1\n```", "Markdown fence"),
    ],
    ids=range(10),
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
