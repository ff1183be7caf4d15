"""Runs a tournament, saves it after every game, and reads the saved ones."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice, pairwise
from pathlib import Path
from typing import Final, Self

from ....common.errors import InvalidInput, ScrewballError, errors_at, if_refused
from ....common.files import folders, schema, strict_yaml
from ....common.files.atomic import write_atomically
from ....common.files.lock import Lock
from ....common.progress import report_progress
from ....common.text.dates import local_now
from ....engine.games import check_seats
from ....engine.player import Occupant
from ....replays.career.records import Finish, TournamentResult
from ....replays.reader import check_format, convert_with_rules, read_replay
from ....replays.replay import Replay
from ....replays.review.finishing_order import finishing_places
from ....replays.skim import skim_times
from ....replays.store import scan
from ....replays.writer import file_stem, save_new
from ....settings.settings import Preset, Settings
from ...table.lineup import Lineup, PersonOrBot, name_players, with_ids
from ...table.plan import prepare_again
from ...table.session import Session
from .bracket import ENTRANTS, Bracket
from .hand_edits import with_rounds_of
from .pods import Pod

FORMAT: Final = 1


def saved_in() -> Path:
    return folders.data_dir() / "tournaments"


def enter_field(
    settings: Settings, people: Sequence[str], bots: Sequence[str], level: str | None, size: int
) -> list[PersonOrBot]:
    """The people and bots named, then the personalities in turn until there are `size`."""
    named = len(people) + len(bots)
    if 0 < size < named:
        raise InvalidInput(f"{named} entrants are named, which is more than {size}")
    if (size or named) not in ENTRANTS:
        raise InvalidInput(
            f"a tournament has {ENTRANTS[0]} to {ENTRANTS[-1]} entrants, not {size or named}"
        )
    specs = filled_with_bots(settings, bots, size - len(people))
    return [*people, *(settings.entrant(spec, level) for spec in specs)]


def filled_with_bots(settings: Settings, bots: Sequence[str], places: int) -> list[str]:
    return [*bots, *islice(cycle(settings.personalities), max(0, places - len(bots)))]


class Tournament:
    """An open tournament, which holds its file's lock until it is closed."""

    def __init__(self, bracket: Bracket, path: Path, settings: Settings, lock: Lock) -> None:
        self.bracket = bracket
        self.path = path
        self._settings = settings
        self._lock = lock
        self._closed = False
        self._unedited = _as_file(bracket)
        """What the file holds unless a person has edited it."""
        self._at_table: tuple[Pod, Session] | None = None

    @classmethod
    def create(
        cls,
        preset: Preset,
        seated: Sequence[PersonOrBot],
        seed: int,
        settings: Settings,
        league_rounds: int | None = None,
    ) -> Self:
        """Draw and save a new league of `league_rounds` or, without them, a knockout."""
        from ...table.levels import with_levels

        seated = with_levels(preset, seated, settings, one_table=False)
        terms = settings.preferences.tournament
        rules = preset.rules.within(terms.time_limit)
        bracket = Bracket(
            format=FORMAT,
            game=preset.key,
            title=preset.title,
            family=rules.FAMILY,
            started=local_now(),
            seed=seed,
            league_rounds=league_rounds,
            points=terms.points,
            taking_part=terms.taking_part,
            rules=rules,
            entrants=with_ids(name_players(seated), settings),
            rounds=(),
        )
        bracket.begin()
        with if_refused("cannot save a tournament here", saved_in()):
            path = save_new(saved_in(), file_stem(bracket.started, bracket.game), _as_file(bracket))
        return cls(bracket, path, settings, Lock(path))

    @classmethod
    def open(cls, path: Path, settings: Settings) -> Self:
        lock = Lock(path)  # First, or another window could save a game after the reading.
        try:
            return cls(read_bracket(path), path, settings, lock)
        except ScrewballError:
            lock.release()
            raise

    def close(self) -> None:
        if not self._closed and self._needs_saving():
            with suppress(InvalidInput):
                self.save()
        self._closed = True
        self._lock.release()

    def _needs_saving(self) -> bool:
        """Whether its file has been deleted, or the game at the table has moved to another."""
        if self._at_table:
            pod, session = self._at_table
            noted = pod.replay
            self._note_file(pod, session.recorder.path)
            if pod.replay != noted:
                return True
        return not os.path.exists(self.path)  # noqa: PTH110

    def save(self) -> None:
        unedited = _as_file(self.bracket)
        with if_refused("cannot be saved", self.path):
            write_atomically(self.path, self._with_hand_edits() or unedited)
        self._unedited = unedited

    def _with_hand_edits(self) -> bytes | None:
        """The file brought up to date, if a person edited it. Failing that, theirs is set aside."""
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            return None
        if found == self._unedited:
            return None
        try:
            return with_rounds_of(self.bracket, found)
        except InvalidInput:
            save_new(self.path.parent, f"{self.path.stem}-as-edited", found)
            return None

    @property
    def next_pod(self) -> Pod | None:
        """The next pod that people must play."""
        waiting = (pod for pod in self.bracket.rounds[-1] if not pod.order)
        return next(filter(self.bracket.has_people, waiting), None)

    def replay_path(self, pod: Pod) -> Path | None:
        """Where a pod's game is. The replay folder may have moved since, as after a restore."""
        if not pod.replay:
            return None
        noted = self.path.parent / pod.replay
        places = (noted, self._settings.replay_dir / noted.name)
        return next(filter(os.path.exists, places), noted)

    def is_half_played(self, pod: Pod) -> bool:
        path = self.replay_path(pod)
        return not pod.order and path is not None and os.path.exists(path)  # noqa: PTH110

    def advance(
        self, plugins: frozenset[str] = frozenset(), watching: bool = False
    ) -> Iterator[Pod]:
        """Play the bots' pods and draw rounds, as far as can be done without people.

        For someone who is `watching`, the bots wait until the people in their round have played.
        A round of bots alone then waits for `play_bots`.
        """
        while True:
            latest = self.bracket.rounds[-1]
            yield from filter(self._collect_result, latest)
            people_are_done = any(map(self.bracket.has_people, latest)) and not self.next_pod
            if people_are_done or not watching:
                yield from self.play_bots(plugins)
            if not self.bracket.draw_round():
                return
            self.save()

    @property
    def waiting_bots(self) -> list[Pod]:
        """The unplayed pods that have no people in them."""
        unplayed = (pod for pod in self.bracket.rounds[-1] if not pod.order)
        return [pod for pod in unplayed if not self.bracket.has_people(pod)]

    def play_bots(self, plugins: frozenset[str] = frozenset()) -> Iterator[Pod]:
        """Play out this round's pods of bots, including any that was watched part of the way."""
        for pod in self.waiting_bots:
            resumed = self._resumed(pod, plugins)
            session = resumed or self._new_session(pod, self.lineup(pod, plugins))
            try:
                session.match.play_out()
            finally:
                session.close()
            if session.replay.result:
                self.record(pod, session.replay)
                yield pod

    def _collect_result(self, pod: Pod) -> bool:
        """Record a pod that has been played at the table, and say whether there was one."""
        if pod.order:
            return False
        # A crash may have come between the game's end and the saving of its result.
        replay = self._saved_game(pod)
        if self._at_table and self._at_table[0] is pod:
            replay = self._at_table[1].replay  # Its file may have failed.
        if replay and replay.result:
            self.record(pod, replay)
        return bool(pod.order)

    def _resumed(self, pod: Pod, plugins: frozenset[str]) -> Session | None:
        saved = self._saved_game(pod)
        return Session.resume(saved.path, self._settings, plugins) if saved and saved.path else None

    def sit_down(
        self, pod: Pod, plugins: frozenset[str] = frozenset(), lineup: Lineup | None = None
    ) -> Session:
        """Start a pod at the table, or carry on. `lineup` is its own, if that is at hand."""
        if not (session := self._resumed(pod, plugins)):
            session = self._new_session(pod, lineup or self.lineup(pod, plugins))
            self._note_file(pod, session.recorder.path)
            self.save()
        self._at_table = pod, session
        return session

    def record(self, pod: Pod, replay: Replay) -> None:
        places = finishing_places(replay)
        has_ties = len(set(places.values())) < len(places)
        pod.order = tuple(pod.entrants[seat - 1] for seat in places)
        pod.places = tuple(places.values()) if has_ties else ()
        self._note_file(pod, replay.path)
        self.save()

    def _note_file(self, pod: Pod, path: Path | None) -> None:
        if path:
            near = path.is_relative_to(self.path.parent)
            noted = path.relative_to(self.path.parent) if near else path.absolute()
            pod.replay = noted.as_posix()

    def _saved_game(self, pod: Pod) -> Replay | None:
        if path := self.replay_path(pod):
            with suppress(ScrewballError):
                replay = read_replay(path)
                names = [self.bracket.player(entrant).name for entrant in pod.entrants]
                if list(replay.header.names.values()) == names:
                    return replay
        return None

    def lineup(self, pod: Pod, plugins: frozenset[str]) -> Lineup:
        """A pod's table. Where people are about to play, matched bots are matched to it."""
        bracket = self.bracket
        preset = Preset(bracket.game, bracket.title, "", bracket.rules)
        players = [bracket.player(entrant) for entrant in pod.entrants]
        lineup = Lineup.recorded(preset, players, None, self._settings, plugins)
        if bracket.has_people(pod) and not pod.replay:
            return prepare_again(lineup, self._settings)
        return lineup

    def _new_session(self, pod: Pod, lineup: Lineup) -> Session:
        bracket = self.bracket
        # Only people's games belong among the replays that the records are worked out from.
        folder = self._settings.replay_dir if bracket.has_people(pod) else self.path.with_suffix("")
        seed = bracket.seed * 10_000 + len(bracket.rounds) * 100 + bracket.rounds[-1].index(pod)
        return Session.open(lineup, lineup.header(seed, "tournament"), folder)


