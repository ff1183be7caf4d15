"""The one YAML reader, for replays, config and tournaments.

It reads every scalar as text and leaves its type to the schema, so `no` and `007` stay names.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, Final

import yaml

from ..errors import InvalidInput, Problems, Unreadable, errors_at

MAX_BYTES: Final = 32 * 2**20
_BLOCK_BYTES: Final = 2**16
MAX_DEPTH: Final = 32
MAX_ALIASED_VALUES: Final = 100_000
WIDEST_LINE: Final = 120
"""Past this, what is written in brackets goes on to another line."""

_TOO_DEEP: Final = f"this is nested past the limit of {MAX_DEPTH} levels"
_Loader: Final = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper: Final[Any] = type("Dumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {})
"""The YAML writer, as a subclass so that what is added reaches no other user of PyYAML."""
_MISTAKABLE: Final = re.compile(
    r"""( y|n|yes|no|on|off|true|false|null
    | [-+]? ( [0-9_.,:]+ (e[-+]?[0-9_]+)? | 0[box][0-9a-f_]+ | \.inf | \.nan )
    | [0-9]{4}-[0-9]{1,2}-[0-9]{1,2} )\Z""",
    re.IGNORECASE | re.VERBOSE,
)
"""What some reader of YAML 1.1 or 1.2 takes for other than text. PyYAML quotes only part of it."""
_LINE_BREAK: Final = re.compile("[\n\x85\u2028\u2029]")
_OPENING_QUESTION_MARK: Final = re.compile(r"[^#:]+: +\?(\s|$)")
_BARE_FACT: Final = re.compile(r"""[^"'#]*?(?:[-:] +|\[[^]"'#]*|say: [^"'#]*)\{[a-z_]+\}""")
"""A fact such as `{other}` where YAML takes it for a mapping: first in a value, or in brackets."""
_JSON_PAIR: Final = re.compile(r"\\\\|(\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2}))")
"""The two escapes that JSON writes for an emoji, which YAML refuses. It skips escaped `\\`s."""
NULLS: Final = frozenset(["", "~", "null", "Null", "NULL"])
_STANDARD: Final = "tag:yaml.org,2002:"
_TAGS: Final = {"!", *(_STANDARD + t for t in "str int float bool null map seq timestamp".split())}


class YamlMapping(dict[str, Any]):
    """A mapping that knows the line of each key."""

    __slots__ = ("lines",)
    lines: dict[str, int]

    def without(self, *keys: str) -> "YamlMapping":
        rest = YamlMapping({key: value for key, value in self.items() if key not in keys})
        rest.lines = self.lines
        return rest


class YamlList(list[Any]):
    __slots__ = ("lines",)
    lines: dict[int, int]


def as_mapping(value: object, name: str, line: int | None) -> YamlMapping:
    """`value`, which must be a mapping. Nothing at all counts as an empty one."""
    if value is None or type(value) is dict:
        value = YamlMapping(value or {})
        value.lines = {}
    if not isinstance(value, YamlMapping):
        raise InvalidInput(f"{name} must be a mapping of keys to values", line=line)
    return value


def line_of(parent: object, key: str | int) -> int | None:
    """The line of `parent[key]`, if it came from a file."""
    line: int | None = getattr(parent, "lines", {}).get(key)
    return line


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    limit = limit or MAX_BYTES
    data = bytearray()
    try:
        with path.open("rb") as file:
            # Asking for the limit at once reserves that much memory, which is slow on Windows.
            while len(data) <= limit and (block := file.read(_BLOCK_BYTES)):
                data += block
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}", str(path)) from None
    if len(data) > limit:
        raise InvalidInput(f"the file is over the limit of {_size(limit)}", str(path), 1)
    return bytes(data)


def _size(limit: int) -> str:
    return f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"


def decode(data: bytes, errors: str = "strict", *, whole: bool = True) -> str:
    """Text from UTF-8, UTF-16 or UTF-32. Unless it must be `whole`, it may end in mid-character."""
    try:
        return codecs.getincrementaldecoder(json.detect_encoding(data))(errors).decode(data, whole)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = "this is not UTF-8 or UTF-16 text; save it as UTF-8"
        raise InvalidInput(message, line=line) from None


