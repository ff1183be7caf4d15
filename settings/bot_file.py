"""A bot as it is stored in a file of its own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from msgspec.structs import asdict, replace

from ..ai.personality import Personality
from ..common.errors import InvalidInput, errors_at
from ..common.files import schema, strict_yaml
from ..common.files.strict_yaml import YamlMapping, as_mapping, line_of
from .changes import changed_bot
from .inheritance import check_key, parent_of
from .migration import VERSION, check_version
from .moods import NamedMoods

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
    with errors_at(str(path)):
        if path.exists() and not path.is_file():
            raise InvalidInput("this is not a file")
        text = strict_yaml.decode(strict_yaml.read_bytes(path, MAX_BYTES))
        document = strict_yaml.parse(text, limit=MAX_BYTES)
        return _bot_in(as_mapping(document, "a bot file", 1), bots, moods)


def _bot_in(document: YamlMapping, bots: Mapping[str, Personality], moods: NamedMoods) -> BotFile:
    if "bots" not in document:
        raise InvalidInput("this is not a bot file: it has no `bots`", line=1)
    check_version(document)
    if strays := list(document.without("screwball", "bots")):
        message = f"a bot file holds one bot and nothing else, but this sets {strays[0]!r}"
        raise InvalidInput(message, line=line_of(document, strays[0]))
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
