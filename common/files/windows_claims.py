"""On Windows, a claim is a mutex that is named after the file.

To keep any file open there would stop it, and its folder, from being replaced, moved or deleted.
"""

import ctypes
import os
import sys
import weakref
from hashlib import sha256
from pathlib import Path
from typing import Final

assert sys.platform == "win32"

_TAKEN: Final = (5, 183)
"""ERROR_ACCESS_DENIED, for another user's mutex, and ERROR_ALREADY_EXISTS."""
_kernel: Final = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateMutexW.restype = ctypes.c_void_p


class Claim:
    def __init__(self, handle: int) -> None:
        self.close = weakref.finalize(self, _kernel.CloseHandle, ctypes.c_void_p(handle))


def claim(path: Path, create: bool = False) -> Claim | None:
    """Raises BlockingIOError if it is taken. The file need not exist."""
    name = os.fsencode(os.path.normcase(os.path.realpath(path)))
    handle = _kernel.CreateMutexW(None, False, rf"Global\screwball-{sha256(name).hexdigest()}")
    is_taken = ctypes.get_last_error() in _TAKEN
    held = Claim(handle) if handle else None
    if not is_taken:
        return held
    if held:
        held.close()
    raise BlockingIOError


def guards(held: Claim, path: Path) -> bool:
    """It is the name that is claimed, whichever file has it."""
    return True
