"""The `screwball` command. A subcommand's module is imported only when it is used."""

import errno
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, Final

import click

from .. import __version__
from ..common.errors import ScrewballError, suggest
from ..common.notices import telling
from ..common.text.glyphs import printable
from . import options

_GROUPS: Final = {
    "Play": {
        "play": ("play", "Go straight to a table."),
        "resume": ("resume", "Continue your last unfinished game, or FILE."),
        "host": ("online", "Open a table to friends, on other machines and phones."),
        "join": ("online", "Join a friend's table."),
    },
    "Challenges": {
        "daily": ("play", "Play today's table, the same for everyone."),
        "ladder": ("play", "Climb the ladder of rivals."),
        "tournament": ("tournament", "Run a knockout or a league for 4 to 64 entrants."),
        "train": ("play", "Drill your slaps, your swaps or your own mistakes."),
    },
    "Replays and records": {
        "replay": ("play", "Browse the replays, or step through FILE."),
        "export": ("export", "Write a replay as one web page, to keep or to send to a friend."),
        "review": ("review", "Print the coach's report on a replay."),
        "check": ("check", "Referee replays move by move."),
        "stats": ("stats", "Print the records, or one PLAYER's in full."),
        "rating": ("rating", "Print your rating and its history, or NAME's."),
        "players": ("players", "List the players, or add, rename, merge or remove one."),
    },
    "Bots and settings": {
        "bots": ("bots", "List the bots, or show, export or import one."),
        "mimic": ("mimic", "Fit a bot to your replays, or NAME's, and print its YAML."),
        "config": ("config", "Find, edit, check or print the settings."),
    },
    "Measuring bots": {
        "lab": ("lab", "See what a change to a bot does, as you make it."),
        "simulate": ("simulate", "Play bots against each other, headless."),
        "compare": ("compare", "Compare two bots on the same deals."),
        "sweep": ("sweep", "Try one setting of a bot, or one rule, over a range."),
        "tune": ("tune", "Search a bot's settings, and print YAML to paste."),
        "solve": ("solve", "Print the strategy chart for Screw Your Neighbor."),
    },
}
"""Under each heading of the help, its commands, each with its module and its summary.

The summaries are here so that the help need not import every command. Each must match its
command's docstring, which a test checks.
"""
_MODULE_OF: Final = {
    name: module for group in _GROUPS.values() for name, (module, _) in group.items()
}


class _Commands(click.Group):
    """The subcommands, loaded on demand and listed in the help by purpose."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULE_OF:
            command: click.Command = getattr(
                import_module(f".{_MODULE_OF[cmd_name]}", __package__), cmd_name
            )
            return command
        if not ctx.resilient_parsing:
            ctx.fail(f"there is no command {cmd_name!r}; {suggest(cmd_name, _MODULE_OF)}")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _MODULE_OF))
        for heading, group in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), text) for name, (_, text) in group.items()])

    def main(self, *arguments: Any, **keywords: Any) -> Any:
        with _guarded_streams():
            return super().main(*arguments, **keywords)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with telling(lambda message: click.echo(message, err=True)):
                return super().invoke(ctx)
        except ScrewballError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="screwball")
@options.common
@click.pass_context
def main(ctx: click.Context) -> None:
    """Screw Your Neighbor and Egyptian Rat Screw. With no command, opens the menu."""
    if _MODULE_OF.get(ctx.invoked_subcommand or "play") in ("play", "resume", "online"):
        gc.disable()  # The app turns it on after its first frame, which comes a tenth sooner.
        ctx.call_on_close(gc.enable)
    if ctx.invoked_subcommand is None:
        from ..settings.choices import load_choices
        from ..tui.shell import places
        from .play import open_app

        settings = options.settings()
        open_app(settings, None if load_choices(settings.household).welcomed else places.Welcome())


@contextmanager
def _guarded_streams() -> Iterator[None]:
    """Make stdout and stderr safe to print to, and report any refusal by the system in one line."""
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
    """Discard output that is stuck, or Python would try it again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
