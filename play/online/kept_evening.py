"""What a host's ticket keeps of an evening: the terms, the company and the score."""

from collections import Counter
from pathlib import Path
from typing import Any, Self

from msgspec import Struct

from ...common.files import schema
from ...engine.games import GAMES
from ...engine.player import Player
from ...engine.rules import Family
from ...replays.header import Mode
from ...settings.settings import Preset, Settings
from ..table.lineup import Lineup, name_players
from ..table.plan import Plan
from .evening import Evening
from .presence import Presence


class KeptEvening(Struct, frozen=True, kw_only=True):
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
    wins: dict[str, int]
    winner: str | None
    is_rematch: bool
    last_replay: str | None

    @classmethod
    def of(cls, evening: Evening) -> Self:
        terms, members = evening.terms, evening.members
        return cls(
            game=terms.preset.key,
            title=terms.preset.title,
            family=terms.preset.rules.FAMILY,
            rules=schema.plain(terms.preset.rules),
            changes=terms.plan.changes,
            mode=terms.plan.mode,
            level=terms.plan.level,
            hosts=terms.hosts,
            bots=name_players(terms.bots),
            wanted=terms.wanted and min(terms.wanted, terms.guest_seats),
            in_line=tuple(each.name for each in members if each.in_line),
            sitting_out=tuple(each.name for each in members if each.sitting_out),
            removed=tuple(each.name for each in members if each.presence is Presence.REMOVED),
            games=evening.games,
            wins=dict(evening.wins),
            winner=evening.winner,
            is_rematch=evening.is_rematch,
            last_replay=str(evening.last_replay.absolute()) if evening.last_replay else None,
        )

    def plan(self, settings: Settings, plugins: frozenset[str]) -> Plan:
        """With the rules and bots that it had, whatever config.yaml says now."""
        rules = schema.convert(self.rules, GAMES[self.family].rules, "rules")
        preset = Preset(self.game, self.title, "", rules)
        bots = Lineup.recorded(preset, self.bots, None, settings, plugins).entrants.values()
        return Plan(preset, self.changes, self.hosts, tuple(bots), self.level, mode=self.mode)

    def restore(self, evening: Evening, tokens: dict[str, str], now: float) -> None:
        evening.games = self.games
        evening.wins = Counter(self.wins)
        evening.winner = self.winner
        evening.is_rematch = self.is_rematch
        evening.last_replay = Path(self.last_replay) if self.last_replay else None
        for name, token in tokens.items():
            member = evening.members.expect(name, token, now)
            member.in_line = name in self.in_line
            member.sitting_out = name in self.sitting_out
            if name in self.removed:
                member.go(Presence.REMOVED)
