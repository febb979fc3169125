"""Writing to the terminal, where a scenario's words are never markup or control codes."""

import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..simulation import Progress
from ..tables import Value

Cell = str | Text
_UNLIMITED = 10_000


def stop_writing_to(descriptor: int) -> None:
    """Its reader has seen enough, which is no failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        stop_writing_to(self.file.fileno())
        sys.exit(0)


@cache
def console(*, stderr: bool = False) -> Console:
    """A file or a pipe has no edge, so nothing is folded for one."""
    stream = sys.stderr if stderr else sys.stdout
    return _Console(
        stderr=stderr,
        width=None if stream.isatty() else _UNLIMITED,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


def plain(words: Cell, style: str = "") -> Text:
    if isinstance(words, Text):
        return words
    if not words.isprintable():
        words = "".join("?" if unicodedata.category(ch) in ("Cc", "Cs") else ch for ch in words)
    return Text(words, style)


def say(words: Cell = "", style: str = "") -> None:
    console().print(plain(words, style), soft_wrap=True)


def complain(cause: str) -> None:
    console(stderr=True).print(plain("armymen: " + " ".join(cause.splitlines())), soft_wrap=True)


def print_json(data: object) -> None:
    try:
        print(json.dumps(data, indent=2), flush=True)
    except BrokenPipeError:
        console().on_broken_pipe()


def print_table(
    head: Sequence[str], rows: Iterable[Sequence[Cell]], align: str = "", on: Console | None = None
) -> None:
    """`align` has a < or a > for each column, and the last serves the rest."""
    on, align = on or console(), align or "<"
    table = Table(box=box.SIMPLE_HEAD, show_header=any(head), show_edge=False, pad_edge=False)
    for name, way in zip(head, align.ljust(len(head), align[-1]), strict=False):
        table.add_column(plain(name), justify="left" if way == "<" else "right", overflow="fold")
    table.collapse_padding = True
    for row in rows:
        table.add_row(*map(plain, row))
    for line in on.render_lines(table, pad=False):
        text = Text.assemble(*((part.text, part.style or "") for part in line))
        text.rstrip()
        on.print(text, soft_wrap=True)


def written_out(value: Value) -> str:
    """As a scenario would have it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def seed_hex(seed: int) -> str:
    """In a form that jq and spreadsheets cannot take for a number, and so cannot round."""
    return f"0x{seed:x}"


def seed_keys(seed: int | None) -> dict[str, int | str | None]:
    return {"seed": seed, "seed_hex": None if seed is None else seed_hex(seed)}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


@contextmanager
def progress_bar(things: str) -> Iterator[Progress]:
    """On standard error, if that is a terminal. It vanishes when the work is done."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn(things),
        progress.TimeRemainingColumn(),
        console=console(stderr=True),
        transient=True,
    )
    task = bar.add_task(things, total=None)
    with bar:
        yield lambda done, total: bar.update(task, completed=done, total=total)
