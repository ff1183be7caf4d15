"""The saved replays, as everything that is worked out from many of them sees them."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import msgpack

from ..engine.errors import ScrewballError, Unreadable
from ..engine.events import Seat
from ..engine.progress import Progress
from ..engine.rules import Family
from ..replays.glance import Glance, ends_with_result, glance_at
from ..replays.index import Indexed, load_index, save_index
from ..replays.person import Person
from ..replays.reader import read_replay
from ..replays.replay import Replay
from ..replays.store import Stamp, scan
from ..replays.summary import Summary
from .study import Study, study_of

Wanted = Callable[[Summary], object]


class Game(NamedTuple):
    file: str
    summary: Summary
    study: Study


class Part(NamedTuple):
    """One person's part in a game."""

    file: str
    summary: Summary
    study: Study
    seat: Seat


class Library:
    """Each call looks at the folder afresh, and reads only the files that have changed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = load_index(folder)

    def read(self, file: str) -> Replay[Any]:
        return read_replay(self.folder / file)

    def summaries(self, progress: Progress | None = None) -> dict[str, Summary | str]:
        """Each file's summary or, for a damaged file, what is wrong with it."""
        entries = self._entries(scan(self.folder), _none, progress)
        return {file: entry.summary for file, entry in entries}

    def distinct(self, progress: Progress | None = None) -> dict[str, Summary]:
        """The games, by file. A game that has been copied is there once."""
        return _without_copies(dict(self._entries(scan(self.folder), _none, progress)))

    def games(self, wanted: Wanted, progress: Progress | None = None) -> list[Game]:
        """Oldest first, and each once."""
        return _games(dict(self._entries(scan(self.folder), wanted, progress)), wanted)

    def parts_of(
        self, person: Person, family: Family | None = None, progress: Progress | None = None
    ) -> list[Part]:
        """In the games of one family, or of all. Oldest first."""
        games = self.games(lambda g: family in (None, g.family) and g.seat_of(person), progress)
        return _parts(person, games)

    def latest_parts(
        self,
        person: Person,
        wanted: Callable[[Glance], bool],
        most: int,
        progress: Progress | None = None,
    ) -> list[Part]:
        """The last few of `parts_of`, oldest first. No other file is refereed."""

        def is_wanted(game: Summary) -> bool:
            return bool(wanted(Glance.of(game)) and game.seat_of(person))

        found: dict[str, Indexed] = {}
        with closing(self._one_by_one(self._likely(person, wanted), is_wanted)) as entries:
            for file, entry in entries:
                if isinstance(entry.summary, Summary) and is_wanted(entry.summary):
                    found[file] = entry
                if progress:
                    progress(min(1, len(found) / most))
                # One game further, so that every copy of the last one has been seen.
                if len(_without_copies(found)) > most:
                    break
        return _parts(person, _games(found, is_wanted))[-most:]

    def _likely(
        self, person: Person, wanted: Callable[[Glance], bool]
    ) -> Iterator[tuple[str, Stamp]]:
        """The files that cannot be ruled out at a glance: the unclear ones, then newest first."""
        likely = []
        for file, stamp in scan(self.folder).items():
            if not (entry := self._known(file, stamp, _none)):
                seen = glance_at(self.folder / file, person)
            elif isinstance(entry.summary, Summary):
                seen = Glance.of(entry.summary), bool(entry.summary.seat_of(person))
            else:
                continue
            if not seen or (wanted(seen[0]) and seen[1]):
                likely.append((seen[0].started if seen else inf, stamp, file))
        return ((file, stamp) for _, stamp, file in sorted(likely, reverse=True))

    def unfinished(self) -> Iterator[Replay]:
        """The games that someone left, latest first, apart from guided rounds and tournaments'."""
        latest_first = sorted(scan(self.folder).items(), key=lambda file: file[1], reverse=True)
        in_doubt = (each for each in latest_first if not ends_with_result(self.folder / each[0]))
        for file, entry in self._one_by_one(in_doubt, _none):
            game = entry.summary
            if isinstance(game, Summary) and game.winners is None and game.mode != "tournament":
                with suppress(ScrewballError):
                    replay = self.read(file)
                    if not replay.result and not replay.header.guided:
                        yield replay

    def _entries(
        self, stamps: Mapping[str, Stamp], studied: Wanted, progress: Progress | None
    ) -> list[tuple[str, Indexed]]:
        known = {f: entry for f in stamps if (entry := self._known(f, stamps[f], studied))}
        stale = [file for file in stamps if file not in known]

        def in_turn() -> Iterator[tuple[str, Stamp]]:
            for done, file in enumerate(stale):
                if progress:
                    progress(done / len(stale))
                yield file, stamps[file]

        return [*known.items(), *self._one_by_one(in_turn(), studied)]

    def _one_by_one(
        self, files: Iterator[tuple[str, Stamp]], studied: Wanted
    ) -> Generator[tuple[str, Indexed], None, None]:
        changed = False
        try:
            for file, stamp in files:
                try:
                    if not (entry := self._known(file, stamp, studied)):
                        entry = self._index[file] = self._work_out(file, stamp, studied)
                        changed = True
                except Unreadable as error:  # Not kept: it may be readable next time.
                    entry = Indexed(stamp, error.message)
                yield file, entry
        finally:
            # Work that was interrupted is worth keeping too.
            if changed:
                index = self._index
                save_index(self.folder, {f: index[f] for f in scan(self.folder) if f in index})

    def _known(self, file: str, stamp: Stamp, studied: Wanted) -> Indexed | None:
        entry = self._index.get(file)
        if not entry or entry.stamp != stamp:
            return None
        is_whole = entry.study or isinstance(entry.summary, str) or not studied(entry.summary)
        return entry if is_whole else None

    def _work_out(self, file: str, stamp: Stamp, studied: Wanted) -> Indexed:
        try:
            replay = self.read(file)
            summary = Summary.of(replay)
            study = msgpack.encode(study_of(replay)) if studied(summary) else b""
        except Unreadable:
            raise
        except ScrewballError as error:
            place = f"line {error.line}: " if error.line else ""
            return Indexed(stamp, place + error.message)
        return Indexed(stamp, summary, study)


@lru_cache(4)
def library_of(folder: Path) -> Library:
    """The same one for as long as the program runs, so that its index is loaded once."""
    return Library(folder)


def _games(entries: Mapping[str, Indexed], wanted: Wanted) -> list[Game]:
    games = [
        Game(file, summary, msgpack.decode(entries[file].study, type=Study))
        for file, summary in _without_copies(entries).items()
        if wanted(summary)
    ]
    return sorted(games, key=lambda game: (game.summary.started, entries[game.file].stamp))


def _parts(person: Person, games: list[Game]) -> list[Part]:
    return [Part(*game, seat) for game in games if (seat := game.summary.seat_of(person))]


def _without_copies(entries: Mapping[str, Indexed]) -> dict[str, Summary]:
    """Of a game's copies, the longest counts, and then the one with the shortest name."""
    games = [(file, e.summary) for file, e in entries.items() if isinstance(e.summary, Summary)]
    games.sort(key=lambda each: (-each[1].events, len(each[0]), each[0]))
    distinct = {}
    endings = defaultdict[object, set[object]](set)
    for file, game in games:
        seen = endings[game.started, game.seed, game.game, game.names]
        ending = (game.events, game.duration_ms, game.winners)
        if ending not in seen and (game.winners is not None or not seen):
            distinct[file] = game
        seen.add(ending)
    return distinct


def _none(_: Summary) -> bool:
    return False
