"""Printing: tables for people, JSON and CSV for programs, and progress for whoever is waiting."""

import csv
import json
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

import click
from rich import box
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TimeRemainingColumn
from rich.progress import Progress as ProgressBar
from rich.table import Table
from rich.text import Text

from ..ai.arena.signals import STOPS
from ..common.errors import InvalidInput, ScrewballError
from ..common.progress import watching
from ..common.text.glyphs import locale_is_ascii, to_ascii
from ..common.text.sections import Section
from . import options


class Printer:
    """Prints text as it is, never as markup."""

    def __init__(self) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.ascii_only = (
            options.given().ascii_only or self.console.options.ascii_only or locale_is_ascii()
        )

    def line(self, text: str = "", style: str = "") -> None:
        self.console.print(Text(self._drawn(text), style), soft_wrap=True)

    def table(
        self, columns: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1
    ) -> None:
        """Print a table whose first `left` columns are words, and the rest figures."""
        lines = box.MARKDOWN if self.ascii_only else box.SIMPLE_HEAD
        table = Table(box=lines, show_edge=False, pad_edge=False, collapse_padding=True)
        for index, column in enumerate(columns):
            table.add_column(
                Text(column), justify="left" if index < left else "right", overflow="fold"
            )
        for row in rows:
            table.add_row(*(Text("-" if cell is None else self._drawn(str(cell))) for cell in row))
        self.console.print(table)

    def sections(self, sections: Iterable[Section]) -> None:
        for section in sections:
            self.line(f"\n{section.title}", "bold")
            if section.rows:
                self.table(section.columns, section.rows, section.words)
            for text in section.lines:
                self.line(text)

    def _drawn(self, text: str) -> str:
        return to_ascii(text) if self.ascii_only else text


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2, allow_nan=False))


def print_csv(rows: Sequence[dict[str, object]], columns: Sequence[str]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_never_a_formula(row[column]) for column in columns] for row in rows)


def _never_a_formula(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell


@contextmanager
def every_error_reported() -> Iterator[None]:
    """Print all of a file's errors and exit. Without this, only the first is printed."""
    try:
        yield
    except InvalidInput as error:
        print_errors(error)
        raise SystemExit(1) from None


def print_errors(error: ScrewballError) -> None:
    for each in (error, *error.others):
        click.echo(str(each), err=True)


@contextmanager
def progress(label: str) -> Iterator[None]:
    """Draw a bar for the work inside, on stderr, if that is a terminal.

    All long work runs in here, so this is also where being told to end is handled.
    """
    if not sys.stderr.isatty():
        with _stopping_tidily():
            yield
        return
    columns = (label, BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    # No refresh thread: the arena forks its workers while this is on show.
    bar = ProgressBar(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    with _stopping_tidily(), bar:
        task = bar.add_task(label, total=1)
        with watching(lambda done: bar.update(task, completed=done, refresh=True)):
            yield


class _Terminated(BaseException):
    pass


def _unwind(number: int, _: object) -> None:
    raise _Terminated(signal.Signals(number))


@contextmanager
def _stopping_tidily() -> Iterator[None]:
    """Make a signal to stop unwind the work, so that games are saved and workers are ended."""
    # Ctrl+C unwinds already, and one that is ignored, as under nohup, stays so.
    stops = [stop for stop in STOPS if signal.getsignal(stop) == signal.SIG_DFL]
    try:
        for stop in stops:
            signal.signal(stop, _unwind)
        yield
    except _Terminated as terminated:
        (stop,) = terminated.args
        with suppress(OSError):
            click.echo(f"Stopped by {stop.name}.", err=True)
        raise SystemExit(128 + stop) from None
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)
