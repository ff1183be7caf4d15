import pytest

from screwball.common.errors import InvalidInput, ScrewballError
from screwball.replays.reader import parse_replay
from support.paths import FROZEN

SYN = (FROZEN / "syn.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("ties: all", "ties: " + "z" * 5000, "is unknown; choose from all, first, safe"),
        ("family: syn", "family: " + "z y " * 1000, "is unknown; choose from ers, syn"),
        ("family: syn", "family: " + "it's z " * 1000, "is unknown; choose from ers, syn"),
        ("round: 1", "round: " + "9" * 1500, "but by the rules it must be 1"),
        ("losers: [2]", f"losers: {[2] * 900}", "but by the rules it must be [2]"),
        ("ties: all", "ties: *" + "z" * 900, "refers to no anchor that ends above it"),
    ],
    ids=["word", "words", "apostrophes", "number", "list", "alias"],
)
def test_a_very_long_value_is_cut_short_and_the_advice_is_kept(old, new, advice):
    with pytest.raises(ScrewballError) as refusal:
        parse_replay(SYN.replace(old, new, 1).encode())
    assert refusal.value.message.endswith(advice)
    assert len(refusal.value.message) < 120


def test_a_long_path_or_a_long_list_of_choices_is_left_whole():
    message = f"no bot's file is at '{'games/' * 30}'; choose from {'otto, ' * 100}"
    assert InvalidInput(message).message == message
