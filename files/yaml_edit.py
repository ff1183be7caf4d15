"""Puts one entry into a YAML file's text, and leaves every other line as it was."""

import re
from contextlib import suppress

import yaml

from ..engine.errors import InvalidInput
from . import strict_yaml


class UnsafeLayout(InvalidInput):
    """The entry itself is fine, but adding it would change some other line."""


def with_entry(text: str, section: str, key: str, entry: object) -> str:
    """Adds `section.key`, or replaces it. It raises unless the result reads back as intended."""
    with suppress(InvalidInput, UnicodeError, yaml.YAMLError):
        edited = _edited(text, section, key, entry)
        before = strict_yaml.parse(text) or {}
        entries = {**(before.get(section) or {}), key: strict_yaml.parse(strict_yaml.dump(entry))}
        if strict_yaml.parse(edited) == {**before, section: entries}:
            return edited
    raise UnsafeLayout(f"its layout cannot be edited safely; add {key} under `{section}` yourself")


def _edited(text: str, section: str, key: str, entry: object) -> str:
    root = _block_keys(yaml.compose(text, yaml.SafeLoader))
    margin = min((name.start_mark.column for name, _ in root), default=0)
    step = _usual_indent(root, margin)
    if not (found := [pair for pair in root if pair[0].value == section]):
        return _spliced(text, len(text), len(text), _lines({section: {key: entry}}, margin, step))
    (section_key, body), *_ = found
    entries = _block_keys(body)
    margin = entries[0][0].start_mark.column if entries else margin + step
    same = [name for name, _ in entries if name.value == key]
    last = same[0] if same else entries[-1][0] if entries else section_key
    starts = sorted(name.start_mark.index - name.start_mark.column for name, _ in (*root, *entries))
    start = last.start_mark.index - last.start_mark.column
    limit = next((each for each in starts if each > start), len(text))
    end = _content_end(text, start, limit, last.start_mark.column if entries else len(text))
    return _spliced(text, start if same else end, end, _lines({key: entry}, margin, step))


def _block_keys(node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
    if node is None or (isinstance(node, yaml.ScalarNode) and not node.value):
        return []
    if not isinstance(node, yaml.MappingNode) or node.flow_style:
        raise InvalidInput("a line of the user's would have to change")
    return list(node.value)


def _usual_indent(root: list[tuple[yaml.Node, yaml.Node]], margin: int) -> int:
    blocks = (
        each for _, each in root if isinstance(each, yaml.MappingNode) and not each.flow_style
    )
    return next((max(2, each.value[0][0].start_mark.column - margin) for each in blocks), 2)


def _content_end(text: str, start: int, end: int, margin: int) -> int:
    """Blank lines at the end belong to what comes next. So do comments, unless indented."""

    def is_loose(line: str) -> bool:
        return line.strip() in ("", "...") or line[: margin + 1].lstrip().startswith("#")

    lines = text[start:end].splitlines(keepends=True)
    while is_loose(lines[-1]):
        lines.pop()
    return start + sum(map(len, lines))


def _lines(data: object, margin: int, step: int) -> list[str]:
    lines = strict_yaml.dump(data, indent=step).splitlines()
    return [" " * margin + line for line in lines]


def _spliced(text: str, start: int, end: int, lines: list[str]) -> str:
    line_end = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
    before = text[:start]
    if before and not before.endswith(("\r", "\n")):
        before += line_end
    return before + "".join(line + line_end for line in lines) + text[end:]
