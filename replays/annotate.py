"""Writes a star, a label or a note into a replay's file, and changes nothing else there."""

import errno
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final

from ..common.errors import InvalidInput, errors_at, if_refused
from ..common.files import schema, strict_yaml
from ..common.files.atomic import write_atomically
from ..common.files.lock import Lock
from ..common.files.yaml_edit import UnsafeLayout, with_value, without_value
from ..common.files.yaml_layout import Key
from ..common.limits import Passage
from ..engine.events import Event, Out
from .annotations import Annotations
from .event_text import as_written
from .reader import parse_replay, whole_part
from .replay import Replay
from .sidenotes import checked_note
from .store import is_sample
from .writer import check_size

_FORMAT_KEY: Final = re.compile(r"""^[\s{]*["']?format["']? *:""", re.M)

Edit = Callable[[str, Replay], tuple[str, Annotations]]
"""Turns a file's text and its game into the new text and what that should read as."""


def set_star(path: Path, starred: bool) -> Annotations:
    def edit(text: str, replay: Replay) -> tuple[str, Annotations]:
        return _put(text, ["starred"], starred), Annotations.of(replay)._replace(starred=starred)

    return _rewrite(path, edit)


def set_label(path: Path, typed: str, was: str | None = None) -> Annotations:
    """Write the label, or delete it if it is empty. `was` is the one that the person was shown."""
    mine = schema.convert(typed.strip(), Passage, "the label")

    def edit(text: str, replay: Replay) -> tuple[str, Annotations]:
        label = _merged(mine, was, replay.header.label, " / ")
        return _put(text, ["label"], label), Annotations.of(replay)._replace(label=label)

    return _rewrite(path, edit)


def set_note(
    path: Path, index: int, event: Event, typed: str, was: str | None = None
) -> Annotations:
    """Write a note on `event`, which the file must have at this index. An empty one is deleted.

    `was` is the note that the person was shown.
    """
    mine = checked_note(typed)

    def edit(text: str, replay: Replay) -> tuple[str, Annotations]:
        if event not in replay.events[index : index + 1]:
            raise InvalidInput("the file does not hold this move any more; open it again")
        before = Annotations.of(replay)
        note = _merged(mine, was, before.notes.get(index, ""), "\n")
        notes = {at: each for at, each in {**before.notes, index: note}.items() if each}
        if note or index in before.notes:
            text, keys = _with_event(text, replay, index)
            text = _put(text, keys, note)
        return text, before._replace(notes=notes)

    return _rewrite(path, edit)


def _with_event(text: str, replay: Replay, index: int) -> tuple[str, list[Key]]:
    """The text with this event in it, and the keys that lead to the event's note."""
    if replay.places is None:
        for missing in range(replay.stored or 0, index + 1):
            written = as_written(replay.events[missing], replay.header)
            text = with_value(text, ["events", missing], written)
        return text, ["events", index, "note"]
    document = strict_yaml.parse(text)
    key = _as_typed("events", document)
    items = document[key]
    if (place := replay.places[index]) is not None:
        return text, [key, place, _as_typed("note", items[place])]
    place = max((each + 1 for each in replay.places[:index] if each is not None), default=0)
    # The rest is still worked out, so no made-up time or suit gets into the person's file.
    event = replay.events[index]
    written = {"do": as_written(event, replay.header)["do"]}
    if isinstance(event, Out):
        written["seat"] = replay.header.names[event.seat]
    text = with_value(text, [key], [*items[:place], written, *items[place:]])
    return text, [key, place, "note"]


def _as_typed(key: str, keys: Iterable[str]) -> str:
    """A key in the letter case that a person gave it."""
    return next((each for each in keys if each.lower() == key), key)


def _merged(mine: str, was: str | None, saved: str, between: str) -> str:
    """What to write. If another window has changed the text from what it `was`, both are kept."""
    if was is None or saved in (was, mine):
        return mine
    if mine == was:
        return saved
    if not mine:
        raise InvalidInput("another window has just changed this; cancel, and look at it again")
    return f"{saved}{between}{mine}" if saved else mine


def _put(text: str, keys: list[Key], value: object) -> str:
    # A key below `events` would be in the way of the moves that are still to be added.
    if not value:
        return without_value(text, keys)
    return with_value(text, keys, value, after="format" if _FORMAT_KEY.search(text) else "game")


def _rewrite(path: Path, edit: Edit) -> Annotations:
    if is_sample(path):
        raise InvalidInput("a sample that comes with Screwball cannot be changed", str(path))
    target = Path(os.path.realpath(path))  # A link stays a link.
    with errors_at(str(path)), Lock(target), if_refused("cannot be written", path):
        old = strict_yaml.read_bytes(target)
        new, annotations = _edited(old, edit)
        if new != old:
            check_size(len(new))
            write_atomically(target, new, lambda: _check_replaceable(target, old))
    return annotations


def _edited(old: bytes, edit: Edit) -> tuple[bytes, Annotations]:
    before = parse_replay(old)
    text = whole_part(old, before)
    half_written = old[len(strict_yaml.encode_like(old, text)) :]
    text, annotations = edit(text, before)
    new = strict_yaml.encode_like(old, text) + half_written
    after = parse_replay(new)
    meant = annotations.put_on(before)
    is_same_game = after.header == meant.header and after.events == meant.events
    if not is_same_game or Annotations.of(after) != annotations:
        raise UnsafeLayout("its layout cannot be edited safely; type this into the file yourself")
    return new, Annotations.of(after)


def _check_replaceable(path: Path, old: bytes) -> None:
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    if path.read_bytes() != old:
        raise InvalidInput("another program has just saved it; try again")
