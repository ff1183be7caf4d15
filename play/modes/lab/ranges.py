"""Reads the values that `sweep` and `tune` are to try for a setting."""

from decimal import Decimal
from typing import Any, Final

from ....ai.arena.runner import Contest
from ....common.errors import InvalidInput
from .variations import current_value, varied

MAX_VALUES: Final = 1001


def parse_values(text: str, setting: str, base: Contest, steps: int = 8) -> list[Any]:
    """`3,5,8`, or `LOW:HIGH[:STEP]`, as checked values of the setting's type."""
    words = _spread(text, setting, base, steps) if ":" in text else text.split(",")
    return list(dict.fromkeys(_checked(word.strip(), setting, base) for word in words))


def _checked(word: str, setting: str, base: Contest) -> Any:
    return current_value(varied(base, {setting: word}), setting)


def _spread(text: str, setting: str, base: Contest, steps: int) -> list[str]:
    parts = text.split(":")
    ends = [_checked(part, setting, base) for part in parts[:2]]
    try:
        low, high = (Decimal(str(end)) for end in ends)
        if len(parts) == 2:
            step = (high - low) / steps or Decimal(1)
            if isinstance(ends[0], int):
                step = Decimal(1) if high - low <= 13 else Decimal(max(1, round(step)))
        else:
            (given,) = parts[2:]
            step = Decimal(given.removesuffix("%")) / (100 if given.endswith("%") else 1)
        if high < low or not step.is_finite() or step <= 0 or (high - low) / step >= MAX_VALUES:
            raise ValueError
    except (ArithmeticError, ValueError):
        raise InvalidInput(
            f"{text!r} is not a range; write LOW:HIGH or LOW:HIGH:STEP,"
            f" with at most {MAX_VALUES} values"
        ) from None
    return [f"{low + step * index:f}" for index in range(int((high - low) / step) + 1)]