def encode_like(original: bytes, text: str) -> bytes:
    encoding = json.detect_encoding(original)
    if original.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        return f"\N{BYTE ORDER MARK}{text}".encode(f"{encoding}-be")  # Python would swap the order.
    return text.encode(encoding)


def is_json(text: str) -> bool:
    with suppress(ValueError, RecursionError):
        return bool(json.loads(text))
    return False


def _with_pairs_joined(text: str) -> str:
    """Join each emoji that is written as JSON's two escapes, which YAML refuses.

    They are escapes only in double quotes, which the parser finds once they are blanked out.
    """
    blanked = _JSON_PAIR.sub(lambda m: r"\u0020" * 2 if m[1] else m[0], text)
    if blanked == text:
        return text
    parts, done = [], 0
    for event in events(blanked):
        if getattr(event, "style", None) == '"':
            start, end = event.start_mark.index, event.end_mark.index
            quoted = _JSON_PAIR.sub(
                lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text[start:end]
            )
            parts += [text[done:start], quoted]
            done = end
    return "".join([*parts, text[done:]])


def parse(text: str, problems: Problems | None = None, limit: int | None = None) -> Any:
    """Read YAML as mappings, lists, text and None. A repeated key goes to `problems`, if given.

    `limit` is the size that the text may reach with its aliases written out.
    """
    try:
        text = _with_pairs_joined(text)
        return _Builder(events(text), len(text), limit or MAX_BYTES, problems).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except (yaml.reader.ReaderError, UnicodeEncodeError):
        # The two parsers count the error's position differently.
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise InvalidInput("a control character is not allowed here", line=line) from None


def events(text: str) -> Iterator[Any]:
    """The parser's events: a scalar, the start of a list, and so on."""
    loader, event = _Loader(text), None
    try:
        for event in iter(loader.get_event, None):
            if getattr(event, "style", None) == '"':
                event.value.encode()  # This refuses an escape that is half of a character.
            yield event
    except (ValueError, OverflowError):
        # PyYAML lets these out, for an escape or a tag that spells no character.
        line = event.end_mark.line + 1 if event else 1
        message = "this is not valid YAML: a code on this line or the next stands for no character"
        raise InvalidInput(message, line=line) from None
    finally:
        loader.dispose()


def load(path: Path, problems: Problems | None = None) -> Any:
    with errors_at(str(path)):
        return parse(decode(read_bytes(path)), problems)


def _represent_text(dumper: Any, text: str) -> Any:
    # Double quotes escape a line break, and the two versions disagree on which characters are one.
    style = '"' if _LINE_BREAK.search(text) else None
    return dumper.represent_scalar(_STANDARD + "str", text, style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_implicit_resolver("!mistakable", _MISTAKABLE, None)


def dump(data: object, *, one_line: bool = False, indent: int = 2) -> str:
    """YAML that any reader gets the same data back from. Innermost collections stay on one line."""
    text: str = yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=one_line or None,
        width=2**30 if one_line else 96,
        indent=indent,
        sort_keys=False,
        allow_unicode=True,
    )
    return text


def inline(value: object) -> str:
    """Any value as it would be written within a line."""
    return dump([value], one_line=True).strip()[1:-1]


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> InvalidInput:
    # An unclosed bracket or quote is noticed late. Its opening is the place to look.
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    lines = text.splitlines() or [""]
    line = min(mark.line + 1, len(lines)) if mark else 1
    if lines[line - 1].lstrip(" ").startswith("\t"):
        return InvalidInput("YAML cannot be indented with tabs; use spaces", line=line)
    for suspect in range(max(1, line - 1), line + 1):
        if "\N{NO-BREAK SPACE}" in lines[suspect - 1]:
            return InvalidInput("this line has a no-break space; type a plain one", line=suspect)
    if lines[line - 1].startswith("```"):
        return InvalidInput("this is a Markdown fence; delete the line", line=line)
    if _OPENING_QUESTION_MARK.match(lines[line - 1]):
        return InvalidInput("text that starts with ? needs quotes in YAML", line=line)
    if "nesting depth" in str(error.problem):  # The scanner looks ahead, and may get there first.
        return InvalidInput(_TOO_DEEP, line=line)
    cause = " ".join(filter(None, (error.problem, error.context)))
    if _BARE_FACT.match(lines[line - 1][:WIDEST_LINE]):
        cause = "{ starts a mapping here; put the text in quotes"
    return InvalidInput(f"this is not valid YAML: {cause}", line=line)


