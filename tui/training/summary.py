"""The end of a drill, set against the earlier ones."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...modes.training.drill_log import drill_report, earlier_drills, lesson_sections, save_drill
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.panel import Panel
from ..widgets.report import report


class DrillSummaryPage(Page):
    STYLES = ("report",)
    LARGEST = (96, 32)
    BINDINGS: ClassVar = [bind("r", "again", "again"), BACK]

    def __init__(self, place: places.DrillSummary) -> None:
        super().__init__()
        self._again, result = place.again, place.result
        earlier = earlier_drills(result.drill, self.app.settings.person(result.player))
        self._sections = [*lesson_sections(place.lessons), *drill_report(result, earlier)]
        try:
            save_drill(result)
        except OSError as error:
            self.app.warn(f"This drill could not be saved: {error.strerror}")

    def body(self) -> ComposeResult:
        yield Panel("Drill over", classes="heading")
        yield VerticalScroll(Static(report(self._sections)), classes="sheet")

    def action_again(self) -> None:
        self.app.leave(lambda: self.app.go(self._again))


def open_summary(place: places.DrillSummary, app: Shell) -> None:
    app.switch_screen(DrillSummaryPage(place))
