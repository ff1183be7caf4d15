"""A quick look at a replay's bytes, to pass over thousands of files without refereeing them.

It is only ever used to skip a file, and has no answer for one that was saved in another form.
"""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

from ..engine.player import Person, folded
from .summary import Summary

_HEADER_BYTES: Final = 2**15
_TOP_LINE: Final = re.compile(r"^(game|family|started|mode|seed): '?([\w:.+-]+)'?\r?$", re.M)
_ESCAPED_NAME: Final = re.compile(r'name"?:\s*"[^"]*\\')


class SkimmedHeader(NamedTuple):
    """The few facts of a header that can be read without parsing the file."""

    game: str
    started: float
    mode: str
    seed: str
    family: str

    @classmethod
    def of(cls, summary: Summary) -> "SkimmedHeader":
        return cls(summary.game, summary.started, summary.mode, summary.seed, summary.family)


def skim_header(path: Path, person: Person) -> tuple[SkimmedHeader, bool] | None:
    """What its header says, and whether this person may be in it."""
    with suppress(OSError, ValueError, KeyError, OverflowError), path.open("rb") as file:
        data = file.read(_HEADER_BYTES)
        header = data[: data.index(b"\nevents:")].decode()
        top = dict(_TOP_LINE.findall(header))
        if "mode" not in top and "\nmode" in header:  # It is there, with a comment perhaps.
            return None
        started = datetime.fromisoformat(top["started"]).timestamp()
        skimmed = SkimmedHeader(
            top["game"], started, top.get("mode", "game"), top["seed"], top["family"]
        )
        words = folded(header)
        # YAML may have quoted or escaped a name, so only a plain one can be ruled out.
        names = (folded(name) for name in (person.name, *person.other_names))
        return skimmed, bool(_ESCAPED_NAME.search(words)) or any(
            n in words or not n.isalnum() for n in names
        )
    return None


def ends_with_result(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 100))
            tail = file.read()
    except OSError:
        return False
    return b"\n- {do: end," in tail and tail.endswith((b"}\n", b"}\r\n"))
