"""Keeping a game on disk as a log, which holds its undo too."""

import os
import tempfile
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from ...errors import BadFile
from ...game import Game
from ..outputs import check_outputs, is_stream, write_output


class Autosave:
    def __init__(
        self, game: Game, source: Path, record: str | None, reserved: Iterable[str | None]
    ) -> None:
        """`source` and the `reserved` files are never written."""
        self._game, self._source, self._record = game, source, record
        self._reserved = [source, *reserved]
        self._hashes: dict[str, str] = {}
        self._first_hash = game.hash if game.started else None
        self.path = record
        """Where it was last kept, or will be."""

    def is_foreign(self, path: str) -> bool:
        """Whether saving there would overwrite a file that this game did not write."""
        check_outputs(path, inputs=self._reserved)
        return os.path.isfile(path) and path not in (self._record, *self._hashes)

    def _fresh_name(self, folder: str = "") -> str:
        stem = self._source.stem.rstrip("0123456789").rstrip("-") or "battle"
        names = (os.path.join(folder, f"{stem}-{number}.log") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def save(self, path: str | None = None) -> str:
        path = path or self.path or self._fresh_name()
        if path == self._record and not is_stream(path):
            self._game.keep_log(path)
        else:
            write_output(self._game.log(), path)
        self.path, self._hashes[path] = path, self._game.hash
        return path

    def update(self, *, closing: bool = False) -> None:
        """The record follows the game, so that not even a power cut loses it.

        A stream cannot be rewritten, so it gets one log, at the end.
        """
        record = self._record
        if not record or self._hashes.get(record) == self._game.hash:
            return
        if closing or not is_stream(record):
            self.save(record)

    def close(self) -> str | None:
        """Gives the file to resume from, having saved what would otherwise be lost."""
        game = self._game
        try:
            self.update(closing=True)
            for path, hash in self._hashes.items():
                if hash == game.hash:
                    return path
            if game.hash == self._first_hash:
                return str(self._source)
            return self.save() if game.started and not game.over else None
        except BadFile:
            return self.save(self._fresh_name(tempfile.mkdtemp(prefix="armymen-")))
