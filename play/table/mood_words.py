"""A mood in a player's words: when it comes over a bot, and what that does to its play."""

from typing import Any, Final

from ...ai.conditions import Condition, Test
from ...ai.moods import MoodInPlay
from ...common.text.words import listed
from ...engine.games import GAMES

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
_LESS_AND_MORE: Final = {
    "swap_at_or_below": ("keeps lower cards", "swaps higher cards"),
    "seat_shift": ("swaps less late in the round", "swaps more late in the round"),
    "table_shift": ("swaps less as the table shrinks", "swaps more as the table shrinks"),
    "dealer_shift": ("cuts less", "cuts more"),
    "last_life_shift": ("swaps less on its last life", "swaps more on its last life"),
    "grudge_shift": ("swaps less out of spite", "swaps more out of spite"),
    "reads_swaps": ("overlooks what it handed over", "remembers what it handed over"),
    "whim_rate": ("has fewer whims", "acts on more whims"),
    "fallibility": ("makes fewer mistakes", "makes more mistakes"),
    "tell_rate": ("shows fewer tells", "shows more tells"),
    "bluff_rate": ("bluffs less", "bluffs more"),
    "reads_tells": ("heeds tells less", "heeds tells more"),
    "think_ms": ("decides sooner", "dithers"),
    "reaction_ms": ("slaps sooner", "slaps later"),
    "spread_ms": ("slaps more evenly", "slaps less evenly"),
    "tail_ms": ("has fewer slow spells", "has more slow spells"),
    "miss_rate": ("misses fewer patterns", "misses more patterns"),
    "miss_per_pattern": ("copes better with many patterns", "copes worse with many patterns"),
    "false_slap_rate": ("falls for fewer near misses", "falls for more near misses"),
    "random_slap_rate": ("slaps less at random", "slaps more at random"),
    "blind_rate": ("slaps blind less often", "slaps blind more often"),
    "blind_min_gain": ("takes worse odds on a blind slap", "wants better odds for a blind slap"),
    "tilt_ms": ("is less slowed by a lost slap", "is more slowed by a lost slap"),
    "tilt_false_rate": ("is calmer after a lost slap", "is wilder after a lost slap"),
    "fatigue_ms_per_min": ("tires less", "tires more"),
    "memory": ("remembers fewer cards", "remembers more cards"),
    "memory_error": ("muddles fewer cards", "muddles more cards"),
    "anticipation_ms": ("is quicker on what it saw coming", "is slower on what it saw coming"),
}
"""What a bot does with less of each setting that is a number, and with more."""
_STRATEGIES: Final = {
    "threshold": "swaps up to a limit",
    "solver": "plays the solved game",
    "coin": "tosses a coin",
}


def mood_in_words(mood: MoodInPlay, usual: Any) -> str:
    """A sentence on a mood in one game, beside the bot's `usual` style in that game."""
    changes = [
        _change_in_words(setting, getattr(usual, setting), getattr(mood.style, setting))
        for setting in usual.__struct_fields__
        if getattr(usual, setting) != getattr(mood.style, setting)
    ]
    return f"When {condition_in_words(mood.condition)}, it {listed(changes) or 'plays as usual'}."


def _change_in_words(setting: str, before: Any, after: Any) -> str:
    if setting == "strategy":
        return _STRATEGIES[after]
    if setting == "pattern_time":
        return "has other times for some patterns"
    return _LESS_AND_MORE[setting][after > before]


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
