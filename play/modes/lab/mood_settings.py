"""A bot's moods for whoever tunes it: when each holds, and the settings that it changes."""

from collections.abc import Iterator

from msgspec import inspect

from ....ai.effects import GAME_OF, Effects
from ....ai.level import Rate
from ....ai.moods import Mood
from ....ai.personality import Personality
from ....common.text.words import listed
from ....settings.moods import SETTINGS
from ...table.mood_words import condition_in_words


def settings_by_mood(bot: Personality) -> Iterator[tuple[str, str]]:
    """Each mood's name, and the rest of a sentence that begins with it."""
    effects = Effects(bot)
    for mood in bot.moods:
        when = f"when {condition_in_words(mood.condition)}"
        if hidden := effects.of_mood(mood):
            yield mood.name, f"{when}. It is never so: {hidden}."
            continue
        felt = [each for each in mood.add | mood.set if not effects.of_mood_setting(mood, each)]
        changes = listed([_change_in_words(bot, mood, setting) for setting in felt])
        yield mood.name, f"{when}: {changes or 'it plays as usual'}."


def _change_in_words(bot: Personality, mood: Mood, setting: str) -> str:
    usual = bot.style_for(GAME_OF[setting])
    before, after = (getattr(style, setting) for style in (usual, mood.applied_to(usual)))
    if isinstance(after, dict):
        times = (f"{name} {time:g}" for name, time in after.items() if time != before.get(name))
        return f"{setting} becomes {', '.join(times)}"
    is_share = SETTINGS[setting] == inspect.type_info(Rate)
    old, new = (f"{100 * each:g}%" if is_share else each for each in (before, after))
    return f"{setting} goes from {old} to {new}"
