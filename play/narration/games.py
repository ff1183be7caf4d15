"""The table of games: how each one is put into words."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from ...engine.events import Seat
from ...engine.rules import Family
from ..table.updates import TableInfo, Update
from .ers import picture as ers_picture
from .ers import scene as ers_scene
from .ers import story as ers_story
from .names import Names
from .picture import Picture, Primer
from .syn import picture as syn_picture
from .syn import scene as syn_scene
from .syn import story as syn_story


class Narrator(NamedTuple):
    picture: Callable[[TableInfo, Update, Names], Picture]
    stage: Callable[[Any, Names, float], object]
    """The scene of a view, so many milliseconds after its latest move."""
    score: Callable[[Any, Seat], str]
    """How a seat finished, from the finished game."""
    merits_in_score: int
    tie_break: str
    """The words for the lesser merits, which the score leaves out."""
    primer: Callable[[Any], Primer]


NARRATORS: Final[dict[Family, Narrator]] = {
    "syn": Narrator(
        picture=syn_picture.picture,
        primer=syn_picture.primer,
        stage=syn_scene.stage,
        score=syn_story.final_score,
        merits_in_score=1,
        tie_break="earlier lives",
    ),
    "ers": Narrator(
        picture=ers_picture.picture,
        primer=ers_picture.primer,
        stage=ers_scene.stage,
        score=ers_story.final_score,
        merits_in_score=2,
        tie_break="slaps won",
    ),
}
