"""Where each value and each comment lies in a YAML file's text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

import yaml

from . import strict_yaml

Key = str | int

_HALF_EMOJI: Final = re.compile(r"(?<=\\u)[dD](?=[89a-fA-F])")
_LINE_BREAK: Final = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_COLON: Final = re.compile(r"[ \t]*:|")
_COMMENT: Final = re.compile(r"#[^\r\n]*")


def line_end_of(text: str) -> str:
    """The line ending that a file uses."""
    return found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"


@dataclass
class Node:
    """Where one value lies, in characters from the start of the text."""

    start: int
    end: int
    in_flow: bool = False
    """Whether it is inside brackets or braces."""
    is_flow: bool = False
    entry_start: int = 0
    """Where its key or its dash is."""
    key_end: int | None = None
    children: dict[Key, "Node"] = field(default_factory=dict)


class Layout:
    """The places of the values and comments in text that `strict_yaml.parse` accepts."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._line_starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text))]
        self._unquoted = list(text)
        self.text_block_ends: set[int] = set()
        """Where each run of text after a `|` or `>` ends."""
        # The parser refuses JSON's way of writing an emoji. This stand-in is just as long.
        events = strict_yaml.events(_HALF_EMOJI.sub("1", text))
        nodes = [
            self._node(each, events, False) for each in events if isinstance(each, yaml.NodeEvent)
        ]
        self.root = next((node for node in nodes if node.start < node.end), None)
        found = _COMMENT.finditer("".join(self._unquoted))
        self.comments = {each.start(): text[each.start() : each.end()] for each in found}
        """Each comment, by where it starts."""

    def at(self, path: Sequence[Key]) -> Node:
        assert self.root
        node = self.root
        for key in path:
            node = node.children[key]
        return node

    def _node(self, event: Any, events: Iterator[Any], in_flow: bool) -> Node:
        start = self._position(event.start_mark)
        node = Node(start, self._position(event.end_mark), in_flow, entry_start=start)
        if isinstance(event, yaml.CollectionStartEvent):
            node.is_flow = bool(event.flow_style)
            self._fill(node, isinstance(event, yaml.MappingStartEvent), events)
            return node
        if getattr(event, "style", None) in ("|", ">"):
            node.end = start + len(self._text[start : node.end].rstrip())
            self.text_block_ends.add(node.end)
            start = self._line_start(event.start_mark.line + 1)  # A comment may follow the `|`.
        self._unquoted[start : node.end] = self._text[start : node.end].replace("#", " ")
        return node

    def _fill(self, node: Node, is_mapping: bool, events: Iterator[Any]) -> None:
        for event in events:
            if isinstance(event, yaml.CollectionEndEvent):
                if node.is_flow:
                    node.end = self._position(event.end_mark)
                return
            child = self._node(event, events, node.is_flow)
            key: Key = len(node.children)
            if is_mapping:
                source = self._text[child.start : child.end]
                key = strict_yaml.parse(source) if event.style == '"' else event.value
                child = self._value_of(child, events)
            elif not node.is_flow:
                child.entry_start = self._text.rindex("-", 0, child.start)
            node.children[key] = child
            node.end = child.end

    def _value_of(self, key: Node, events: Iterator[Any]) -> Node:
        value = self._node(next(events), events, key.in_flow)
        value.entry_start = key.start
        value.key_end = key.end
        if value.start == value.end and (colon := _COLON.match(self._text, key.end)):
            value.start = value.end = colon.end()
        return value

    def _position(self, mark: Any) -> int:
        # A mark's own index counts bytes in some builds of the parser.
        return self._line_start(mark.line) + int(mark.column)

    def _line_start(self, line: int) -> int:
        return self._line_starts[line] if line < len(self._line_starts) else len(self._text)
