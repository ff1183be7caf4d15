"""The secrets that let a guest or a host come back after being killed. No replay holds them."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from msgspec import Struct

from ...common.errors import InvalidInput
from ...common.files import folders
from ...common.files.kept import keep, read_kept
from ...common.files.lock import Lock
from ...engine.person import folded
from .invite import Invite
from .kept_evening import KeptEvening
from .listening import Address

EVENING_HOURS: Final = 12
"""How long a room that stopped between games can be reopened."""
_ONLY_ITS_OWNER: Final = 0o700


class HostsTicket(Struct, frozen=True):
    """Lets `resume` reopen a room under the same invite, during a game or between two."""

    address: Address
    secret: str
    tokens: dict[str, str]
    """By each guest's name."""
    evening: KeptEvening | None = None

    def reopened_at(self, chosen: Address) -> Address:
        return chosen.over(self.address._replace(secret=self.secret))

    def save(self, replay: Path) -> None:
        _write(_file("host", replay.name), self)


def hosts_ticket(replay: Path) -> HostsTicket | None:
    return read_kept(_file("host", replay.name), HostsTicket)


def discard_hosts_ticket(replay: Path) -> None:
    with suppress(OSError):
        _file("host", replay.name).unlink()


class _HeldTicket:
    """A ticket's file, which is locked for as long as this window uses it."""

    def __init__(self, *words: str) -> None:
        self._path = _file(*words)
        self._lock: Lock | None = None

    def save(self, ticket: HostsTicket | str) -> None:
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

    def read(self) -> HostsTicket | None:
        return read_kept(self._path, HostsTicket)


def stopped_room(since: float = 0) -> HostsTicket | None:
    """The latest room that stopped between games this evening, if it changed after `since`."""
    since = max(since, time.time() - EVENING_HOURS * 3600)
    stopped = {}
    for path in _folder().glob("room-*.json"):
        with suppress(OSError, InvalidInput):
            Lock(path).release()
            stopped[path] = path.stat().st_mtime
    latest = max(stopped, key=stopped.__getitem__, default=None)
    return read_kept(latest, HostsTicket) if latest and stopped[latest] >= since else None


class GuestsTicket(_HeldTicket):
    """One name's token for one table. While one window holds it, no other can use it."""

    def __init__(self, invite: Invite, name: str) -> None:
        super().__init__("guest", invite.secret, folded(name))
        if self._path.exists():
            self._hold()
        self.token = (read_kept(self._path, str) or "") if self._lock else ""

    def remember(self, token: str) -> None:
        if token != self.token:
            self.token = token
            self.save(token)

    def leave_table(self, for_good: bool) -> None:
        """Only the window that holds the ticket may discard it."""
        if for_good and self._lock:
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
        keep(path, ticket)
