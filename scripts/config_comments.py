"""Writes each declared setting's comment into config.yaml. Run it with `make config`."""

import re
from textwrap import wrap

from msgspec import inspect

from screwball.ai.ers.style import ErsStyle
from screwball.ai.level import Level
from screwball.ai.syn.style import SynStyle
from screwball.common.declarations import Setting, settings_of
from screwball.common.files.schema import usual_words
from screwball.engine.ers.rules import ErsRules
from screwball.engine.syn.rules import SynRules
from screwball.settings.config import PACKAGED

WIDTH = 100
DECLARED = {"\nrules:\n": (SynRules, ErsRules), "\n  textbook:\n": (SynStyle, ErsStyle)}
"""The records whose defaults stand under each heading."""


def described(setting: Setting) -> str:
    shape, options = setting.shape, setting.about.options
    if isinstance(shape, inspect.VarTupleType):
        packaged = ", ".join(sorted(usual_words(shape.item_type)))
        return f"{setting.note} Your own, or any of: {packaged}."
    if isinstance(shape, inspect.LiteralType):
        words = (f"{v} ({options[v].label})" if options else str(v) for v in setting.values)
        return f"{setting.note} One of: {', '.join(words)}."
    return setting.note


def comment(text: str, indent: str) -> str:
    return "".join(f"{indent}# {line}\n" for line in wrap(text, WIDTH - len(indent) - 2))


def with_comment(section: str, setting: Setting) -> str:
    """The comment goes above the first line that sets it, in place of any that is there."""
    line = re.search(rf"^(?: +#.*\n)*( {{4,}})({setting.key}:)", section, re.M)
    if not line:
        raise SystemExit(f"config.yaml needs a default for {setting.key}")
    above = comment(described(setting), line[1])
    return section[: line.start()] + above + section[line.start(1) :]


def with_comments(text: str) -> str:
    for heading, records in DECLARED.items():
        before, section = text.split(heading)
        for setting in (setting for record in records for setting in settings_of(record)):
            section = with_comment(section, setting)
        text = before + heading + section
    levels = "".join(f"#   {each.key}: {each.note}\n" for each in settings_of(Level))
    return re.sub(r"(?:#   .*\n)*(?=levels:)", levels, text, count=1)


if __name__ == "__main__":
    PACKAGED.write_text(with_comments(PACKAGED.read_text(encoding="utf-8")), encoding="utf-8")
