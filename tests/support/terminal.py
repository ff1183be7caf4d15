"""Runs a program in a real pseudo-terminal, for the process tests and the benchmarks."""

import fcntl
import os
import pty
import re
import select
import shlex
import struct
import subprocess
import sys
import termios
import time

import pyte

SCREWBALL = [sys.executable, "-m", "screwball"]
_KEYBOARD_REQUESTS = re.compile(rb"\x1b\[[<>]\d*u")  # pyte would print these.


class Terminal:
    def __init__(self, command, size=(80, 24), env=None):
        """`command` is its words, or one line for a shell."""
        if isinstance(command, str):
            command = ["sh", "-c", f"exec {shlex.join(SCREWBALL)} {command}"]
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=child,
            stdout=child,
            stderr=child,
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})},
            preexec_fn=lambda: os.login_tty(os.dup(0)),
        )
        os.close(child)
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self.fd is not None:
            os.close(self.fd)
            self.fd = None

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def press(self, keys):
        os.write(self.fd, keys if isinstance(keys, bytes) else keys.encode())

    def click(self, words, times=1):
        """Press and release as a finger does, on the lowest place that shows these words."""
        row = max(n for n, line in enumerate(self._screen.display) if words in line)
        column = self._screen.display[row].index(words) + len(words) // 2
        for edge in "Mm" * times:
            self.press(f"\x1b[<0;{column + 1};{row + 1}{edge}")
            time.sleep(0.09)

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.fd)[3] & termios.ECHO)

    def read(self, seconds):
        """Whatever arrives first, raw. Empty after `seconds`, and None once the program is gone."""
        if not select.select([self.fd], [], [], max(0, seconds))[0]:
            return b""
        try:
            return os.read(self.fd, 1 << 16) or None
        except OSError:
            return None

    def _reads(self, seconds):
        """All that arrives in that time. A program that never stops printing gets no longer."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0 and (data := self.read(left)):
            yield data

    def until(self, words, patience=60):
        reads = self._reads(patience)
        while words not in self.text:
            data = next(reads, None)
            assert data, f"never saw {words!r} in:\n{self.text}"
            self.output += data
            self._stream.feed(_KEYBOARD_REQUESTS.sub(b"", data))

    def arrival(self, words, patience=30):
        """When these bytes were read. Nothing is drawn, so that the reading is not delayed."""
        recent = b""
        for data in self._reads(patience):
            arrived = time.monotonic()
            recent = recent[-len(words) :] + data
            if words in recent:
                return arrived
        raise AssertionError(f"never read {words!r}")

    def drain(self, seconds):
        for _ in self._reads(seconds):
            pass

    def exit_code(self, patience=60):
        self.output += b"".join(self._reads(patience))
        return self.process.wait(patience)
