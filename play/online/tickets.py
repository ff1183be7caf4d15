"""The secrets that let a guest or a host come back after being killed. No replay holds them."""

import re
import time
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, Self

from msgspec import Struct, field
from msgspec.structs import replace

from ...common.errors import InvalidInput
from ...common.files import folders, schema
from ...common.files.atomic import read_state, write_state
from ...common.files.lock import Lock
from ...engine.games import GAMES
from ...engine.player import Player, folded
from ...engine.rules import Family
from ...replays.header import Header, Mode
from ...replays.writer import file_stem
from ...settings.settings import Preset, Settings
from ..table.lineup import Lineup, name_players
from ..table.plan import Plan
from .invite import Invite
from .listening import Address
from .members import Presence
from .room_state import RoomState
from .score import Owner, Score, owners_of, person_called

REOPEN_HOURS: Final = 12
"""How long a room that stopped between games can be reopened."""
_ONLY_ITS_OWNER: Final = 0o700


class SavedRoom(Struct, frozen=True, kw_only=True):
    """What a host's ticket keeps of a room: the game, the company and the score."""

    game: str
    title: str
    family: Family
    rules: dict[str, Any]
    changes: tuple[str, ...]
    mode: Mode
    level: str | None
    hosts: tuple[str, ...]
    bots: tuple[Player, ...]
    wanted: int | None
    in_line: tuple[str, ...]
    sitting_out: tuple[str, ...]
    removed: tuple[str, ...]
    games: int
    wins: dict[Owner, int]
    winner: Owner | None
    is_rematch: bool
    last_replay: str | None
    names: dict[Owner, str] | None = None
    """The winners' names. In a ticket that has none, `wins` and `winner` go by name."""
    host_ids: dict[str, str] = {}
    joiner: str | None = None
    seed: int | None = None
    deal: str | None = None

    @classmethod
    def of(cls, state: RoomState) -> Self:
        setup, members = state.setup, state.members
        return cls(
            game=setup.preset.key,
            title=setup.preset.title,
            family=setup.preset.rules.FAMILY,
            rules=schema.plain(setup.preset.rules),
            changes=setup.plan.changes,
            mode=setup.plan.mode,
            level=setup.plan.level,
            hosts=setup.plan.people or (),
            bots=name_players(setup.bots),
            wanted=setup.wanted and min(setup.wanted, setup.guest_seats),
            in_line=tuple(each.name for each in members if each.in_line),
            sitting_out=tuple(each.name for each in members if each.sitting_out),
            removed=tuple(each.name for each in members if each.presence is Presence.REMOVED),
            games=state.games,
            wins=dict(state.score.wins),
            winner=state.score.leader,
            names=dict(state.score.names),
            host_ids=dict(state.host_ids),
            joiner=setup.plan.joiner,
            seed=setup.plan.seed,
            deal=setup.plan.deal,
            is_rematch=state.is_rematch,
            last_replay=str(state.last_replay.absolute()) if state.last_replay else None,
        )

    def plan(self, settings: Settings, plugins: frozenset[str]) -> Plan:
        """The plan, with the rules and bots that it had, whatever config.yaml says now."""
        rules = schema.convert(self.rules, GAMES[self.family].rules, "rules")
        preset = Preset(self.game, self.title, "", rules)
        bots = Lineup.recorded(preset, self.bots, None, settings, plugins).entrants.values()
        return Plan(
            preset,
            self.changes,
            self.hosts,
            tuple(bots),
            self.level,
            joiner=self.joiner,
            seed=self.seed,
            deal=self.deal,
            mode=self.mode,
        )

    def _score(self) -> Score:
        if self.names is not None:
            return Score(Counter(self.wins), dict(self.names), self.winner)
        score = Score(Counter(self.wins), {name: name for name in self.wins}, self.winner)
        bots = {self.bots[seat - 1].name: owner for seat, owner in owners_of(self.bots).items()}
        for name in self.wins:
            is_guest = name not in self.hosts
            score.move(name, (is_guest and bots.get(name)) or person_called(name, is_guest))
        score.wins = +score.wins
        return score

    def restore(self, state: RoomState, tokens: dict[str, str], now: float) -> None:
        state.games = self.games
        state.score = self._score()
        state.host_ids = dict(self.host_ids)
        state.is_rematch = self.is_rematch
        state.last_replay = Path(self.last_replay) if self.last_replay else None
        for name, token in tokens.items():
            member = state.members.expect(name, token, now)
            member.in_line = name in self.in_line
            member.sitting_out = name in self.sitting_out
            if name in self.removed:
                member.go(Presence.REMOVED)


