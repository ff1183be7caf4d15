"""The base of every screen: the footer, slow work, and a window that is too small."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from inspect import getfile
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual import events, on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen

from ...common.errors import ScrewballError
from ...common.progress import Stopped
from ...play.table.job import Job
from ...settings.settings import Settings
from ..terminal.clock import TimedInput
from ..widgets import layout
from ..widgets.key_bar import Chip, KeyBar
from ..widgets.panel import Panel
from .bindings import chips
from .places import Place
from .shell import STYLES_DIR, Shell

T = TypeVar("T")


class Page(Screen[None]):
    app: Shell
    STYLES: ClassVar[tuple[str, ...]] = ()
    """The files in shell/styles/ that it needs. A styles.tcss in its own folder comes too."""
    LARGEST: ClassVar[tuple[int, int] | None] = None
    """The page's greatest size. In a larger window it lies in the middle of the felt."""

    def __init__(self) -> None:
        super().__init__()
        self.app.load_styles(self._stylesheets())
        self.ready = asyncio.Event()
        self.timed_input: TimedInput | None = None
        self.view_changed: Callable[[], None] = lambda: None
        """It is called whenever the page may have come into view or gone out of it."""
        self.button_bar = KeyBar(buttons=True)
        """It shows the BINDINGS that are buttons, wherever `body` puts it."""
        self._job: Job[Any] | None = None
        self._footer = KeyBar()
        self._size_notice = Panel(id="too-small")

    @classmethod
    def _stylesheets(cls) -> list[Path]:
        pages = (each for each in cls.__mro__ if issubclass(each, Page))
        own = (Path(getfile(page)).with_name("styles.tcss") for page in pages)
        return [*(STYLES_DIR / f"{name}.tcss" for name in cls.STYLES), *filter(Path.exists, own)]

    def body(self) -> ComposeResult:
        yield from ()

    def draw(self) -> None:
        """Bring the widgets up to date. It is called after every key's action."""

    def labels(self) -> Mapping[str, str]:
        """The labels that replace those in BINDINGS just now, by action."""
        return {}

    @property
    def on_top(self) -> bool:
        stack = self.app.screen_stack
        return bool(stack) and stack[-1] is self

    @property
    def in_view(self) -> bool:
        """Whether it is free of other pages and of the notice about a small window."""
        return self.on_top and not layout.is_too_small(self.app.size)

    @property
    def is_roomy(self) -> bool:
        return self.has_class("roomy")

    @property
    def bound_keys(self) -> set[str]:
        bindings = (each for each in self.BINDINGS if isinstance(each, Binding))
        return {key for binding in bindings for key in binding.key.split(",")}

    def chips(self, buttons: bool = False) -> list[Chip]:
        return chips(self, self.app.keys, buttons, self.labels())

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield self._footer
        yield self._size_notice

    def on_mount(self) -> None:
        self.redraw()
        self.ready.set()

    def on_unmount(self) -> None:
        self.stop_work()
        self.ready.set()

    def redraw(self) -> None:
        self.app.save_choices()
        self.draw()
        self.button_bar.offer(self.chips(buttons=True))
        self._footer.offer(self.chips())

    def give_way_to(self, place: Place) -> None:
        """Close this page, and open another place in its stead."""
        self.app.leave(partial(self.app.go, place))

    def action_leave(self) -> None:
        self.app.leave()

    def action_pass_on(self) -> None:
        """Leave the key to the focused widget. Such a key is bound only to be in the footer."""
        raise SkipAction

    def on_key_bar_pressed(self, event: KeyBar.Pressed) -> None:
        async def press() -> None:
            # Checked in the app's own queue, where no other click can change the page first.
            if self.on_top:
                await self.app.press(event.key)

        self.app.call_later(press)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def on_option_list_option_selected(self) -> None:
        self.redraw()

    def on_descendant_focus(self) -> None:
        self.redraw()

    def _compositor_refresh(self) -> None:
        # While the app starts, Textual would draw the whole page and then throw that away.
        if not self.app._batch_count:
            super()._compositor_refresh()

    @on(events.ScreenResume)
    def _keep_fresh_styles(self, event: events.ScreenResume) -> None:
        """Spare a new page a second styling. Its widgets had their first as they were mounted."""
        if not self.stack_updates:
            event.refresh_styles = False

    def on_screen_resume(self) -> None:
        self.view_changed()

    def on_screen_suspend(self) -> None:
        self.view_changed()

    def on_resize(self) -> None:
        self.view_changed()
        width, height = window = self.app.size
        self.set_class(layout.is_roomy(window), "roomy")
        if self.LARGEST:
            self.styles.padding = layout.margins_around(self.LARGEST, window)
            self.add_class("card")
        least = layout.SMALLEST_WINDOW
        self._size_notice.put(
            "This window is too small.\n"
            f"Screwball needs {least.width}x{least.height}, and it is {width}x{height}.\n"
            f"Enlarge it, or press {self.app.cap('quit')} to quit."
        )
        self._size_notice.display = layout.is_too_small(window)
        self.redraw()

    def in_background(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        progress: Callable[[float], object] = lambda _: None,
        failed: Callable[[ScrewballError], object] | None = None,
    ) -> None:
        """Run `work` off the screen's thread. Leaving the page, or other work, stops it."""
        self.follow(Job(work), done, progress, failed)

    def prepare_table(self, lineup: Callable[[Settings], object]) -> None:
        """Match the likely next table now. Its trials are kept, and its deal reports any error."""
        self.in_background(
            partial(lineup, self.app.settings), lambda _: None, failed=lambda _: None
        )

    def follow(
        self,
        job: Job[T],
        done: Callable[[T], object],
        progress: Callable[[float], object],
        failed: Callable[[ScrewballError], object] | None,
    ) -> None:
        def tell(callback: Callable[[Any], object], value: object) -> None:
            def unless_stopped() -> None:
                if not job.stopped:
                    callback(value)

            # Through the app's queue, so that the callback may replace this very page.
            app.call_later(unless_stopped)

        async def wait() -> None:
            with suppress(Stopped):
                try:
                    tell(done, await job.result())
                except ScrewballError as error:
                    tell(failed or app.complain, error)

        app = self.app
        self.stop_work()
        self._job = job
        job.on_progress = partial(tell, progress)
        self.run_worker(wait())

    def stop_work(self) -> None:
        """Stop the background work, so that none runs under a table while a card is live."""
        if self._job:
            self._job.stop()
