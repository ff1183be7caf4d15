"""Turns the YAML reader's text into typed records, with errors that say what would be right."""

import os
import re
from collections.abc import Mapping, Sized
from contextlib import suppress
from datetime import datetime
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec
from msgspec import inspect

from ..declarations import NumberType
from ..errors import InvalidInput, Problems, suggest
from ..limits import LONGEST_PASSAGE, LONGEST_PROSE
from .strict_yaml import line_of

T = TypeVar("T")

YES_OR_NO: Final = {
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
}
RANK_WORDS: Final = {
    spelled: number
    for word, number in {"ace": 1, "jack": 11, "queen": 12, "king": 13}.items()
    for spelled in (word[0], word)
}
_NUMBER: Final = re.compile(
    r"[+-]?(\d{1,40}(_\d{3})*(\.\d{0,40})?|\.\d{1,40})(e[+-]?\d{1,2})?", re.I
)
CURLY_QUOTES: Final = ("“", "„", "«", "\N{LEFT SINGLE QUOTATION MARK}")
"""What a word processor or a phone opens a quotation with. To YAML, they are only letters."""
_CONTROL: Final = re.compile(
    "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LINE_BREAK: Final = re.compile(r"[\t\n\r]")
_shape_of: Final = cache(inspect.type_info)


def convert(value: object, kind: type[T], name: str, line: int | None = None) -> T:
    """`value` as a `kind`. `name` and `line` say where it was found."""
    try:
        return build(check(value, kind, name, line), kind)
    except InvalidInput as error:
        raise error.at(None, line) from None


def build(value: object, kind: type[T]) -> T:
    """The fast half of `convert`. Its errors are terse, except those that span several keys."""
    try:
        return msgspec.convert(value, kind, strict=False, str_keys=True, dec_hook=_from_text)
    except msgspec.ValidationError as error:
        raise InvalidInput(str(error).partition(" - at `")[0]) from None


def check(
    value: object, kind: Any, name: str, line: int | None = None, partial: bool = False
) -> Any:
    """`value` as plain data of the right types. A `partial` one may leave keys out."""
    return _Checker(partial).value(value, _shape_of(kind), name, line)


def check_as(value: object, shape: inspect.Type, name: str, line: int | None = None) -> Any:
    """Like `check`, for a shape that is worked out and has no type."""
    return _Checker(partial=False).value(value, shape, name, line)


def plain(record: object) -> Any:
    """A record as data for YAML or JSON."""
    return msgspec.to_builtins(record, enc_hook=lambda card: card.code)


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Lays `changes` over `base`. Mappings merge key by key, and anything else is replaced."""
    merged = dict(base)
    for key, value in changes.items():
        both_mappings = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = overlay(merged[key], value) if both_mappings else value
    return merged


def spelling(choice: str) -> str:
    """The standard spelling of one of a fixed set of words, however it was typed."""
    return choice.strip().lower().replace("-", "_")


def usual_words(shape: inspect.Type) -> list[str]:
    """The words of a fixed set, or the packaged ones of a set that users may add to."""
    if isinstance(shape, inspect.Metadata):
        return list((shape.extra_json_schema or {}).get("examples", ()))
    return list(map(str, shape.values)) if isinstance(shape, inspect.LiteralType) else []


def words_in(given: object) -> list[Any]:
    """The items of a list of words, which may be written without its brackets."""
    if isinstance(given, list):
        return given
    return [] if given in (None, "none") else str(given).replace(",", " ").split()


def check_text(text: str, name: str, line: int | None = None) -> str:
    if found := _CONTROL.search(text):
        raise InvalidInput(f"{name} has a control character ({found[0]!a}); remove it", line=line)
    return text


def check_length(value: Sized, limit: int | None, name: str, line: int | None = None) -> None:
    if limit is not None and len(value) > limit:
        noun = "characters" if isinstance(value, str) else "items"
        message = f"{name} has {len(value):,} {noun}, and the limit is {limit:,}"
        raise InvalidInput(message, line=line)


def is_prose(shape: inspect.StrType) -> bool:
    """Whether text may be written over several lines, which a name or a path may not."""
    return shape.max_length in (None, LONGEST_PROSE, LONGEST_PASSAGE)


def _on_one_line(prose: str) -> str:
    """Join the lines of prose. Each screen wraps it afresh."""
    lines = _LINE_BREAK.split(prose)
    return " ".join(filter(None, (line.strip(" ") for line in lines))) if lines[1:] else prose


def _from_text(kind: Any, text: object) -> object:
    """Read a type that msgspec does not know, such as a card, by its own `from_text`."""
    return kind.from_text(str(text))


class _Checker:
    def __init__(self, partial: bool) -> None:
        self._partial = partial

    def value(self, value: Any, shape: inspect.Type, name: str, line: int | None) -> Any:
        match shape:
            case inspect.AnyType():
                return value
            case inspect.Metadata(extra={"read": read}):
                return self._read(value, shape.type, read, name, line)
            case inspect.UnionType():
                return self._one_of(value, shape, name, line)
            case inspect.StructType() if isinstance(value, dict) or value is None:
                return self._record(value or {}, shape, name, line)
            case inspect.DictType() if isinstance(value, dict) or value is None:
                check_length(value or {}, shape.max_length, name, line)
                return self._mapping(value or {}, shape, name)
            case inspect.VarTupleType() if not isinstance(value, dict):
                return self._items(value, shape, name, line)
        if value is not None and not isinstance(value, dict | list | tuple):
            if isinstance(shape, inspect.StrType) and is_prose(shape):
                value = _on_one_line(str(value))
                check_length(value, shape.max_length, name, line)
            check_text(str(value), name, line)
            try:
                scalar = _scalar(str(value), shape, name)
            except InvalidInput as error:
                raise InvalidInput(f"{name}: {error.message}", line=line) from None
            if scalar is not None:
                return scalar
        raise InvalidInput(f"{name} must be {_expected(shape)}, not {_found(value)}", line=line)

    def _read(self, value: Any, shape: inspect.Type, read: Any, name: str, line: int | None) -> Any:
        """Check a value whose type has a check of its own, in its `Meta`."""
        checked = self.value(value, shape, name, line)
        try:
            return read(checked)
        except InvalidInput as error:
            raise InvalidInput(f"{name}: {error.message}", line=line) from None

    def _one_of(self, value: Any, shape: inspect.UnionType, name: str, line: int | None) -> Any:
        options = [option for option in shape.types if not isinstance(option, inspect.NoneType)]
        is_none_spelled = isinstance(value, str) and value.lower() == "none"
        says_none = is_none_spelled and not isinstance(options[0], inspect.StrType)
        if shape.includes_none and (value is None or says_none):
            return None
        if len(options) == 1:
            return self.value(value, options[0], name, line)
        if any(isinstance(option, inspect.StrType) for option in options):
            # Text, or a record that says more. Such a record replaces the old one whole.
            record, text = sorted(options, key=lambda option: isinstance(option, inspect.StrType))
            is_record = isinstance(value, dict) and list(value.values()) != [None]
            shape_given = record if is_record else text
            return _Checker(partial=False).value(value, shape_given, name, line)
        tagged = {str(o.tag): o for o in options if isinstance(o, inspect.StructType)}
        key = next(iter(tagged.values())).tag_field
        if not isinstance(value, dict) or not isinstance(tag := value.get(key), str):
            raise InvalidInput(f"{name} must be a mapping with `{key}`", line=line)
        if tag not in tagged:
            raise InvalidInput(f"{name}: unknown {key} {tag!r}; {suggest(tag, tagged)}", line=line)
        return self._record(value, tagged[tag], name, line)

    def _record(
        self, given: dict[str, Any], shape: inspect.StructType, name: str, line: int | None
    ) -> dict[str, Any]:
        _check_commas(given, name)
        fields = {field.encode_name: field for field in shape.fields}
        checked = {}
        problems = Problems()
        for key, value in given.items():
            at = line_of(given, key) or line
            with problems:
                if key == shape.tag_field:
                    checked[key] = value
                elif key not in fields:
                    within = f" in {name}" if name else ""
                    message = f"unknown key {key!r}{within}; {suggest(key, fields)}"
                    raise InvalidInput(message, line=at)
                else:
                    checked[key] = self.value(value, fields[key].type, _join(name, key), at)
        problems.raise_any()  # A key that seems to be missing may be one of these, misspelt.
        missing = [key for key, field in fields.items() if field.required and key not in given]
        if missing and not self._partial:
            raise InvalidInput(f"{_join(name, missing[0])} is missing", line=line or 1)
        return checked

    def _mapping(self, given: dict[str, Any], shape: inspect.DictType, name: str) -> dict[Any, Any]:
        _check_commas(given, name)
        checked = {}
        problems = Problems()
        for text, value in given.items():
            line = line_of(given, text)
            with problems:
                key = self.value(text, shape.key_type, f"a key in {name}", line)
                if key in checked:
                    raise InvalidInput(f"{text!r} is set twice in {name}; keep one", line=line)
                within = _join(name, _on_one_line(str(text)))
                checked[key] = self.value(value, shape.value_type, within, line)
        problems.raise_any()
        return checked

    def _items(self, given: Any, shape: inspect.VarTupleType, name: str, line: int | None) -> Any:
        if not isinstance(given, list | tuple):
            if usual_words(shape.item_type):
                given = words_in(given)
            else:
                given = [] if given is None else [given]
        if not shape.min_length:
            check_length(given, shape.max_length, name, line)
        elif not shape.min_length <= len(given) <= (shape.max_length or len(given)):
            limits = f"{shape.min_length} to {shape.max_length or 'many'}"
            raise InvalidInput(f"{name} must have {limits} items, not {len(given)}", line=line)
        checked = []
        problems = Problems()
        for index, item in enumerate(given):
            with problems:
                checked.append(
                    self.value(item, shape.item_type, name, line_of(given, index) or line)
                )
        problems.raise_any()
        return checked


def _check_commas(given: dict[str, Any], name: str) -> None:
    """Refuse a value that a comma has cut in two, which leaves its end as a key with no value."""
    for (key, start), (end, nothing) in pairwise(given.items()):
        line = line_of(given, key)
        if nothing is None and isinstance(start, str) and line and line == line_of(given, end):
            if start.lstrip("+-").isdecimal() and end[:1].isdecimal():
                advice = f"write a number with no comma, and a fraction as {start}.{end}"
            elif start.startswith(CURLY_QUOTES) or " " in end or end.endswith((".", "!", "?")):
                advice = 'put the text in straight quotes (")'
            else:
                continue
            message = f"{_join(name, key)} ends at the comma after {start[:40]!r}; {advice}"
            raise InvalidInput(message, line=line)


def _scalar(text: str, shape: inspect.Type, name: str) -> object:
    """The value that `text` spells, or None if it is not of this shape."""
    match shape:
        case inspect.StrType():
            return (
                text
                if (shape.min_length or 0) <= len(text) <= (shape.max_length or len(text))
                else None
            )
        case inspect.BoolType():
            return YES_OR_NO.get(text.lower())
        case inspect.IntType() | inspect.FloatType():
            digits = text.lower().removesuffix("ms") if is_in_ms(name) else text
            return _number(digits.strip(), shape)
        case inspect.LiteralType():
            choices = {str(choice).lower(): choice for choice in shape.values}
            if (choice := choices.get(spelling(text))) is None:
                raise InvalidInput(f"{text!r} is unknown; {suggest(text, map(str, shape.values))}")
            return choice
        case inspect.CustomType():
            return plain(_from_text(shape.cls, text))
        case inspect.DateTimeType():
            with suppress(ValueError, OverflowError, OSError):
                moment = datetime.fromisoformat(text)
                moment.astimezone()  # Some years cannot be shown in local time.
                return (moment if moment.tzinfo else moment.astimezone()).isoformat()
    return None


def is_in_ms(name: str) -> bool:
    """Whether a setting is a number of milliseconds, and so may be written as `520ms`."""
    return name.endswith("_ms")


def is_rank(shape: NumberType) -> bool:
    """Whether a number runs up to a King's, and so may be written as `J` or `queen`."""
    return (shape.ge, shape.le) == (0, RANK_WORDS["king"])


def _number(text: str, shape: NumberType) -> float | None:
    if is_rank(shape) and text.lower() in RANK_WORDS:
        return RANK_WORDS[text.lower()]
    percent = text.endswith("%") and shape.le == 1
    digits = text.removesuffix("%").strip() if percent else text
    if not _NUMBER.fullmatch(digits):
        return None
    number = int(digits) if digits.lstrip("+-").isdigit() else float(digits)
    if percent:
        number /= 100
    if (shape.ge is not None and number < shape.ge) or (shape.le is not None and number > shape.le):
        return None
    if isinstance(shape, inspect.IntType):
        return int(number) if number == int(number) else None
    return number


def _expected(shape: inspect.Type) -> str:
    match shape:
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(shape, inspect.IntType) else "a number"
            if shape.le is None:
                return noun if shape.ge is None else f"{noun}, {shape.ge:g} or more"
            as_percent = " (or 0% to 100%)" if shape.le == 1 else ""
            return f"{noun} from {shape.ge:g} to {shape.le}{as_percent}"
        case inspect.StrType(max_length=int(most)) if not is_prose(shape):
            return f"text of {shape.min_length or 0} to {most} characters"
        case inspect.LiteralType():
            return f"one of {', '.join(map(str, shape.values))}"
    return {
        inspect.StrType: "text",
        inspect.BoolType: "true or false",
        inspect.CustomType: "a card such as 10H",
        inspect.DateTimeType: "a time such as 2026-12-25T18:30:00+01:00",
        inspect.VarTupleType: "a list",
    }.get(type(shape), "a mapping of keys to values")


def _found(value: object) -> str:
    if isinstance(value, dict) and list(value.values()) == [None]:
        return "a mapping; put text in quotes if it starts with { or ?, or ends with a colon"
    if isinstance(value, dict | list | tuple):
        return "a mapping" if isinstance(value, dict) else "a list"
    return "empty" if value is None else repr(str(value)[:40])


def _join(name: str, key: str) -> str:
    return f"{name}.{key}" if name else key


def typed_path(text: str, name: str, line: int | None = None) -> Path:
    """A path with `~` and environment variables filled in, as a shell would."""
    expanded = os.path.expandvars(check_text(text, name, line))
    if unset := re.match(r"\$(\w+|\{\w+\})(?=[/\\]|$)", expanded):
        raise InvalidInput(f"{name}: the variable {unset[0]} is not set", line=line)
    try:
        return Path(expanded).expanduser()
    except RuntimeError:
        raise InvalidInput(f"{name}: {text!r} names no user's home", line=line) from None
