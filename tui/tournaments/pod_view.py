"""The picture of a tournament's pods, with a selection that the arrows and the mouse move."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import ScrollableContainer
from textual.geometry import Size

from ...play.modes.tournaments.bracket import Bracket
from ...play.modes.tournaments.pods import Pod
from ..shell.bindings import bind
from ..widgets.panel import Panel
from .pod_art import PodArt, Spot


class PodView(ScrollableContainer):
    BINDINGS: ClassVar = [
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
        bind("left", "change_round(-1)"),
        bind("right", "change_round(1)"),
    ]

    def __init__(
        self, bracket: Bracket, moved: Callable[[], object], opened: Callable[[], object]
    ) -> None:
        super().__init__()
        self.selected: Pod = bracket.rounds[-1][0]
        self._bracket = bracket
        self._moved = moved
        self._opened = opened
        self._canvas = Panel()
        self._spots: list[Spot] = []

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        # One column and one row are kept for the scroll bars, so that they cannot change the fit.
        room = Size(self.content_size.width - 1, self.content_size.height - 1)
        picture = PodArt(self._bracket, self.selected, room).picture()
        if picture.size.height > self.content_size.height and picture.size.width <= room.width:
            # No bar runs along the bottom, and that row may be all that the picture lacks.
            picture = PodArt(self._bracket, self.selected, room + Size(0, 1)).picture()
        self._spots = picture.spots
        self._canvas.styles.width, self._canvas.styles.height = picture.size
        self._canvas.put(picture.content)
        self.call_after_refresh(self._show_selection)

    @property
    def _spot(self) -> Spot:
        return next(spot for spot in self._spots if spot.pod is self.selected)

    def select(self, pod: Pod) -> None:
        self.selected = pod
        self.draw()
        self._moved()

    def _show_selection(self) -> None:
        region = self._spot.region.translate(self._canvas.virtual_region.offset)
        self.scroll_to_region(region, animate=False, immediate=True)
        if self.has_focus:
            # For screen readers and braille displays.
            corner = self.content_region.offset + region.offset - self.scroll_offset
            self.app.cursor_position = corner + (1, 1)  # noqa: RUF005

    def action_step(self, by: int) -> None:
        index = self._spots.index(self._spot) + by
        if 0 <= index < len(self._spots):
            self.select(self._spots[index].pod)

    def action_change_round(self, by: int) -> None:
        here = self._spot
        if spots := [spot for spot in self._spots if spot.round == here.round + by]:
            self.select(min(spots, key=lambda spot: abs(spot.region.y - here.region.y)).pod)

    def on_click(self, event: events.Click) -> None:
        """The first click on a pod selects it, and the next opens it."""
        if self.screen is not self.app.screen:
            return  # An earlier click has changed the page.
        point = event.screen_offset - self._canvas.region.offset
        for spot in self._spots:
            if spot.region.contains_point(point):
                if spot.pod is self.selected:
                    self._opened()
                else:
                    self.select(spot.pod)
                return
