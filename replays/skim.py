"""A quick look at a replay's bytes, to pass over thousands of files without refereeing them.

It is only ever used to skip a file, and has no answer for one that was saved in another form.
"""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

from ..common.files.flow_lines import last_item_start
from ..common.files.strict_yaml import MAX_BYTES
from ..engine.player import Person, folded
from .summary import Summary

_HEADER_BYTES: Final = 2**15
_TAIL_BYTES: Final = 2**10
_TOP_LINE: Final = re.compile(r"^(game|family|started|mode|seed): '?([\w:.+-]+)'?\r?$", re.M)
_STARTED: Final = re.compile(rb"^started: '?([\w:.+-]+)'?\r?$", re.M)
_TIME: Final = re.compile(rb",\s+at: '?([\w:.+-]+)'?}\r?$", re.M)
_TIME_KEY: Final = re.compile(rb"""at(?<!\wat)["']? *:""")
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
        names = (folded(person.name), *(folded(id.split(":", 1)[-1]) for id in person.ids))
        return skimmed, bool(_ESCAPED_NAME.search(words)) or any(
            n in words or not n.isalnum() for n in names
        )
    return None


class Times(NamedTuple):
    started: float
    played_on: float | None
    """The last time that an unfinished game gives. None for a finished one."""


def skim_times(path: Path) -> Times | None:
    with suppress(OSError, ValueError, IndexError, OverflowError), path.open("rb") as file:
        header = file.read(_HEADER_BYTES).partition(b"\nevents:")[0]
        started = _seconds(_STARTED.findall(header)[0])
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        tail = file.read().decode(errors="ignore")
        last = tail[last_item_start(tail) :].rstrip()
        if last.startswith("- {do: end,") and last.endswith("}"):
            return Times(started, None)
        file.seek(len(header))
        events = file.read(MAX_BYTES)
        times = _TIME.findall(events)
        if len(times) == len(_TIME_KEY.findall(events)):
            return Times(started, _seconds(times[-1]) if times else started)
    return None


def _seconds(written: bytes) -> float:
    return datetime.fromisoformat(written.decode()).timestamp()
