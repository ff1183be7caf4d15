"""Sets or deletes a value in a YAML file's text. Other values and all comments stay as they are."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, Final

import yaml

from ..errors import InvalidInput
from . import strict_yaml
from .strict_yaml import inline
from .yaml_layout import Key, Layout, Node, line_end_of

_ABSENT: Final = object()
_WIDTH: Final = 90
"""A collection that would run past this, not counting its key, gets a line for each entry."""
_LINE: Final = re.compile(r"([ \t]*)([^\r\n]*)(\r\n|\r|\n|\Z)")
_COMMA_AFTER: Final = re.compile(r"[ \t]*,[ \t]*")
_NEXT_COMMENT: Final = re.compile(r"\s*[\r\n]( *)#")
_NUMBER: Final = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")


class UnsafeLayout(InvalidInput):
    """The change itself is fine, but making it would change something else too."""


def with_value(text: str, path: Sequence[Key], value: object, after: str | None = None) -> str:
    """Sets the value under these keys. Of a mapping or a list, only what differs is rewritten.

    A number is a place in a list, or the place just past its end. A new key goes last, unless its
    mapping has the key `after`.
    """
    return _proven(text, path, value, after)


def without_value(text: str, path: Sequence[Key]) -> str:
    """Deletes the last of these keys, if it is there. An emptied block can be typed in again."""
    return _proven(text, path, _ABSENT)


def _proven(text: str, path: Sequence[Key], value: object, after: str | None = None) -> str:
    """Make the edit, and raise unless it reads back as intended, with the same comments."""
    old = strict_yaml.parse(text) or {}
    new = _put(old, path, value)
    with suppress(InvalidInput, ValueError, LookupError, yaml.YAMLError):
        editor = _Editor(text, path, after)
        comments = sorted(editor.layout.comments.values())
        editor.change((), old, new)
        reads_back = _blanked(strict_yaml.parse(editor.text)) == _blanked(_as_read(new))
        if reads_back and sorted(editor.layout.comments.values()) == comments:
            return editor.text
    name = ".".join(str(key + 1) if isinstance(key, int) else key for key in path)
    raise UnsafeLayout(f"its layout cannot be edited safely; change `{name}` yourself")


def _put(data: Any, path: Sequence[Key], value: object) -> Any:
    if not path:
        return value
    if isinstance(place := path[0], int):
        item = _put(data[place] if place < len(data) else _ABSENT, path[1:], value)
        return [each for each in (*data[:place], item, *data[place + 1 :]) if each is not _ABSENT]
    mapping = data if isinstance(data, dict) else {}
    if value is _ABSENT and path[0] not in mapping:
        return data
    changed = {**mapping, path[0]: _put(mapping.get(path[0]), path[1:], value)}
    return {key: each for key, each in changed.items() if each is not _ABSENT}


def _as_read(value: Any) -> Any:
    """What the reader would make of it, where every scalar is text."""
    if isinstance(value, dict):
        return {str(key): _as_read(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_read(each) for each in value]
    return value if value is None or isinstance(value, str) else inline(value)


def _blanked(value: Any) -> Any:
    """`value` with None for each empty mapping, as a block with no entries left is read."""
    if isinstance(value, dict):
        return {key: _blanked(each) for key, each in value.items()} or None
    return value


def with_numbers(read: Any) -> Any:
    """What was read as text, with its numbers as numbers again, so that they get no quotes."""
    return _for_writing(read, read)


def _for_writing(new: Any, old: Any = None) -> Any:
    """`new` as plain data. A number that was read as text behind an alias is a number again."""
    if isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        return {key: _for_writing(each, old.get(key)) for key, each in new.items()}
    if isinstance(new, list | tuple):
        return [_for_writing(each, each if new is old else None) for each in new]
    if isinstance(new, str) and new == old and _NUMBER.fullmatch(new):
        return number if inline(number := json.loads(new)) == new else new
    return new


class _Editor:
    """Makes one small edit at a time, and finds the layout afresh after each."""

    def __init__(self, text: str, target: Sequence[Key], after: str | None) -> None:
        self.text = text
        self._target = tuple(target)
        self._after = after
        self._is_json = strict_yaml.is_json(text)
        self.layout = Layout(text)
        self._line_end = line_end_of(text)
        self._step = self._usual_indent()

    def change(self, path: tuple[Key, ...], old: Any, new: Any) -> None:
        if old == _as_read(new):
            return
        if self.layout.root is None:
            lines = (self._lines(key, each, 0) for key, each in _for_writing(new).items())
            self._add_lines(len(self.text), [line for entry in lines for line in entry])
            return
        if self._outgrows_its_line(self.layout.at(path), new):
            self._unfold(self.layout.at(path))
        node = self.layout.at(path)
        # A block with no entries reads as nothing, so a value that is set to empty needs brackets.
        by_entry = node.children and (new or node.is_flow or len(path) < len(self._target))
        if by_entry and isinstance(old, dict) and isinstance(new, dict):
            self._change_mapping(path, old, new)
        elif by_entry and isinstance(old, list) and isinstance(new, list | tuple):
            self._change_list(path, old, new)
        else:
            self._replace(node, _for_writing(new, old))

    def _outgrows_its_line(self, node: Node, new: Any) -> bool:
        """Whether it is in brackets beside its key, and would grow too long to stay there."""
        source = self.text[node.start : node.end]
        is_beside_key = node.key_end is not None and self._line_start(node.end) <= node.key_end
        if node.in_flow or not (is_beside_key and node.children and source[0] in "[{"):
            return False
        room = _WIDTH - self._column(node.entry_start)
        return isinstance(new, dict | list) and len(source) < room <= len(inline(_for_writing(new)))

    def _unfold(self, node: Node) -> None:
        """Give each entry in brackets a line of its own, spelled as it was."""
        assert node.key_end is not None
        margin = self._column(node.entry_start)
        lines = []
        for child in node.children.values():
            key = self.text[child.entry_start : child.key_end]
            head = "-" if child.key_end is None else f"{key}:"
            lines.append(
                f"{' ' * (margin + self._step)}{head} {self.text[child.start : child.end]}"
            )
        self._cut(node.key_end, node.end, ":")
        self._add_lines(self._after_lines(node.key_end, margin), lines)

    def _change_mapping(self, path: tuple[Key, ...], old: Any, new: Any) -> None:
        own = self.layout.at(path).children  # The rest were merged in with `<<`.
        for key, value in new.items():
            if key in own:
                self.change((*path, key), old.get(key), value)
            elif old.get(key, _ABSENT) != _as_read(value):
                parent = self.layout.at(path)
                keys = list(parent.children)
                place = keys.index(self._after) + 1 if self._after in keys else len(keys)
                self._insert(parent, place, key, _for_writing(value, old.get(key)))
        for key in old:
            if key not in new:
                self._remove(self.layout.at((*path, key)))

    def _change_list(self, path: tuple[Key, ...], old: Any, new: Any) -> None:
        if len(self._target) > len(path) + 1:  # The change is within one item.
            item = self._target[len(path)]
            self.change((*path, item), old[item], new[item])
            return
        matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, _as_read(new))], False)
        for _, start, stop, new_start, new_stop in reversed(matcher.get_opcodes()):
            for place, item in enumerate(new[new_start:new_stop], start):
                if place >= stop:
                    self._insert(self.layout.at(path), place, None, _for_writing(item))
                elif old[place] != _as_read(item):
                    self._replace(self.layout.at((*path, place)), _for_writing(item))
            for place in reversed(range(start + new_stop - new_start, stop)):
                self._remove(self.layout.at((*path, place)))

    def _inline(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self._is_json else inline(value)

    def _replace(self, node: Node, value: Any) -> None:
        margin = self._column(node.entry_start)
        if node.key_end is None:
            self._cut(node.start, node.end, self._inline(value))
        elif not node.in_flow and (lines := self._lines_under(value, margin)):
            self._cut(node.key_end, node.end, ":")
            self._add_lines(self._after_lines(node.key_end, margin), lines)
        elif node.start < node.end and self._line_start(node.start) <= node.key_end:
            self._cut(node.start, node.end, self._inline(value))
        else:
            self._cut(node.key_end, node.end, f": {self._inline(value)}")

    def _insert(self, parent: Node, place: int, key: str | None, value: Any) -> None:
        """Add an entry at this place. An item of a list has no key."""
        neighbor = list(parent.children.values())[max(0, place - 1)]
        if parent.is_flow:
            entry = ("" if key is None else f"{self._inline(key)}: ") + self._inline(value)
            at = neighbor.end if place else neighbor.entry_start
            lead = self.text[self._line_start(neighbor.entry_start) : neighbor.entry_start]
            comma = f",{self._line_end}{lead}" if self._is_json and not lead.strip() else ", "
            is_too_long = self._column(at) + len(entry) + 3 > strict_yaml.WIDEST_LINE
            if is_too_long and not self._is_json:
                comma = f",{self._line_end}{' ' * (self._column(parent.entry_start) + 2)}"
            self._splice(at, at, comma + entry if place else entry + comma)
            return
        margin = self._column(neighbor.entry_start)
        at = self._after_lines(neighbor.end, margin) if place else neighbor.entry_start - margin
        self._add_lines(at, self._lines(key, value, margin))

    def _remove(self, node: Node) -> None:
        """Delete an entry, with its key or its dash."""
        start, end = self._with_comma(node) if node.in_flow else (node.entry_start, node.end)
        if self.text[start] == "," and not any(start < at < end for at in self.layout.comments):
            self._splice(start, end, "")  # The closing bracket moves up to the entry before.
            return
        margin = self._column(start)
        above = len(self.text[:start].rstrip())
        follows_text_block = above in self.layout.text_block_ends
        self._cut(start, end)
        if follows_text_block and (comment := _NEXT_COMMENT.match(self.text, above)):
            # Any deeper, and the comment would be read as more of that text.
            self._splice(*comment.span(1), comment[1][:margin])

    def _with_comma(self, node: Node) -> tuple[int, int]:
        """The span of an entry in brackets, with the comma after it or else the one before."""
        if comma := _COMMA_AFTER.match(self.text, node.end):
            return node.entry_start, comma.end()
        before = self.text[: node.entry_start].rstrip()
        follows_comment = any(
            self._line_start(len(before)) <= at < len(before) for at in self.layout.comments
        )
        has_comma = before.endswith(",") and not follows_comment
        return len(before) - 1 if has_comma else node.entry_start, node.end

    def _cut(self, start: int, end: int, replacement: str = "") -> None:
        """Replace a stretch of text. Its comments stay, and a line left with nothing goes."""
        first = self._line_start(start)
        head = self.text[first:start] + replacement
        remains = ""
        for line in _LINE.finditer(self.text, first):
            indent, _, line_end = line.groups()
            tail = self._spared(line, end)
            if head.strip():
                remains += (head if tail[:1].strip() else head.rstrip()) + tail + line_end
            elif tail.strip():
                remains += indent + tail.lstrip() + line_end
            if end <= line.end(2):
                self._splice(first, line.end(), remains)
                return
            head = ""

    def _spared(self, line: re.Match[str], cut_end: int) -> str:
        """What a cut leaves at the end of a line: its comment, or whatever follows the cut."""
        for comment in self.layout.comments:
            if line.start() <= comment < line.end() and comment <= cut_end:
                return self.text[len(self.text[:comment].rstrip(" \t")) : line.end(2)]
        return self.text[cut_end : line.end(2)]

    def _after_lines(self, position: int, margin: int) -> int:
        """The end of this line, and of any comments below that are indented past the margin."""
        lines = _LINE.finditer(self.text, position)
        end = next(lines).end()
        for line in lines:
            if line[2].startswith("#") and len(line[1]) > margin:
                end = line.end()
            elif line[2]:
                break
        return end

    def _lines(self, key: str | None, value: Any, margin: int) -> list[str]:
        if key is None:
            return [f"{' ' * margin}- {inline(value)}"]
        head = f"{' ' * margin}{inline(key)}:"
        lines = self._lines_under(value, margin)
        return [head, *lines] if lines else [f"{head} {inline(value)}"]

    def _lines_under(self, value: Any, margin: int) -> list[str]:
        """The lines below a key. A scalar or a short collection has none, and goes beside it."""
        if not isinstance(value, dict | list):
            return []
        entries = [*value.items()] if isinstance(value, dict) else [(None, v) for v in value]
        is_nested = any(isinstance(each, dict | list) for _, each in entries)
        # A section and its entries, such as each bot, are blocks, so that more can be typed there.
        is_section = isinstance(value, dict) and margin <= self._step
        if not (is_nested or is_section) and margin + len(inline(value)) < _WIDTH:
            return []
        inner = margin + self._step
        return [line for key, each in entries for line in self._lines(key, each, inner)]

    def _add_lines(self, at: int, lines: list[str]) -> None:
        unfinished = at and self.text[at - 1] not in "\r\n"
        added = "".join(line + self._line_end for line in lines)
        self._splice(at, at, self._line_end + added if unfinished else added)

    def _splice(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.layout = Layout(self.text)

    def _usual_indent(self) -> int:
        sections = self.layout.root.children.values() if self.layout.root else ()
        for section in sections:
            if section.children and not section.is_flow:
                first = next(iter(section.children.values()))
                return max(2, self._column(first.entry_start) - self._column(section.entry_start))
        return 2

    def _line_start(self, position: int) -> int:
        return max(self.text.rfind(each, 0, position) for each in "\r\n") + 1

    def _column(self, position: int) -> int:
        return position - self._line_start(position)
