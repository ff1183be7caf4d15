"""File names made from what people call things."""

import re


def safe_name(name: str, otherwise: str = "game") -> str:
    """A form of `name` that every platform allows in a file's name."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:30] or otherwise
