"""The table of games: how each one is put into words."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from ...engine.events import Seat
from ...engine.rules import Family
from ..table.updates import TableInfo, Update
from .ers import picture as ers_picture
from .ers import primer as ers_primer
from .ers import scene as ers_scene
from .ers import story as ers_story
from .names import Names
from .picture import Picture
from .primer import Primer
from .syn import picture as syn_picture
from .syn import primer as syn_primer
from .syn import scene as syn_scene
from .syn import story as syn_story


class Telling(NamedTuple):
    picture: Callable[[TableInfo, Update, Names], Picture]
    stage: Callable[[Any, Names, float], object]
    """The scene of a view, so many milliseconds after its latest move."""
    score: Callable[[Any, Seat], str]
    """How a seat finished, from the finished game."""
    merits_in_score: int
    tie_break: str
    """The lesser merits, which the score leaves out."""
    primer: Callable[[Any], Primer]
    """From the rules."""


TELLINGS: Final[dict[Family, Telling]] = {
    "syn": Telling(
        syn_picture.picture,
        syn_scene.stage,
        syn_story.final_score,
        1,
        "earlier lives",
        syn_primer.primer,
    ),
    "ers": Telling(
        ers_picture.picture,
        ers_scene.stage,
        ers_story.final_score,
        2,
        "slaps won",
        ers_primer.primer,
    ),
}
