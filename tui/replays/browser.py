"""The list of replays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from textwrap import wrap
from typing import Any, ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input

from ...common.text.cells import clip
from ...common.text.glyphs import printable
from ...common.text.words import count_of, for_search, listed
from ...engine.player import Person
from ...replays import store
from ...replays.annotate import set_star
from ...replays.annotations import Annotations
from ...replays.career.library import Library
from ...replays.header import NOT_CONTINUED, UNDATED
from ...replays.reader import read_replay
from ...replays.summary import Summary
from ..dialogs.ask import Confirm
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.prose import Prose
from .dialogs import ask_label, with_own_file
from .long_list import LongList
from .note_search import best_match, excerpt
from .rows import ReplayRow, column_widths, in_columns, short_title


@dataclass
class Listing:
    name: str
    game: Summary | str
    """Its summary or, for a damaged file, what is wrong."""
    sample: bool
    person: Person

    @cached_property
    def row(self) -> ReplayRow:
        assert isinstance(self.game, Summary)
        row = ReplayRow.of(self.game, self.person, date.today())
        return row._replace(when="sample") if self.sample else row

    @cached_property
    def words(self) -> str:
        """All that the list can show of it, and its notes."""
        if isinstance(game := self.game, str):
            return for_search(f"damaged {self.name}: {game}")
        day = f"{datetime.fromtimestamp(game.started):%Y-%m-%d}"
        words = [*self.row[:-1], short_title(game.title), day, game.game, *game.names]
        return for_search(" ".join([*words, *game.tags, *game.notes]))

    def matches(self, word: str) -> bool:
        """Whether a search finds it. "won" and "lost" mean the person's own result."""
        if word not in ("won", "lost") or isinstance(game := self.game, str):
            return word in self.words
        seat = game.seat_of(self.person)
        is_result = bool(seat and game.winners and (seat in game.winners) == (word == "won"))
        written = [game.label, *game.notes, "" if seat else game.outcome]
        return is_result or word in for_search(" ".join(written)).split()


_ORDERS: Final[dict[str, Callable[[Summary, Listing], Any]]] = {
    "when": lambda game, _: -game.started,
    "game": lambda game, _: game.title,
    "result": lambda _, each: (each.row.result != "Won", each.row.result),
    "against": lambda _, each: each.row.against,
    "story": lambda game, each: (not game.label, each.row.story),
    "length": lambda game, _: -game.duration_ms,
}


