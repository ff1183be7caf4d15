"""The rows that choose bots, for one table or for a tournament."""

from collections.abc import Callable
from functools import partial

from .form import Row


class BotPicker:
    def __init__(
        self, chosen: list[str], room: Callable[[], int], when_full: Callable[[], object]
    ) -> None:
        """Edit `chosen` in place. `room` gives how many bots may be chosen."""
        self.chosen = chosen
        self._room = room
        self._when_full = when_full

    def row(self, key: str, text: str, note: str) -> Row:
        """One bot's row. Space picks the bot or drops it, and Right adds another of it."""
        count = self.chosen.count(key)
        mark = count if count > 1 else "x" if count else " "
        return Row(f"[{mark}] {text}", note, partial(self._toggle, key), partial(self._add, key))

    def _toggle(self, key: str) -> None:
        if key in self.chosen:
            self.chosen[:] = [other for other in self.chosen if other != key]
        else:
            self._add(key, 1)

    def _add(self, key: str, by: int) -> None:
        if by < 0 and key in self.chosen:
            self.chosen.remove(key)
        elif by > 0 and len(self.chosen) < self._room():
            self.chosen.append(key)
        elif by > 0:
            self._when_full()
