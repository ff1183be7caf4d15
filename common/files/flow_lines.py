"""A quick way to read a YAML list of `- {key: value}` items, as a replay's events are.

Such an item is JSON but for its quotes, so it is given those and handed to the JSON reader.
"""

import re
from typing import Any, Final

import msgspec

from .strict_yaml import NULLS

_QUOTE: Final = "\0"
"""Stands for one of JSON's quotes, until those in the text have been escaped."""
_HOLE: Final = "\1"
"""Stands for what YAML has in quotes, which may hold brackets and commas of its own."""
_QUOTED: Final = re.compile(r"'(?:(?<=[\[{]')|(?<=[,:] '))((?:[^'\n]++|'')*+)'")
_VALUE: Final = rf"[\[{{]*+(?:\w[^][{{}},:#?\n]*+(?<! )|{_HOLE}|(?<=\[)]|(?<={{)}})[]}}]*+"
_LAYOUT: Final = re.compile(rf"\n(?:- (?={{){_VALUE}(?:[,:] {_VALUE})*+\n)++")
_COMMENTS: Final = re.compile(r"\n(?:#.*\n)+(?=- \{|\Z)")
_WRAP: Final = re.compile(r"\n(?:(?<=,\n) +(?=\S)|(?<=\S\n) +(?=\w[^:,\n]*[,}\n]))")
"""A line break within an item: after a comma, or in a value. A key cannot be broken."""
_TO_JSON: Final = (
    ("\n- {", "\n{"),
    *((f"{mark} ", _QUOTE + mark + _QUOTE) for mark in ",:"),
    *((opening, opening + _QUOTE) for opening in "[{"),
    *((closing, _QUOTE + closing) for closing in "]}"),
    # Those have also put quotes round each list and mapping, and into the empty ones.
    *((_QUOTE + opening, opening) for opening in "[{"),
    *((closing + _QUOTE, closing) for closing in "]}"),
    (_QUOTE + _QUOTE, ""),
    *((_QUOTE + null + _QUOTE, "null") for null in NULLS if null.isalpha()),
)
"""Replacements, in order. A few passes over the whole text beat one step for each value."""
_DECODER: Final = msgspec.json.Decoder()
_ENCODER: Final = msgspec.json.Encoder()


def parse(text: str) -> list[Any] | None:
    """Read as `strict_yaml.parse` does, without line numbers. Text in another form gives None."""
    parts = _QUOTED.split(_WRAP.sub(" ", _COMMENTS.sub("\n", "\n" + text)))
    unquoted = _HOLE.join(parts[::2])
    if not text.replace("\n", "").isprintable() or not _LAYOUT.fullmatch(unquoted):
        return None
    for old, new in _TO_JSON:
        unquoted = unquoted.replace(old, new)
    parts[::2] = unquoted.lstrip().split(_HOLE)
    parts[1::2] = [quoted.replace("''", "'") for quoted in parts[1::2]]
    escaped = "".join(parts).replace("\\", "\\\\").replace('"', '\\"')
    as_json = escaped.replace(_QUOTE, '"').encode()
    try:
        items: list[Any] = _DECODER.decode_lines(as_json)
        # JSON lets a key be set twice and an item run over lines. Neither survives the way back.
        return items if _ENCODER.encode_lines(items) == as_json else None
    except (msgspec.DecodeError, RecursionError):
        return None


def last_item_start(text: str) -> int:
    """Where the last line starts or, if that carries on an item, where the item starts."""
    text = text.rstrip()
    item = text.rfind("\n- {") + 1
    is_wrapped = item and all(line.startswith("  ") for line in text[item:].split("\n")[1:])
    return item if is_wrapped else text.rfind("\n") + 1
