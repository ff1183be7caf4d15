"""A mood in plain words: when it comes over a bot, and what it changes."""

from collections.abc import Iterator
from typing import Final

from ....ai.conditions import Condition, Test
from ....ai.effects import GAME_OF, Effects
from ....ai.moods import Mood
from ....ai.personality import Personality
from ....common.text.words import listed
from ....engine.games import GAMES

_TRUE_OR_NOT: Final = {
    "leading": ("it leads", "it does not lead"),
    "trailing": ("it is last", "it is not last"),
    "comeback": ("it has come back to lead", "it has made no comeback"),
    "dealing": ("it deals", "it does not deal"),
    "grudge": ("it faces whoever cost it a life", "it has no grudge against the next player"),
}
_COUNTS: Final = {
    "players": ("the table has {} player left", "the table has {} players left"),
    "seconds": ("the game has lasted {} second", "the game has lasted {} seconds"),
    "lives": ("it has {} life", "it has {} lives"),
    "cards": ("it has {} card", "it has {} cards"),
    "races_lost": ("it has lost {} race in a row", "it has lost {} races in a row"),
    "seconds_left": ("the clock has {} second left", "the clock has {} seconds left"),
}
_AMOUNTS: Final = {
    "is": "{}",
    "is not": "other than {}",
    ">": "over {}",
    ">=": "at least {}",
    "<": "under {}",
    "<=": "at most {}",
}
_SHARES: Final = ("reads_swaps", "reads_tells", "fallibility", "memory", "memory_error")


def condition_in_words(condition: Condition) -> str:
    return ", or ".join(" and ".join(map(_test_in_words, case)) for case in condition.cases)


def _test_in_words(test: Test) -> str:
    if test.fact in _TRUE_OR_NOT:
        return _TRUE_OR_NOT[test.fact][not test.value]
    if test.fact == "game":
        titles = {str(family): game.title for family, game in GAMES.items()}
        return f"the game {test.comparison} {titles[str(test.value)]}"
    amount = _AMOUNTS[test.comparison].format(test.value)
    if test.fact in _COUNTS:
        return _COUNTS[test.fact][test.value != 1].format(amount)
    return f"the {test.fact} is {amount}"


def moods_in_words(bot: Personality) -> Iterator[tuple[str, str]]:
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
    is_share = setting.endswith("_rate") or setting in _SHARES
    old, new = (f"{100 * each:g}%" if is_share else each for each in (before, after))
    return f"{setting} goes from {old} to {new}"
