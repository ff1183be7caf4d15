"""Writes YAML for people to read: what fits on a line stays on one, and no line is too long."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple

from .strict_yaml import MAX_DEPTH, WIDEST_LINE, inline

_DEEPEST_INDENT: Final = 3
_LONGEST_PLAIN_KEY: Final = 1000
_FOLD: Final = re.compile(r"(?<=[^\s}\\]) (?=\w)")
"""A space in a text that a line break can stand for."""


class _Piece(NamedTuple):
    """A part of a line, which is never broken."""

    text: str
    depth: int
    """How deep in brackets the space before it is. A line breaks at the shallowest."""


def list_item(item: Mapping[Any, Any]) -> str:
    """An item of a list, in braces. A file that is cut inside it cannot be mistaken for whole."""
    return _wrapped("- ", item)


def comment(phrases: Iterable[str]) -> str:
    """Short phrases as a comment, which breaks only between them."""
    lines: list[str] = []
    for phrase in (" ".join(each.split()) for each in phrases):
        if lines and len(f"{lines[-1]} {phrase}") <= WIDEST_LINE:
            lines[-1] += f" {phrase}"
        else:
            lines.append(f"# {phrase}")
    return "".join(f"{line}\n" for line in lines)


def block(mapping: Mapping[str, Any]) -> str:
    """A mapping with a line for each key, and for each item of a list of mappings."""
    text = ""
    for key, value in mapping.items():
        if value and isinstance(value, list | tuple) and all(type(v) is dict for v in value):
            text += f"{_key(key)}\n" + "".join(map(list_item, value))
        else:
            text += _wrapped(f"{_key(key)} ", value)
    return text


def _wrapped(head: str, value: object) -> str:
    if len(line := head + _one_line(value)) <= WIDEST_LINE:
        return line + "\n"
    text, margin, pieces = "", "", list(_pieces(value, head, "", 0))
    while pieces:
        count = _first_line(pieces, WIDEST_LINE - len(margin))
        text += margin + " ".join(piece.text for piece in pieces[:count]) + "\n"
        del pieces[:count]
        margin = "  " * min(pieces[0].depth, _DEEPEST_INDENT) if pieces else ""
    return text


def _first_line(pieces: list[_Piece], room: int) -> int:
    """How many of the pieces go on a line."""
    best, length = 1, len(pieces[0].text)
    for count, piece in enumerate(pieces[1:room], 1):
        if piece.depth <= pieces[best].depth:
            best = count
        if (length := length + 1 + len(piece.text)) > room:
            return best
    return len(pieces)


def _pieces(value: object, before: str, after: str, depth: int, level: int = 1) -> Iterator[_Piece]:
    """A value's pieces. `before` and `after` are the keys, brackets and comma that cling to it."""
    if isinstance(value, dict) and value:
        entries, (opening, closing) = [(f"{_key(k)} ", v) for k, v in value.items()], "{}"
    elif isinstance(value, list | tuple) and value:
        entries, (opening, closing) = [("", each) for each in value], "[]"
    else:
        first, *rest = _FOLD.split(_one_line(value) + after)
        yield _Piece(before + first, depth)
        yield from (_Piece(word, MAX_DEPTH) for word in rest)
        return
    for place, (key, each) in enumerate(entries, 1):
        head, at = (before + opening + key, depth) if place == 1 else (key, level)
        yield from _pieces(
            each, head, "," if place < len(entries) else closing + after, at, level + 1
        )


def _key(key: object) -> str:
    """A key with its colon. YAML wants a question mark before a very long one."""
    text = _scalar(key)
    return f"{text}:" if len(text) < _LONGEST_PLAIN_KEY else f"? {text} :"


def _one_line(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(k)} {_one_line(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_one_line, value)) + "]"
    return str(value) if type(value) is int else _scalar(value)


_scalar: Final = lru_cache(maxsize=4096, typed=True)(inline)
