"""Handles that C lends to a callback, and takes back when it returns."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .errors import BadArgument


class Borrowable:
    """Once its handle is taken back, any use is an error, and never a read of freed memory."""

    _handle: Any

    def _invalidate(self) -> None:
        del self._handle

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name == "_handle":
                raise BadArgument(
                    f"this {type(self).__name__} was lent to a callback, which has returned"
                )
            return object.__getattribute__(self, name)
