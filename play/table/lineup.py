"""Who sits where: from the names that a person gives to seats with full settings."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from msgspec.structs import asdict, replace

from ...ai.face import Face
from ...ai.personality import Entrant, Personality
from ...ai.plugins.files import PluginFile, file_for, is_file_name
from ...common.errors import InvalidInput
from ...common.files import schema
from ...common.text.dates import local_now
from ...engine.events import Seat
from ...engine.games import GAMES, check_seats
from ...engine.player import Name, Player, folded
from ...engine.rules import Rules
from ...replays.header import FORMAT, Header, Mode
from ...settings.bot_file import SUFFIXES
from ...settings.bot_record import BotRecord, Speech, for_one_game, record_of
from ...settings.players_file import change_or_tell
from ...settings.settings import Preset, Settings

PersonOrBot = str | Entrant
"""A person's name, or a bot."""


@dataclass(frozen=True)
class Lineup:
    preset: Preset
    players: tuple[Player, ...]
    entrants: dict[Seat, Entrant]
    gap_ms: int

    @classmethod
    def of(cls, preset: Preset, seated: Sequence[PersonOrBot], settings: Settings) -> Self:
        check_seats(preset.rules, len(seated))
        entrants = {s: each for s, each in enumerate(seated, 1) if isinstance(each, Entrant)}
        return cls(preset, name_players(seated), entrants, table_gap(entrants.values(), settings))

    @classmethod
    def recorded(
        cls,
        preset: Preset,
        players: Sequence[Player],
        gap_ms: int | None,
        settings: Settings,
        plugins: frozenset[str],
    ) -> Self:
        """Seats as a file has them. Only the voices of config.yaml's bots are today's.

        `plugins` are the names and paths that a person has given: a file alone loads no code.
        """
        entrants = {
            seat: _recorded_entrant(player, preset.rules, settings, plugins)
            for seat, player in enumerate(players, 1)
            if player.bot
        }
        typed = [as_player(p.name, entrants[s]) if p.bot else p for s, p in enumerate(players, 1)]
        return cls(preset, tuple(typed), entrants, gap_ms or table_gap(entrants.values(), settings))

    def header(self, seed: int, mode: Mode = "game") -> Header:
        family = self.preset.rules.FAMILY
        return Header(
            format=FORMAT,
            game=self.preset.key,
            title=self.preset.title,
            family=family,
            started=local_now(),
            mode=mode,
            seed=seed,
            gap_ms=self.gap_ms if GAMES[family].real_time else None,
            rules=self.preset.rules,
            seats=tuple(self._for_the_header(s, p) for s, p in enumerate(self.players, 1)),
        )

    def _for_the_header(self, seat: Seat, player: Player) -> Player:
        if not player.bot:
            return player
        return replace(
            player, settings=for_one_game(_record(self.entrants[seat]), self.preset.rules)
        )


def table_gap(entrants: Iterable[Entrant], settings: Settings) -> int:
    """The time between flips, which the hardest bot sets."""
    normal = settings.preferences.levels["normal"].gap_ms
    return min((entrant.level.gap_ms for entrant in entrants), default=normal)


def plugins_seated(seated: Iterable[PersonOrBot]) -> frozenset[str]:
    """The plug-ins at a table that a person has just named, as `--plugin` would allow them."""
    bots = (who for who in seated if isinstance(who, Entrant) and who.plugin)
    return frozenset(bot.file.path if bot.file else bot.key for bot in bots)


def plugins_among(players: Iterable[Player]) -> frozenset[str]:
    """What a saved file calls its plug-ins. That is no permission to load them."""
    return frozenset(player.bot for player in players if player.plugin and player.bot)


