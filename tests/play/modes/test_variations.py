"""A mood's numbers can be varied, and saved, as any setting can."""

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import strict_yaml
from screwball.play.modes.lab import contests, ranges, variations
from screwball.settings.config import settings_from
from screwball.settings.saving import NewBot

CONFIG = """
screwball: 1
moods:
  jumpy: {when: lives is 1 or cards < 8, add: {swap_at_or_below: 3}, set: {tell_rate: 90%}}
  proud: {when: leading, add: {reaction_ms: 40}}
bots:
  granny:
    syn: {swap_at_or_below: 5}
    moods: [jumpy, proud, {name: poor, when: cards < 3, set: {reaction_ms: 900}}]
"""
SETTINGS = settings_from(strict_yaml.parse(CONFIG), None)


def table(game, bot="granny"):
    return contests.contest(SETTINGS, SETTINGS.game(game), [bot, "textbook"])


def style_when(mood, game, setting, value):
    base = table(game)
    after = variations.varied(base, {variations.full_name(setting, base.rules): value})
    moods = after.entrants[0].personality.moods_in[game]
    return next(each.style for each in moods if each.name == mood)


@pytest.mark.parametrize(
    ("game", "setting", "value", "expected"),
    [
        ("syn", "jumpy.swap_at_or_below", "-2", 3),
        ("syn", "Jumpy.swap_at_or_below", "4", 9),
        ("syn", "jumpy.tell_rate", "20%", 0.2),
        ("syn", "proud.swap_at_or_below", "1", 6),
        ("syn", "proud.strategy", "coin", "coin"),
        ("ers", "proud.reaction_ms", "-70", 500),
        ("ers", "poor.reaction_ms", "700", 700),
    ],
)
def test_the_number_changes_where_the_mood_has_it(game, setting, value, expected):
    mood, key = setting.lower().split(".")
    assert getattr(style_when(mood, game, setting, value), key) == expected


def test_a_mood_can_time_one_pattern():
    times = style_when("poor", "ers", "poor.pattern_time.double", "2").pattern_time
    assert (times["double"], times["sandwich"]) == (2, 1.12)


def test_a_range_of_amounts_may_start_below_zero_and_pass_through_it():
    base = table("syn")
    assert ranges.parse_values("-1:1", "moods.proud.swap_at_or_below", base) == [-1, 0, 1]
    assert ranges.parse_values("0:1:0.5", "moods.proud.whim_rate", base) == [0, 0.5, 1]
    assert variations.real_changes(base, {"moods.proud.swap_at_or_below": 0}) == {}


def test_the_numbers_of_a_bots_moods_are_listed_for_one_game():
    numbers = variations.mood_numbers(table("ers"))
    assert {name: (number.ge, number.le) for name, number in numbers.items()} == {
        "moods.proud.reaction_ms": (-9800, 9800),
        "moods.poor.reaction_ms": (200, 10_000),
    }


@pytest.mark.parametrize(
    ("bot", "setting", "value", "message"),
    [
        ("granny", "jumpi.tell_rate", 1, "granny has no mood called 'jumpi'; did you mean"),
        ("textbook", "jumpy.tell_rate", 1, "it has no moods"),
        ("granny", "jumpy.tel_rate", 1, "unknown setting 'tel_rate' in jumpy; did you mean"),
        ("granny", "jumpy.reaction_ms", 1, "jumpy.reaction_ms has no effect on this game"),
        ("granny", "poor.tell_rate", 1, "granny is never poor in this game"),
        ("granny", "moods.jumpy", 1, "jumpy is a mood; name a setting"),
        ("granny", "jumpy.swap_at_or_below", 14, "-13 to 13"),
        ("granny", "jumpy.tell_rate", -0.5, "0 to 1"),
    ],
)
def test_a_mistake_is_named(bot, setting, value, message):
    base = table("syn", bot)
    with pytest.raises(InvalidInput, match=message):
        variations.varied(base, {variations.full_name(setting, base.rules): value})


def test_a_saved_bot_has_the_change_and_its_other_moods_by_name():
    base, values = table("syn"), {"moods.jumpy.swap_at_or_below": -1, "syn.whim_rate": 0.1}
    changes = variations.changes_to_save(base, values, SETTINGS.moods)
    jumpy, proud, _ = changes["moods"]
    assert (jumpy["add"], proud) == ({"swap_at_or_below": -1}, "proud")
    text = CONFIG + NewBot("gran", "granny", changes).lines_to_paste
    saved = settings_from(strict_yaml.parse(text), None).bots["gran"]
    assert saved.moods == variations.varied(base, values).entrants[0].personality.moods
    assert saved.syn.whim_rate == 0.1