class _Builder:
    def __init__(
        self, events: Iterator[Any], length: int, limit: int, problems: Problems | None
    ) -> None:
        self._problems = problems or nullcontext()
        self._events = events
        self._expanded_length = length
        self._limit = limit
        self._anchors: dict[str, Any] = {}
        self._aliased_values = 0

    def document(self) -> Any:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if (value := self._value(event, 1)) is not None:
                    documents.append(value)
                if len(documents) > 1:
                    raise _refusal("a second YAML document starts here; keep to one", event)
        return documents[0] if documents else None

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise _refusal(f"*{event.anchor} refers to no anchor that ends above it", event)
            self._count(self._anchors[event.anchor], depth, event)
            return self._anchors[event.anchor]
        if event.tag and event.tag not in _TAGS:
            tag = repr(event.tag.replace(_STANDARD, "!!"))[1:-1]
            raise _refusal(f"the tag {tag} is not allowed; write plain values", event)
        if kind is yaml.ScalarEvent:
            value: Any = _scalar(event)
        else:
            _check_depth(depth, event)
            value = self._mapping(depth) if kind is yaml.MappingStartEvent else self._list(depth)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _list(self, depth: int) -> YamlList:
        items = YamlList()
        items.lines = {}
        for event in self._events:
            if type(event) is yaml.SequenceEndEvent:
                break
            items.lines[len(items)] = _line(event)
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> YamlMapping:
        mapping = YamlMapping()
        lines = mapping.lines = {}
        merges = False
        for event in self._events:
            if type(event) is yaml.MappingEndEvent:
                break
            if type(event) is not yaml.ScalarEvent:
                raise _refusal("a key must be plain text", event)
            if event.tag or event.anchor:
                self._value(event, depth)
            key = event.value
            merges |= key == "<<" and event.implicit[0]
            if key in lines:
                with self._problems:
                    raise _refusal(f"{key!r} is already set on line {lines[key]}; keep one", event)
            lines[key] = _line(event)
            mapping[key] = self._value(next(self._events), depth + 1)
        if merges:
            _merge_into(mapping)
        return mapping

    def _count(self, value: Any, depth: int, alias: Any) -> None:
        self._aliased_values += 1
        if self._aliased_values > MAX_ALIASED_VALUES:
            raise _refusal(f"aliases expand past the limit of {MAX_ALIASED_VALUES:,} values", alias)
        if isinstance(value, str | dict):
            self._expanded_length += len(value) if isinstance(value, str) else sum(map(len, value))
            if self._expanded_length > self._limit:
                raise _refusal(f"aliases expand past the limit of {_size(self._limit)}", alias)
        if isinstance(value, dict | list):
            _check_depth(depth, alias)
            for item in value.values() if isinstance(value, dict) else value:
                self._count(item, depth + 1, alias)


def _scalar(event: Any) -> str | None:
    text: str = event.value
    if text in NULLS and (event.implicit[0] or event.tag == _STANDARD + "null"):
        return None
    # The line break that ends a `>` or `|` block is layout, which nobody means as text.
    return text.rstrip("\n") if event.style in (">", "|") else text


def _merge_into(mapping: YamlMapping) -> None:
    sources = mapping.pop("<<")
    for source in sources if isinstance(sources, list) else [sources]:
        if not isinstance(source, YamlMapping):
            raise InvalidInput("<< takes a mapping to merge", line=mapping.lines["<<"])
        for key in [key for key in source if key not in mapping]:
            mapping[key], mapping.lines[key] = source[key], source.lines[key]


def _check_depth(depth: int, event: Any) -> None:
    if depth > MAX_DEPTH:
        raise _refusal(_TOO_DEEP, event)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _refusal(message: str, event: Any) -> InvalidInput:
    return InvalidInput(message, line=_line(event))