def _as_file(bracket: Bracket) -> bytes:
    return strict_yaml.dump(schema.plain(bracket)).encode()


def read_bracket(path: Path) -> Bracket:
    document = strict_yaml.load(path)
    with errors_at(str(path)):
        check_format(document, "tournament", FORMAT)
        bracket: Bracket = convert_with_rules(document, Bracket)
        _check_rounds(bracket, strict_yaml.line_of(document, "rounds"))
    return bracket


def _check_rounds(bracket: Bracket, line: int | None) -> None:
    if bracket.league_rounds and len(bracket.rounds) > bracket.league_rounds:
        raise InvalidInput("there are more rounds than league_rounds allows", line=line)
    field = list(range(1, len(bracket.entrants) + 1))
    for number, pods in enumerate(bracket.rounds or [()], 1):
        if not pods or sorted(entrant for pod in pods for entrant in pod.entrants) != field:
            raise InvalidInput(
                f"round {number} must seat the entrants {field} once each", line=line
            )
        for pod in pods:
            check_seats(bracket.rules, len(pod.entrants))
            is_played = pod.order or number < len(bracket.rounds)
            if is_played and sorted(pod.order) != sorted(pod.entrants):
                raise InvalidInput(
                    f"round {number}: a pod's order must list its entrants", line=line
                )
            if pod.places and not _are_places(pod.places, len(pod.order)):
                raise InvalidInput(
                    f"round {number}: a pod's places must follow its order, as in [1, 2, 2, 4]",
                    line=line,
                )
        if not bracket.league_rounds:
            field = sorted(pod.order[0] for pod in pods if pod.order)