class HostsTicket(Struct, frozen=True):
    """Lets `resume` reopen a room under the same invite, during a game or between two."""

    address: Address
    secret: str
    tokens: dict[str, str]
    """Each guest's token, by name."""
    state: SavedRoom | None = field(default=None, name="evening")
    saved: float | None = None
    """When a room saved it between games, in seconds since 1970."""

    def reopened_at(self, chosen: Address) -> Address:
        return chosen.over(self.address._replace(secret=self.secret))

    def save(self, game: Header) -> None:
        _write(_games_file(game), self)


def hosts_ticket(game: Header, replay: Path) -> HostsTicket | None:
    tickets = (read_state(path, HostsTicket) for path in _games_files(game, replay))
    return next(filter(None, tickets), None)


def discard_hosts_ticket(game: Header, replay: Path) -> None:
    for path in _games_files(game, replay):
        with suppress(OSError):
            path.unlink()


def _games_file(game: Header) -> Path:
    """Where a game's ticket is, whatever its replay is called."""
    return _file("host", game.started.isoformat(), str(game.seed), *game.names.values())


def _games_files(game: Header, replay: Path) -> tuple[Path, Path]:
    """That place, and then the one under the replay's first name, which releases to 1.2 used."""
    stem = file_stem(game.started, game.game)
    is_as_saved = re.fullmatch(rf"{re.escape(stem)}(-\d+)?", replay.stem)
    return _games_file(game), _file("host", replay.name if is_as_saved else f"{stem}.yaml")


class _HeldTicket:
    """A ticket's file, which is locked for as long as this window uses it."""

    def __init__(self, *words: str) -> None:
        self._path = _file(*words)
        self._lock: Lock | None = None

    def _store(self, ticket: HostsTicket | str) -> None:
        self.release()
        _write(self._path, ticket)
        self._hold()

    def _hold(self) -> None:
        with suppress(InvalidInput):
            self._lock = Lock(self._path)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def discard(self) -> None:
        self.release()
        with suppress(OSError):
            self._path.unlink()


class RoomsTicket(_HeldTicket):
    """Where a room keeps its ticket between games."""

    def __init__(self, secret: str) -> None:
        super().__init__("room", secret)

    def save(self, ticket: HostsTicket) -> None:
        self._store(replace(ticket, saved=time.time()))

    def read(self) -> HostsTicket | None:
        return read_state(self._path, HostsTicket)


def stopped_room(since: float = 0) -> HostsTicket | None:
    """The latest room that stopped between games, if that was lately and after `since`.

    A ticket that gives no time is taken to be as old as one may be.
    """
    earliest = time.time() - REOPEN_HOURS * 3600
    stopped = {}
    for path in _folder().glob("room-*.json"):
        with suppress(OSError, InvalidInput):
            Lock(path).release()
            if ticket := read_state(path, HostsTicket):
                stopped[ticket.saved or earliest] = ticket
    latest = max(stopped, default=0)
    return stopped[latest] if latest >= max(since, earliest) else None


class GuestsTicket(_HeldTicket):
    """One name's token for one table. While one window holds it, any other has only a spare."""

    def __init__(self, invite: Invite, name: str) -> None:
        super().__init__("guest", invite.secret, folded(name))
        if self._path.exists():
            self._hold()
        stored = read_state(self._path, str) or ""
        self.token, self.spare_token = (stored, "") if self._lock else ("", stored)

    def remember(self, token: str) -> None:
        if token != self.token:
            self.token = token
            self._store(token)

    def leave_table(self, for_good: bool) -> None:
        """Release the ticket. If it is `for_good`, and still this window's, discard it too."""
        if for_good and self.token == read_state(self._path, str):
            self.discard()
        self.release()


def _file(*words: str) -> Path:
    digest = sha256("\n".join(words).encode(errors="replace")).hexdigest()[:24]
    return _folder() / f"{words[0]}-{digest}.json"


def _folder() -> Path:
    return folders.data_dir() / "tickets"


def _write(path: Path, ticket: object) -> None:
    # Play goes on without a ticket. Only coming back after being killed needs one.
    with suppress(OSError):
        path.parent.mkdir(_ONLY_ITS_OWNER, parents=True, exist_ok=True)
        write_state(path, ticket)
