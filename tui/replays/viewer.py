"""What the two replay viewers share: their keys, their marks and their points of view."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Final, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...common.errors import InvalidInput
from ...common.text.cells import clip
from ...common.text.words import for_search, shell_command
from ...engine.events import Seat
from ...play.narration.review.commentary import Commentary, PointOfView
from ...play.table.session import PEEK_WARNING, mark_peeked
from ...play.table.updates import TableInfo
from ...replays.cursor import Cursor
from ...replays.replay import Replay
from ..dialogs.ask import Ask, Confirm
from ..dialogs.reading import Reading
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless, pair
from ..shell.games import SCREENS, load
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.board import Board
from ..widgets.key_bar import Chip
from ..widgets.layout import move_list_width
from ..widgets.panel import Panel
from ..widgets.prose import Prose
from .autoplay import Autoplay
from .dialogs import export_page
from .more_keys import UNDER_MORE, MoreKeys
from .move_list import MoveList
from .note_search import hits
from .questions import which_move, which_seat
from .sidenote_line import SidenoteLine, as_saved
from .timeline import NOTE, Timeline
from .viewer_help import PAGE, viewer_help

CommentaryT = TypeVar("CommentaryT", bound=Commentary)

_ALL_KEYS_WIDTH: Final = 124


class Viewer(Page, Generic[CommentaryT]):
    STYLES = ("table", "study")
    BINDINGS: ClassVar = [
        *pair(bind("left", "jump('moves', -1)"), bind("right", "jump('moves', 1)"), "move"),
        *pair(bind("up", "jump('chapters', -1)"), bind("down", "jump('chapters', 1)"), "chapter"),
        bind("pageup", "turn_page(-1)"),
        bind("pagedown", "turn_page(1)"),
        bind("tab", "toggle_list", "list"),
        bind("home", "jump('ends', -1)"),
        bind("end", "jump('ends', 1)"),
        *pair(bind("[", "jump('marks', -1)"), bind("]", "jump('marks', 1)"), "mark"),
        *pair(bind("p", "jump('mistakes', -1)"), bind("n", "jump('mistakes', 1)"), "mistake"),
        *pair(bind("comma", "jump('notes', -1)"), bind(".", "jump('notes', 1)"), "note"),
        bind("space", "toggle_autoplay", "play"),
        *pair(bind("-", "turn_speed(-1)"), bind("+,=", "turn_speed(1)"), "speed"),
        bind("g", "ask_where", "go to"),
        bind("/", "find_note", "find a note"),
        bind("v", "next_view", "view"),
        bind("w", "note", "write"),
        bind("enter", "read_sidenotes"),
        bind("*", "star", "star"),
        bind("e", "label", "label"),
        bind("y", "copy_command", "copy command"),
        bind("x", "export", "export"),
        bind("t", "take_over", "take over"),
        bind("l", "learn", "learn"),
        bind("r", "review", "review"),
        bind("m", "more", "more"),
        bind("?", "help", "help"),
        BACK,
    ]
    list_width: ClassVar[int]
    """The columns that the move list would like beside the table."""
    marks_key: ClassVar[str]
    grades_key: ClassVar[str]
    board: Board

    def __init__(self, replay: Replay[Any], event: int, commentary: type[CommentaryT]) -> None:
        super().__init__()
        self.replay = replay
        self.cursor = Cursor(replay)
        self.commentary = commentary(
            self.cursor, TableInfo.of(replay.header, self.app.settings.bots)
        )
        self.names, self.chapter = self.commentary.names, self.commentary.chapter
        self.cursor.seek(self.cursor.step_of(event))
        self.secret = replay.secret
        self.all_cards = not self.secret
        here = replay.header.hosts
        self.seat: Seat | None = here[0] if len(here) == 1 else None
        """Whose knowledge is shown, unless all cards are."""
        self.marks: dict[int, str] = {}
        self.mistakes: list[int] = []
        self.timeline = Timeline(self.cursor.last)
        self.why = Prose(id="why")
        self._heading = Panel(id="heading")
        self._sidenotes = SidenoteLine(self.cursor, self.names, self._show_what_is_written)
        self._list = MoveList(self.commentary)
        self._list_beside = True
        """Whether the move list is wanted in a window that has room for it and the table."""
        self._list_instead = False
        """Whether it is wanted in the table's place, in a smaller one."""
        self._stops: dict[object, Sequence[int]] = {}
        """The steps that each kind of jump stops at, in order."""
        self._notes: dict[int, str] = {}
        self._sought = ""
        self._autoplay = Autoplay(self.cursor, self.app.clock, self.seek)

    @property
    def whose(self) -> PointOfView:
        seat = self.seat if self.seat in self.points_of_view() and not self.all_cards else None
        return PointOfView(self._showing, self.names, seat, self.all_cards)

    def points_of_view(self) -> Sequence[Seat | None]:
        """The views to turn through, besides all cards."""
        return [None]

    def retries(self) -> dict[Seat, int]:
        """For each seat that made the mistake on show, the step from which it can try again."""
        raise NotImplementedError

    def action_review(self) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        beside = Horizontal(self.board, self._list, id="beside")
        yield from (self._heading, beside, self.why, self._sidenotes, self.timeline)

    def on_mount(self) -> None:
        self.show_marks()
        if self.replay.cut_off:
            self.app.warn("This file was cut off. It opens up to its last whole event.")
        if self.replay.sealed:
            self.app.warn("Friends are still in this game. Its cards stay hidden until it ends.")

    def show_marks(self) -> None:
        """Bring the timeline, the jumps and the list up to date with the marks and the notes."""
        cursor, self._notes = self.cursor, self._sidenotes.notes
        marks = self.marks | dict.fromkeys(self._notes, NOTE)
        self.timeline.mark(marks)
        self.commentary.mark_notes(self._sidenotes.written.notes)
        self._stops = {
            "moves": cursor.steps,
            "chapters": sorted({*cursor.chapters, cursor.last}),
            "ends": [0, cursor.last],
            "marks": sorted(marks),
            "mistakes": self.mistakes,
            "notes": list(self._notes),
        }

    def show_mistakes(self, steps: Iterable[int]) -> None:
        self.mistakes = sorted(steps)
        self.marks.update(dict.fromkeys(self.mistakes, "?"))
        self.show_marks()
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._autoplay.stop()

    def on_unmount(self) -> None:
        self._autoplay.stop()

    def draw(self) -> None:
        cursor = self.cursor
        place = f"{self.chapter.title()} {cursor.chapter_of(cursor.step)}/{len(cursor.chapters)}"
        place += f"  move {cursor.step}/{cursor.last}"
        if not self.replay.result:
            place += "  cut off" if self.replay.cut_off else "  unfinished"
        showing = self._showing
        room = (self.size.width or 80) - len(place) - 6 - Content(showing).cell_length
        star = "★ " if self._sidenotes.written.starred else ""
        title = clip(
            star + (self._sidenotes.written.label or self.replay.header.title.upper()), room
        )
        self._heading.put(
            Content.assemble((title, "bold $gold"), f"  {place}  ", (showing, "bold"))
        )
        self.timeline.point_at(cursor.step)
        self._sidenotes.draw()
        self._draw_list()

    @property
    def _columns_beside(self) -> int:
        return move_list_width(self.app.size, self.list_width)

    @property
    def _list_hides_table(self) -> bool:
        return self._list_instead and not self._columns_beside

    def _draw_list(self) -> None:
        columns = self._columns_beside
        self._list.styles.width = columns or "1fr"
        self._list.display = self._list_beside if columns else self._list_instead
        self._list.set_class(not columns, "instead")
        self.board.display = not self._list_hides_table
        self._list.follow(self.whose, self._notes)

    def chips(self, buttons: bool = False) -> list[Chip]:
        hidden = UNDER_MORE if self.app.size.width < _ALL_KEYS_WIDTH else ("m",)
        return [chip for chip in super().chips(buttons) if chip.keys[0] not in hidden]

    @property
    def _showing(self) -> str:
        if self.all_cards:
            return "ALL CARDS"
        if not self.seat or self.seat not in self.points_of_view():
            return "as played"
        return (
            "your view" if self.names.is_you(self.seat) else f"{self.names.short[self.seat]}'s view"
        )

    def seek(self, step: int) -> None:
        self.cursor.seek(step)
        self._autoplay.follow()
        self.redraw()

    def on_timeline_clicked(self, event: Timeline.Clicked) -> None:
        if self.on_top:
            self.seek(event.step)

    def on_long_list_clicked(self, event: MoveList.Clicked) -> None:
        if self.on_top:
            self.seek(self._list.step_at(event.index))

    def _nearest(self, kind: object, way: object) -> int | None:
        """The nearest step of this kind, before the cursor (-1) or after it (1)."""
        cursor, steps = self.cursor, self._stops.get(kind, ())
        index = (
            bisect_right(steps, cursor.step) if way == 1 else bisect_left(steps, cursor.step) - 1
        )
        return steps[index] if 0 <= index < len(steps) else None

    def labels(self) -> Mapping[str, str]:
        return {
            "jump('chapters', 1)": self.chapter,
            "toggle_list": "table" if self._list_hides_table else "list",
            "star": "unstar" if self._sidenotes.written.starred else "star",
            "toggle_autoplay": "stop" if self._autoplay.playing else "play",
            "turn_speed(1)": f"{self._autoplay.speed}x".ljust(len("0.25x")),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "jump":
            return greyed_unless(self._nearest(*parameters) is not None)
        if action == "note":
            return greyed_unless(bool(self.cursor.events_at(self.cursor.step)))
        if action == "find_note":
            return greyed_unless(bool(self._notes))
        if action == "read_sidenotes":
            return bool(self._sidenotes.entries)
        if action == "copy_command":
            return greyed_unless(self.replay.path is not None)
        if action == "learn":
            return greyed_unless(bool(self.mistakes and self.names.people))
        if self.replay.sealed and action in ("take_over", "next_view"):
            return None
        return greyed_unless(action != "take_over" or bool(self.cursor.game.open_seats()))

    def action_jump(self, kind: str, way: int) -> None:
        self.seek(self._nearest(kind, way) or 0)

    def action_turn_page(self, way: int) -> None:
        chapters = self.cursor.chapters
        place = max(0, self.cursor.chapter_of(self.cursor.step) - 1 + way * PAGE)
        self.seek(chapters[place] if place < len(chapters) else self.cursor.last)

    def action_toggle_list(self) -> None:
        if self._columns_beside:
            self._list_beside = not self._list_beside
        else:
            self._list_instead = not self._list_instead

    def action_leave(self) -> None:
        if self._list_hides_table:
            self._list_instead = False
        else:
            super().action_leave()

    def action_find_note(self) -> None:
        def next_match(text: str) -> int:
            words = for_search(text).split()
            found = [step for step, note in self._notes.items() if hits(note, words) == len(words)]
            if not found:
                raise InvalidInput("no note in this game has those words")
            self._sought = text
            return next((step for step in found if step > self.cursor.step), found[0])

        Ask("Find the next note with which words?", next_match, self._sought).ask(self.seek)

    def action_more(self) -> None:
        MoreKeys(super().chips()).ask(lambda key: self.app.call_later(self.app.press, key))

    def action_read_sidenotes(self) -> None:
        self._sidenotes.read_whole()

    def action_star(self) -> None:
        self._sidenotes.toggle_star()

    def action_label(self) -> None:
        self._sidenotes.edit_label()

    def action_note(self) -> None:
        self._sidenotes.edit_note()

    def _show_what_is_written(self) -> None:
        self.replay = self._sidenotes.written.put_on(
            replace(self.replay, path=self._sidenotes.path)
        )
        self.show_marks()
        self.redraw()

    def action_copy_command(self) -> None:
        assert self.replay.path
        words = ["screwball", "replay", str(self.replay.path.absolute())]
        if self.cursor.events_at(self.cursor.step):
            words += ["--at", str(self.cursor.first_event + 1)]
        self.app.copy(shell_command(words))

    def action_learn(self) -> None:
        self.app.go(places.GameMistakes(self.replay, self.names.people))

    def action_export(self) -> None:
        self.app.attempt(partial(export_page, self.app, self.replay, self._after_warning))

    def action_next_view(self) -> None:
        self._after_warning(self._next_view)

    def action_take_over(self) -> None:
        self._after_warning(self._ask_which_seat)

    def action_toggle_autoplay(self) -> None:
        self._autoplay.toggle()

    def action_turn_speed(self, by: int) -> None:
        self._autoplay.turn_speed(by)

    def action_ask_where(self) -> None:
        which_move(self.cursor, self.chapter).ask(self.seek)

    def _next_view(self) -> None:
        views = self.points_of_view()
        if self.all_cards:
            self.all_cards, self.seat = False, views[0]
        elif self.seat in views[:-1]:
            self.seat = views[views.index(self.seat) + 1]
        else:
            self.all_cards = True

    def _after_warning(self, then: Callable[[], object]) -> None:
        def peek(_: None) -> None:
            if self.replay.path:
                mark_peeked(self.replay.path)
            self.replay = self.replay.peeked_at()
            self.secret, self.seat = False, self.points_of_view()[-1]
            then()
            self.redraw()

        if self.secret:
            Confirm(PEEK_WARNING, "look anyway").ask(peek)
        else:
            then()

    def _ask_which_seat(self) -> None:
        retries = self.retries() if self.cursor.step in self.mistakes else {}
        which_seat(self.replay, self.cursor, self.names, retries).ask(self.app.go)

    def action_help(self) -> None:
        has_chart = "c" in self.bound_keys
        text = viewer_help(self.replay, self.chapter, self.grades_key, self.marks_key, has_chart)
        self.app.push_screen(Reading("The replay viewer", text))


def open_viewer(place: places.Viewer, app: Shell) -> None:
    replay = place.replay
    if replay.stored is None:  # It comes from a table, which keeps nothing that people write.
        replay = as_saved(replay).put_on(replay)
    viewer = load(SCREENS[place.replay.header.family].viewer)
    app.push_screen(viewer(replay, place.event))
