"""The options that several commands share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..common.notices import tell
from ..common.text.words import names_in

if TYPE_CHECKING:
    from ..settings.settings import Settings

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


@dataclass
class Given:
    """The options that are kept on click's context, so that no command passes them along."""

    config: Path | None = None
    ascii_only: bool = False
    as_json: bool = False


def given() -> Given:
    return click.get_current_context().ensure_object(Given)


def wants_json() -> bool:
    return given().as_json


def settings() -> "Settings":
    """Load the settings in force, from `--config` if it was given."""
    from ..settings.config import load_settings

    loaded = load_settings(given().config)
    if loaded.warning:
        tell(loaded.warning)
    return loaded


def _shared(*flags: str, **details: Any) -> Decorator:
    """An option that goes into `Given`. One after a command's name overrides one before it."""

    def keep(_: click.Context, option: click.Parameter, value: object) -> None:
        if value:
            setattr(given(), str(option.name), value)

    return click.option(*flags, callback=keep, expose_value=False, **details)


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """A type like `click.IntRange`, whose limits are too wide to print in the help."""

    def convert(text: str) -> int:
        with suppress(ValueError):
            if lowest <= int(text) <= highest:
                return int(text)
        raise click.BadParameter(f"give a whole number from {lowest} to {highest}")

    return convert


def together(*options: Decorator) -> Decorator:
    """Several options as one. The help lists them in this order."""
    return lambda command: reduce(lambda so_far, option: option(so_far), options[::-1], command)


def _names(_: click.Context, option: click.Parameter, text: str | None) -> tuple[str, ...] | None:
    if text and text.startswith("--"):
        # Windows PowerShell drops an empty "", so the next option is taken for the names.
        raise click.BadParameter(f"{text!r} is not a name; for nobody, write {option.opts[0]}=")
    return None if text is None else names_in(text)


def names(flag: str, help: str) -> Decorator:
    """An option that takes names with commas between them."""
    return click.option(flag, metavar="A,B", callback=_names, help=help)


def games(default: str) -> Decorator:
    return click.option(
        "--games",
        type=_whole_number(1, 10**9),
        metavar="N",
        help=f"How many games. [default: {default}]",
    )


PATH = click.Path(path_type=Path, readable=False)

config = _shared("--config", type=PATH, metavar="FILE", help="Use this settings file.")
ascii_only = _shared("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone.")
as_json = _shared("--json", "as_json", is_flag=True, help="Print one JSON document.")
as_csv = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
common = together(config, ascii_only)
reporting = together(config, as_json, ascii_only)
assignments = click.option(
    "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="A house rule. Repeatable."
)
seed = click.option(
    "--seed",
    type=_whole_number(-(10**20), 10**20),
    metavar="N",
    help="The same seed gives the same games.",
)
deal = click.option("--deal", metavar="CARDS", help="A fixed first deal, as 'JS 10H/7D 7C'.")
jobs = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="How many cores to use. [default: all]"
)


def _level(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    from ..common.errors import InvalidInput
    from ..settings.settings import level_name

    try:
        return None if text is None else level_name(text)
    except InvalidInput as error:
        raise click.BadParameter(error.message) from None


level = click.option(
    "--level",
    metavar="LEVEL",
    callback=_level,
    help="For bots that name none: easy, normal, hard, brutal, adaptive, or a rating such as 1650.",
)
plugins = click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="BOT",
    help="Allow a plug-in bot that the file names, by its name or its path. Repeatable.",
)
listening = together(
    click.option(
        "--headless",
        is_flag=True,
        help="Host with no screen and no seat. The first line printed is the invite.",
    ),
    click.option("--bind", metavar="ADDRESS", help="Listen only on this address."),
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help="0 picks a free one. [default: 7777 if it is free]",
    ),
    click.option(
        "--public-url", metavar="URL", help="The address that guests use, behind a tunnel or proxy."
    ),
)
"""Where a host listens, and whether it has a screen."""
