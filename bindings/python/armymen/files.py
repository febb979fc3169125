"""Paths and plain data, on their way to the C library."""

import json
import os
import stat
from collections.abc import Mapping

from . import _native as c
from .errors import BadArgument, BadFile

Path = str | os.PathLike[str]
_MOST_PIPED = 1 << 28  # more than the library takes, so that it is the one to refuse


def path_of(path: Path | bytes, what: str) -> bytes:
    if not isinstance(path, str | bytes | os.PathLike):
        raise BadArgument(f"{what}'s path is needed, not {path!r}")
    return os.fsencode(path)


def is_json(given: object) -> bool:
    """Tells the text of a save or a log from the name of its file."""
    return isinstance(given, bytes) or (
        isinstance(given, str) and ("\n" in given or given.lstrip("\ufeff \t")[:1] in "{")
    )


def is_pipe(path: bytes) -> bool:
    return os.path.exists(path) and stat.S_ISFIFO(os.stat(path).st_mode)


def read_pipe(path: bytes) -> bytes:
    try:
        with open(path, "rb") as pipe:
            return pipe.read(_MOST_PIPED)
    except OSError as error:
        raise BadFile(f"{os.fsdecode(path)}: {error.strerror}") from None


def write_file(data: str | bytes, path: Path, what: str) -> None:
    """The file gets all of it, or stays as it was."""
    c.am_file_write(data, path_of(path, what))


def written(text: str, path: Path | None, what: str) -> str:
    if path is not None:
        write_file(text, path, what)
    return text


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # numpy's numbers and arrays
        return value.tolist()
    raise TypeError(f"it cannot hold {value!r}")


def text_of(data: object, what: str = "scenario") -> str:
    """JSON, which the C reader takes as it does a file."""
    try:
        return json.dumps(data, ensure_ascii=False, indent=1, default=_plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise BadArgument(f"that is no {what}: {error}") from None
