"""What lists call each bot and each game, so that no two rows look the same."""

from collections.abc import Mapping

from ..engine.player import folded
from .settings import Settings


def bot_labels(settings: Settings) -> dict[str, str]:
    """Each bot's name by its key, or the key itself if another bot has that name."""
    names = {key: bot.name for key, bot in settings.bots.items()}
    return names | {key: key for key in _namesakes(names)}


def game_labels(settings: Settings) -> dict[str, str]:
    """Each game's title by its key. A title that another game has comes after the key."""
    titles = {key: preset.title for key, preset in settings.presets.items()}
    return titles | {key: f"{key} ({titles[key]})" for key in _namesakes(titles)}


def _namesakes(names: Mapping[str, str]) -> set[str]:
    """The keys whose name is another's. A name is the first one's, unless it is someone's key."""
    owners = {folded(name): key for key, name in reversed(list(names.items()))}
    owners |= {folded(key): key for key, name in names.items() if folded(key) == folded(name)}
    return names.keys() - owners.values()
