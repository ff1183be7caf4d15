"""`screwball config`"""

import sys
from pathlib import Path

import click

from ..common.errors import InvalidInput, if_refused
from ..common.files import folders, strict_yaml
from ..settings.advice import advice_on
from ..settings.config import PACKAGED, find_config, is_packaged, load_settings, user_file
from ..settings.config_schema import config_schema
from ..settings.saving import refresh_schema, starter_text
from ..settings.settings import Settings, as_document
from . import options
from .output import every_error_reported, print_json


@click.group()
def config() -> None:
    """Find, edit, check or print the settings."""


@config.command()
@options.config
@options.as_json
def path() -> None:
    """Print where your settings, games and other files are.

    A pipe or a file gets only the path of the settings in force. --json has everything.
    """
    found = find_config(options.given().config)
    in_force = str(found or PACKAGED)
    if options.wants_json():
        files = {"path": in_force, "user": str(user_file()), "defaults": str(PACKAGED)}
        print_json({**files, "folders": _folders()})
        return
    if sys.stdout.isatty():
        for name, place in {"settings": in_force, **_folders()}.items():
            click.echo(f"{name:10}{place or 'unknown, until `screwball config check` passes'}")
    else:
        click.echo(in_force)
    if not found:
        click.echo(
            f"The settings are the defaults. `screwball config edit` creates {user_file()}",
            err=True,
        )


def _folders() -> dict[str, str | None]:
    """Every folder in use. The settings name the one for replays, so broken ones leave it None."""
    try:
        replays = str(load_settings(options.given().config).replay_dir)
    except InvalidInput:
        replays = None
    return {
        "config": str(folders.config_dir()),
        "data": str(folders.data_dir()),
        "replays": replays,
        "cache": str(folders.cache_dir()),
    }


@config.command()
@options.config
def edit() -> None:
    """Open the file in force in your editor, creating your own if there is none."""
    found = find_config(options.given().config)
    file = found if found and not is_packaged(found) else user_file()
    with if_refused("cannot be created", file):
        if file.exists():
            refresh_schema(file)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(starter_text(file), encoding="utf-8")
    click.edit(filename=str(file))
    _warn(_checked(file))
    click.echo(f"{file}: ok")


@config.command()
@click.argument("file", required=False, type=options.PATH)
@options.config
@options.as_json
def check(file: Path | None) -> None:
    """Check FILE, or the file in force, and report every error and warning."""
    settings = _checked(file or options.given().config)
    checked = str(settings.path or PACKAGED)
    if options.wants_json():
        names = {"games": [*settings.presets], "bots": [*settings.bots]}
        warnings = [{"line": each.line, "message": each.message} for each in advice_on(settings)]
        print_json({"path": checked, "ok": True, **names, "warnings": warnings})
    else:
        _warn(settings)
        click.echo(f"{checked}: ok, {len(settings.presets)} games and {len(settings.bots)} bots")


def _warn(settings: Settings) -> None:
    for each in advice_on(settings):
        click.echo(f"{settings.path}:{each.line or 1}: warning: {each.message}")


def _checked(file: Path | None) -> Settings:
    with every_error_reported():
        return load_settings(file)


@config.command()
@click.option("--defaults", is_flag=True, help="Print the packaged file, with its comments.")
@options.config
@options.as_json
def show(defaults: bool) -> None:
    """Print the settings in force."""
    if defaults and not options.wants_json():
        click.echo(PACKAGED.read_text(encoding="utf-8"), nl=False)
        return
    document = as_document(load_settings(PACKAGED) if defaults else options.settings())
    if options.wants_json():
        print_json(document)
    else:
        click.echo(strict_yaml.dump(document), nl=False)


@config.command("schema")
@options.as_json
def print_schema() -> None:
    """Print a JSON Schema, with which editors complete and check the file."""
    print_json(config_schema())  # It is JSON with or without --json.
