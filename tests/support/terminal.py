"""Runs a program in a real pseudo-terminal, for the process tests and the benchmarks."""

import os
import queue
import re
import select
import shlex
import struct
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pyte

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

SCREWBALL = [sys.executable, "-m", "screwball"]
_KEYBOARD_REQUESTS = re.compile(rb"\x1b\[[<>]\d*u")  # pyte would print these.


class PosixTerminal:
    def __init__(self, command, size=(80, 24), env=None):
        """`command` is its words, or one line for a shell."""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})}
        self._start(command, size, env)

    def _start(self, command, size, env):
        if isinstance(command, str):
            command = ["sh", "-c", f"exec {shlex.join(SCREWBALL)} {command}"]
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=child,
            stdout=child,
            stderr=child,
            env=env,
            preexec_fn=lambda: os.login_tty(os.dup(0)),
        )
        os.close(child)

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
            self._draw(data)

    def _draw(self, data):
        self.output += data
        self._stream.feed(_KEYBOARD_REQUESTS.sub(b"", data))

    def watch(self, seconds):
        for data in self._reads(seconds):
            self._draw(data)

    def first_shown(self, pattern, patience):
        """When the bytes came that made the screen match. Drawing waits for a pause in them."""
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            burst = [(time.monotonic(), data) for data in self._reads(0.1)]
            found = []
            for arrived, data in burst:
                self._draw(data)
                if not found and re.search(pattern, self.text, re.MULTILINE):
                    found.append(arrived)
            if found:
                return found[0]
            if not burst and self.process.poll() is not None:
                break
        raise AssertionError(f"never saw {pattern!r} in:\n{self.text}")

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


class WindowsTerminal(PosixTerminal):
    """A hidden console takes the keys, and a pipe brings back what is drawn."""

    def _start(self, command, size, env):
        if isinstance(command, str):
            command = [*SCREWBALL, *shlex.split(command)]
        folders = [str(Path(__file__).with_name("windows_console")), env.get("PYTHONPATH")]
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            env={
                **env,
                "PYTHONPATH": os.pathsep.join(filter(None, folders)),
                "TEST_CONSOLE": "yes",
                "TEXTUAL_COLOR_SYSTEM": "truecolor",
                "COLUMNS": str(size[0]),
                "LINES": str(size[1]),
            },
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        self.fd = self.process.stdin.fileno()
        self._drawn = queue.SimpleQueue()
        threading.Thread(target=self._collect, daemon=True).start()

    def _collect(self):
        with self.process.stdout as screen:
            while data := screen.read(1 << 16):
                self._drawn.put(data)
        self._drawn.put(None)

    def hang_up(self):
        """Windows ends a program whose console is closed."""
        self.process.kill()
        self.process.stdin.close()

    def read(self, seconds):
        with suppress(queue.Empty):
            if (data := self._drawn.get(timeout=max(0, seconds))) is None:
                self._drawn.put(None)
            return data
        return b""


Terminal = WindowsTerminal if sys.platform == "win32" else PosixTerminal
