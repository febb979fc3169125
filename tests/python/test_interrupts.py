"""Ctrl-C during work that would go on for minutes, and work that outlives the main thread."""

import json
import subprocess
import sys
from textwrap import dedent

import pytest

import armymen
from armymen import _native as c

PRELUDE = """
import os, signal, subprocess, sys, threading
from concurrent.futures import ThreadPoolExecutor
import armymen

signal.signal(signal.SIGINT, signal.default_int_handler)
game = armymen.Game.from_scenario(armymen.examples()["river-crossing"], seed=1)
for side in game.sides:
    game.set_bot(side.name, "search")
    game.set_playouts(side.name, 1_000_000)

def interrupt(work):
    with subprocess.Popen(["sh", "-c", f"sleep 0.5; kill -INT {os.getpid()}"]):
        try:
            work()
        except KeyboardInterrupt:
            print("stopped")

def on_a_pool():
    with ThreadPoolExecutor(1) as pool:
        armymen.simulate(game, 10, executor=pool)

"""


def python(code):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=30, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(
    "work",
    [
        "game.play()",
        "list(game.steps())",
        "game.choose()",
        "game.think().advance(0)",
        "armymen.pictures.Recorder(game).play()",
        "armymen.Simulation(game, 10).step(4_000_000_000)",
        "on_a_pool()",
    ],
)
def test_ctrl_c_stops_the_search_bot_and_leaves_the_game_whole(work):
    code = f"""
        import armymen.pictures
        interrupt(lambda: {work})
        assert armymen.Game.from_log(game.log()).hash == game.hash
        for side in game.sides:
            game.set_bot(side.name, "greedy")
        game.play(5)
    """
    assert python(PRELUDE + dedent(code)) == "stopped\n"


def test_ctrl_c_stops_a_log_that_is_being_read(tmp_path):
    """The log never comes, and the signal does not break into the read."""
    code = f"""
        os.mkfifo({str(tmp_path / "log")!r})
        signal.siginterrupt(signal.SIGINT, False)
        interrupt(lambda: armymen.Game.from_log({str(tmp_path / "log")!r}))
    """
    assert python(PRELUDE + dedent(code)) == "stopped\n"


def test_ctrl_c_stops_the_command_as_it_records_a_long_battle(tmp_path):
    """Each line of a log has the hash of all the pieces, so this one takes minutes to write."""
    men = {"type": "rifleman", "count": 300, "step": [1.25, 0]}
    sides = [{"name": f"at {y}", "units": [men | {"at": [5, y]}]} for y in (5, 395)]
    scenario = {"ruleset": "one-page", "field": [400, 400], "sides": sides}
    (tmp_path / "long.json").write_text(json.dumps(scenario))
    code = f"""
        from armymen.command import main

        def play_for_long(game):
            game.start()
            for step in range(100_000):
                game.values["step"] = step
            threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()

        armymen.Game.play = play_for_long
        os.chdir({str(tmp_path)!r})
        sys.stderr = sys.stdout
        print(main(["play", "long.json", "--record", "long.log"]), os.listdir())
    """
    assert python(PRELUDE + dedent(code)).strip() == "130 ['long.json']"


@pytest.mark.parametrize("name", armymen.examples())
def test_thinking_in_slices_fights_the_same_battle(name):
    sliced, whole = (
        armymen.Game.from_scenario(armymen.examples()[name], seed=5, start=False) for _ in range(2)
    )
    for game in (sliced, whole):
        game.set_bot(game.sides[0].name, "search")
        game.set_playouts(game.sides[0].name, 6)
    sliced.step()
    sliced.play(149)
    c.am_game_play(whole._handle, 150)
    assert sliced.log() == whole.log()


@pytest.mark.parametrize("threads", ["", "threading.Thread.start = refuse"])
def test_a_thread_that_outlives_the_main_one_may_simulate(kitchen_table, threads):
    code = f"""
        import threading

        def refuse(thread):
            raise RuntimeError("can't create new thread at interpreter shutdown")

        def work():
            threading.main_thread().join()
            {threads}
            import armymen
            table = {str(kitchen_table)!r}
            print(armymen.simulate(table, 20, 1).wins)
            print(armymen.sweep(table, "turn_limit", [40], 20, 1)[40].wins)

        threading.Thread(target=work).start()
    """
    assert python(dedent(code)) == f"{armymen.simulate(kitchen_table, 20, 1).wins}\n" * 2
