"""The games and tournaments that can be continued."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

from ...engine.player import Person
from ...replays.career.library import Library
from ...replays.replay import Replay
from .tournaments.tournament import last_played, saved_tournaments

RECENT_TOURNAMENTS: Final = 5


class Unfinished(NamedTuple):
    title: str
    names: list[str]
    path: Path
    played_at: float
    replay: Replay | None
    """The game so far, or None for a tournament."""


def left_unfinished(library: Library, person: Person) -> list[Unfinished]:
    """A person's latest unfinished game and their latest unfinished tournament, newest first."""
    found = [*islice(_games(library, person), 1), *islice(_tournaments(person), 1)]
    return sorted(found, key=lambda each: each.played_at, reverse=True)


def unfinished_games(library: Library, person: Person) -> Iterator[Replay]:
    """The games that a person may continue, the last played first."""
    return (each for each in library.unfinished() if each.header.is_open_to(person))


def _games(library: Library, person: Person) -> Iterator[Unfinished]:
    for replay in unfinished_games(library, person):
        assert replay.path
        names = list(replay.header.names.values())
        yield Unfinished(replay.header.title, names, replay.path, replay.last_played.began, replay)


def _tournaments(person: Person) -> Iterator[Unfinished]:
    own = (each for each in saved_tournaments() if each[1].is_open_to(person))
    for path, bracket in islice(own, RECENT_TOURNAMENTS):
        if not bracket.finished:
            people = [player.name for player in bracket.people]
            played_at = last_played(path, bracket)
            yield Unfinished(f"the {bracket.title} tournament", people, path, played_at, None)