class BrowserPage(Page):
    LARGEST = (150, 50)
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
        bind("f", "only_starred", "starred"),
        bind("*", "star", "star"),
        bind("e", "label", "label"),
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
        self._order = "when"
        self._only_starred = False
        self._written_on = ""
        self._heading = Panel(classes="heading")
        self._filter = Input(
            placeholder="/ filters by label, note, player, result, game or date", compact=True
        )
        self._columns = Panel(id="columns")
        self._list = LongList(self._row)
        self._detail = Prose(classes="note")
        self._loading = False

    def body(self) -> ComposeResult:
        yield from (self._heading, self._filter, self._columns, self._list, self._detail)

    def on_screen_resume(self) -> None:
        # Coming back from the progress bar must not start it again.
        if self._loading:
            self._loading = False
        elif self.on_top:
            self._loading = True
            when_done(READING, self._read, self._loaded)
            self._loading = not self.on_top

    def _read(self) -> list[Listing]:
        person = self.app.settings.player
        mine = self._library.summaries().items()
        samples = Library(store.SAMPLES).summaries().items()
        return [
            *(Listing(name, game, False, person) for name, game in mine),
            *(Listing(name, game, True, person) for name, game in samples),
        ]

    def _loaded(self, entries: list[Listing]) -> None:
        self._entries = entries
        self._arrange(self._list.index)
        # Writing on a game may have moved its row.
        names = [None if entry.sample else entry.name for entry in self._listed]
        if self._written_on and self._written_on in names:
            self._list.go_to(names.index(self._written_on))
            self.redraw()
        self._written_on = ""

    def _arrange(self, index: int = 0) -> None:
        words, key = self._words, _ORDERS[self._order]
        entries = [entry for entry in self._entries if all(map(entry.matches, words))]
        games = [(e.game, e) for e in entries if isinstance(e.game, Summary)]
        games.sort(key=lambda each: (each[1].sample, key(*each), -each[0].started))
        self._listed = [entry for game, entry in games if game.starred or not self._only_starred]
        if not self._only_starred:
            self._listed += [entry for entry in entries if isinstance(entry.game, str)]
        self._list.reset(len(self._listed), index)
        self.redraw()

    def on_input_changed(self) -> None:
        self._arrange()

    def _row(self, index: int, width: int) -> Content:
        entry = self._listed[index]
        if isinstance(game := entry.game, str):
            return Content.styled(f"  {'damaged':<11} {printable(entry.name)}: {game}", "$bad")
        return Content.styled(entry.row.line(width), "$quiet" if entry.sample else "")

    @property
    def _entry(self) -> Listing | None:
        return self._listed[self._list.index] if self._listed else None

    @property
    def _path(self) -> Path:
        entry = self._listed[self._list.index]
        return (store.SAMPLES if entry.sample else self._library.folder) / entry.name

    def draw(self) -> None:
        shown, total = len(self._listed), len(self._entries)
        heading = "Starred replays" if self._only_starred else "Replays"
        heading += f": {shown} of {total}" if shown < total else f": {total}"
        self._heading.put(heading if self._order == "when" else f"{heading}, by {self._order}")
        titles = [f"{name.title()} ▼" if name == self._order else name.title() for name in _ORDERS]
        self._columns.put(in_columns(["★", *titles], self._width), "bold $quiet")
        if not (entry := self._entry):
            hint = "No starred game matches. f shows all games, and * stars one."
            self._detail.put(hint if self._only_starred else "Nothing matches." if total else "")
        elif isinstance(game := entry.game, str):
            self._detail.put("\n".join([printable(str(self._path)), *wrap(game, self._width - 2)]))
        else:
            self._detail.put(self._about(game, entry))

    def _about(self, game: Summary, entry: Listing) -> Content:
        started = f"{datetime.fromtimestamp(game.started):%Y-%m-%d}"
        if game.started == UNDATED.timestamp():
            started = "undated"
        facts = [game.title, started, game.extent, entry.row.length, game.outcome, *game.tags]
        where = "A sample that comes with Screwball" if entry.sample else printable(str(self._path))
        lines = [
            Content.styled(entry.row.story, "bold $ink"),
            Content(", ".join(filter(None, facts))),
        ]
        found = best_match(game.notes, self._words)
        notes = [excerpt(note, self._words, self._width - 2) for note in game.notes[:4]]
        if found is None:
            return stacked([*lines, Content(where), *notes])
        # It comes first, because a small window has room for no note after the facts.
        match = excerpt(game.notes[found], self._words, self._width - 2)
        others = (note for place, note in enumerate(notes) if place != found)
        return stacked([match, *lines, Content(where), *others])

    @property
    def _words(self) -> list[str]:
        """What is searched for."""
        return for_search(self._filter.value).split()

    @property
    def _width(self) -> int:
        return (self.size.width or 80) - 1

    def labels(self) -> Mapping[str, str]:
        return {"only_starred": "all games" if self._only_starred else "starred"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self.focused is self._filter:
            return action in ("move", "turn_page", "stop_typing")
        if action == "stop_typing":
            return False
        entry = self._entry
        game = entry.game if entry and isinstance(entry.game, Summary) else None
        works = {
            "open": game is not None,
            "star": game is not None,
            "label": game is not None,
            "continue": game is not None
            and game.winners is None
            and game.mode not in NOT_CONTINUED,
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
            edges = accumulate(width + 1 for width in column_widths(self._width)[:-1])
            if column := sum(event.x >= edge for edge in edges):
                self._order = list(_ORDERS)[column - 1]
            else:
                self._only_starred = not self._only_starred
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
        def open_at_match() -> None:
            replay = read_replay(self._path)
            notes = Annotations.of(replay).notes
            found = best_match(list(notes.values()), self._words)
            self.app.go(places.Viewer(replay, 0 if found is None else list(notes)[found]))

        self.app.attempt(open_at_match)

    def action_continue(self) -> None:
        self.app.attempt(lambda: self.app.go(places.Resume(read_replay(self._path))))

    def action_sort(self) -> None:
        names = list(_ORDERS)
        self._order = names[(names.index(self._order) + 1) % len(names)]
        self._arrange()

    def action_only_starred(self) -> None:
        self._only_starred = not self._only_starred
        self._arrange()

    def action_star(self) -> None:
        def star(path: Path, game: Summary) -> None:
            set_star(path, not game.starred)
            self.on_screen_resume()

        self._write_on(star)

    def action_label(self) -> None:
        self._write_on(lambda path, game: ask_label(path, game.label).ask())

    def _write_on(self, write: Callable[[Path, Summary], object]) -> None:
        def with_file(path: Path) -> None:
            assert isinstance(game, Summary)
            self._written_on = path.name
            write(path, game)

        game = self._listed[self._list.index].game
        with_own_file(self.app, self._path, with_file)

    def action_copy_path(self) -> None:
        self.app.copy(printable(str(self._path)))

    def action_delete(self) -> None:
        path = self._path
        question = _what_is_lost(self._listed[self._list.index].game) + (
            f"Delete {printable(path.name)}? It leaves the records too, and cannot be brought back."
        )
        Confirm(question, "delete").ask(lambda _: store.delete(path))


def _what_is_lost(game: Summary | str) -> str:
    if isinstance(game, str):
        return ""
    own = [
        "is starred" if game.starred else "",
        f"is labeled “{clip(game.label, 60)}”" if game.label else "",
        f"has {count_of(len(game.notes), 'note')}" if game.notes else "",
    ]
    return f"This game {listed([*filter(None, own)])}. " if any(own) else ""
