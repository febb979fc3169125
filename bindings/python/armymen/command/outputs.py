"""The files that the command writes. Each is checked before the work, and written whole."""

from __future__ import annotations

import csv
import io
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import BadArgument, BadFile
from ..files import write_file
from ..game import Game
from ..pictures import Recorder, field_svg
from ..pictures.plots import figure_class
from .terminal import progress_bar, stop_writing_to

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PLOT_FORMATS = (".png", ".svg", ".pdf")
_HANDWRITTEN = (".yaml", ".yml", ".py", ".lua")


def same_file(one: str | Path, other: str | Path) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.isfile(one) and os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def _standard_stream(path: str) -> int | None:
    """The descriptor, if the path is where standard output or error goes, by whatever name."""
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None


def is_stream(path: str) -> bool:
    """Whether writing there adds to what came before, and replaces nothing."""
    if not os.path.exists(path) or os.path.isdir(path):
        return False
    is_descriptor = os.path.realpath(os.path.dirname(path)) == os.path.realpath("/dev/fd")
    return is_descriptor or not os.path.isfile(path) or _standard_stream(path) is not None


def _check_writable(path: str) -> None:
    if os.path.isdir(path) or not os.path.basename(path):
        raise BadFile(f"cannot write {path!r}: a file's name is needed, not a folder's")
    if _standard_stream(path):
        return
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise BadFile(f"cannot write {path}: Permission denied")
    if not is_stream(path):
        try:
            with suppress(FileNotFoundError):
                os.stat(path)  # refuses a name that is too long, and a loop of links
            tempfile.TemporaryFile(dir=os.path.dirname(os.path.realpath(path))).close()
        except OSError as error:
            raise BadFile(f"cannot write {path}: {error.strerror}") from None


def check_outputs(
    *outputs: str | None, inputs: Iterable[str | Path | None], plot: str | None = None
) -> None:
    paths, read = [path for path in (*outputs, plot) if path is not None], list(inputs)
    for index, path in enumerate(paths):
        _check_writable(path)
        if any(same_file(path, one) for one in read if one):
            raise BadArgument(f"{path} is being read, and is never overwritten: give another name")
        if is_stream(path):
            continue
        if os.path.isfile(path) and Path(path).suffix.lower() in _HANDWRITTEN:
            raise BadArgument(f"{path} looks like a scenario or a script: give another name")
        if any(same_file(path, other) for other in paths[:index]):
            raise BadArgument(f"{path} is named for two outputs")
    if plot is not None:
        if Path(plot).suffix.lower() not in _PLOT_FORMATS:
            raise BadArgument(f"{plot}: a plot's name must end in {', '.join(_PLOT_FORMATS)}")
        figure_class()


def write_output(content: str | bytes, path: str) -> None:
    """After all that has been printed, and before all that will be, if they go to one place."""
    data = content.encode() if isinstance(content, str) else content
    descriptor = _standard_stream(path)
    if descriptor is None:
        write_file(data, path, "an output")
        return
    try:
        sys.stdout.flush()
        with open(descriptor, "wb", closefd=False) as stream:
            stream.write(data)
    except BrokenPipeError:
        stop_writing_to(descriptor)  # the other outputs are still wanted
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from None


def write_plot(figure: Figure, path: str) -> None:
    picture = io.BytesIO()
    figure.savefig(picture, format=Path(path).suffix[1:].lower())
    write_output(picture.getvalue(), path)


def _inert(cell: object) -> object:
    """A spreadsheet would run a name that begins as a formula does."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith((*"=+-@",)) else cell


def write_csv(head: Sequence[str], rows: Iterable[Iterable[object]], path: str) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, head))
    writer.writerows(map(_inert, row) for row in rows)
    write_output(text.getvalue(), path)


def _replay_page(game: Game, side: str | None) -> str:
    """Winds the game back as far as it goes, and forward again to where it stood."""
    steps = game.undo_count
    game.undo(steps)
    if steps and not game.started:
        game.redo()
        steps -= 1
    recorder = Recorder(game, side)
    with progress_bar("actions drawn") as progress:
        last = game.undo_count + steps

        def redo() -> None:
            game._redo(1)
            progress(steps - (last - game.undo_count), steps)

        recorder._record_while(lambda: game.undo_count < last, redo)
    return recorder.html()


def check_view(view: str | None, html: str | None, svg: str | None) -> None:
    if view is not None and html is None and svg is None:
        raise click.UsageError("--view needs --html or --svg")


def write_pictures(game: Game, html: str | None, svg: str | None, side: str | None) -> None:
    if svg is not None:
        write_output(field_svg(game, side), svg)
    if html is not None:
        write_output(_replay_page(game, side), html)
