"""The table of games: each one's screens. They are imported when first wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from ..engine.rules import Family
from .shell.play_area import PlayArea

if TYPE_CHECKING:
    from .replays.viewer import Viewer
    from .screens.result import Debrief
    from .shell.quiz_page import QuizPage


class GameScreens(NamedTuple):
    table: Callable[[], type[PlayArea]]
    viewer: Callable[[], type["Viewer"]]
    debrief: Callable[[], "Debrief"]
    question: Callable[[], type["QuizPage"]]


def _syn_table() -> type[PlayArea]:
    from .syn.table import SynTable

    return SynTable


def _syn_viewer() -> type["Viewer"]:
    from .syn.viewer import SynViewer

    return SynViewer


def _syn_debrief() -> "Debrief":
    from .syn.debrief import debrief

    return debrief


def _syn_question() -> type["QuizPage"]:
    from .syn.question import DecisionPage

    return DecisionPage


def _ers_table() -> type[PlayArea]:
    from .ers.table import ErsTable

    return ErsTable


def _ers_viewer() -> type["Viewer"]:
    from .ers.viewer import ErsViewer

    return ErsViewer


def _ers_debrief() -> "Debrief":
    from .ers.debrief import debrief

    return debrief


def _ers_question() -> type["QuizPage"]:
    from .ers.question import SlapQuestionPage

    return SlapQuestionPage


SCREENS: Final[dict[Family, GameScreens]] = {
    "syn": GameScreens(_syn_table, _syn_viewer, _syn_debrief, _syn_question),
    "ers": GameScreens(_ers_table, _ers_viewer, _ers_debrief, _ers_question),
}
