"""What a person has written on a replay. None of it is part of the game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Self

from msgspec import structs

from .margins import Margin
from .replay import Replay


class Annotations(NamedTuple):
    label: str = ""
    starred: bool = False
    notes: Mapping[int, str] = {}
    """The notes, by each event's index in the log, in order."""

    @classmethod
    def of(cls, replay: Replay) -> Self:
        margins = sorted(replay.margins.items())
        notes = {index: margin.note for index, margin in margins if margin.note}
        return cls(replay.header.label, replay.header.starred, notes)

    def put_on(self, replay: Replay[Any]) -> Replay[Any]:
        """The same game and table talk, with these in place of its own."""
        header = structs.replace(replay.header, label=self.label, starred=self.starred)
        said = {index: margin.said for index, margin in replay.margins.items() if margin.said}
        margins = {
            index: Margin(said.get(index, ()), self.notes.get(index, ""))
            for index in {*said, *self.notes}
        }
        return replace(replay, header=header, margins=margins)


def without_annotations(replay: Replay[Any]) -> Replay[Any]:
    return Annotations().put_on(replay)
