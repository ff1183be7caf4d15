"""Makes and saves one HTML file of a replay: its scoresheet, its slideshow, its YAML and code."""

import gzip
import os
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Final

import msgspec
from msgspec.structs import replace

from ...ai.personality import Personality
from ...common.errors import InvalidInput, if_refused
from ...common.files.atomic import write_atomically
from ...common.text.words import listed
from ...replays.cursor import Cursor
from ...replays.header import FORMAT
from ...replays.reader import read_replay
from ...replays.replay import Replay
from ...replays.sharing import for_anyone
from ...replays.writer import file_stem, replay_bytes
from ..narration.review.games import commentary_on
from ..table.updates import TableInfo
from ..web import page_files
from .scoresheet import scoresheet_of
from .slideshow import slideshow_of

_FILES: Final = page_files(Path(__file__).with_name("page"))
_STYLES: Final = ("page.css", "table.css", "replay.css", "scoresheet.css")
_IMPORT: Final = re.compile(r'^import .* from "\./(.+)";\n', re.M)
_REPLAY_ENDINGS: Final = (".yaml", ".yml")
_PAGE_START: Final = b"<!doctype html>"
_PAGE_MARK: Final = b'<script id="film" type="application/gzip">'
"""Every release's pages have this, which tells them from any other file."""


def web_page(replay: Replay, yaml: bytes, bots: Mapping[str, Personality], event: int = 1) -> bytes:
    """Make a page that opens at `event`. A replay that has no faces gets those of `bots`."""
    check_unsealed(replay)
    header = replay.header
    commentary = commentary_on(Cursor(replay), TableInfo.of(header, bots))
    script = _bundle("replay.js", set())
    style = "".join(_FILES[name].read_text("utf-8") for name in _STYLES)
    players = listed(list(header.names.values()))
    words = {
        "title": header.label or header.title,
        "about": f"{header.title}: {players}" if header.label else players,
        "date": f"{header.started:%Y-%m-%d}" if header.is_dated else "undated",
        "file": f"{stem_of(replay)}.yaml",
    }
    page = Template(_FILES["replay.html"].read_text("utf-8")).substitute(
        {key: escape(text) for key, text in words.items()} | scoresheet_of(commentary),
        script=script,
        script_hash=_base64(sha256(script.encode()).digest()),
        style=style,
        style_hash=_base64(sha256(style.encode()).digest()),
        icon=_base64(_FILES["icon.svg"].read_bytes()),
        event=event,
        film=_packed(msgspec.json.encode(slideshow_of(commentary))),
        yaml=_packed(yaml),
    )
    return page.encode()


def stem_of(replay: Replay) -> str:
    """A file name for the replay, which gives away no folder or file of the sender's."""
    return file_stem(replay.header.started, replay.header.game)


def check_unsealed(replay: Replay) -> None:
    if replay.sealed:
        message = "friends are still in this game, so its cards stay hidden until it ends"
        raise InvalidInput(message, str(replay.path) if replay.path else None)


def _bundle(module: str, done: set[str]) -> str:
    """A module after all that it imports, because a page on disk may import nothing."""
    if module in done:
        return ""
    done.add(module)
    source = _FILES[module].read_text("utf-8")
    needed = [_bundle(name, done) for name in _IMPORT.findall(source)]
    return "".join(needed) + re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.M)


def _packed(data: bytes) -> str:
    """Small, and with no character that means anything in HTML."""
    return _base64(gzip.compress(data, mtime=0))


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def page_path(typed: Path) -> Path:
    """Give a new page the ending that makes a browser open it. A bad name is left as it is."""
    with if_refused("cannot be written", typed):
        is_whole = typed.exists() or typed.suffix.lower() in (".html", ".htm", *_REPLAY_ENDINGS)
    return typed if is_whole else typed.with_name(f"{typed.name}.html")


def check_target(target: Path, replay: Replay, may_replace: bool) -> None:
    """Refuse a bad path. It comes before any warning, so that it costs no game its record."""
    with if_refused("cannot be written", target):
        problem = _problem_with(target, replay, may_replace)
    if problem:
        raise InvalidInput(problem, str(target))


def _problem_with(target: Path, replay: Replay, may_replace: bool) -> str:
    if target.exists():
        if not target.is_file():
            return "this is not a file; give the page a name such as game.html"
        if replay.path and replay.path.exists() and target.samefile(replay.path):
            return "this is the replay itself; give the page a name such as game.html"
        if not may_replace:
            return "there is already a file of that name; choose another"
        if not _is_page(target):
            return "this file is not an exported page, so it has been kept; choose another name"
    if target.suffix.lower() in _REPLAY_ENDINGS:
        return "that is a name for a replay; give the page one such as game.html"
    if not target.parent.is_dir():
        return f"there is no folder {target.parent}"
    return "" if os.access(target.parent, os.W_OK) else "cannot be written: Permission denied"


def _is_page(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_PAGE_START)) == _PAGE_START and _PAGE_MARK in file.read()


def save_page(
    replay: Replay, target: Path, bots: Mapping[str, Personality], may_replace: bool, event: int = 1
) -> None:
    """Write the page from the replay's file as it is now, with its latest notes.

    The YAML in the page is written afresh, so that nothing else in the file goes with it.
    """
    replay = for_anyone(read_replay(replay.path) if replay.path else replay)
    with if_refused("cannot be written", target):
        yaml = replay_bytes(replace(replay.header, format=FORMAT), replay.events, replay.sidenotes)
    page = web_page(replay, yaml, bots, event)
    with if_refused("cannot be written", target):
        # Making the page takes long enough for another file to have taken the name.
        write_atomically(target, page, lambda: check_target(target, replay, may_replace))
