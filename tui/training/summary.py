"""The end of a drill, set against the earlier ones."""

from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...common.text.sections import Section
from ...play.modes.training.drill_log import (
    DrillResult,
    drill_report,
    earlier_drills,
    lesson_sections,
    save_drill,
)
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.panel import Panel
from ..widgets.report import report

NOT_KEPT: Final = "That game is not in your records, so the trainer will not ask these again."


class DrillSummaryPage(Page):
    STYLES = ("report",)
    LARGEST = (96, 32)
    BINDINGS: ClassVar = [bind("r", "again", "again"), BACK]

    def __init__(self, place: places.DrillSummary) -> None:
        super().__init__()
        self._again = place.again
        self._saved = place.quiz.files if place.quiz else {}
        self._sections = lesson_sections(place.lessons)
        if place.quiz and not place.quiz.comes_back:
            self._sections.append(Section("Just for practice", lines=[NOT_KEPT]))
            return
        for result in place.results:
            self._sum_up(result, is_shared=len(place.results) > 1)

    def _sum_up(self, result: DrillResult, is_shared: bool) -> None:
        person = self.app.settings.person(result.player)
        earlier = earlier_drills(result.drill, person, but_not=self._saved.values())
        title = f"Drills so far: {person.name}" if is_shared else "Against your earlier drills"
        self._sections += drill_report(result, earlier, title)
        try:
            save_drill(result, self._saved.get(result.player))
        except OSError as error:
            self.app.warn(f"This drill could not be saved: {error.strerror}")

    def body(self) -> ComposeResult:
        yield Panel("Drill over", classes="heading")
        yield VerticalScroll(Static(report(self._sections)), classes="sheet")

    def action_again(self) -> None:
        self.give_way_to(self._again)


def open_summary(place: places.DrillSummary, app: Shell) -> None:
    app.switch_screen(DrillSummaryPage(place))
