"""Long work in C that Ctrl-C can stop. Python hears a signal only between calls into C."""

import math
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from time import monotonic
from typing import TypeVar

Result = TypeVar("Result")

_FIRST_SLICE, _LARGEST_SLICE, _SLICE_SECONDS = 16, 1024, 0.02
_POLL_SECONDS = 0.1


def slices(total: float = math.inf) -> Iterator[int]:
    """Counts of actions that add up to the total, each sized by how long the last one took."""
    size = _FIRST_SLICE
    while total > 0:
        began = monotonic()
        yield int(min(size, total))
        total -= size
        fitting = size * _SLICE_SECONDS / max(monotonic() - began, 1e-9)
        size = max(1, int(min(fitting, 4 * size, _LARGEST_SLICE)))


def start_thread(work: Callable[[], Result]) -> Future[Result] | None:
    """On a thread of its own, which keeps no program from ending. None if Python refuses one."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    try:
        threading.Thread(target=run, name="armymen", daemon=True).start()
    except RuntimeError:
        return None
    return future


def wait_for(future: Future[Result], meanwhile: Callable[[], object] = lambda: None) -> Result:
    while wait([future], _POLL_SECONDS).not_done:
        meanwhile()
    return future.result()
