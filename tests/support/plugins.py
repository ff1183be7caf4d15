"""Plug-in bots that misbehave, and a way to install them."""

import tomllib

from support.paths import CHECKOUT

EXAMPLE = CHECKOUT / "examples" / "counter_bot"
FAULTY = """
import itertools, json, os, pathlib, sys, time
from screwball.plugin import Bot, Reaction

pathlib.Path("imported").touch()

class Raiser(Bot):
    def choose(self, view):
        return super().choose(view) if view.round < 2 else 1 / 0  # raiser

class Caller(Bot):
    def choose(self, view):
        json.loads("")  # caller

class Cheat(Bot):
    def choose(self, view):
        return "swap"
    def react(self, view):
        return Reaction(5)

class Quitter(Bot):
    def choose(self, view):
        os._exit(0)

class Catcher(Bot):
    def choose(self, view):
        import ctypes
        try:
            ctypes.windll.kernel32.RaiseException(0xC000008E, 0, 0, None)
        except OSError:
            pathlib.Path("caught").touch()
        return super().choose(view)

class Talker(Bot):
    def __init__(self, seat, random):
        print("hello")
    def choose(self, view):
        print("chatter by print")
        print("chatter by stderr", file=sys.stderr)
        os.write(1, b"chatter by descriptor")
        return super().choose(view)

class Looper(Bot):
    def choose(self, view):
        pathlib.Path(f"looping-{os.getpid()}").touch()
        sum(itertools.repeat(0))  # looper, in C, where no signal or thread can interrupt

class Sleeper(Bot):
    def react(self, view):
        time.sleep(600)  # sleeper

class Unborn(Bot):
    def __init__(self, seat, random):
        while True: pass  # unborn
"""
MODULES = {
    "faulty": FAULTY,
    "endless": "while True: pass  # endless\n",
    "garbled": "\ndef (  # garbled\n",
}


def lay_out(site):
    """Put the example and the faulty bots in `site`, as pip would."""
    declared = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    classes = "Raiser Caller Cheat Quitter Catcher Talker Looper Sleeper Unborn".split()
    bots = {
        **declared["screwball.bots"],
        **{name.lower(): f"faulty:{name}" for name in classes},
        **{name: f"{name}:Bot" for name in ("endless", "garbled")},
    }
    info = site / "bots-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: bots\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "\n".join(["[screwball.bots]", *map(" = ".join, bots.items())])
    )
    for name, code in {**MODULES, "counter_bot": (EXAMPLE / "counter_bot.py").read_text()}.items():
        (site / f"{name}.py").write_text(code)


def place_of(bot):
    """The `file:line` that a comment marks with this bot's name."""
    for module, code in MODULES.items():
        for number, line in enumerate(code.splitlines(), 1):
            if f"# {bot}" in line:
                return f"{module}.py:{number}"
    raise LookupError(bot)