def _are_places(places: Sequence[int], count: int) -> bool:
    """Whether each place is its own position, or shares the place before it."""
    steps = enumerate(pairwise([1, *places]), 1)
    return len(places) == count and all(place in (n, before) for n, (before, place) in steps)


def saved_tournaments() -> Iterator[tuple[Path, Bracket]]:
    """The saved tournaments, the last played first."""
    return iter(sorted(_saved(), key=lambda each: last_played(*each), reverse=True))


def _saved() -> list[tuple[Path, Bracket]]:
    """Each tournament once, as its furthest copy. A damaged one is left out, unless it is named."""
    copies = defaultdict(list)
    for name in sorted(scan(saved_in()), key=len, reverse=True):
        report_progress(0)  # So that a long read can be cancelled.
        with suppress(ScrewballError):
            bracket = read_bracket(saved_in() / name)
            entrants = tuple(player.name for player in bracket.entrants)
            which = bracket.started, bracket.seed, bracket.game, bracket.league_rounds, entrants
            copies[which].append((saved_in() / name, bracket))
    return [max(each[::-1], key=lambda copy: _progress(copy[1])) for each in copies.values()]


def _progress(bracket: Bracket) -> int:
    return sum(bool(pod.order) + bool(pod.replay) for pods in bracket.rounds for pod in pods)


def last_played(path: Path, bracket: Bracket) -> float:
    """When a tournament was last played on, as its latest games tell."""
    pods = (pod for pods in bracket.rounds[-2:] for pod in pods)
    games = (skim_times(path.parent / pod.replay) for pod in pods if pod.replay)
    times = (game.played_on or game.started for game in games if game)
    return max([bracket.started.timestamp(), *times])


def tournament_results() -> list[TournamentResult]:
    """The finished tournaments that had people in them, oldest first, for the records."""
    results = (_result(each) for _, each in _saved() if each.finished and each.people)
    return sorted(results, key=lambda result: result.started)


def _result(bracket: Bracket) -> TournamentResult:
    finishes = []
    for standing in bracket.standings():
        player = bracket.player(standing.entrant)
        assert standing.place
        finishes.append(
            Finish(
                player.name,
                player.bot_id,
                player.level,
                standing.place,
                standing.points,
                Occupant.of(player),
            )
        )
    return TournamentResult(bracket.started, bracket.game, bracket.title, bracket.kind, finishes)
