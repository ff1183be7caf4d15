"""File names made from what people call things."""

import re


def safe_name(name: str, otherwise: str = "game") -> str:
    """Fit for a file name on every platform, whatever the thing is called."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:30] or otherwise
