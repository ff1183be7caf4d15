"""The whole game as a list: a row for each round or pile, and the open one's moves under it."""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Region

from ...common.text.cells import clip
from ...play.narration.review.commentary import Commentary, PointOfView
from ...play.narration.review.rows import GRADE_MARKS, Row
from .long_list import LongList
from .timeline import NOTE

MOOD: Final = "~"
_MARKS_WIDTH: Final = 6
_INDENT: Final = 4
_LEAST_ASIDE: Final = 12
"""The fewest cells in which the start of an aside is worth showing."""
_NAME_WIDTHS: Final = (18, 11, 7)
_NOTE_LINES: Final = 2
_MARGIN: Final = 2
"""How many rows stay in sight above and below the open ones."""
_TONES: Final = {"good": "$good", "bad": "$bad", "": "$ink"}


class Line(NamedTuple):
    step: int
    text: Content


class MoveList(LongList):
    """Only the open chapter and the rows on screen are ever put into words."""

    def __init__(self, commentary: Commentary) -> None:
        super().__init__(self._text_at)
        self._commentary, self._cursor = commentary, commentary.cursor
        self._whose = PointOfView("", commentary.names)
        self._notes: Mapping[int, str] = {}
        self._above = 0
        """How many chapters come before the open one."""
        self._open: list[Line] = []
        last = commentary.chapter_row(len(self._cursor.chapters), self._whose)
        self._label_width = len(last.label)

    def follow(self, whose: PointOfView, notes: Mapping[int, str]) -> None:
        """Open the chapter that the cursor is in, and point at its move. `notes` are by step."""
        self._whose, self._notes = whose, notes
        if self.display:
            self._open_at_cursor()

    def on_resize(self) -> None:
        self._open_at_cursor()

    def step_at(self, index: int) -> int:
        line = self._open_line(index)
        return line.step if line else self._cursor.chapters[self._chapter_at(index) - 1]

    def _open_at_cursor(self) -> None:
        width, height = self.scrollable_content_region.size
        if width <= self._label_width + _MARKS_WIDTH + _LEAST_ASIDE:
            return  # It has yet to be given its place.
        number = self._cursor.chapter_of(self._cursor.step)
        self._above = number - 1
        self._open = list(self._heading(self._commentary.chapter_row(number, self._whose), width))
        for row in self._commentary.move_rows(number, self._whose):
            if row.step == self._cursor.step:
                here = self._above + len(self._open)
            self._open += self._move(row, width)
        self.reset(len(self._cursor.chapters) - 1 + len(self._open), here)
        fits = len(self._open) + 2 * _MARGIN <= height
        top, rows = (self._above, len(self._open)) if fits else (here, 1)
        wanted = Region(0, top - _MARGIN, 1, rows + 2 * _MARGIN)
        self.scroll_to_region(wanted, animate=False, immediate=True)

    def _open_line(self, index: int) -> Line | None:
        place = index - self._above
        return self._open[place] if 0 <= place < len(self._open) else None

    def _chapter_at(self, index: int) -> int:
        """The number of the chapter whose closed row this is."""
        return index + 1 if index < self._above else index + 2 - len(self._open)

    def _text_at(self, index: int, width: int) -> Content:
        if line := self._open_line(index):
            return line.text.truncate(width, pad=True).stylize_before("on $seat")
        row = self._closed_row(self._chapter_at(index), width)
        text = self._label(row) + Content.styled(row.words, _TONES[row.tone])
        aside = row.aside or " ".join(row.moods)
        if width - _MARKS_WIDTH - text.cell_length - 2 >= min(len(aside), _LEAST_ASIDE):
            text += Content.styled(aside and f"  {aside}", "$quiet")
        return _with_marks(text, row, width)

    def _closed_row(self, number: int, width: int) -> Row:
        """A chapter's row, with long names cut short so that there is room for how it went."""
        for cells in _NAME_WIDTHS:
            whose = self._whose._replace(names=self._whose.names.clipped(cells))
            row = self._commentary.chapter_row(number, whose)
            if (self._label(row) + row.words).cell_length <= width - _MARKS_WIDTH:
                break
        return row

    def _label(self, row: Row) -> Content:
        return Content.styled(f" {row.label:<{self._label_width}}  ", "$quiet")

    def _heading(self, row: Row, width: int) -> Iterator[Line]:
        label = self._label(row).stylize("bold $gold")
        first, *rest = _wrapped(row, "bold", width - _MARKS_WIDTH - label.cell_length)
        yield Line(row.step, _with_marks(label + first, row, width))
        yield from (Line(row.step, more.pad_left(label.cell_length)) for more in rest)

    def _move(self, row: Row, width: int) -> Iterator[Line]:
        room = width - _MARKS_WIDTH - _INDENT
        first, *rest = _wrapped(row, "", room)
        pointer = "▶ " if row.step == self._cursor.step else ""
        yield Line(row.step, _with_marks(pointer.rjust(_INDENT) + first, row, width))
        for mood in row.moods:
            rest += Content.styled(mood, "italic $gold").wrap(room)
        if note := self._notes.get(row.step):
            start = clip(" ".join(note.split()), _NOTE_LINES * room - _LEAST_ASIDE)
            rest += Content.styled(f"{NOTE} {start}", "italic $ink").wrap(room)
        yield from (Line(row.step, more.pad_left(_INDENT + 2)) for more in rest)


def _wrapped(row: Row, weight: str, room: int) -> list[Content]:
    """All of a row's words. An aside that does not fit beside them goes under them."""
    words = Content.styled(row.words, f"{weight} {_TONES[row.tone]}".strip())
    if not row.aside:
        return words.wrap(room)
    aside = Content.styled(row.aside, "$quiet")
    together = words + "  " + aside
    return [together] if together.cell_length <= room else [*words.wrap(room), *aside.wrap(room)]


def _with_marks(text: Content, row: Row, width: int) -> Content:
    return Content.assemble(
        text.truncate(width - _MARKS_WIDTH, ellipsis=True, pad=True),
        (f" {row.grade:<2}", "$good" if row.grade == GRADE_MARKS["good"] else "bold $gold"),
        (f" {NOTE if row.has_note else ' '}", "bold $ink"),
        (MOOD if row.moods else "", "$gold"),
    )
