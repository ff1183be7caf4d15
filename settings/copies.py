"""Spots a config file that is a whole copy of a packaged one, and says what that hides."""

from collections.abc import Iterator
from typing import Any

from ..common.files import strict_yaml
from .config import default_settings, is_packaged
from .document import as_document
from .settings import Settings


def warnings_about(settings: Settings) -> list[str]:
    if not settings.path or is_packaged(settings.path):
        return []
    # A baseline cannot be changed, so only a copy has a reason to spell one out.
    bots = (strict_yaml.load(settings.path) or {}).get("bots") or {}
    if not {"syn", "ers"} <= set(bots.get("textbook") or ()):
        return []
    warnings = [
        "This is a whole copy of a packaged config.yaml. It works, but it hides newer defaults."
        " Keep only the settings that you have changed."
    ]
    if hidden := list(_differences(as_document(settings), as_document(default_settings()))):
        warnings.append(f"These differ from today's defaults: {', '.join(hidden)}.")
    return warnings


def _differences(mine: dict[str, Any], usual: dict[str, Any]) -> Iterator[str]:
    """Each is a key at the top, or one just under it."""
    for key, default in usual.items():
        if isinstance(default, dict):
            yield from (f"{key}.{name}" for name in default if mine[key][name] != default[name])
        elif mine[key] != default:
            yield key
