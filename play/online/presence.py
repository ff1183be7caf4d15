"""Whether a person is at the table. The waiting room, the deal, names and games all go by this."""

from enum import Enum, auto
from typing import Final

from ...engine.syn.match import AWAY_MS

HOLD_SECONDS: Final = AWAY_MS // 1000
"""How long anything is kept for someone who is away."""
MOMENT_SECONDS: Final = 2
"""A link that is silent for longer has dropped. A page that reloads is hidden for less."""


class Presence(Enum):
    HERE = auto()
    LOOKING_AWAY = auto()
    """Their link is up, but the table is not on their screen."""
    HELD = auto()
    """Their link has dropped. Their name, seat and readiness are kept, and they are waited for."""
    GONE = auto()
    """They have left, or their hold has run out. They keep only a seat in an unfinished game."""
    REMOVED = auto()

    @property
    def is_connected(self) -> bool:
        return self in (Presence.HERE, Presence.LOOKING_AWAY)

    @property
    def is_in_the_room(self) -> bool:
        return self.is_connected or self is Presence.HELD
