"""A bot as it is stored: whole in a file of its own, or as its settings in a replay."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from ..ai.ers.style import ErsStyle
from ..ai.face import Face, Mannerisms
from ..ai.level import Level
from ..ai.moods import Moods
from ..ai.personality import Personality
from ..ai.syn.style import SynStyle
from ..ai.talk.lines import Lines
from ..ai.talk.voice import VoiceName
from ..common.errors import InvalidInput
from ..common.files import schema, strict_yaml
from ..common.files.strict_yaml import YamlMapping, as_mapping, line_of
from ..engine.player import Player
from .changes import changed_bot
from .inheritance import check_key, parent_of
from .migration import VERSION, check_version
from .moods import NamedMoods, moods_of_bot

SUFFIXES: Final = (".yaml", ".yml")
MAX_BYTES: Final = 256 * 2**10


class BotFile(NamedTuple):
    key: str
    bot: Personality

    @property
    def text(self) -> str:
        """The file's text, with every setting spelled out so that it needs no other bot."""
        entry = schema.plain(self.bot.with_its_voice())
        del entry["hidden"], entry["voice"]
        entry["moods"] = [asdict(mood) for mood in self.bot.moods]
        heading = "# A bot for Screwball. `screwball bots --import FILE` adds it to your own.\n"
        return heading + strict_yaml.dump({"screwball": VERSION, "bots": {self.key: entry}})


def read_bot_file(path: Path, bots: Mapping[str, Personality], moods: NamedMoods) -> BotFile:
    """Reads a bot file, which may extend one of `bots` if it was written by hand."""
    try:
        if path.exists() and not path.is_file():
            raise InvalidInput("this is not a file")
        text = strict_yaml.decode(strict_yaml.read_bytes(path, MAX_BYTES))
        return _bot_in(as_mapping(strict_yaml.parse(text), "a bot file", 1), bots, moods)
    except InvalidInput as error:
        raise error.at(str(path)) from None


def _bot_in(document: YamlMapping, bots: Mapping[str, Personality], moods: NamedMoods) -> BotFile:
    if "bots" not in document:
        raise InvalidInput("this is not a bot file: it has no `bots`", line=1)
    check_version(document)
    for stray in document.without("screwball", "bots"):
        message = f"a bot file holds one bot and nothing else, but this sets {stray!r}"
        raise InvalidInput(message, line=line_of(document, stray))
    listed = as_mapping(document["bots"], "bots", line_of(document, "bots"))
    if len(listed) != 1:
        message = f"a bot file holds one bot, but this has {len(listed)}"
        raise InvalidInput(message, line=line_of(document, "bots"))
    (key,) = listed
    name = f"bots.{key}"
    line = line_of(listed, key)
    check_key(key, "bots", line)
    entry = as_mapping(listed[key], name, line)
    parent = parent_of([entry], name, list(bots), "textbook", line)
    bot = changed_bot(bots[parent].child_called(key), entry.without("extends"), moods, name, line)
    if bot.face.picture == "text" and "picture" not in (entry.get("face") or {}):
        # A file from before pictures spells out the text face of the character that it copies.
        face = replace(bot.face, picture=None).with_picture_among(b.face for b in bots.values())
        bot = replace(bot, face=replace(face, picture=face.picture or "text"))
    return BotFile(key, replace(bot, hidden=False))


class Speech(Struct, omit_defaults=True):
    """How a bot talks and fidgets, as `Personality` has it."""

    talk: Lines = {}
    voice: VoiceName | None = None
    calls_you: Annotated[str, Meta(min_length=1, max_length=14)] = "friend"
    mannerisms: Mannerisms = Mannerisms()


class BotRecord(Struct, omit_defaults=True):
    style: str
    syn: SynStyle
    ers: ErsStyle
    level: Level
    skill: float | None = None
    face: Face = Face()
    speech: Speech | None = None
    """Only for a bot from a file. Any other's is looked up in config.yaml."""
    moods: Moods = ()


def record_of(player: Player) -> BotRecord:
    where = f"{player.name}'s settings"
    record = schema.convert(player.settings, BotRecord, where)
    return replace(record, moods=moods_of_bot(schema.plain(record.moods), {}, where, None))
