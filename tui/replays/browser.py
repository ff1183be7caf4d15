"""The list of replays."""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import accumulate
from pathlib import Path
from typing import Any, ClassVar, Final, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from ...career.library import Library
from ...engine.progress import Progress
from ...replays import store
from ...replays.reader import read_replay
from ...replays.summary import Summary
from ...text.cells import fit
from ...text.glyphs import printable
from ...text.words import minutes
from ..dialogs.ask import Confirm
from ..dialogs.busy import when_done
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless
from ..shell.page import Page
from ..widgets.panel import Panel
from .long_list import LongList


class Listing(NamedTuple):
    name: str
    game: Summary | str
    """What is wrong, for a damaged file."""
    sample: bool


_ORDERS: Final[dict[str, Callable[[Summary], Any]]] = {
    "date": lambda game: -game.started,
    "game": lambda game: game.title,
    "players": lambda game: game.names,
    "result": lambda game: game.outcome,
    "length": lambda game: -game.duration_ms,
}


class BrowserPage(Page):
    LARGEST = (130, 40)
    BINDINGS: ClassVar = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("pageup", "turn_page(-1)"),
        bind("pagedown", "turn_page(1)"),
        bind("home", "go_to_end(-1)"),
        bind("end", "go_to_end(1)"),
        bind("enter,escape", "stop_typing", "done"),
        bind("enter", "open", "open"),
        bind("c", "continue", "continue"),
        bind("/", "filter", "filter"),
        bind("s", "sort", "sort"),
        bind("y", "copy_path", "copy path"),
        bind("d,delete", "delete", "delete"),
        BACK,
    ]
    AUTO_FOCUS = ""

    def __init__(self, _: places.Browser) -> None:
        super().__init__()
        self._library = self.app.library
        self._entries: list[Listing] = []
        self._listed: list[Listing] = []
        self._order = "date"
        self._heading = Panel(classes="heading")
        self._filter = Input(placeholder="/ filters by game, player, result or date", compact=True)
        self._columns = Panel(id="columns")
        self._list = LongList(self._row)
        self._detail = Panel(classes="note")
        self._loading = False

    def body(self) -> ComposeResult:
        yield from (self._heading, self._filter, self._columns, self._list, self._detail)

    def on_screen_resume(self) -> None:
        # Coming back from the progress bar must not start it again.
        if self._loading:
            self._loading = False
        elif self.on_top:
            self._loading = True
            when_done("Indexing replays. This happens once.", self._read, self._loaded)
            self._loading = not self.on_top

    def _read(self, progress: Progress) -> list[Listing]:
        mine = [Listing(*item, False) for item in self._library.summaries(progress).items()]
        return mine + [Listing(*item, True) for item in Library(store.SAMPLES).summaries().items()]

    def _loaded(self, entries: list[Listing]) -> None:
        self._entries = entries
        self._arrange(self._list.index)

    def _arrange(self, index: int = 0) -> None:
        words, key = self._filter.value.casefold().split(), _ORDERS[self._order]
        entries = [e for e in self._entries if not words or all(w in _searchable(e) for w in words)]
        games = [entry for entry in entries if not isinstance(entry.game, str)]
        games.sort(key=lambda e: (e.sample, key(e.game)) if isinstance(e.game, Summary) else ())
        self._listed = games + [entry for entry in entries if isinstance(entry.game, str)]
        self._list.reset(len(self._listed), index)
        self.redraw()

    def on_input_changed(self) -> None:
        self._arrange()

    def _row(self, index: int, width: int) -> tuple[str, str]:
        entry = self._listed[index]
        if isinstance(game := entry.game, str):
            return f" {'damaged':<11} {printable(entry.name)}: {game}", "$bad"
        return _in_columns(_cells(game, entry.sample), width), "$quiet" if entry.sample else ""

    @property
    def _entry(self) -> Listing | None:
        return self._listed[self._list.index] if self._listed else None

    @property
    def _path(self) -> Path:
        entry = self._listed[self._list.index]
        return (store.SAMPLES if entry.sample else self._library.folder) / entry.name

    def draw(self) -> None:
        shown, total = len(self._listed), len(self._entries)
        self._heading.put(f"Replays: {shown} of {total}" if shown < total else f"Replays: {total}")
        titles = [f"{name.title()} ▼" if name == self._order else name.title() for name in _ORDERS]
        self._columns.put(_in_columns(titles, (self.size.width or 80) - 1), "bold $quiet")
        if not (entry := self._entry):
            self._detail.put("Nothing matches." if self._entries else "")
        elif isinstance(game := entry.game, str):
            self._detail.put(f"{printable(str(self._path))}\n{game}")
        else:
            facts = [f"{datetime.fromtimestamp(game.started):%Y-%m-%d}", game.extent, *game.tags]
            where = (
                "A sample that comes with Screwball" if entry.sample else printable(str(self._path))
            )
            self._detail.put(f"{', '.join(facts)}\n{where}")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self.focused is self._filter:
            return action in ("move", "turn_page", "stop_typing")
        if action == "stop_typing":
            return False
        entry = self._entry
        game = entry.game if entry and isinstance(entry.game, Summary) else None
        works = {
            "open": game is not None,
            "continue": game is not None and game.winners is None and game.mode != "tournament",
            "copy_path": entry is not None,
            "delete": entry is not None and not entry.sample,
        }
        return greyed_unless(works.get(action, True))

    def on_long_list_clicked(self, event: LongList.Clicked) -> None:
        if not self.on_top:
            return
        if (
            event.index == self._list.index
            and self._entry
            and isinstance(self._entry.game, Summary)
        ):
            self.action_open()
        else:
            self._list.go_to(event.index)
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._columns:
            edges = accumulate(width + 1 for width in _column_widths(self.size.width - 1))
            column = sum(event.screen_x >= edge for edge in edges)
            self._order = list(_ORDERS)[min(column, len(_ORDERS) - 1)]
            self._arrange()

    def action_move(self, by: int) -> None:
        self._list.go_to(self._list.index + by)

    def action_turn_page(self, by: int) -> None:
        self.action_move(by * self._list.size.height)

    def action_go_to_end(self, by: int) -> None:
        self.action_move(by * len(self._listed))

    def action_filter(self) -> None:
        self.set_focus(self._filter)

    def action_stop_typing(self) -> None:
        self.set_focus(None)

    def action_open(self) -> None:
        self.app.attempt(lambda: self.app.go(places.Viewer(read_replay(self._path))))

    def action_continue(self) -> None:
        self.app.attempt(lambda: self.app.go(places.Resume(read_replay(self._path))))

    def action_sort(self) -> None:
        names = list(_ORDERS)
        self._order = names[(names.index(self._order) + 1) % len(names)]
        self._arrange()

    def action_copy_path(self) -> None:
        self.app.copy(printable(str(self._path)))

    def action_delete(self) -> None:
        path = self._path
        question = (
            f"Delete {printable(path.name)}? It leaves the records too, and cannot be brought back."
        )
        Confirm(question, "delete").ask(lambda _: store.delete(path))


def _column_widths(width: int) -> tuple[int, ...]:
    spare = max(0, width - 79)
    return 11, 19, 24 + spare * 2 // 3, 12 + spare // 3, 8


def _in_columns(cells: Sequence[str], width: int) -> str:
    widths = _column_widths(width)
    return " " + " ".join(fit(cell, room) for cell, room in zip(cells, widths, strict=True))


def _cells(game: Summary, sample: bool) -> tuple[str, ...]:
    when = "sample" if sample else f"{datetime.fromtimestamp(game.started):%m-%d %H:%M}"
    return when, game.title, ", ".join(game.names), game.outcome, minutes(game.duration_ms)


def _searchable(entry: Listing) -> str:
    """All that the list shows of it, and the day and tags from the note below."""
    if isinstance(game := entry.game, str):
        return f"damaged {entry.name}: {game}".casefold()
    day = f"{datetime.fromtimestamp(game.started):%Y-%m-%d}"
    return " ".join((*_cells(game, entry.sample), day, game.game, *game.tags)).casefold()
