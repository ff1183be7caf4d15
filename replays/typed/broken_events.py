"""Finds every typed event that is not valid YAML, where the parser would stop at the first."""

import re
from statistics import mode
from typing import Final

from ...common.errors import InvalidInput, Problems
from ...common.files import strict_yaml
from .game import completed
from .heading import in_lower_case, is_typed

_EVENTS_KEY: Final = re.compile(r"^events *:", re.M | re.I)
_EVENT: Final = re.compile(
    r"^(?P<indent> *)(?P<dash>- |-?(?=\{do:)).*(?:\n(?P=indent) (?! *-? *\{do:).*)*", re.M
)
"""A line that starts with a dash or with `{do:`, and the indented lines that carry it on."""


def refuse_if_typed(text: str) -> None:
    """Raise all the errors of a typed game, if only its events keep it from being YAML."""
    readable, broken = _without_broken_events(text)
    try:
        document = strict_yaml.parse(readable)
    except InvalidInput:
        return
    if not is_typed(document):
        return
    errors = list(broken.values())
    try:
        completed(in_lower_case(document))
    except InvalidInput as first:
        others = (each for each in (first, *first.others) if each.line not in broken)
        errors += [InvalidInput(each.message, line=each.line) for each in others]
    problems = Problems()
    for error in errors:
        problems.add(error)
    problems.raise_any()


def _without_broken_events(text: str) -> tuple[str, dict[int, InvalidInput]]:
    """The text with a placeholder for each broken event, and their errors by their first lines."""
    key = _EVENTS_KEY.search(text)
    parts, errors, done, line = [], {}, 0, 1
    events = list(_EVENT.finditer(text, key.end())) if key else []
    indent = mode(event["indent"] for event in events) if events else ""
    for event in events:
        if cause := _fault_in(event, indent):
            line += text.count("\n", done, event.start())
            errors[line] = InvalidInput(cause, line=line)
            breaks = event[0].count("\n")
            parts += [text[done : event.start()], f"{indent}- broken", "\n" * breaks]
            done, line = event.end(), line + breaks
    return "".join(parts) + text[done:], errors


def _fault_in(event: re.Match[str], indent: str) -> str:
    if (event["indent"], event["dash"]) != (indent, "- "):
        return "start this event with a dash and a space, in line with the others"
    try:
        strict_yaml.parse(event[0])
    except InvalidInput as error:
        if event[0].count("{") > event[0].count("}"):
            return "this event is not closed with a }"
        if "expected ',' or '}'" in error.message:
            return "this event needs a comma before each key, and quotes around a note"
        return error.message
    return ""
