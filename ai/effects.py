"""Which of a bot's settings and moods can have no effect, and why."""

from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from ..common.text.words import listed
from ..engine.games import GAMES
from ..engine.rules import Family
from .ers.style import ErsStyle
from .moods import Mood, MoodInPlay
from .overlap import can_hold
from .personality import STYLES, Personality


class _IdleCase(NamedTuple):
    """Some settings, and the styles in which they do nothing."""

    settings: str
    are_idle_in: Callable[[Any], bool]
    reason: str
    outlasts_mood: bool = False
    """Whether what one mood began, such as remembering a pile, gives them effect in another."""


def _never_reacts(style: ErsStyle) -> bool:
    slips = (style.false_slap_rate, style.random_slap_rate, style.tilt_false_rate)
    return style.miss_rate == 1 and not any(slips)


_OF_THE_LIMIT: Final = (
    "swap_at_or_below seat_shift table_shift dealer_shift last_life_shift grudge_shift reads_swaps"
)
_IDLE_CASES: Final = (
    _IdleCase(_OF_THE_LIMIT, lambda style: style.strategy == "solver", "its strategy is solver"),
    _IdleCase(
        f"{_OF_THE_LIMIT} whim_rate fallibility",
        lambda style: style.strategy == "coin",
        "its strategy is coin",
    ),
    _IdleCase("bluff_rate", lambda style: not style.tell_rate, "its tell_rate is 0"),
    _IdleCase("blind_min_gain", lambda style: not style.blind_rate, "its blind_rate is 0"),
    _IdleCase("memory_error", lambda style: not style.memory, "its memory is 0"),
    _IdleCase(
        "anticipation_ms", lambda style: not style.memory, "its memory is 0", outlasts_mood=True
    ),
    _IdleCase("miss_per_pattern", lambda style: style.miss_rate == 1, "its miss_rate is 100%"),
    _IdleCase(
        "tilt_false_rate", lambda style: style.false_slap_rate == 1, "its false_slap_rate is 100%"
    ),
    _IdleCase(
        "reaction_ms tail_ms pattern_time tilt_ms fatigue_ms_per_min",
        _never_reacts,
        "its miss_rate is 100%",
    ),
)
GAME_OF: Final = {key: game for game, style in STYLES.items() for key in style.__struct_fields__}
"""The game that each setting belongs to."""


def moods_reached(bot: Personality, game: Family) -> list[MoodInPlay]:
    """Those of a bot's moods that can be the first to hold in a game."""
    moods = bot.moods_in[game]
    return [
        mood
        for place, mood in enumerate(moods)
        if can_hold(mood.condition, [each.condition for each in moods[:place]], game)
    ]


class Effects:
    """Says why a part of one bot has no effect. The answer is empty if it has some."""

    def __init__(self, bot: Personality) -> None:
        self.bot = bot
        self._styles = {
            game: {mood.name: mood.style for mood in moods_reached(bot, game)} for game in STYLES
        }

    def of_setting(self, setting: str) -> str:
        """One of its usual settings, which also counts in each mood that does not replace it."""
        game = GAME_OF[setting]
        replacing = [mood.name for mood in self.bot.moods if setting in mood.set]
        styles = [self.bot.style_for(game)]
        for name, style in self._styles[game].items():
            if name not in replacing or setting == "pattern_time":
                styles.append(style)
        reasons = [next(self._reasons(setting, style), "") for style in styles]
        return reasons[0] if all(reasons) else ""

    def of_mood(self, mood: Mood) -> str:
        """A mood that it is never in."""
        if any(mood.name in styles for styles in self._styles.values()):
            return ""
        earlier = list(self.bot.moods[: self.bot.moods.index(mood)])
        for each in reversed(earlier.copy()):
            others = [other.condition for other in earlier if other is not each]
            if not any(can_hold(mood.condition, others, game) for game in STYLES):
                earlier.remove(each)
        if not earlier:
            return "its condition can never hold"
        names = listed([each.name for each in earlier], "or")
        return f"whenever it holds, so does {names}, which comes first"

    def of_mood_setting(self, mood: Mood, setting: str) -> str:
        game = GAME_OF[setting]
        if (style := self._styles[game].get(mood.name)) is None:
            return f"it is never {mood.name} in {GAMES[game].title}"
        if getattr(style, setting) == getattr(self.bot.style_for(game), setting):
            return "it comes to the same as the bot's usual value"
        return next(self._reasons(setting, style), "")

    def _reasons(self, setting: str, style: object) -> Iterator[str]:
        game = GAME_OF[setting]
        every_style = [self.bot.style_for(game), *self._styles[game].values()]
        for case in _IDLE_CASES:
            styles = every_style if case.outlasts_mood else [style]
            if setting in case.settings.split() and all(map(case.are_idle_in, styles)):
                yield case.reason
