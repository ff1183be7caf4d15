"""Checks the patterns and bots that a line's condition names, which depend on other settings."""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from ..ai.conditions import Condition
from ..ai.facts import PERSON
from ..ai.talk.lines import Line
from ..common.errors import InvalidInput, Problems, suggest
from ..common.files.strict_yaml import line_of


def unknown_patterns(condition: Condition, patterns: Collection[str]) -> list[str]:
    named = (str(test.value) for test in condition.tests if test.fact == "pattern")
    return [name for name in named if name not in patterns]


def check_line_words(
    written: object, bots: Collection[str], patterns: Collection[str], problems: Problems
) -> None:
    """Report each pattern that no game has, and each misspelt bot, in a file's `bots`.

    An unknown bot may come from a bot file or a plug-in, so only a near miss is refused.
    """
    keys = {PERSON, *(key.casefold() for key in bots)}
    for key, line in _lines_with_conditions(written):
        condition, at = Line("", str(line["when"])).condition, line_of(line, "when")
        for name in unknown_patterns(condition, patterns):
            cause = f"no game has a pattern {name!r}; {suggest(name, patterns)}"
            problems.add(InvalidInput(f"bots.{key}.talk: {cause}", line=at))
        for name in {str(test.value) for test in condition.tests if test.fact == "other"} - keys:
            for meant in get_close_matches(name, keys, n=1, cutoff=0.8):
                if not name.removeprefix(meant).strip(" _-").isdecimal():
                    cause = f"there is no bot {name!r}; did you mean {meant!r}?"
                    problems.add(InvalidInput(f"bots.{key}.talk: {cause}", line=at))


def _lines_with_conditions(bots: object) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each such line, with its bot's key. Wrong shapes are left to the schema."""
    for key, bot in _as_dict(bots).items():
        for lines in _as_dict(_as_dict(bot).get("talk")).values():
            for line in lines if isinstance(lines, list) else ():
                if _as_dict(line).get("when"):
                    yield key, line


def _as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
