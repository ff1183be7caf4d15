"""What `schema.py` accepts, told as JSON Schema, so that an editor can check the same things."""

from collections.abc import Iterable
from typing import Any, Final

from msgspec import Struct, inspect

from ..declarations import NumberType, Setting, settings_of
from .schema import RANK_WORDS, YES_OR_NO, is_in_ms, is_prose, is_rank, usual_words

Schema = dict[str, Any]

_PERCENTAGE: Final = r"^0*(100(\.0*)?|[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+) *%$"
_MILLISECONDS: Final = r"^[+-]?[0-9.]+ *[mM][sS]$"
_A_NAME: Final = r"^[^\x00-\x1f!-,./:-@\[-^`{-\x9f]{1,24}$"
_UNPRINTABLE: Final = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069"


def of_record(record: type[Struct], defaults: dict[str, Any] | None = None) -> Schema:
    """The schema of a record whose keys are all optional. `defaults` is one as plain data."""
    return mapping(
        {
            each.key: _of_setting(each, (defaults or {}).get(each.key))
            for each in settings_of(record)
        }
    )


def of_type(kind: Any) -> Schema:
    return _of_shape(inspect.type_info(kind))


def mapping(properties: dict[str, Schema]) -> Schema:
    """The schema of a mapping with just these keys. It may be left empty."""
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def one_word_of(words: Iterable[str]) -> Schema:
    """The schema of a choice: a list for an editor to complete, and its other spellings."""
    words = list(words)
    return {"anyOf": [{"enum": words}, _spelled(words)]}


def _any_spelling(words: Iterable[str]) -> str:
    """A pattern for these words in any case, since JSON Schema has no flag for that."""

    def either(letter: str) -> str:
        if letter.isalpha():
            return f"[{letter.lower()}{letter.upper()}]"
        return "[_-]" if letter == "_" else letter

    return f"({'|'.join(''.join(map(either, word)) for word in words)})"


def _of_setting(setting: Setting, default: Any) -> Schema:
    shape, about = setting.shape, setting.about
    described: Schema = {"title": about.label, "description": setting.note}
    if isinstance(shape, inspect.LiteralType) and about.options:
        options = (f"{value} ({option.label})" for value, option in about.options.items())
        described["description"] += f" One of: {', '.join(options)}."
    if isinstance(shape, inspect.StructType):
        return described | of_record(shape.cls, default)
    accepted = _of_shape(shape)
    if is_in_ms(setting.key):
        accepted = {"anyOf": [accepted, {"type": "string", "pattern": _MILLISECONDS}]}
    return described | accepted | ({} if default is None else {"default": default})


def _of_shape(shape: inspect.Type) -> Schema:
    match shape:
        case inspect.AnyType():
            return {}
        case inspect.StructType():
            return of_record(shape.cls)
        case inspect.Metadata(type=inspect.StrType(pattern=str())):
            known = [{"enum": words}] if (words := usual_words(shape)) else []
            return {"anyOf": [*known, {"type": ["string", "integer"], "pattern": _A_NAME}]}
        case inspect.Metadata():
            return _of_shape(shape.type)
        case inspect.DictType():
            value = _of_shape(shape.value_type)
            # Naming each key is what lets an editor complete it.
            named = mapping(dict.fromkeys(usual_words(shape.key_type), value))
            return named | _given(
                propertyNames=_of_shape(shape.key_type),
                additionalProperties=value,
                maxProperties=shape.max_length,
            )
        case inspect.VarTupleType():
            return _list(shape)
        case inspect.UnionType(types=(kind, inspect.NoneType())):
            none = [] if isinstance(kind, inspect.StrType) else [one_word_of(["none"])]
            return {"anyOf": [_of_shape(kind), {"type": "null"}, *none]}
        case inspect.UnionType():
            return {"anyOf": [_whole(kind) for kind in shape.types]}
        case inspect.LiteralType():
            return one_word_of(map(str, shape.values))
        case inspect.BoolType():
            return {"anyOf": [{"type": "boolean"}, _spelled(YES_OR_NO)]}
        case inspect.IntType() | inspect.FloatType():
            return _number(shape)
        case inspect.StrType():
            return _text(shape)
    raise TypeError(f"{shape} has no JSON Schema yet")


def _spelled(words: Iterable[str]) -> Schema:
    return {"type": "string", "pattern": f"^{_any_spelling(words)}$"}


def _number(shape: NumberType) -> Schema:
    kind = "integer" if isinstance(shape, inspect.IntType) else "number"
    number = _given(type=kind, minimum=shape.ge, maximum=shape.le)
    if shape.le == 1:
        return {"anyOf": [number, {"type": "string", "pattern": _PERCENTAGE}]}
    return {"anyOf": [number, _spelled(RANK_WORDS)]} if is_rank(shape) else number


def _text(shape: inspect.StrType) -> Schema:
    """The schema of text. It allows `007` and `no`, which an editor does not take for text."""
    line_breaks = "" if is_prose(shape) else r"\t\n\r"
    return _given(
        type=["string", "number", "boolean"],
        minLength=shape.min_length,
        maxLength=shape.max_length,
        pattern=f"^[^{_UNPRINTABLE}{line_breaks}]*$",
    )


def _whole(shape: inspect.Type) -> Schema:
    """The schema of an item that replaces the old one whole, and so needs its required keys."""
    if not isinstance(shape, inspect.StructType):
        return _of_shape(shape)
    required = [field.encode_name for field in shape.fields if field.required]
    return _of_shape(shape) | {"type": "object", "required": required}


def _list(shape: inspect.VarTupleType) -> Schema:
    item = _whole(shape.item_type)
    forms = [_given(type="array", items=item, minItems=shape.min_length, maxItems=shape.max_length)]
    if isinstance(shape.item_type, inspect.LiteralType):
        word = _any_spelling(map(str, shape.item_type.values))
        forms.append({"type": "string", "pattern": f"^(none|[ ,]*({word}([ ,]+|$))*)$"})
    elif usual_words(shape.item_type):
        forms.append({"type": ["string", "integer"]})
    elif (shape.min_length or 0) <= 1:
        forms.append(item | {"not": {"type": "object"}})
    if not shape.min_length:
        forms.append({"type": "null"})
    return {"anyOf": forms}


def _given(**keywords: object) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
