"""The waiting room's list of who is there."""

from typing import Final

from textual.content import Content

from ...common.text.cells import fit
from ...play.online.messages import Entry, Lobby
from ..widgets.card_art import stacked
from ..widgets.panel import Panel

MOST_ROWS: Final = 12
_STATE_STYLES: Final = {"ready": "$good", "away": "$bad"}
_LEAST_NAME: Final = 11
_MOST_NAME: Final = 24
_BESIDE_NAME: Final = len("1  terminal 999 ms  not ready")


class Roster(Panel):
    _lobby: Lobby | None = None

    def show(self, lobby: Lobby) -> None:
        self._lobby = lobby
        entries = lobby.entries
        shown = entries if len(entries) <= MOST_ROWS else entries[: MOST_ROWS - 1]
        lines = [self._line(each, lobby) for each in shown]
        if rest := len(entries) - len(shown):
            lines.append(Content.styled(f"… and {rest} more", "$quiet"))
        self.put(stacked(lines))

    def on_resize(self) -> None:
        if self._lobby:
            self.show(self._lobby)

    def _line(self, entry: Entry, lobby: Lobby) -> Content:
        """Where there is no room for both, the ping gives way to the state."""
        digits = len(str(max(each.seat or 0 for each in lobby.entries)))
        spare = self.size.width - _BESIDE_NAME
        name = fit(entry.name, min(max(spare, _LEAST_NAME), _MOST_NAME) + 1 - digits)
        who = Content.assemble(
            (f"{entry.seat or '':>{digits}} {name}", "bold" if entry.name == lobby.you else ""),
            (f" {entry.kind:<8}", "$quiet"),
        )
        says_state = entry.kind != "bot" and not (entry.kind == "host" and entry.state != "away")
        word = entry.state if says_state else ""
        state = Content.styled(word, _STATE_STYLES.get(word, "$quiet"))
        ping = "" if entry.ping_ms is None else f"{min(entry.ping_ms, 999)} ms"
        line = Content.assemble(who, (f"{ping:>7}  ", "$quiet"), state)
        if line.cell_length <= self.size.width:
            return line
        return who + state.pad_left(max(1, self.size.width - who.cell_length - len(word)))
