"""What kind of terminal the app is drawn on."""

import codecs
import os
import sys
from typing import TextIO


def _drawn_on() -> TextIO | None:
    return sys.__stdout__ if sys.platform == "win32" else sys.__stderr__


def has_terminal() -> bool:
    """A stream is None if the program was started with it closed."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, _drawn_on()))


def shows_unicode() -> bool:
    stream = _drawn_on()
    return stream is None or codecs.lookup(stream.encoding).name.startswith("utf")


def is_linux_console() -> bool:
    """Its font has only the symbols of the IBM PC."""
    return os.environ.get("TERM") == "linux"
