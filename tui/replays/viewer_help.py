"""The replay viewer's page of help."""

from typing import Any, Final

from textual.content import Content

from ...common.text.words import count_of
from ...replays.replay import Replay
from ..widgets.card_art import stacked
from ..widgets.help import clauses
from .move_list import MOOD
from .timeline import NOTE

PAGE: Final = 10
"""How many chapters Page Up and Page Down go by."""


def viewer_help(
    replay: Replay[Any], chapter: str, grades_key: str, marks_key: str, has_chart: bool
) -> Content:
    header, origin = replay.header, replay.header.origin
    when = f"{header.started.astimezone():%Y-%m-%d %H:%M}"
    seed = "" if replay.sealed or header.mode == "typed" else f", seed {header.seed}"
    text = [
        (
            "Step",
            f"Left and Right by move, Up and Down by {chapter},"
            " Home and End to either end. g goes to a number.",
        ),
        (
            "List",
            "Tab shows or hides the list of moves. Click a row to go there. Page Up and"
            f" Page Down go {PAGE} {chapter}s. {grades_key}, {NOTE} a note"
            f" and {MOOD} a change of mood.",
        ),
        (
            "Timeline",
            f"Click it, or press [ and ] for the marks: {NOTE} a note, {marks_key}."
            " n and p go to the next mistake and the previous one.",
        ),
        (
            "Autoplay",
            "Space plays in the recorded rhythm. - and + set the speed, from 0.25x to 8x.",
        ),
        ("View", "v turns between all cards and what each seat knew."),
        (
            "Notes",
            "w writes, changes or deletes a note on this move. Enter shows a long one whole."
            " Comma and full stop go between notes, and / finds one by its words.",
        ),
        ("Keep", "* stars this game, and e labels it."),
        ("Share", "y copies the command that opens this move."),
        ("More", "m lists the keys that a narrow window has no room for."),
        ("Chart", "c opens the strategy chart." if has_chart else ""),
        ("Take over", "t plays on from here in any seat, as a new replay."),
        ("Learn", "l puts each of your mistakes to you again, and then explains it."),
        ("Review", "r opens the plot and the coach's report."),
        ("Export", "x writes the game as one web page, to send to a friend."),
        (
            "This game",
            f"{header.title}, {when if header.is_dated else 'undated'}{seed}.",
        ),
        (
            "Origin",
            f"Taken over from {origin.file} after {count_of(origin.events, 'event')}."
            if origin
            else "",
        ),
        ("File", str(replay.path or "Not saved.")),
    ]
    return stacked(clauses(text))
