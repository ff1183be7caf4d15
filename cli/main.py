"""The `screwball` command. A subcommand's module is imported only when it is used."""

import gc
from importlib import import_module
from pathlib import Path
from typing import Any, Final

import click

from .. import __version__
from ..common.errors import ScrewballError, suggest
from . import options
from .streams import guarded_streams

_GROUPS: Final = {
    "Play": {
        "play": "play",
        "resume": "resume",
        "host": "online",
        "join": "online",
    },
    "Challenges": {
        "daily": "play",
        "ladder": "play",
        "tournament": "tournament",
        "train": "play",
    },
    "Replays and records": {
        "replay": "play",
        "export": "export",
        "review": "review",
        "check": "check",
        "stats": "stats",
        "rating": "rating",
    },
    "Bots and settings": {
        "bots": "bots",
        "mimic": "mimic",
        "config": "config",
    },
    "Measuring bots": {
        "simulate": "simulate",
        "compare": "compare",
        "sweep": "sweep",
        "tune": "tune",
        "solve": "solve",
    },
}
"""Under each heading of the help, its commands and the module that each is in."""
_MODULE_OF: Final = {name: module for group in _GROUPS.values() for name, module in group.items()}


class _Commands(click.Group):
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
        room = formatter.width - width - 4
        for heading, names in _GROUPS.items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(heading):
                formatter.write_dl(
                    [
                        (name.ljust(width), command.get_short_help_str(room))
                        for name, command in commands.items()
                        if command
                    ]
                )

    def main(self, *arguments: Any, **keywords: Any) -> Any:
        with guarded_streams():
            return super().main(*arguments, **keywords)

    def invoke(self, ctx: click.Context) -> Any:
        try:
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
@options.config
@options.ascii_only
@click.pass_context
def main(ctx: click.Context, config: Path | None, ascii_only: bool) -> None:
    """Screw Your Neighbor and Egyptian Rat Screw. With no command, opens the menu."""
    if _MODULE_OF.get(ctx.invoked_subcommand or "play") in ("play", "resume", "online"):
        gc.disable()  # The app turns it on after its first frame, which comes a tenth sooner.
        ctx.call_on_close(gc.enable)
    if ctx.invoked_subcommand is None:
        from ..settings.choices import load_choices
        from ..settings.config import load_settings
        from ..tui.shell import places
        from .play import open_app

        opening = None if load_choices().welcomed else places.Welcome()
        open_app(load_settings(config), config, ascii_only, opening=opening)
    else:
        name = ctx.invoked_subcommand
        given = {"config": config, "ascii_only": ascii_only}
        ctx.default_map = {name: _as_defaults(given, main.get_command(ctx, name))}


def _as_defaults(given: dict[str, Any], command: click.Command | None) -> dict[str, Any]:
    """Options before a command's name are its defaults, and those of the commands within it."""
    if isinstance(command, click.Group):
        return {name: _as_defaults(given, each) for name, each in command.commands.items()}
    return given
