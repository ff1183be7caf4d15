"""Lays changes over a bot, and checks the facts that its lines name."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..ai.personality import Personality
from ..ai.talk.lines import Line
from ..ai.talk.occasions import OCCASIONS
from ..common.errors import InvalidInput
from ..common.files import schema
from ..common.files.problems import Problems
from ..common.files.strict_yaml import line_of
from .changes import changed


def changed_bot(
    bot: Personality, changes: Mapping[str, Any], name: str, line: int | None = None
) -> Personality:
    problems = Problems()
    for problem in _talk_errors(changes.get("talk"), f"{name}.talk".lstrip(".")):
        problems.add(problem.at(None, line))
    with problems:
        bot = changed(bot, changes, name, line)
    problems.raise_any()
    return bot


def _talk_errors(talk: object, name: str) -> Iterator[InvalidInput]:
    """The errors in a bot's `say` and `when` lines. Wrong shapes are left to the schema."""
    by_occasion = {str(occasion): occasion for occasion in OCCASIONS}
    for key, lines in talk.items() if isinstance(talk, dict) else ():
        occasion = by_occasion.get(schema.spelling(key))
        for written in lines if occasion and isinstance(lines, list | tuple) else ():
            if occasion and isinstance(written, dict) and isinstance(written.get("say"), str):
                line = Line(written["say"], str(written.get("when") or ""))
                for part, problem in line.problems(occasion):
                    message = f"{name}.{key}: {problem.message}"
                    yield InvalidInput(message, line=line_of(written, part))
