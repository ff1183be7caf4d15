from pathlib import Path

import pytest

from screwball.settings.advice import advice_on
from screwball.settings.config import PACKAGED, load_settings

WHOLE_CONFIGS = sorted((Path(__file__).parents[1] / "frozen/format-1-whole-configs").iterdir())


def warnings(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_text(text, encoding="utf-8")
    return [(each.line, each.message) for each in advice_on(load_settings(path))]


@pytest.mark.parametrize("file", [PACKAGED, *WHOLE_CONFIGS], ids=lambda file: file.name)
def test_a_whole_copy_of_a_release_gives_no_warning(tmp_path, file):
    assert warnings(tmp_path, file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("written", "setting", "reason"),
    [
        ("syn: {strategy: solver, grudge_shift: 3}", "syn.grudge_shift", "strategy is solver"),
        ("syn: {bluff_rate: 20%}", "syn.bluff_rate", "tell_rate is 0"),
        ("ers: {memory_error: 30%}", "ers.memory_error", "memory is 0"),
        ("ers: {anticipation_ms: 200}", "ers.anticipation_ms", "memory is 0"),
        ("ers: {blind_min_gain: 2}", "ers.blind_min_gain", "blind_rate is 0"),
    ],
)
def test_an_idle_setting_is_named_with_its_line(tmp_path, written, setting, reason):
    found = warnings(tmp_path, f"bots:\n  gran:\n    {written}\n")
    assert found == [(3, f"bots.gran.{setting} has no effect: its {reason}")]


def test_a_mood_brings_a_setting_into_play(tmp_path):
    mood = "{name: loud, when: leading, set: {tell_rate: 1}}"
    assert not warnings(tmp_path, f"bots:\n  gran: {{syn: {{bluff_rate: 1}}, moods: [{mood}]}}")


@pytest.mark.parametrize(
    ("first", "second", "is_hidden"),
    [
        ("lives <= 2", "lives is 1", True),
        ("lives is 1", "lives <= 2", False),
        ("not trailing", "leading", True),
        ("cards < 8 or cards > 7", "races_lost > 2", True),
        ("seconds_left < 8 or seconds_left > 7", "races_lost > 2", False),
    ],
)
def test_a_mood_that_an_earlier_one_always_hides(tmp_path, first, second, is_hidden):
    moods = f"    - {{name: a, when: {first}}}\n    - {{name: b, when: {second}}}\n"
    found = warnings(tmp_path, f"bots:\n  gran:\n    moods:\n{moods}")
    assert [line for line, _ in found] == [5] * is_hidden


def test_a_line_that_asks_for_a_mood_that_the_bot_lacks(tmp_path):
    text = "bots:\n  gran:\n    talk:\n      kept: [{say: Oh., when: mood is glum}]\n"
    ((line, message),) = warnings(tmp_path, text)
    assert line == 4
    assert "'glum'" in message
