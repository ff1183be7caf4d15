"""Says what a plug-in did wrong, and where in its code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from traceback import walk_tb

from ...common.errors import BotError
from ...common.text.glyphs import printable


def one_line(value: object) -> str:
    return printable(" ".join(str(value).split())[:200])


def _unescaped(file: str) -> str:
    """A file's real name, from the ASCII that `faulthandler` writes."""
    escape = r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})"
    return re.sub(escape, lambda found: chr(int(found[1][1:], 16)), file)


@dataclass(frozen=True)
class Culprit:
    name: str
    source: str
    """The plug-in's entry point, as `module:Class`, or the absolute path of its file."""

    @property
    def is_file(self) -> bool:
        return Path(self.source).is_absolute()

    def raised(self, error: BaseException) -> BotError:
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places.append((error.filename, error.lineno))
        return self.did(f"raised {one_line(f'{type(error).__name__}: {error}')}", places[::-1])

    def stopped(self, deed: str, dump: str) -> BotError:
        """The error for a process that ended. `faulthandler`'s `dump` has the main thread last."""
        stack = dump.rpartition("(most recent call first)")[2]
        places = re.findall(r'File "(.*)", line (\d+)', stack)
        return self.did(deed, [(_unescaped(file), int(line)) for file, line in places])

    def did(self, deed: str, places: Sequence[tuple[str, int]] = ()) -> BotError:
        """The error for a deed, at the first of the places that is in the plug-in's own code."""
        message = f"the bot {self.name!r} {deed}"
        for file, line in places:
            if self._owns(file):
                return BotError(message, printable(file), line)
        return BotError(message)

    def _owns(self, file: str) -> bool:
        if self.is_file:
            return Path(file).parent == Path(self.source).parent
        package = re.split(r"[.:\s]", self.source)[0]
        return package in (Path(file).stem, *Path(file).parts)
