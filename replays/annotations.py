"""What a person has written on a replay. None of it is part of the game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Self

from msgspec import structs

from .replay import Replay
from .sidenotes import Sidenote


class Annotations(NamedTuple):
    label: str = ""
    starred: bool = False
    notes: Mapping[int, str] = {}
    """The notes, by each event's index in the log, in order."""

    @classmethod
    def of(cls, replay: Replay) -> Self:
        sidenotes = sorted(replay.sidenotes.items())
        notes = {index: sidenote.note for index, sidenote in sidenotes if sidenote.note}
        return cls(replay.header.label, replay.header.starred, notes)

    def put_on(self, replay: Replay[Any]) -> Replay[Any]:
        """The same game and table talk, with these in place of its own."""
        header = structs.replace(replay.header, label=self.label, starred=self.starred)
        sidenotes = {
            index: structs.replace(sidenote, note="")
            for index, sidenote in replay.sidenotes.items()
            if sidenote.said or sidenote.at
        }
        for index, note in self.notes.items():
            sidenotes[index] = structs.replace(sidenotes.get(index, Sidenote()), note=note)
        return replace(replay, header=header, sidenotes=sidenotes)


def without_annotations(replay: Replay[Any]) -> Replay[Any]:
    return Annotations().put_on(replay)
