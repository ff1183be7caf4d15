"""What kind of terminal the app is drawn on."""

import codecs
import os
import sys
from typing import TextIO

from ...common.text.glyphs import locale_is_ascii


def _drawn_on() -> TextIO | None:
    return sys.__stdout__ if sys.platform == "win32" else sys.__stderr__


def has_terminal() -> bool:
    """Whether input and output are a terminal. A stream that was closed at the start is None."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, _drawn_on()))


def shows_unicode() -> bool:
    if locale_is_ascii():
        return False
    stream = _drawn_on()
    return stream is None or codecs.lookup(stream.encoding).name.startswith("utf")


def is_linux_console() -> bool:
    """Whether this is Linux's own console, whose font has only the symbols of the IBM PC."""
    return os.environ.get("TERM") == "linux"
