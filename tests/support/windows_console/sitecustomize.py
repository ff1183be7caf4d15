"""Python runs this as it starts, in the program that `WindowsTerminal` has given a console.

Keys from the test go in through that console, as a keyboard's do. What is drawn stays on the
pipe, because Wine's console garbles it.
"""

import ctypes
import io
import msvcrt
import os
import struct
import sys
import threading

KEY_EVENT = 1
CTRL_C_EVENT = 0
ENABLE_PROCESSED_INPUT = 1
kernel = ctypes.WinDLL("kernel32")


class Screen(io.TextIOWrapper):
    def isatty(self):
        return True


def type_into(console, keys):
    count = ctypes.c_ulong()
    while typed := os.read(keys, 4096).decode(errors="ignore"):
        kernel.GetConsoleMode(console, ctypes.byref(count))
        if "\x03" in typed and count.value & ENABLE_PROCESSED_INPUT:
            kernel.GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)
            continue
        records = b"".join(struct.pack("HiHHHHI", KEY_EVENT, 1, 1, 0, 0, ord(c), 0) for c in typed)
        kernel.WriteConsoleInputW(console, records, len(typed), ctypes.byref(count))


if os.environ.pop("TEST_CONSOLE", ""):  # The program's own children are left as they are.
    keys = os.dup(0)
    os.dup2(os.open("CONIN$", os.O_RDWR), 0)
    console = ctypes.c_void_p(msvcrt.get_osfhandle(0))
    kernel.SetConsoleCtrlHandler(None, False)  # Deafness to Ctrl+C is inherited.
    threading.Thread(target=type_into, args=(console, keys), daemon=True).start()
    for name in ("stdout", "stderr"):
        old = getattr(sys, name)
        encoding = os.environ.get("PYTHONIOENCODING", "utf-8")
        screen = Screen(old.detach(), encoding, "backslashreplace", line_buffering=True)
        setattr(sys, name, screen)
        setattr(sys, f"__{name}__", screen)
