"""Paths as a terminal gives them, when they are typed or a file is dropped on it."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from urllib.request import url2pathname

from ...common.files.schema import typed_path


def path_in(typed: str, name: str) -> Path:
    """Read a typed path. A terminal gives a dropped file's in quotes, with escapes or as a URL."""
    text = typed.strip()
    if sys.platform != "win32" and ("\\" in text or text.startswith(("'", '"'))):
        with suppress(ValueError):  # It was not written as one word for a shell.
            (text,) = shlex.split(text)
    text = text.strip("'\"")
    if address := re.match(r"file://(?:localhost)?(/.*)", text):
        text = url2pathname(address[1])
    return typed_path(text, name)
