"""A quick way to read a YAML list of `- {key: value}` items, as a replay's events are.

Such an item is JSON but for its quotes, so it is given those and handed to the JSON reader.
"""

import re
from functools import lru_cache
from json.encoder import encode_basestring
from typing import Any, Final

import msgspec

from .strict_yaml import NULLS

_SCALAR: Final = re.compile(r"(\w[^][{},:#?\n]*(?<! )|'(?:[^'\n]|'')*')")
_LAYOUT: Final = re.compile(r"(?:- \{(?:%s|[][{}]|[,:] )++\n)++")
_COMMENTS: Final = re.compile(r"\n(?:#.*\n)+(?=- \{|\Z)")
_WRAP: Final = re.compile(r"\n(?:(?<=,\n) +(?=\S)|(?<=\S\n) +(?=\w[^:,\n]*[,}\n]))")
"""A line break within an item: after a comma, or in a value. A key cannot be broken."""
_SPACING: Final = str.maketrans("", "", "- ")
_DECODER: Final = msgspec.json.Decoder()
_ENCODER: Final = msgspec.json.Encoder()


def parse(text: str) -> list[Any] | None:
    """Read as `strict_yaml.parse` does, without line numbers. Text in another form gives None."""
    parts = _SCALAR.split(_WRAP.sub(" ", _COMMENTS.sub("\n", "\n" + text))[1:])
    layout = "%s".join(parts[::2])
    scalars = parts[1::2]
    if not text.replace("\n", "").isprintable() or not _LAYOUT.fullmatch(layout):
        return None
    as_json = (layout.translate(_SPACING) % tuple(map(_in_json, scalars))).encode()
    try:
        items: list[Any] = _DECODER.decode_lines(as_json)
        # JSON lets a key be set twice and an item run over lines. Neither survives the way back.
        return items if _ENCODER.encode_lines(items) == as_json else None
    except (msgspec.DecodeError, RecursionError):
        return None


@lru_cache(maxsize=4096)
def _in_json(scalar: str) -> str:
    if scalar in NULLS:
        return "null"
    return encode_basestring(scalar[1:-1].replace("''", "'") if scalar[0] == "'" else scalar)


def last_item_start(text: str) -> int:
    """Where the last line starts or, if that carries on an item, where the item starts."""
    text = text.rstrip()
    item = text.rfind("\n- {") + 1
    is_wrapped = item and all(line.startswith("  ") for line in text[item:].split("\n")[1:])
    return item if is_wrapped else text.rfind("\n") + 1
