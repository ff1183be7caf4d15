"""What hides the table while the keyboard is passed on."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ..widgets.key_bar import Chip, KeyBar
from ..widgets.panel import Panel


class Curtain(Vertical):
    """Its button is far from the table's, where a click meant for one of those cannot land."""

    DEFAULT_CSS = "Curtain { align-vertical: middle; } Curtain > #passing { text-align: center; }"

    def __init__(self) -> None:
        super().__init__(id="curtain")
        self._words = Panel(id="passing")
        self._words.styles.height = 4
        self._button = KeyBar(buttons=True)

    def compose(self) -> ComposeResult:
        yield from (self._words, self._button)

    def call_for(self, name: str, key: str, enabled: bool) -> None:
        lead = Content.styled(f"Pass the keyboard to {name}.", "bold $gold")
        self._words.put(lead + "\n\nEveryone else: look away.")
        self._button.offer([Chip((key,), f"I am {name}: show my card", enabled)])
