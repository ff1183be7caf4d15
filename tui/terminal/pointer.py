"""Makes sure that a click does one thing, to what was under the pointer when it began."""

from typing import Final, NamedTuple

from textual import events
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.screen import Screen
from textual.widget import Widget

from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel

LEFT_BUTTON: Final = 1
DOUBLE_CLICK_SECONDS: Final = 0.5
DOUBLE_CLICK_CELLS: Final = 2


class ClickTarget(NamedTuple):
    widget: Widget | None
    key: str | None = None
    """The key that a click there stands for."""
    button: str = ""
    """Its label, if it is a button. One key can do different things from moment to moment."""


def target_at(screen: Screen[None], spot: Offset) -> ClickTarget:
    try:
        widget, _ = screen.get_widget_at(*spot)
    except NoWidget:
        return ClickTarget(None)
    if not isinstance(widget, Panel):
        return ClickTarget(widget)
    x, y = spot - widget.content_region.offset
    label = widget.label_at(x, y) if isinstance(widget, KeyBar) and widget.buttons else ""
    return ClickTarget(widget, widget.key_at(x, y), label)


class Pointer:
    def __init__(self) -> None:
        self._pressed: tuple[ClickTarget, Offset, float] | None = None
        self._spent = False

    def press(self, event: events.MouseDown, target: ClickTarget, read_at: float) -> bool:
        """Note a press. False for a double click's second half, if the first changed the target."""
        self._spent = False
        if self._pressed:
            first, spot, when = self._pressed
            near = spot.get_distance_to(event.screen_offset) <= DOUBLE_CLICK_CELLS
            soon = read_at - when < DOUBLE_CLICK_SECONDS
            # Keys in the footer stay put, and are close enough for a hand to mean the next one.
            same_bar = target.widget is first.widget and not (target.button or first.button)
            moved_over = same_bar and spot != event.screen_offset
            self._spent = near and soon and target != first and not moved_over
        if not self._spent:
            self._pressed = target, event.screen_offset, read_at
        return not self._spent

    def spend(self) -> None:
        """Mark the press as used, so that its release does nothing."""
        self._spent = True

    def release(self, target: ClickTarget) -> bool:
        """Note a release, and say whether it completes a click."""
        pressed, spent, self._spent = self._pressed, self._spent, True
        return not spent and pressed is not None and pressed[0] == target
