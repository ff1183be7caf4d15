"""A row of the keys that work now. Each can be clicked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from textual.content import Content
from textual.geometry import Region

from .card_art import indent_to_center, stacked
from .panel import Panel

_CAPS: Final = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"}


@dataclass(frozen=True)
class KeyAction:
    keys: tuple[str, ...]
    label: str
    """Empty for a key that works without being shown."""
    run: Callable[[], object] | None = None
    """None if the focused widget handles the key or, on a button, if it is greyed out."""


def act(
    keys: str | Iterable[str], label: str, run: Callable[[], object] | None = None
) -> KeyAction:
    return KeyAction(tuple(keys.split() if isinstance(keys, str) else keys), label, run)


def key_cap(key: str) -> str:
    return _CAPS.get(key, key if len(key) == 1 else key.capitalize())


class KeyBar(Panel):
    """An unlabelled action followed by one labelled `/something` shares that label."""

    def __init__(self, id: str | None = None, buttons: bool = False) -> None:
        super().__init__(id=id, classes="buttons" if buttons else "footer")
        self._buttons = buttons
        self._actions: list[KeyAction] = []
        self._targets: list[tuple[Region, str]] = []

    def offer(self, actions: Iterable[KeyAction]) -> None:
        self._actions = list(actions)
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        width = self.size.width or 78
        gap = 4 if self._buttons else 2
        rows: list[list[tuple[Content, list[str]]]] = [[]]
        used = 0
        for index, action in enumerate(self._actions):
            if not action.label:
                continue
            keys = [self._actions[index - 1].keys[0]] if action.label[0] == "/" else []
            keys.append(action.keys[0])
            chip = self._chip(keys, action.label.removeprefix("/"), bool(action.run))
            if used and used + chip.cell_length > width:
                rows.append([])
                used = 0
            rows[-1].append((chip, keys))
            used += chip.cell_length + gap
        lines, self._targets = [], []
        for y, row in enumerate(rows):
            line = Content(" " * gap).join(chip for chip, _ in row)
            x = indent_to_center(line, width) if self._buttons else 0
            lines.append(line.pad_left(x))
            for chip, keys in row:
                if len(keys) > 1:
                    self._targets.append((Region(x, y, len(key_cap(keys[0])), 1), keys[0]))
                self._targets.append((Region(x, y, chip.cell_length, 1), keys[-1]))
                x += chip.cell_length + gap
        self.styles.height = len(rows)
        self.put(stacked(lines))

    def _chip(self, keys: list[str], label: str, works: bool) -> Content:
        caps = "/".join(map(key_cap, keys))
        if self._buttons:
            return Content.styled(
                f" [{caps}] {label} ", "bold $room on $gold" if works else "$line"
            )
        return Content.assemble((caps, "bold $gold"), " ", label)

    def key_at(self, x: int, y: int) -> str | None:
        return next((key for region, key in self._targets if region.contains(x, y)), None)
