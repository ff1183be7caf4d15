"""The adaptive level: worked out from saved games before a game starts, then fixed."""

from collections.abc import Collection, Sequence
from statistics import fmean, median
from typing import Final

from msgspec.structs import replace

from ..ai.level import Level
from ..ai.personality import Entrant
from ..analysis.slap_stats import SLAPS
from ..replays.index import scan
from ..settings.config import default_settings
from ..settings.settings import Settings

RECENT_SLAPS: Final = 30
FEWEST_SLAPS: Final = 5
RECENT_FILES: Final = 40
FACTOR_RANGE: Final = (0.45, 2.0)


def entrants_for(
    people: Collection[str], specs: Sequence[str], level: str | None, settings: Settings
) -> list[Entrant]:
    """The bots that `specs` name, with any adaptive ones matched to `people`."""
    entrants = [settings.entrant(spec, level) for spec in specs]
    if all(entrant.level_name != "adaptive" for entrant in entrants):
        return entrants
    matched = adaptive_level(settings, people)
    return [replace(e, level=matched) if e.level_name == "adaptive" else e for e in entrants]


def adaptive_level(settings: Settings, people: Collection[str]) -> Level:
    """The level at which `textbook` is as fast as these people have lately been."""
    normal, textbook = settings.preferences.levels["normal"], settings.bots["textbook"].ers
    pattern_time: dict[str, float] = dict(textbook.pattern_time.items())
    stamps = scan(settings.replay_dir)
    newest = sorted(stamps, key=stamps.__getitem__, reverse=True)[:RECENT_FILES]
    games = SLAPS.look_up(settings.replay_dir, {name: stamps[name] for name in newest})
    ratios: list[float] = []
    for seats in games.values():
        if len(ratios) >= RECENT_SLAPS or isinstance(seats, str):
            continue
        for person, stats in seats:
            if person in people:
                for pattern, times in stats.reactions.items():
                    ratios += [ms / (textbook.reaction_ms * pattern_time[pattern]) for ms in times]
    if len(ratios) < FEWEST_SLAPS:
        return normal
    # Bots are set by their mean, but one daydream should not drag a person's.
    middle = median(ratios)
    typical = fmean(min(ratio, 1.5 * middle) for ratio in ratios)
    factor = round(min(max(typical, FACTOR_RANGE[0]), FACTOR_RANGE[1]), 2)
    gap_ms = round(min(max(normal.gap_ms * factor, 500), 1800))
    return replace(normal, reaction=factor, gap_ms=gap_ms)


def matched_reaction_ms(level: Level) -> float:
    """The mean reaction to a double that `level` was matched to."""
    return default_settings().bots["textbook"].ers.reaction_ms * level.reaction
