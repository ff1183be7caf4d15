"""The settings in force, and what names in them mean."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..ai.level import MATCHED, RATINGS, Level, LevelName, Rate
from ..ai.personality import Entrant, Personality
from ..ai.plugins.files import installed, is_file_name, typed_file
from ..common.declarations import About
from ..common.errors import InvalidInput, if_refused, suggest
from ..common.files import schema
from ..common.files.schema import typed_path
from ..common.limits import Items
from ..common.text.words import slug
from ..engine.ers.patterns import Pattern
from ..engine.ers.rules import patterns_of
from ..engine.games import GAMES
from ..engine.player import Name, Occupant, Person
from ..engine.rules import Rules, RulesT
from .bot_file import SUFFIXES, BotFile, read_bot_file
from .bot_ids import id_of_file, id_of_installed
from .changes import changed, parse_assignment
from .household import Household
from .inheritance import key_meant
from .keys import Keys
from .moods import NamedMoods

Pace = Literal["slow", "normal", "fast", "instant"]
ThemeName = Literal["felt", "midnight", "wine", "paper", "contrast"]
Points = Annotated[int, Meta(ge=0, le=1000)]

BASELINES: Final = ("statue", "textbook", "coin")
LEVELS: Final = ("easy", "normal", "hard", "brutal", MATCHED)
_TYPICAL_RATINGS: Final = {"easy": 500, "normal": 1500, "hard": 2300, "brutal": 2900}
"""The rating of each level. In a game with no slaps, a rating plays as the nearest."""


class Look(Struct, frozen=True):
    theme: Annotated[ThemeName, About("Theme", "The colors of the table.")]
    four_color: Annotated[bool, About("Four-color deck", "Green clubs and blue diamonds.")]
    reduced_motion: Annotated[bool, About("Reduced motion", "Nothing slides or turns.")]
    ascii: Annotated[
        bool, About("ASCII only", "For terminals and fonts without box drawing or suit symbols.")
    ]
    last_three: Annotated[
        bool, About("Last three cards", "Off shows only the top of the pile, so you must remember.")
    ]
    bell: Annotated[bool, About("Bell", "The terminal's bell rings when it is your turn.")] = False
    showdown_waits: Annotated[
        bool, About("Showdowns wait", "In Screw Your Neighbor, each showdown waits for Enter.")
    ] = False


class TournamentTerms(Struct, frozen=True):
    points: Annotated[
        Items[Points], About("Points", "For first, second, third and so on. 0 to 1000 each.")
    ]
    taking_part: Annotated[Points, About("For taking part", "The points that everyone gets.")]
    time_limit: Annotated[
        int,
        Meta(ge=10, le=3600),
        About("Time limit", "In seconds, for a pile game that has no limit of its own."),
    ]


class HostingAddress(Struct, frozen=True):
    bind: Annotated[
        Annotated[str, Meta(min_length=1, max_length=255)] | None,
        About("Address", "An address of this machine, or null for all of its IPv4 addresses."),
    ]
    port: Annotated[
        Annotated[int, Meta(ge=0, le=65535)] | None,
        About("Port", "0 picks a free one, and null is 7777 if that is free."),
    ]
    public_url: Annotated[
        Annotated[str, Meta(min_length=1, max_length=255)] | None,
        About("Public URL", "The address that guests use, behind a tunnel or proxy."),
    ]


class Preferences(Struct, frozen=True):
    """The parts of config.yaml that need no resolving."""

    screwball: Annotated[int, About("Format", "The format of this file.")]
    player: Annotated[Name, About("Player", "Your name at the table and in the records.")]
    replay_dir: Annotated[
        Annotated[str, Meta(max_length=4096)] | None,
        About(
            "Replays",
            "Where games are saved, or null for replays/ in the data folder."
            " A relative path starts at this file.",
        ),
    ]
    pace: Annotated[Pace, About("Pace", "How quickly the table moves.")]
    talk_rate: Annotated[
        Rate, About("Table talk", "The chance that a bot with a line to say says it. 0 mutes.")
    ]
    look: Annotated[Look, About("Look", "How the app is drawn.")]
    keys: Annotated[
        Keys,
        About("Keys", "Each takes one key or a list: a character, or a name such as space or f2."),
    ]
    levels: Annotated[
        dict[LevelName, Level], About("Levels", "How strongly any bot plays at each level.")
    ]
    tournament: Annotated[
        TournamentTerms, About("Tournaments", "Their points and their time limit.")
    ]
    hosting: Annotated[HostingAddress, About("Hosting", "Where a table for friends listens.")]


@dataclass(frozen=True)
class Preset:
    """A game by name."""

    key: str
    title: str
    about: str
    rules: Rules
    aliases: tuple[str, ...] = ()

    def with_changes(self, changes: Mapping[str, Any]) -> "Preset":
        rules = changed(self.rules, changes, "")
        return Preset(self.key, self.title, self.about, rules, self.aliases)


@dataclass(frozen=True)
class Settings:
    preferences: Preferences
    presets: dict[str, Preset]
    bots: dict[str, Personality]
    replay_dir: Path
    path: Path | None
    """The user's file, if one is in force."""
    household: Household = field(default_factory=Household)
    own_bot_ids: dict[str, str] = field(default_factory=dict)
    """The identity of each bot that the user's file defines, by key."""
    warning: str | None = None
    """What went wrong in loading them without stopping it, which the user must be told."""
    moods: NamedMoods = field(default_factory=dict)
    """The moods that any bot can have by name."""

    @property
    def bot_keys(self) -> dict[str, str]:
        """The key of each of `bots`, by its identity."""
        return {self.own_bot_ids.get(key, key): key for key in self.bots}

    @property
    def player(self) -> Person:
        return self.household.player

    def person(self, name: str | None) -> Person:
        """The person with this name, or else the player."""
        return self.household.person(name) if name else self.player

    def owner(self, occupants: Sequence[Occupant | None], seat: int) -> Person:
        """The player whose seat this is in a saved game, whatever it calls them."""
        return self.household.owners(occupants)[seat]

    @property
    def patterns(self) -> dict[str, Pattern]:
        return patterns_of(preset.rules for preset in self.presets.values())

    def game_called(self, name: str) -> Preset | None:
        presets = self.presets.values()
        by_name = {slug(n): p for p in presets for n in (p.title, *p.aliases)}
        by_name |= {slug(p.key): p for p in presets}
        return self.presets.get(name) or by_name.get(slug(name))

    def game(self, name: str, assignments: Sequence[str] = ()) -> Preset:
        """The game with this name, title or alias, after any `--set KEY=VALUE`."""
        if not (preset := self.game_called(name)):
            raise InvalidInput(f"there is no game called {name!r}; {suggest(name, self.presets)}")
        changes: dict[str, Any] = {}
        try:
            for assignment in assignments:
                changes = schema.overlay(changes, parse_assignment(assignment))
            return preset.with_changes(changes)
        except InvalidInput as error:
            raise InvalidInput(error.message, "--set") from None

    def rules_of(self, kind: type[RulesT], assignments: Sequence[str] = ()) -> RulesT:
        """The house rules of one game itself, rather than of a preset."""
        rules = self.game(kind.FAMILY, assignments).rules
        assert isinstance(rules, kind)
        return rules

    def bot_key(self, name: str) -> str | None:
        return key_meant(name, self.bots)

    def entrant(self, spec: str, level: str | None = None) -> Entrant:
        """The bot that `name` or `name@level` means. `level` is for a spec that names none.

        A name may be the path of a file, so a spec must never be taken from a file or a host.
        """
        name, named_level = _name_and_level(spec)
        level = level if named_level is None else named_level
        level = None if level is None else level_name(level)
        if key := self.bot_key(name):
            return Entrant(
                key, level, self.bots[key], self._level(level), id=self.own_bot_ids.get(key)
            )
        if name in installed() or is_file_name(name):
            return self._plugin(name, level)
        if name.lower().endswith(SUFFIXES):
            path = typed_path(name, "a bot's file")
            bot = read_bot_file(path, self.bots, self.moods).bot
            identity = id_of_file(path, schema.plain(bot))
            return Entrant(path.name[-100:], level, bot, self._level(level), id=identity)
        advice = suggest(name, self.every_bot)
        if "/" in name:
            advice = "a plug-in's file must end with .py, and a bot file with .yaml"
        raise InvalidInput(f"there is no bot called {name!r}; {advice}")

    def bot_file(self, name: str) -> BotFile:
        bot = self.entrant(name)
        if bot.plugin:
            raise InvalidInput(f"{bot.key} is a plug-in, which is code; give away its own file")
        return BotFile(bot.key if bot.key in self.bots else Path(bot.key).stem, bot.personality)

    def _plugin(self, key: str, level: str | None) -> Entrant:
        file = typed_file(key) if is_file_name(key) else None
        if level == MATCHED:
            raise InvalidInput(
                f"{key} is a plug-in, whose strength is unknown, so it cannot be adaptive;"
                f" give it a level of its own, as in {key}@normal"
            )
        source = file.path if file else installed()[key].value
        personality = replace(
            self.bots["statue"],
            name=Path(key).stem if file else key,
            style="plug-in",
            hidden=False,
            about=f"Plugged in from {source}.",
        )
        if file:
            with if_refused("cannot be read", Path(source)):
                identity = id_of_file(Path(source), Path(source).read_bytes())
        else:
            identity = id_of_installed(key, source)
        return Entrant(
            key, level, personality, self._level(level), plugin=True, file=file, id=identity
        )

    def menu_spec(self, key: str, level: str | None) -> str:
        """The spec for a bot in a menu. A plug-in cannot be adaptive, so it plays at normal."""
        return f"{key}@normal" if level == MATCHED and key not in self.bots else key

    def _level(self, name: str | None) -> Level:
        """A level by name or rating. The table later sets a rated or matched bot's slap speed."""
        levels: dict[str, Level] = dict(self.preferences.levels.items())
        if name is None:
            return replace(levels["normal"], mistake_rate=0)
        if name.isdecimal():
            nearest = min(
                _TYPICAL_RATINGS, key=lambda each: abs(_TYPICAL_RATINGS[each] - int(name))
            )
            return levels[nearest]
        return levels.get(name, levels["normal"])

    @property
    def personalities(self) -> list[str]:
        """The bots that fill empty seats: the characters that are not hidden, unless all are."""
        own = [key for key in self.bots if key not in BASELINES]
        return [key for key in own if not self.bots[key].hidden] or own

    @property
    def every_bot(self) -> list[str]:
        """Personalities, then baselines, then plug-ins."""
        return list(dict.fromkeys([*self.bots, *installed()]))

    @property
    def roster(self) -> list[str]:
        """The bots that a list offers."""
        return [key for key in self.every_bot if not (key in self.bots and self.bots[key].hidden)]

    def opponents(self, seated: Container[str] = ()) -> list[str]:
        """The roster for a game with people. It has a baseline only if that is seated already."""
        return [key for key in self.roster if key not in BASELINES or key in seated]


