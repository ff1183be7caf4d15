"""Commands for a person to type or paste."""

import shlex
import sys


def shell_command(words: list[str]) -> str:
    if sys.platform == "win32":
        # cmd.exe knows only double quotes, which no file's name can hold there.
        return " ".join(word if shlex.quote(word) == word else f'"{word}"' for word in words)
    return shlex.join(words)
