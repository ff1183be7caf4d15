"""The ways in which a bot may be made stronger or weaker, and still be itself."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import Any, Final, NamedTuple

from ....ai.arena.runner import Contest
from ....ai.ers.style import FASTEST_MS
from ....ai.syn.style import SynStyle
from ....common.text.words import listed
from . import variations

Values = dict[str, Any]
"""New values of settings, by their full names."""

QUICKEST: Final = 0.5
"""A bot's times shrink to this share before its slips are touched."""
SLOWEST: Final = 3
"""A bot's times grow to this many times their own, and then it starts to miss more."""
MOST_WHIMS: Final = 0.5
"""With this many whims a bot plays as a coin does."""
_SLIPS: Final = ("miss_rate", "miss_per_pattern", "false_slap_rate")
_SWAP_LABELS: Final = {
    "syn.swap_at_or_below": "its limit goes from {} to {}",
    "syn.reads_swaps": "its noticing of swaps goes from {:.0%} to {:.0%}",
    "syn.fallibility": "its share of its level's mistakes goes from {:.0%} to {:.0%}",
    "syn.whim_rate": "its whims go from {:.0%} to {:.0%}",
}

Leg = Callable[[float], Values]
"""A bot's settings at each point from 0 to 1 along one kind of change."""


class _Hands(NamedTuple):
    """How a bot slaps, beside how it did."""

    times: float
    """What its times are multiplied by."""
    care: float
    """At 1 it never slips, at 0 it slips as it did, and at -1 it misses everything."""


def slapping_legs(base: Contest, stronger: bool) -> list[Leg]:
    """The changes to try in turn: its times together, and only then its slips."""
    if stronger:
        fastest = FASTEST_MS / base.entrants[0].personality.ers.reaction_ms
        quick = max(QUICKEST, fastest)
        stops = [_Hands(1, 0), _Hands(quick, 0), _Hands(quick, 1), _Hands(fastest, 1)]
    else:
        stops = [_Hands(1, 0), _Hands(SLOWEST, 0), _Hands(SLOWEST, -1)]

    def leg(start: _Hands, end: _Hands) -> Leg:
        growth, gain = end.times / start.times, end.care - start.care
        return lambda at: _slapping(base, _Hands(start.times * growth**at, start.care + gain * at))

    return [leg(start, end) for start, end in pairwise(stops)]


def _slapping(base: Contest, hands: _Hands) -> Values:
    bot = base.entrants[0].personality
    times = ["reaction_ms", "spread_ms", "tail_ms"]
    if any(style.memory for style in (bot.ers, *(mood.style for mood in bot.moods_in["ers"]))):
        times.append("anticipation_ms")
    if hands.care >= 0:
        slips = _scaled(base, _SLIPS, 1 - hands.care)
    else:
        slips = _scaled(base, ["miss_rate"], 1 + hands.care, plus=-hands.care)
    return _scaled(base, times, hands.times) | slips


def _scaled(base: Contest, keys: Iterable[str], factor: float, plus: float = 0) -> Values:
    """These settings multiplied, in the bot and in its moods, so that a mood keeps its effect."""
    values = {}
    for setting, number in variations.numbers_called(base, keys).items():
        now = variations.current_value(base, setting)
        new = now * factor + (0 if variations.is_amount(base, setting) else plus)
        new = min(max(round(new, None if setting.endswith("_ms") else 3), number.ge), number.le)
        if factor != 1 and new != now:
            values[setting] = new
    return values


def swapping(base: Contest, limit: int, care: float) -> Values:
    """A bot with this limit, that at a `care` of 1 plays its best and at -1 its worst.

    The solver has no limit and notices everything, so it alone is given whims.
    """
    bot = base.entrants[0]
    style: SynStyle = bot.personality.syn
    ends: dict[str, tuple[float, float]] = {}
    if style.strategy == "threshold":
        ends["reads_swaps"] = (0, 1)
    if style.strategy == "solver":
        ends["whim_rate"] = (max(MOST_WHIMS, style.whim_rate), style.whim_rate)
    if style.strategy != "coin" and bot.level.mistake_rate:
        ends["fallibility"] = (1, 0)
    values: Values = {} if limit == style.swap_at_or_below else {"syn.swap_at_or_below": limit}
    for key, (worst, best) in ends.items():
        now, end = getattr(style, key), best if care > 0 else worst
        if care and end != now:
            values[f"syn.{key}"] = round(now + (end - now) * abs(care), 2)
    return variations.real_changes(base, values)


def in_words(base: Contest, values: Mapping[str, Any]) -> str:
    """What these changes do to the bot, as a sentence."""
    was = {setting: variations.current_value(base, setting) for setting in values}
    parts = [
        words.format(was[key], values[key]) for key, words in _SWAP_LABELS.items() if key in values
    ]
    if reaction := values.get("ers.reaction_ms"):
        usual = was["ers.reaction_ms"]
        way = "longer" if reaction > usual else "shorter"
        change = f"{abs(reaction / usual - 1):.1%} {way}"
        parts.append(f"its times are {change}, so it reacts in {reaction} ms, not {usual}")
    if slips := [f"ers.{key}" for key in _SLIPS if f"ers.{key}" in values]:
        parts.append(f"it slips {'more' if values[slips[0]] > was[slips[0]] else 'less'} often")
    words = listed(parts or ["its times hardly change"])
    return f"{words[0].upper()}{words[1:]}."
