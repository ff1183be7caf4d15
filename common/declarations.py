"""How a house rule or a bot's setting describes itself.

Each is a typed field with an `About` beside it. The checks on config.yaml, the forms, the help and
the comments in config.yaml are all worked out from that one place.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, get_type_hints

from msgspec import Struct, inspect

NumberType = inspect.IntType | inspect.FloatType


class Option(NamedTuple):
    label: str
    sentence: str = ""
    """What the help says while this option is in force."""


class About(Struct, frozen=True, eq=False):
    label: str
    explanation: str
    options: Mapping[Any, Option] = {}
    """Words for each value, where the value is one of a few."""
    stops: Sequence[int | None] = ()
    """The values that a form offers, where there are too many to offer them all."""


class Rule(About, frozen=True, eq=False, kw_only=True):
    topic: str
    """The heading that the help tells it under."""
    sentence: Callable[[Any], str] | None = None
    """What the help says, given all the rules, where `options` cannot say it."""
    told_with: str = ""
    """The rule whose sentence tells this one too."""
    between_rounds: bool = False
    """Whether it acts only between rounds, so that a round is solved the same without it."""


class Setting(NamedTuple):
    key: str
    shape: inspect.Type
    about: About
    default: object
    """What a file from before this setting existed gets, or msgspec's NODEFAULT."""

    @property
    def number(self) -> NumberType | None:
        """The range of its numbers, even if it holds several of them or may hold none."""
        shape = self.shape
        if isinstance(shape, inspect.DictType):
            shape = shape.value_type
        elif isinstance(shape, inspect.UnionType):
            shape = shape.types[0]
        return shape if isinstance(shape, NumberType) else None

    @property
    def values(self) -> Sequence[Any]:
        """What a form turns through."""
        if self.about.stops:
            return self.about.stops
        if isinstance(self.shape, inspect.LiteralType):
            return list(self.about.options or self.shape.values)
        if isinstance(self.shape, inspect.IntType):
            return range(self.shape.ge or 0, (self.shape.le or 0) + 1)
        return [False, True] if isinstance(self.shape, inspect.BoolType) else []

    @property
    def note(self) -> str:
        """The explanation, and the range if there is one."""
        if number := self.number:
            return f"{self.about.explanation} From {number.ge} to {number.le}."
        return self.about.explanation

    def in_words(self, value: object) -> str:
        if value in self.about.options:
            return self.about.options[value].label
        return f"{value:g}" if isinstance(value, float) else str(value).lower()


@cache
def settings_of(record: type[Struct]) -> tuple[Setting, ...]:
    """Every field of `record`, in order. A field without an `About` is a mistake in the code."""
    shape, hints = inspect.type_info(record), get_type_hints(record, include_extras=True)
    assert isinstance(shape, inspect.StructType)
    settings = []
    for field in shape.fields:
        marks = getattr(hints[field.name], "__metadata__", ())
        about = next((mark for mark in marks if isinstance(mark, About)), None)
        if about is None:
            raise TypeError(f"{record.__name__}.{field.name} needs a label and an explanation")
        settings.append(Setting(field.encode_name, field.type, about, field.default))
    return tuple(settings)
