"""The table of games: each one's screens. They are imported when first wanted."""

from collections.abc import Callable, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ...engine.events import Seat
from ...engine.rules import Family

if TYPE_CHECKING:
    from ...engine.progress import Progress
    from ...replays.replay import Replay
    from ...settings.settings import Settings
    from ...table.connection import Keyboard
    from ..widgets.plots import SeatCurves
    from . import places
    from .page import Page
    from .play_area import PlayArea


class GameScreens(NamedTuple):
    table: str
    viewer: str
    debrief: str
    question: str


SCREENS: Final[dict[Family, GameScreens]] = {
    "syn": GameScreens(
        "syn.table:SynTable",
        "syn.viewer:SynViewer",
        "syn.debrief:debrief",
        "syn.question:DecisionPage",
    ),
    "ers": GameScreens(
        "ers.table:ErsTable",
        "ers.viewer:ErsViewer",
        "ers.debrief:debrief",
        "ers.question:SlapQuestionPage",
    ),
}


class Findings(NamedTuple):
    """What a game's debrief has to say on the result screen."""

    verdicts: Mapping[Seat, str] = {}
    mistakes: Sequence[int] = ()
    """The indexes of people's mistakes in the log."""
    news: Sequence[str] = ()
    share: str = ""
    plot: "SeatCurves | None" = None


Debrief = Callable[["Replay[Any]", Sequence[Seat], "Settings", "Progress"], Findings]
"""One game's look at how these people played. It may be slow."""


def load(name: str) -> Any:
    """What `folder.module:Name` means within tui/."""
    return resolve_name(f"screwball.tui.{name}")


def play_area_for(keyboard: "Keyboard") -> "PlayArea[Any]":
    area: PlayArea[Any] = load(SCREENS[keyboard.shared.table.rules.FAMILY].table)(keyboard)
    return area


def debrief_of(family: Family) -> Debrief:
    debrief: Debrief = load(SCREENS[family].debrief)
    return debrief


def viewer_for(place: "places.Viewer") -> "Page":
    page: Page = load(SCREENS[place.replay.header.family].viewer)(place.replay, place.event)
    return page


def question_for(place: "places.AskQuestion") -> "Page":
    page: Page = load(SCREENS[place.quiz.question.replay.header.family].question)(place)
    return page
