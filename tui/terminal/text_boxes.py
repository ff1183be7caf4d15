"""Keeps what is typed or pasted into a text box whole and in order, however fast it comes.

Textual queues a letter for the box, but runs a binding such as Enter at once, and one such as
Backspace only after every key that has been read. A slow link delivers all of them together.
"""

import asyncio
import re
from typing import Final, TypeGuard

from textual import events
from textual.widget import Widget
from textual.widgets import Input

_BREAK: Final = re.compile(r"\s*[\t\n\v\f\r\x85\u2028\u2029]\s*")


def _is_text_box(focused: Widget | None) -> TypeGuard[Widget]:
    """Whether it takes typed letters. `isinstance` would import `TextArea` for the first frame."""
    return focused is not None and focused.check_consume_key("a", "a")


async def catch_up(focused: Widget | None) -> None:
    """If this is a text box, wait until it has taken everything that it has been sent."""
    if _is_text_box(focused):
        done = asyncio.get_running_loop().create_future()
        if focused.call_later(done.set_result, None):
            await asyncio.wait([done, focused.task], return_when=asyncio.FIRST_COMPLETED)


def is_command(event: events.Key, focused: Widget | None) -> bool:
    """Whether this key is pressed in a text box, and is not a letter for it."""
    return _is_text_box(focused) and not event.is_printable


def fit_paste(event: events.Paste, focused: Widget | None) -> None:
    """Join a paste's lines for a box of one line, which would take only the first."""
    if isinstance(focused, Input):
        event.text = " ".join(filter(None, _BREAK.split(event.text)))
