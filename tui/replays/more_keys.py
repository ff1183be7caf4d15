"""The viewer's keys that a narrow window has no room to show."""

from collections.abc import Iterable
from typing import ClassVar, Final

from ..dialogs.ask import Pick
from ..shell.bindings import bind
from ..widgets.key_bar import Chip

UNDER_MORE: Final = ("*", "e", "y", "x", "g", "/", "t", "c")


class MoreKeys(Pick[str]):
    """Answers with one of the keys, whether it is picked from the list or pressed."""

    BINDINGS: ClassVar = [*Pick.BINDINGS, *(bind(key, f"choose('{key}')") for key in UNDER_MORE)]

    def __init__(self, chips: Iterable[Chip]) -> None:
        labels = {chip.keys[0]: chip.label for chip in chips if chip.enabled}
        self._keys = [key for key in UNDER_MORE if key in labels]
        super().__init__("More keys", [(f"{key}  {labels[key]}", key) for key in self._keys])

    def action_choose(self, key: str) -> None:
        if key in self._keys:
            self.answer(key)
