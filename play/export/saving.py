"""Writes a replay's page to a file, for the command and for the viewer."""

import os
from collections.abc import Mapping
from pathlib import Path

from ...ai.personality import Personality
from ...ai.syn.solving import solve_up_to
from ...common.errors import InvalidInput
from ...common.files import strict_yaml
from ...common.files.atomic import write_atomically
from ...common.files.refusals import if_refused
from ...replays.reader import parse_replay
from ...replays.replay import Replay
from ...replays.writer import replay_bytes
from .web_page import web_page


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
    if target.suffix.lower() in (".yaml", ".yml"):
        return "that is a name for a replay; give the page one such as game.html"
    if not target.parent.is_dir():
        return f"there is no folder {target.parent}"
    return "" if os.access(target.parent, os.W_OK) else "cannot be written: Permission denied"


def save_page(
    replay: Replay, target: Path, bots: Mapping[str, Personality], event: int = 1
) -> None:
    """Write the page from the replay's file as it is now, with its latest notes and comments."""
    if replay.path:
        yaml = strict_yaml.read_bytes(replay.path)
        replay = parse_replay(yaml, replay.path)
    else:
        yaml = replay_bytes(replay.header, replay.events, replay.margins)
    solve_up_to(replay.header.rules, len(replay.header.seats))
    page = web_page(replay, yaml, bots, event)
    with if_refused("cannot be written", target):
        write_atomically(Path(os.path.realpath(target)), page)
