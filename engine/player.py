"""Who sits in a seat: a person, or a bot with its settings."""

from typing import Annotated, Any

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1, max_length=100)]


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    bot: Name | None = None
    """The bot's key, or None for a person."""
    level: Name | None = None
    plugin: bool = False
    settings: dict[str, Any] | None = None
    """A bot's full settings. Only playing on needs them, so a reader does not look inside."""