def _name_and_level(spec: str) -> tuple[str, str | None]:
    """Splits `name@level`. A path may have an @ of its own, so its level follows its suffix."""
    if path := re.fullmatch(r"(.*\.(?:py|ya?ml))\s*(?:@([^/]*))?", spec.strip()):
        return path[1], path[2]
    name, at, level = spec.partition("@")
    return name.strip(), level if at else None


def level_name(text: str) -> str:
    """A named level or a rating, in its one spelling."""
    name = text.strip().lower()
    if re.fullmatch(r"[+-]?[0-9.,]+", name):
        if not (name.isdecimal() and len(name) < 10 and int(name) in RATINGS):
            limits = f"{RATINGS[0]} to {RATINGS[-1]}"
            raise InvalidInput(f"a rating must be a whole number from {limits}, not {name[:20]}")
        return str(int(name))
    if name not in LEVELS:
        advice = suggest(name, [*LEVELS, "a rating such as 1650"])
        raise InvalidInput(f"there is no level called {name!r}; {advice}")
    return name


def as_document(settings: Settings) -> dict[str, Any]:
    """The settings written out in full, as a valid config file."""
    presets = {
        key: {
            "extends": p.rules.FAMILY,
            "title": p.title,
            "about": p.about,
            "aliases": p.aliases,
        }
        | schema.plain(p.rules)
        for key, p in settings.presets.items()
        if key not in GAMES
    }
    return {
        **schema.plain(settings.preferences),
        "replay_dir": str(settings.replay_dir),
        "rules": {family: schema.plain(settings.presets[family].rules) for family in GAMES},
        "presets": presets,
        "bots": schema.plain(settings.bots),
    }
