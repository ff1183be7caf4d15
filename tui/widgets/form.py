"""A list whose rows can be picked, or turned with Left and Right. Every menu is one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...common.text.cells import fit
from .panel import put_cursor_on

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    text: Content | str
    note: str = ""
    pick: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    """What Left and Right do. A row that can be neither picked nor turned is a heading."""
    arrows: tuple[int, ...] = ()
    """The columns at which a click turns it back, and forward."""


def dial(
    label: str,
    value: T,
    values: Sequence[T],
    change: Callable[[T], object],
    note: str = "",
    width: int = 16,
    show: Callable[[T], str] = str,
) -> Row:
    def turn(by: int) -> None:
        change(values[(values.index(value) + by) % len(values)] if value in values else values[0])

    shown = ("on" if value else "off") if isinstance(value, bool) else show(value)
    return free_dial(label, shown, turn, note, width)


def free_dial(
    label: str,
    shown: str,
    turn: Callable[[int], object],
    note: str = "",
    width: int = 16,
    suffix: str = "",
) -> Row:
    """A dial with no list of values. `turn` is given -1 or 1."""
    back = width + 1
    forward = back + cell_len(f"◀ {shown} ")
    return Row(f"{fit(label, width)} ◀ {shown} ▶{suffix}", note, turn=turn, arrows=(back, forward))


class Form(OptionList):
    # With priority, so that quick typing cannot overtake the highlight.
    BINDINGS: ClassVar = [
        Binding(keys, action, show=False, priority=True)
        for keys, action in {
            "up": "cursor_up",
            "down": "cursor_down",
            "home": "first",
            "end": "last",
            "left": "turn(-1)",
            "right": "turn(1)",
            "space,enter": "use",
        }.items()
    ]

    def __init__(self, id: str | None = None, title: str = "", select_first: bool = False) -> None:
        """With `select_first`, a row must be selected, and so explained, before a click uses it.

        That always goes for rows that only turn, unless the click is on one of their arrows.
        """
        super().__init__(id=id, markup=False)
        self.border_title = Content(title)
        self._rows: list[Row] = []
        self._select_first = select_first
        self._clicked_column = 0
        self._second_click = self._first_click_acted = False
        self._selected_before_click: int | None = None

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self._rows[self.highlighted]

    @property
    def note(self) -> str:
        """What explains the selected row."""
        return self.row.note if self.row else ""

    def fill(self, rows: Sequence[Row]) -> None:
        """Replace the rows, keeping the place."""
        old, self._rows = self._rows, list(rows)
        if [_is_heading(row) for row in old] == [_is_heading(row) for row in rows]:
            for index, (before, row) in enumerate(zip(old, rows, strict=True)):
                if before.text != row.text or isinstance(row.text, Content):
                    self.replace_option_prompt_at_index(index, _content(row))
            return
        place = self.highlighted or 0
        self.set_options([Option(_content(row), disabled=_is_heading(row)) for row in rows])
        live = [index for index, row in enumerate(rows) if not _is_heading(row)]
        self.highlighted = min(live, key=lambda index: abs(index - place), default=None)

    def render_lines(self, crop: Region) -> list[Strip]:
        put_cursor_on(self, (self.highlighted or 0) - self.scroll_offset.y)
        return super().render_lines(crop)

    def action_turn(self, by: int) -> None:
        if self.row and self.row.turn:
            self.row.turn(by)

    def action_use(self) -> None:
        if self.row and self.row.pick:
            self.row.pick()
        else:
            self.action_turn(1)

    def focus_on_click(self) -> bool:
        # Textual asks this before the press moves the focus or the highlight.
        self._selected_before_click = self.highlighted if self.has_focus else None
        return True

    def on_click(self, event: events.Click) -> None:
        self._second_click = event.chain > 1

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._clicked_column = event.x - self.gutter.left

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        row = self.row
        if not row or self.screen is not self.app.screen:
            return  # An earlier click has changed the page.
        at_once = bool(row.pick) and not self._select_first
        arrows = zip(row.arrows, (-1, 1), strict=False)
        if by := next((by for column, by in arrows if abs(self._clicked_column - column) <= 1), 0):
            self.action_turn(by)
        elif self._second_click and self._first_click_acted:
            pass  # It would undo the first.
        else:
            self._first_click_acted = at_once or self._selected_before_click == event.option_index
            if self._first_click_acted:
                self.action_use()


def _is_heading(row: Row) -> bool:
    return not (row.pick or row.turn)


def _content(row: Row) -> Content:
    return Content(row.text) if isinstance(row.text, str) else row.text
