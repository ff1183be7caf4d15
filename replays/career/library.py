"""The saved replays, indexed with what each adds to the records, ratings and ranks."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache, partial
from math import inf
from pathlib import Path
from typing import Any, Final, NamedTuple

from msgspec import Struct, msgpack
from msgspec.structs import replace

from ...ai.syn.coach import Account
from ...common.errors import ScrewballError, Unreadable
from ...common.progress import report_progress
from ...engine.events import Seat
from ...engine.player import Person
from ...engine.rules import Family
from ...engine.syn.rules import SynRules
from ...settings.settings import Settings
from ..header import NOT_CONTINUED
from ..index import IndexEntry, load_index, save_index
from ..reader import read_replay
from ..replay import Replay
from ..review.finishing_order import finishing_places
from ..review.highlights import highlight_of
from ..review.mistakes import GradedMove, Mistake, mistakes_in, moves_in
from ..review.slap_stats import SlapStats, slap_stats
from ..review.takeovers import review_swaps
from ..review.tells import TellSeen, tells_in
from ..skim import SkimmedHeader, Times, skim_header, skim_times
from ..store import Stamp, scan
from ..summary import Summary
from .cores import on_every_core
from .slap_evidence import Evidence, evidence_in

Wanted = Callable[[Summary], object]


class GameAnalysis(Struct, array_like=True, gc=False):
    """What one game adds to its players' careers. A field that it does not count for is empty."""

    slaps: list[SlapStats] = []
    """The slaps of each seat in a pile game."""
    accounts: list[Account] = []
    """Each seat's grades in a finished game of Screw Your Neighbor with people and no hints."""
    moves: list[GradedMove] = []
    mistakes: list[Mistake] = []
    evidence: Evidence | None = None
    tells: list[TellSeen] = []
    """The tells of the finished rounds that a person played in."""


def analysis_of(replay: Replay[Any]) -> GameAnalysis:
    header = replay.header
    analysis = GameAnalysis(evidence=evidence_in(replay))
    if header.people:
        analysis.tells = list(tells_in(replay.finished_rounds(), header.people))
    if not replay.in_records:
        return analysis
    if not isinstance(header.rules, SynRules):
        analysis.slaps = list(slap_stats(replay).values())
    elif header.people:
        review = review_swaps(replay.finished_rounds())
        analysis.moves = moves_in(review, header.people)
        if replay.result and "hint" not in replay.marks:
            analysis.accounts = list(review.accounts.values())
    if header.people:
        analysis.mistakes = mistakes_in(replay, header.people)
    return analysis


class SeatInGame(NamedTuple):
    """One seat in one saved game."""

    file: str
    summary: Summary
    analysis: GameAnalysis
    seat: Seat


class History(NamedTuple):
    """Games, in the order in which they were last played on."""

    games: list[Summary]
    ended: Mapping[float, float] = {}
    """When play on each game stopped, by when the game began."""

    def of(self, person: Person) -> "History":
        return self._replace(games=[game for game in self.games if game.seat_of(person)])


