"""Makes stdout and stderr safe to print to, wherever they lead."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..common.text.glyphs import printable


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Output that cannot be written, like any refusal by the system, ends in one line."""
    if sys.stderr is None:
        sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        sys.exit("screwball: stdout is closed")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # Files are read back as UTF-8, and a name that a terminal cannot show is no error.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        # A reader that has had enough, such as `head`, needs no message.
        if not _is_closed_pipe(error):
            place = printable(str(error.filename or "screwball"))
            with suppress(OSError):
                print(f"{place}: {error.strerror or error}", file=sys.stderr)
        sys.exit(1)
    finally:
        _drop_what_cannot_be_written()


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and as_windows_says_it)


def _drop_what_cannot_be_written() -> None:
    """Python would try again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
