"""A game as a row of the browser, in a player's words."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Final, NamedTuple, Self

from rich.cells import cell_len

from ...common.text.cells import clip, fit
from ...common.text.dates import day_of
from ...common.text.words import count_of, minutes, ordinal
from ...engine.player import Person
from ...replays.header import UNDATED
from ...replays.summary import Summary
from .timeline import NOTE

_WIDE: Final = 110
_SHORT_TITLES: Final = {
    "Screw Your Neighbor": "Neighbor",
    "Egyptian Rat Screw": "Ratscrew",
    "Beggar-My-Neighbour": "Beggar",
}


class ReplayRow(NamedTuple):
    star: str
    when: str
    game: str
    result: str
    against: str
    story: str
    length: str
    notes: int = 0

    @classmethod
    def of(cls, game: Summary, person: Person, today: date) -> Self:
        """The row as `person` saw the game or, if they were not in it, as its winner did."""
        own = game.seat_of(person)
        seat = own or game.featured_seat
        result = game.outcome if game.winners else game.outcome.title()
        if own and game.winners:
            result = "Won" if own in game.winners else ordinal(game.places[own - 1])
        is_dated = game.started != UNDATED.timestamp()
        is_named = own or game.winners == (seat,)
        others = [name for at, name in enumerate(game.names, 1) if at != seat or not is_named]
        story = game.highlights[seat - 1]
        if not is_named:
            story = f"{game.names[seat - 1]}: {story}"
        return cls(
            star="★" if game.starred else "",
            when=_when(datetime.fromtimestamp(game.started), today) if is_dated else "Undated",
            game=game.title,
            result=result,
            against=", ".join(others),
            story=f"“{game.label}”" if game.label else story,
            length="" if game.mode == "typed" else minutes(game.duration_ms),
            notes=len(game.notes),
        )

    def line(self, width: int) -> str:
        row = self
        notes = count_of(self.notes, "note")
        if width < _WIDE:
            notes = f"{NOTE}{self.notes}"
            result = "Left" if self.result == "Unfinished" else self.result
            row = self._replace(game=short_title(self.game), result=result)
        if self.notes:
            story = clip(self.story, column_widths(width)[5] - cell_len(notes) - 2)
            row = row._replace(story=f"{story}  {notes}")
        return in_columns(row[:-1], width)


def short_title(title: str) -> str:
    return _SHORT_TITLES.get(title, title)


def in_columns(cells: Sequence[str], width: int) -> str:
    return " ".join(map(fit, cells, column_widths(width)))


def column_widths(width: int) -> Sequence[int]:
    """Each column's width. A narrow window has no column for the length."""
    if width < _WIDE:
        spare = max(0, width - 79)
        return 1, 11, 8, 9, 12 + spare // 2, 33 + spare // 2
    spare = width - _WIDE
    return 1, 12, 20, 11 + spare // 6, 17 + spare // 3, 35 + spare // 2, 8


def _when(started: datetime, today: date) -> str:
    days = (today - started.date()).days
    if 0 <= days < 7:
        return f"{f'{started:%a}' if days else 'Today':<5} {started:%H:%M}"
    return day_of(started)