class Library:
    """A folder of replays. Each call looks at it afresh, and reads only the changed files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = load_index(folder)
        self._index_is_saved = True

    def read(self, file: str) -> Replay[Any]:
        return read_replay(self.folder / file)

    def summaries(self) -> dict[str, Summary | str]:
        """Each file's summary or, for a damaged file, what is wrong with it."""
        return {file: entry.summary for file, entry in self._every_entry(_none).items()}

    def distinct(self) -> dict[str, Summary]:
        """The games, by file. A game that has been copied is there once."""
        return _without_copies(self._every_entry(_none))

    def history(self) -> History:
        entries = self._every_entry(_none)
        games = _without_copies(entries)
        files = sorted(
            games, key=lambda file: (entries[file].last_played.began, _as_numbered(file))
        )
        ended = {games[file].started: entries[file].last_played.ended for file in files}
        return History([games[file] for file in files], ended)

    def count_unread(self) -> int:
        """How many files `distinct` would have to referee."""
        stamps = scan(self.folder)
        return sum(not self._known(file, stamp, _none) for file, stamp in stamps.items())

    def parts(self, wanted: Wanted) -> list[SeatInGame]:
        """Every seat of the games that are wanted, oldest game first.

        `wanted` may be a lambda, which no worker can be sent, so every game is analyzed.
        """
        return _parts(self._every_entry(_all), wanted)

    def analyze(self, person: Person, family: Family | None = None) -> None:
        """Index every file and analyze this person's games in one pass, so none is read twice."""
        self._every_entry(partial(_is_game_of, person, family))

    def parts_of(self, person: Person, family: Family | None = None) -> list[SeatInGame]:
        """A person's seat in each game of one family, or of all, oldest first."""
        wanted = partial(_is_game_of, person, family)
        return _played_by(person, _parts(self._every_entry(wanted), wanted))

    def latest_parts(
        self, person: Person, wanted: Callable[[SkimmedHeader], bool], most: int
    ) -> list[SeatInGame]:
        """The last few of `parts_of`, oldest first. No other file is refereed."""

        def is_wanted(game: Summary) -> bool:
            return bool(wanted(SkimmedHeader.of(game)) and game.seat_of(person))

        found: dict[str, IndexEntry] = {}
        with self._saving_index():
            for file, stamp in self._likely(person, wanted):
                entry = self._entry(file, stamp, is_wanted)
                if isinstance(entry.summary, Summary) and is_wanted(entry.summary):
                    found[file] = entry
                report_progress(min(1, len(found) / most))
                # One game further, so that every copy of the last one has been seen.
                if len(_without_copies(found)) > most:
                    break
        return _played_by(person, _parts(found, is_wanted))[-most:]

    def _likely(
        self, person: Person, wanted: Callable[[SkimmedHeader], bool]
    ) -> list[tuple[str, Stamp]]:
        """The files that cannot be ruled out at a glance: the unclear ones, then newest first."""
        likely = []
        for file, stamp in scan(self.folder).items():
            if not (entry := self._known(file, stamp, _none)):
                seen = skim_header(self.folder / file, person)
            elif isinstance(entry.summary, Summary):
                seen = SkimmedHeader.of(entry.summary), bool(entry.summary.seat_of(person))
            else:
                continue
            if not seen or (wanted(seen[0]) and seen[1]):
                likely.append((seen[0].started if seen else inf, _as_numbered(file), file, stamp))
        return [(file, stamp) for *_, file, stamp in sorted(likely, reverse=True)]

    def unfinished(self) -> Iterator[Replay]:
        """The games that someone left, latest first, apart from guided rounds and tournaments'."""
        stamps = scan(self.folder)
        with self._saving_index():
            times = {}
            for done, (file, stamp) in enumerate(stamps.items()):
                report_progress(done / len(stamps))
                if seen := self._times(file, stamp):
                    times[file] = seen
            begun_together = defaultdict(list)
            for file, seen in times.items():
                begun_together[seen.started].append(file)
            left = [
                (seen.played_on, seen.played_on > seen.started, _as_numbered(file), file)
                for file, seen in times.items()
                if seen.played_on is not None
            ]
            for *_, file in sorted(left, reverse=True):
                alike = begun_together[times[file].started]
                entries = {each: self._entry(each, stamps[each], _none) for each in alike}
                game = _without_copies(entries).get(file)
                if game and game.winners is None and game.mode not in NOT_CONTINUED:
                    with suppress(ScrewballError):
                        replay = self.read(file)
                        if not replay.result and not replay.header.guided:
                            yield replay

    def _times(self, file: str, stamp: Stamp) -> Times | None:
        """A game's times, from the index or at a glance if that can be. None for a damaged file."""
        if not self._known(file, stamp, _none) and (seen := skim_times(self.folder / file)):
            return seen
        entry = self._entry(file, stamp, _none)
        game = entry.summary
        if isinstance(game, str):
            return None
        return Times(game.started, entry.last_played.began if game.winners is None else None)

    def _every_entry(self, analyzed: Wanted) -> dict[str, IndexEntry]:
        """Every file's entry. `analyzed` may be sent to a worker, so it cannot be a lambda."""
        stamps = scan(self.folder)
        entries = {f: entry for f in stamps if (entry := self._known(f, stamps[f], analyzed))}
        stale = [(file, stamp) for file, stamp in stamps.items() if file not in entries]
        made = on_every_core(partial(_read_entry, self.folder, analyzed), stale)
        with self._saving_index(), closing(made):
            for done, (file, _) in enumerate(stale):
                report_progress(done / len(stale))
                entries[file] = self._kept(file, stamps[file], next(made))
        return entries

    def _known(self, file: str, stamp: Stamp, analyzed: Wanted) -> IndexEntry | None:
        entry = self._index.get(file)
        if not entry or entry.stamp != stamp:
            return None
        is_whole = entry.analysis or isinstance(entry.summary, str) or not analyzed(entry.summary)
        return entry if is_whole else None

    def _entry(self, file: str, stamp: Stamp, analyzed: Wanted) -> IndexEntry:
        """A file's entry in the index, which is worked out and added if it is missing."""
        if entry := self._known(file, stamp, analyzed):
            return entry
        return self._kept(file, stamp, _read_entry(self.folder, analyzed, (file, stamp)))

    def _kept(self, file: str, stamp: Stamp, made: IndexEntry | str) -> IndexEntry:
        """Add an entry to the index. A file that could not be opened is tried again next time."""
        if isinstance(made, str):
            return IndexEntry(stamp, made)
        self._index[file] = made
        self._index_is_saved = False
        return made

    @contextmanager
    def _saving_index(self) -> Iterator[None]:
        """Save the index afterward, even if the work is interrupted."""
        try:
            yield
        finally:
            if not self._index_is_saved:
                self._index_is_saved = True
                index = self._index
                save_index(self.folder, {f: index[f] for f in scan(self.folder) if f in index})