def with_ids(
    players: Sequence[Player], settings: Settings, guests: Container[str] = ()
) -> tuple[Player, ...]:
    """Give each person at this keyboard their player's id. A new name makes a new player."""
    names = [p.name for p in players if not (p.bot or p.id or p.name in guests)]
    household = settings.household
    if names:
        # If the list cannot be saved, the game goes on, and its seats go by their names.
        household = change_or_tell(household, lambda each: each.including(names)) or household
    ids = {name: household.person(name).id for name in names}
    return tuple(replace(p, id=ids.get(p.name) or p.id) if not p.bot else p for p in players)


def check_name(name: str) -> str:
    if not name.strip():
        raise InvalidInput("a name cannot be blank")
    checked: str = schema.check(name, Name, "a name")
    return checked


def name_players(seated: Sequence[PersonOrBot]) -> tuple[Player, ...]:
    """Name each seat. People keep their names as typed, and a bot's gets a number if taken."""
    taken = [check_name(who) for who in seated if isinstance(who, str)]
    if twice := [name for name in taken if [*map(folded, taken)].count(folded(name)) > 1]:
        raise InvalidInput(
            f"two people are called {twice[0]!r}; their records need different names"
        )
    files = [who.file for who in seated if isinstance(who, Entrant) and who.file]
    players = []
    for who in seated:
        if isinstance(who, str):
            players.append(Player(who))
            continue
        name, number = who.personality.name, 1
        while name in taken:
            number += 1
            name = f"{who.personality.name[:90]} {number}"
        taken.append(name)
        if who.file:
            saved_as = schema.check(who.file.name_among(files), Name, "a plug-in's file name")
            who = replace(who, key=saved_as)
        players.append(as_player(name, who))
    return tuple(players)


def as_player(name: str, entrant: Entrant | None) -> Player:
    if entrant is None:
        return Player(name)
    settings = schema.plain(_record(entrant))
    return Player(name, entrant.key, entrant.level_name, entrant.plugin, settings, entrant.id)


def _record(entrant: Entrant) -> BotRecord:
    who = entrant.personality
    is_from_a_file = entrant.key.lower().endswith(SUFFIXES)
    speech = Speech(who.talk, who.voice, who.calls_you, who.mannerisms) if is_from_a_file else None
    return BotRecord(
        style=who.style,
        syn=who.syn,
        ers=who.ers,
        level=entrant.level,
        skill=entrant.skill,
        face=who.face,
        speech=speech,
        moods=who.moods,
    )


def _recorded_entrant(
    player: Player, rules: Rules, settings: Settings, plugins: frozenset[str]
) -> Entrant:
    assert player.bot
    file = _allowed(player.bot, plugins) if player.plugin else None
    record = record_of(player)
    key = settings.bot_keys.get(player.id or player.bot, "")
    if not getattr(record, rules.FAMILY):
        raise InvalidInput(f"{player.name}'s settings have no `{rules.FAMILY}`")
    textbook = settings.bots["textbook"]
    known = settings.bots.get(key) or Personality("?", "", "", textbook.syn, textbook.ers)
    # A host may go on to another game, for which a bot that has not changed is whole again.
    today = replace(record, syn=known.syn, ers=known.ers, moods=known.moods)
    if for_one_game(today, rules) == for_one_game(record, rules):
        record = today
    personality = replace(
        known,
        name=player.name,
        style=record.style,
        syn=record.syn or known.syn,
        ers=record.ers or known.ers,
        moods=record.moods,
        face=known.face if record.face == Face() else record.face,
        **(asdict(record.speech) if record.speech else {}),
    )
    return Entrant(
        player.bot,
        player.level,
        personality,
        record.level,
        player.plugin,
        record.skill,
        file,
        player.id,
    )


def _allowed(name: str, plugins: frozenset[str]) -> PluginFile | None:
    """Refuse a plug-in that the person has not named. If it is a file, say which."""
    if is_file_name(name):
        return file_for(name, plugins)
    if name not in plugins:
        raise InvalidInput(f"this needs the plug-in bot {name!r}; allow it with --plugin {name}")
    return None
