"""A mood's settings, as the command line lists them."""

import pytest
from msgspec.structs import replace

from screwball.ai.moods import Mood
from screwball.play.modes.lab.mood_settings import settings_by_mood
from screwball.settings.config import default_settings


@pytest.mark.parametrize(
    ("setting", "usual", "in_mood", "words"),
    [
        ("miss_per_pattern", 0.02, 0.1, "from 2% to 10%"),
        ("memory", 0.5, 0.75, "from 50% to 75%"),
        ("blind_min_gain", 0.5, 0.75, "from 0.5 to 0.75"),
    ],
)
def test_only_a_rate_is_shown_as_a_percentage(setting, usual, in_mood, words):
    bot = default_settings().bots["textbook"]
    style = replace(bot.ers, blind_rate=0.5, **{setting: usual})
    bot = replace(bot, ers=style, moods=(Mood("smug", "leading", {setting: in_mood}),))
    assert dict(settings_by_mood(bot)) == {"smug": f"when it leads: {setting} goes {words}."}
