"""The settings in force, written out in full."""

from typing import Any

from ..common.files import schema
from ..engine.games import GAMES
from .settings import Settings


def as_document(settings: Settings) -> dict[str, Any]:
    """The settings written out in full, as a valid config file."""
    presets = {
        key: {
            "extends": p.rules.FAMILY,
            "title": p.title,
            "about": p.about,
            "aliases": p.aliases,
        }
        | schema.plain(p.rules)
        for key, p in settings.presets.items()
        if key not in GAMES
    }
    return {
        **schema.plain(settings.preferences),
        "replay_dir": str(settings.replay_dir),
        "rules": {family: schema.plain(settings.presets[family].rules) for family in GAMES},
        "presets": presets,
        "bots": schema.plain(settings.bots),
    }
