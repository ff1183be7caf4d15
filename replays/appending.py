"""Adds moves to a replay that a person has edited, so that their layout and comments stay."""

from contextlib import suppress
from textwrap import indent
from typing import NamedTuple

from ..common.errors import ScrewballError
from ..common.files import flow_lines, strict_yaml
from ..common.files.yaml_layout import Layout, line_end_of
from ..engine.events import Mark
from .reader import parse_replay, whole_part
from .replay import Replay
from .writer import EventLines


class LineStyle(NamedTuple):
    """How a file writes its events: the encoding, the indent and the line ending."""

    first_bytes: bytes = b""
    """The start of the file, which shows its encoding."""
    margin: int = 0
    line_end: str = "\n"

    def encode(self, lines: str) -> bytes:
        text = indent(lines, " " * self.margin).replace("\n", self.line_end)
        order_mark = strict_yaml.encode_like(self.first_bytes, "")
        return strict_yaml.encode_like(self.first_bytes, text).removeprefix(order_mark)


def open_ended(data: bytes, replay: Replay) -> tuple[bytes, LineStyle] | None:
    """`data` in a form that lines of events can follow. There is none for JSON."""
    text = whole_part(data, replay)
    stored = replay.events[: replay.stored]
    last = text[flow_lines.last_item_start(text) :]
    if last == "events:\n" or (last.startswith("- {do: ") and last.endswith("}\n")):
        return strict_yaml.encode_like(data, text), LineStyle(data[:4])
    line_end = line_end_of(text)
    text += "" if text.endswith(("\r", "\n")) else line_end
    keys = Layout(text).at(()).children
    events = keys["events"]
    first = events.children[0].entry_start if events.children else 0
    style = LineStyle(data[:4], first - text.rfind(line_end[-1], 0, first) - 1, line_end)
    # Whatever was typed below the events moves above them.
    below = [key.entry_start for key in keys.values() if key.entry_start > events.entry_start]
    end = min(below, default=len(text))
    text = text[: events.entry_start] + text[end:] + text[events.entry_start : end]
    opened = strict_yaml.encode_like(data, text)
    trial = [*replay.events[len(stored) :]]
    if not replay.result:
        trial.append(Mark(stored[-1].t if stored else 0, "hint"))
    lines = EventLines(replay.header).text([*stored, *trial], {}, len(stored))
    with suppress(ScrewballError):
        longer = parse_replay(opened + style.encode(lines))
        if longer.header == replay.header and longer.stored == len(stored) + len(trial):
            return opened, style
    return None
