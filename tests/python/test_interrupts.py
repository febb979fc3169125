"""Ctrl-C during work that would go on for minutes, and work that outlives the main thread."""

import json
import os
import signal
import subprocess
import sys
import threading
from _thread import interrupt_main
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import methodcaller
from textwrap import dedent

import pytest

import armymen
from armymen import _native as c
from armymen.records import write_action

PRELUDE = """
import os, signal, subprocess, sys, threading
from concurrent.futures import ThreadPoolExecutor
import armymen

signal.signal(signal.SIGINT, signal.default_int_handler)
game = armymen.Game.from_scenario(armymen.examples()["river-crossing"], seed=1)
for side in game.sides:
    game.set_bot(side.name, "search")
    game.set_playouts(side.name, 1_000_000)

def send_sigint(delay):
    return subprocess.Popen(["sh", "-c", f"sleep {delay}; kill -INT {os.getpid()}"])

def interrupt(work):
    with send_sigint(0.5):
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


def with_sigint_pending(call):
    """No bytecode runs between the two, so the signal is there when C first polls."""
    return list(map(methodcaller("__call__"), [interrupt_main, call]))[1]


@pytest.fixture
def on_sigint():
    before = signal.getsignal(signal.SIGINT)
    yield partial(signal.signal, signal.SIGINT)
    signal.signal(signal.SIGINT, before)


@pytest.fixture(params=["plain", "scripted"])
def script(request):
    script = armymen.Script()
    script.veto(lambda game, action: None, name="lenient")
    return script if request.param == "scripted" else None


def test_an_interrupted_undo_or_redo_changes_nothing(kitchen_table, script, on_sigint):
    game = armymen.Game.from_scenario(kitchen_table, 7, script=script)
    game.play(20)
    game.undo(5)
    before = game.log(), game.event_count, game.redo_count
    on_sigint(signal.default_int_handler)
    for call in (c.am_game_undo, c.am_game_redo):
        with pytest.raises(KeyboardInterrupt):
            with_sigint_pending(partial(call, game._handle, 2))
        assert (game.log(), game.event_count, game.redo_count) == before


def test_a_handler_that_does_not_raise_runs_once_between_two_tries(
    kitchen_table, script, on_sigint
):
    game = armymen.Game.from_scenario(kitchen_table, 7, script=script)
    game.play(20)
    log, steps, seen = game.log(), game.undo_count, []
    on_sigint(lambda number, frame: seen.append((number, game.undo_count)))
    with_sigint_pending(partial(c.am_game_undo, game._handle, 3))
    with_sigint_pending(partial(c.am_game_redo, game._handle, 3))
    assert with_sigint_pending(partial(c.am_game_log, game._handle)) == log
    copy = with_sigint_pending(partial(c.am_replay_read, log, script and script._handle))
    assert c.am_game_hash(copy) == game.hash
    assert seen == [(signal.SIGINT, count) for count in (steps, steps - 3, steps, steps)]


def test_attack_odds_are_tried_again_after_the_handler(on_sigint):
    """The handler changes the rules, so the answer shows that it came after."""
    game = armymen.Game("one-page", (24, 24), seed=1)
    game.add_side("green", first=True)
    man, enemy = game.add_unit("green", "rifleman", (4, 4)), game.add_unit("tan", "rpg", (4, 9))
    game.start()
    shots = [write_action(armymen.Action("shoot", man, enemy))]
    on_sigint(lambda *_: game.umpire.set_rule("units", "rifleman", "range", 1))
    with pytest.raises(armymen.Illegal, match="range"):
        with_sigint_pending(partial(c.am_game_attack_odds, game._handle, shots, "harm"))


def test_another_thread_is_not_interrupted(kitchen_table, on_sigint):
    game = armymen.Game.from_scenario(kitchen_table, 7)
    game.play(20)
    heard = []
    on_sigint(lambda *_: heard.append(threading.current_thread()))
    with ThreadPoolExecutor(1) as pool:
        log = pool.submit(with_sigint_pending, partial(c.am_game_log, game._handle)).result()
    assert (log, heard) == (game.log(), [threading.main_thread()])


def test_a_log_from_a_pipe_outlasts_a_handler_that_does_not_raise(
    kitchen_table, on_sigint, tmp_path
):
    game = armymen.Game.from_scenario(kitchen_table, 7)
    game.play(20)
    game.log(tmp_path / "log")
    os.mkfifo(tmp_path / "pipe")
    on_sigint(lambda *_: None)
    halves = f"(head -n 5 log; sleep 0.1; kill -INT {os.getpid()}; tail -n +6 log) > pipe"
    with subprocess.Popen(["sh", "-c", halves], cwd=tmp_path):
        assert armymen.Game.from_log(tmp_path / "pipe").hash == game.hash


def test_ctrl_c_stops_a_log_that_is_being_read(tmp_path):
    """The log never comes."""
    code = f"""
        os.mkfifo({str(tmp_path / "log")!r})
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
            game.sender = send_sigint(0.5)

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
    sliced.play(59)
    c.am_game_play(whole._handle, 60)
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
