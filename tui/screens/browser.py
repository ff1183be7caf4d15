"""The list of replays."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Final, NamedTuple

from textual.app import ComposeResult
from textual.widgets import Input

from ...glyphs import printable
from ...replays import store
from ...replays.reader import read_replay
from ...replays.replay import Replay
from ...replays.store import Summary
from ...words import minutes
from ..dialogs.ask import Confirm
from ..dialogs.busy import when_done
from ..shell import places
from ..shell.page import Page, Progress
from ..widgets.key_bar import KeyAction, act
from ..widgets.long_list import LongList
from ..widgets.panel import Panel
from ..widgets.text import fit


class Entry(NamedTuple):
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


class Browser(Page):
    STYLES = ("study",)
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._folder = self.app.settings.replay_dir
        self._entries: list[Entry] = []
        self._listed: list[Entry] = []
        self._order = "date"
        self._heading = Panel(classes="heading")
        self._filter = Input(placeholder="/ filters by game, player, result or date", compact=True)
        self._columns = Panel(id="columns")
        self._list = LongList(self._row, self._click)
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
            when_done(self.app, "Indexing replays. This happens once.", self._read, self._loaded)
            self._loading = not self.on_top

    def _read(self, progress: Progress) -> list[Entry]:
        mine = [Entry(*item, False) for item in store.summaries(self._folder, progress).items()]
        return mine + [Entry(*item, True) for item in store.summaries(store.SAMPLES).items()]

    def _loaded(self, entries: list[Entry]) -> None:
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

    @property
    def typing(self) -> bool:
        return self.focused is self._filter

    def on_input_changed(self) -> None:
        self._arrange()

    def _row(self, index: int, width: int) -> tuple[str, str]:
        entry = self._listed[index]
        if isinstance(game := entry.game, str):
            return f" {'damaged':<11} {printable(entry.name)}: {game}", "$bad"
        when = "sample" if entry.sample else f"{datetime.fromtimestamp(game.started):%m-%d %H:%M}"
        cells = (when, game.title, ", ".join(game.names), game.outcome, minutes(game.duration_ms))
        return _in_columns(cells, width), "$quiet" if entry.sample else ""

    @property
    def _entry(self) -> Entry | None:
        return self._listed[self._list.index] if self._listed else None

    def _path(self, entry: Entry) -> Path:
        return (store.SAMPLES if entry.sample else self._folder) / entry.name

    def draw(self) -> None:
        shown = f"{len(self._listed)} of " * (len(self._listed) < len(self._entries))
        self._heading.put(f"Replays: {shown}{len(self._entries)}")
        titles = [name.title() + " ▼" * (name == self._order) for name in _ORDERS]
        self._columns.put(_in_columns(titles, (self.size.width or 80) - 1), "bold $quiet")
        if not (entry := self._entry):
            self._detail.put("Nothing matches." if self._entries else "")
        elif isinstance(game := entry.game, str):
            self._detail.put(f"{printable(str(self._path(entry)))}\n{game}")
        else:
            facts = [f"{datetime.fromtimestamp(game.started):%Y-%m-%d}", game.extent, *game.tags]
            where = (
                "A sample that comes with Screwball"
                if entry.sample
                else printable(str(self._path(entry)))
            )
            self._detail.put(f"{', '.join(facts)}\n{where}")

    def _click(self, index: int) -> None:
        if index == self._list.index:
            self._open(places.Viewer)
        else:
            self._list.go_to(index)
            self.redraw()

    def _open(self, place: Callable[[Replay], places.Place]) -> None:
        if entry := self._entry:
            self.app.attempt(lambda: self.app.go(place(read_replay(self._path(entry)))))

    def _delete(self, entry: Entry) -> None:
        path = self._path(entry)
        question = (
            f"Delete {printable(path.name)}? It leaves the records too, and cannot be brought back."
        )
        self.app.push_screen(Confirm(question, "delete", lambda: store.delete(path)))

    def _sort(self) -> None:
        names = list(_ORDERS)
        self._order = names[(names.index(self._order) + 1) % len(names)]
        self._arrange()

    def _move(self, keys: str, by: int) -> KeyAction:
        return act(keys, "", lambda: self._list.go_to(self._list.index + by))

    def key_actions(self) -> Iterator[KeyAction]:
        page, everything = self._list.size.height, len(self._listed)
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -everything,
            "end": everything,
        }
        yield from (self._move(key, by) for key, by in steps.items())
        if self.typing:
            yield act("enter escape", "done", lambda: self.set_focus(None))
            return
        entry = self._entry
        if entry and isinstance(entry.game, Summary):
            yield act("enter", "open", lambda: self._open(places.Viewer))
            if entry.game.winners is None and entry.game.mode != "tournament":
                yield act("c", "continue", lambda: self._open(places.Resume))
        yield act("/", "filter", lambda: self.set_focus(self._filter))
        yield act("s", "sort", self._sort)
        if entry:
            yield act("y", "copy path", lambda: self.app.copy(printable(str(self._path(entry)))))
        if entry and not entry.sample:
            yield act("d delete", "delete", lambda: self._delete(entry))
        yield self.back()


def _in_columns(cells: Sequence[str], width: int) -> str:
    spare = max(0, width - 79)
    widths = (11, 19, 24 + spare * 2 // 3, 12 + spare // 3, 8)
    return " " + " ".join(fit(cell, room) for cell, room in zip(cells, widths, strict=True))


def _searchable(entry: Entry) -> str:
    if isinstance(game := entry.game, str):
        return f"damaged {entry.name}".casefold()
    day = "sample" if entry.sample else f"{datetime.fromtimestamp(game.started):%Y-%m-%d}"
    return " ".join((day, game.game, game.title, *game.names, game.outcome, *game.tags)).casefold()
