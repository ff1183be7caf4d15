"""A quick way to read a YAML list with a `- {key: value}` on each line, as a replay's events are.

Such a line is JSON but for its quotes, so it is given those and handed to the JSON reader.
"""

import re
from json.encoder import encode_basestring as in_json
from typing import Any, Final

import msgspec

from .strict_yaml import NULLS

_SCALAR: Final = re.compile(r"(\w[^][{},:#?\n]*(?<! )|'(?:[^'\n]|'')*')")
_LAYOUT: Final = re.compile(r"(?:- \{(?:%s|[][{}]|[,:] )++\n)++")
_SPACING: Final = str.maketrans("", "", "- ")
_DECODER: Final = msgspec.json.Decoder()
_ENCODER: Final = msgspec.json.Encoder()


def parse(text: str) -> list[Any] | None:
    """Read as `strict_yaml.parse` does, without line numbers. Text in another form gives None."""
    parts = _SCALAR.split(text)
    layout = "%s".join(parts[::2])
    scalars = parts[1::2]
    is_plain = text.replace("\n", "").isprintable() and NULLS.isdisjoint(scalars)
    if not is_plain or not _LAYOUT.fullmatch(layout):
        return None
    texts = [each[1:-1].replace("''", "'") if each[0] == "'" else each for each in scalars]
    as_json = (layout.translate(_SPACING) % tuple(map(in_json, texts))).encode()
    try:
        items: list[Any] = _DECODER.decode_lines(as_json)
        # JSON lets a key be set twice and an item run over lines. Neither survives the way back.
        return items if _ENCODER.encode_lines(items) == as_json else None
    except (msgspec.DecodeError, RecursionError):
        return None
