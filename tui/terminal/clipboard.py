"""A Mac's own Terminal ignores the escape sequence that Textual copies with."""

import os
import subprocess
from contextlib import suppress


def copy_on_a_mac(text: str) -> None:
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            ["pbcopy"],
            input=text.encode(errors="replace"),
            env={**os.environ, "LC_ALL": "en_US.UTF-8"},  # It decodes by the locale.
            capture_output=True,
            timeout=2,
        )
