"""Numbers, lists and shell commands, written for people."""

import re
import shlex
import sys
import unicodedata
from collections.abc import Sequence


def count_of(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`. Give the `plural` where it is not the noun with an s."""
    return f"{number:,} {noun_for(number, noun, plural)}"


def noun_for(number: float, noun: str, plural: str = "") -> str:
    return noun if number == 1 else plural or f"{noun}s"


def article_for(noun: str) -> str:
    """`a` or `an`, by the spelling, since a user's word could be anything."""
    return "an" if re.match(r"[aei8]|1[18](?!\d)|o(?!ne)|u(?!ni|s)", noun.lower()) else "a"


def ordinal(place: int) -> str:
    suffix = "th" if 10 <= place % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def minutes(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def listed(items: Sequence[str], last: str = "and") -> str:
    """Join items as in "Ann, Bo and Cy"."""
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def names_in(text: str) -> tuple[str, ...]:
    """The names in text that has commas between them."""
    return tuple(name.strip() for name in text.split(",")) if text.strip() else ()


def slug(name: str) -> str:
    """A game's name without case, spaces or hyphens, so that it is found however it is typed."""
    return re.sub(r"[\s_-]+", "", name.casefold())


def for_search(text: str) -> str:
    """Text as a search compares it, without case or accents, so that `cafe` finds "Café"."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())


def chance_in_words(chance: float, certain: bool = False, digits: int = 0) -> str:
    """A chance as a percentage, which is never rounded to 0% or 100% unless it is `certain`."""
    least = 10**-digits / 100
    if not certain and chance < least:
        return f"<{least:.{digits}%}"
    if not certain and chance > 1 - least:
        return f">{1 - least:.{digits}%}"
    return f"{chance:.{digits}%}"


def shell_command(words: list[str]) -> str:
    if sys.platform == "win32":
        # cmd.exe knows only double quotes, which no file's name can hold there.
        return " ".join(word if shlex.quote(word) == word else f'"{word}"' for word in words)
    return shlex.join(words)
