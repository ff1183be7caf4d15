"""Each game's screens, by name. They are imported when first wanted."""

from collections.abc import Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ...engine.events import Seat
from ...engine.rules import Family

if TYPE_CHECKING:
    from ..widgets.plots import SeatCurves


class GameScreens(NamedTuple):
    table: str
    """A `PlayArea`, made from a keyboard."""
    viewer: str
    debrief: str
    """A function that gives the `Findings` on some people in a replay, and may be slow."""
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

    decider: str = ""
    """What decided the game."""
    verdicts: Mapping[Seat, str] = {}
    figures: Mapping[Seat, str] = {}
    """The numbers behind each verdict."""
    standing: str = ""
    """A rank in a few words. The figures have it at length."""
    mistakes: Sequence[int] = ()
    """The indexes of people's mistakes in the log."""
    news: Sequence[str] = ()
    share: str = ""
    plot: "SeatCurves | None" = None
    caveat: str = ""


def load(name: str) -> Any:
    """Import what `folder.module:Name` means within tui/."""
    return resolve_name(f"screwball.tui.{name}")
