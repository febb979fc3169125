"""Simulates with a house rule on forked workers, where no page may be writable and executable."""

import ctypes
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

import armymen

PR_SET_MDWE, PR_MDWE_REFUSE_EXEC_GAIN = 65, 1


def aimed(call):
    call.add_modifier(1, "aimed")


def shared_code():
    """Where it must, libffi puts its closures in such pages, and a fork then shares them."""
    with open("/proc/self/maps") as maps:
        return [line for line in maps if line.split()[1] in ("r-xs", "rwxs", "rwxp")]


if __name__ == "__main__":
    # Linux before 6.3 refuses. The pages that are mapped for closures then show the fault instead.
    ctypes.CDLL(None).prctl(PR_SET_MDWE, *map(ctypes.c_ulong, (PR_MDWE_REFUSE_EXEC_GAIN, 0, 0, 0)))
    before, script = shared_code(), armymen.Script()
    script.modify("shot", aimed)
    game = armymen.Game.from_scenario(sys.argv[1], 1, script=script, start=False)
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as executor:
        report = armymen.simulate(game, 32, 1, executor=executor)
    assert report == armymen.simulate(game, 32, 1)
    assert shared_code() == before
    print(report.battles)
