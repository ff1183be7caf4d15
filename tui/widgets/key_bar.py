"""A row of the keys that work now, as a footer or as buttons. Clicking one presses it."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message

from .card_art import indent_to_center, stacked
from .panel import Panel

_CAPS: Final = {
    "left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc", "ctrl+x": "^X",
    "comma": ",",
}  # fmt: skip


class Chip(NamedTuple):
    keys: tuple[str, ...]
    """One key, or two that go opposite ways."""
    label: str
    enabled: bool = True


def key_cap(key: str) -> str:
    return _CAPS.get(key, key if len(key) == 1 else key.capitalize())


class KeyBar(Panel):
    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, buttons: bool = False) -> None:
        super().__init__(classes="buttons" if buttons else "footer")
        self.buttons = buttons
        self._chips: list[Chip] = []
        self._targets: list[tuple[Region, str, Chip]] = []

    def offer(self, chips: Iterable[Chip]) -> None:
        if (chips := list(chips)) != self._chips:
            self._chips = chips
            self._draw()

    def on_resize(self) -> None:
        self._draw()

    def key_at(self, x: int, y: int) -> str | None:
        return next((key for region, key, _ in self._targets if region.contains(x, y)), None)

    def label_at(self, x: int, y: int) -> str:
        return next((chip.label for spot, _, chip in self._targets if spot.contains(x, y)), "")

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) is not None and (key := self.key_at(*spot)):
            self.post_message(self.Pressed(key))

    def _draw(self) -> None:
        width, gap = self.size.width or 78, 4 if self.buttons else 2
        lines, self._targets = [], []
        for y, row in enumerate(self._rows(width, gap)):
            line = Content(" " * gap).join(map(self._text, row))
            x = indent_to_center(line, width) if self.buttons else 0
            lines.append(line.pad_left(x))
            for chip in row:
                length = self._text(chip).cell_length
                if len(chip.keys) > 1:
                    first_cap = Region(x, y, len(key_cap(chip.keys[0])), 1)
                    self._targets.append((first_cap, chip.keys[0], chip))
                self._targets.append((Region(x, y, length, 1), chip.keys[-1], chip))
                x += length + gap
        self.styles.height = len(lines)
        self.put(stacked(lines))

    def _rows(self, width: int, gap: int) -> list[list[Chip]]:
        rows: list[list[Chip]] = [[]]
        used = 0
        for chip in self._chips:
            length = self._text(chip).cell_length
            if used and used + length > width:
                rows.append([])
                used = 0
            rows[-1].append(chip)
            used += length + gap
        return rows

    def _text(self, chip: Chip) -> Content:
        caps = "/".join(map(key_cap, chip.keys))
        if self.buttons:
            style = "bold $room on $gold" if chip.enabled else "$line"
            return Content.styled(f" [{caps}] {chip.label} ", style)
        if not chip.enabled:
            return Content.styled(f"{caps} {chip.label}", "$line")
        return Content.assemble((caps, "bold $gold"), " ", chip.label)
