"""A solved round as it is stored: zlib around MessagePack, readable without numpy."""

import zlib
from typing import Any, Final, Self

import msgspec
from msgspec import Struct

from ....engine.rules import declared_rules
from ....engine.syn.rules import SynRules
from .chart import Chart
from .situation import History

VERSION: Final = 1
"""The tables' version. Raise it when the layout or the answers change, to renew the caches."""
SCALE: Final = 50_000
"""Chances are stored as whole multiples of 1 / SCALE."""
IMPOSSIBLE: Final = 0xFFFF
"""Stands in place of a swap chance where no deal leads."""
CELL: Final = "<3H"
"""One situation: the swap chance, then the chances of losing after keeping and after swapping."""
CELL_BYTES: Final = 6
PAGE_BYTES: Final = 13 * 13 * CELL_BYTES
"""One turn: a cell for each dealt rank, and within that for each held rank."""


class StoredSolution(Struct, frozen=True):
    name: str
    loss: tuple[float, ...]
    exploitability: float
    loser_sets: list[tuple[tuple[int, ...], float]]
    chart: Chart
    turns: list[tuple[History, tuple[int, ...]]]
    """The history and face-up Kings of each page."""
    pages: bytes
    version: int = VERSION

    def to_bytes(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), level=9)

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self | None:
        """Read a table. The result is None unless it is whole, up to date, and of that name."""
        try:
            table = msgspec.msgpack.decode(zlib.decompress(data), type=cls)
        except (zlib.error, msgspec.DecodeError):
            return None
        whole = len(table.pages) == len(table.turns) * PAGE_BYTES
        return table if whole and (table.version, table.name) == (VERSION, name) else None


def round_rules(rules: SynRules) -> dict[str, Any]:
    """The rules that a round depends on, less any that is at the default in its declaration."""
    return {
        setting.key: getattr(rules, setting.key)
        for setting, rule in declared_rules(type(rules))
        if not rule.between_rounds and getattr(rules, setting.key) != setting.default
    }


def table_name(players: int, rules: SynRules) -> str:
    return "-".join([str(players), *(f"{key}={v}" for key, v in round_rules(rules).items())])