_library_in: Final = lru_cache(4)(Library)


def library_of(settings: Settings) -> Library:
    """The replay folder's library. It is shared, so that its index is loaded only once."""
    return _library_in(settings.replay_dir)


def _read_entry(folder: Path, analyzed: Wanted, found: tuple[str, Stamp]) -> IndexEntry | str:
    """Referee a file and make its entry, or say why it cannot be opened."""
    file, stamp = found
    try:
        replay = read_replay(folder / file)
        summary = summary_of(replay)
        analysis = msgpack.encode(analysis_of(replay)) if analyzed(summary) else b""
    except Unreadable as error:
        return error.message
    except ScrewballError as error:
        place = f"line {error.line}: " if error.line else ""
        return IndexEntry(stamp, place + error.message)
    return IndexEntry(stamp, summary, analysis, replay.last_played)


def summary_of(replay: Replay) -> Summary:
    places = finishing_places(replay) if replay.result else {}
    summary = Summary.of(replay)
    told = {summary.featured_seat, *replay.header.people}
    return replace(
        summary,
        places=tuple(places[seat] for seat in sorted(places)),
        highlights=tuple(highlight_of(replay, s) if s in told else "" for s in replay.header.names),
    )


def _parts(entries: Mapping[str, IndexEntry], wanted: Wanted) -> list[SeatInGame]:
    parts = []
    for file, summary in _without_copies(entries).items():
        if wanted(summary):
            analysis = msgpack.decode(entries[file].analysis, type=GameAnalysis)
            parts += [
                SeatInGame(file, summary, analysis, seat) for seat, _ in enumerate(summary.names, 1)
            ]
    return sorted(parts, key=lambda part: (part.summary.started, _as_numbered(part.file)))


def _as_numbered(file: str) -> tuple[int, str]:
    """A sort key for games that began in the same second. Writing on a file cannot change it."""
    return len(file), file


def _played_by(person: Person, parts: list[SeatInGame]) -> list[SeatInGame]:
    return [part for part in parts if part.seat == part.summary.seat_of(person)]


def _without_copies(entries: Mapping[str, IndexEntry]) -> dict[str, Summary]:
    """Each game once. A finished copy counts first, then the longest, then the shortest name."""
    games = [(file, e.summary) for file, e in entries.items() if isinstance(e.summary, Summary)]
    games.sort(key=lambda each: (each[1].winners is None, -each[1].events, _as_numbered(each[0])))
    distinct = {}
    endings = defaultdict[object, set[object]](set)
    for file, game in games:
        seen = endings[game.started, game.seed, game.game, game.names]
        ending = (game.events, game.duration_ms, game.winners)
        if ending not in seen and (game.winners is not None or not seen):
            distinct[file] = game
        seen.add(ending)
    return distinct


def _is_game_of(person: Person, family: Family | None, game: Summary) -> bool:
    return family in (None, game.family) and bool(game.seat_of(person))


def _all(_: Summary) -> bool:
    return True


def _none(_: Summary) -> bool:
    return False
