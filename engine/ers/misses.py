"""Gathers why bots let patterns go by, until a flip can carry that into the log."""

from ..events import Seat
from .events import Flip, Miss
from .game import ErsGame


class Misses:
    def __init__(self, game: ErsGame) -> None:
        self._game = game
        self._waiting: list[Miss] = []
        self._shown_at: dict[int, int] = {}
        """When each flip that made a pattern landed, by its number."""

    def overlooked(self, seat: Seat, why: str) -> None:
        """A bot is not going for the pattern that has just landed."""
        self._add(Miss(seat, why))

    def came_to_nothing(self, t: int, seat: Seat, on: int, why: str, was_lifted: bool) -> None:
        """A bot's slap at flip number `on` was due at `t`, and did not count."""
        if on in self._shown_at:
            fault = "too slow" if was_lifted else "its hand was still down"
            what = f"{fault} at {t - self._shown_at[on]} ms"
            self._add(Miss(seat, f"{what}; {why}" if why else what, on))

    def _add(self, miss: Miss) -> None:
        if not self._game.slap_ban(miss.seat):
            self._waiting.append(miss)

    def forget(self) -> None:
        """Drop what has gathered, as it is about a flip that has its misses already."""
        self._waiting.clear()

    def log_with(self, flip: Flip) -> None:
        """Put what has gathered on the newest flip. An older one may be in a file already."""
        if flip.pattern:
            self._shown_at[flip.number] = flip.t
        if self._waiting:
            self._game.note_misses(tuple(self._waiting))
            self._waiting.clear()
