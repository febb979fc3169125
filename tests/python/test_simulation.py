"""Simulation from Python, held to battles played one by one and to scipy's intervals."""

import pickle
import re
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy
import pandas
import pytest
from distributed import Client, LocalCluster
from scipy import stats

import armymen
from armymen import Game, Simulation, simulate

ENDLESS = 2**32 - 1
DUEL = {
    "ruleset": "one-page",
    "field": ["2ft", 24],
    "Turn Limit": 2,
    "sides": [
        {"name": "no", "units": [{"type": "rifleman", "at": (12, 4)}]},
        {"name": "René 🪖", "units": [{"type": "rifleman", "at": numpy.array([12, 20])}]},
    ],
}


@pytest.fixture(scope="module")
def report(kitchen_table):
    return simulate(kitchen_table, battles=70, seed=1, threads=1, rows=True)


def test_each_row_is_the_scenario_played_with_its_seed(report, kitchen_table):
    rows, losses = pandas.DataFrame(report.rows), Counter()
    for row in rows.itertuples():
        game, replay = Game.from_scenario(kitchen_table, seed=row.seed), report.replay(row.battle)
        game.play()
        replay.play()
        assert replay.hash == game.hash
        assert (row.winner, row.ending, row.turns) == (game.winner, game.ending, game.turn)
        assert [row.losses_green, row.losses_tan] == [side.lost for side in game.sides]
        losses.update(u.type for u in game.units if u.side == "tan" and not u.in_play)
    assert list(rows.battle) == list(range(70))
    assert report.wins == Counter(rows.winner) and report.lengths == Counter(rows.turns)
    assert Counter(report.losses["tan"]) == losses
    assert numpy.asarray(report.rows["seed"]).dtype == rows.seed.dtype == numpy.uint64


def test_a_mapping_with_draws_and_time_outs_has_scipys_intervals():
    report = simulate(DUEL, 500, seed=2, rows=True)
    rows = pandas.DataFrame(report.rows)
    assert list(report.wins) == ["no", "René 🪖"]
    assert 0 < report.timeouts == sum(rows.ending == "out-of-turns") < 500
    assert 0 < report.draws == rows.winner.isna().sum() == 500 - sum(report.wins.values())
    for estimate, count, trials in [
        (report.win_rates["no"], report.wins["no"], 500),
        (report.draw_rate, report.draws, 500),
        (report.timeout_rate, report.timeouts, 500),
        (report.share("No"), report.wins["no"], 500 - report.draws),
    ]:
        interval = stats.binomtest(count, trials).proportion_ci(method="wilson")
        assert estimate == pytest.approx((count / trials, *interval))
    interval = stats.norm.interval(0.95, rows.turns.mean(), stats.sem(rows.turns))
    assert report.mean_turns == pytest.approx((rows.turns.mean(), *interval))


def test_threads_slices_games_and_pickles_give_the_same_report(report, kitchen_table):
    assert simulate(kitchen_table, 70, 1, threads=3, rows=True) == report
    assert simulate(Game.from_scenario(kitchen_table, start=False), 70, 1, rows=True) == report
    assert simulate(kitchen_table, 70, 2, rows=True).lengths != report.lengths
    assert pickle.loads(pickle.dumps(report)) == report
    simulation = Simulation(kitchen_table, 70, 1, rows=True)
    simulation.step(3)
    assert (simulation.finished, simulation.report().rows["winner"]) == (0, [])
    while not simulation.over:
        simulation.step(3)
    assert simulation.report() == report


def test_thread_and_process_pools(report, kitchen_table):
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))):
        told = []
        with pool:
            shared = simulate(
                kitchen_table,
                70,
                1,
                rows=True,
                executor=pool,
                progress=lambda *now, told=told: told.append(now),
            )
        assert shared == report
        assert len(told) > 1 and told == sorted(told) and told[-1] == (70, 70)


def test_a_dask_cluster_gives_one_machines_report(report, kitchen_table, tmp_path):
    game = Game.from_scenario(kitchen_table, seed=3)
    game.set_bot("tan", "random")
    for _ in range(40):
        game.step()
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            worker_dashboard_address=None,
            local_directory=tmp_path,
        ) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        assert simulate(kitchen_table, 70, 1, rows=True, executor=executor) == report
        assert simulate(game, 20, 4, executor=executor) == simulate(game, 20, 4)
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_another_thread_runs_meanwhile_and_cancels(kitchen_table):
    simulation = Simulation(kitchen_table, ENDLESS, 1, threads=2)

    def watch():
        while simulation.finished < 5:
            pass
        simulation.cancel()

    watcher = threading.Thread(target=watch)
    watcher.start()
    report = simulation.run()
    watcher.join()
    assert simulation.over and 5 <= report.battles == sum(report.wins.values()) + report.draws


def test_ctrl_c_stops_it(kitchen_table):
    code = f"""if True:
        import signal, sys, armymen
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            armymen.simulate(sys.argv[1], {ENDLESS}, progress=lambda *now: print(now, flush=True))
        except KeyboardInterrupt:
            sys.exit(42)
    """
    with subprocess.Popen(
        [sys.executable, "-c", code, kitchen_table], stdout=subprocess.PIPE
    ) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert child.wait(60) == 42
        finally:
            child.kill()


def test_an_exception_from_progress_cancels_an_executors_shards():
    with ThreadPoolExecutor(1) as pool, pytest.raises(ZeroDivisionError):
        simulate(DUEL, ENDLESS, executor=pool, progress=lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"battles": 0}, "at least 1"),
        ({"battles": 1.5}, "battles must be a whole number"),
        ({"threads": 0}, "from 1 to 256"),
        ({"seed": -1}, "seed must be"),
        ({"executor": 4}, "get_executor"),
        ({"scenario": 4}, "path is needed"),
        ({"scenario": {"ruleset": object()}}, "cannot hold"),
        ({"scenario": DUEL | {"feild": 1}}, 'did you mean "field"'),
        ({"scenario": Game("one-page", (9, 9))}, "needs 2 sides"),
    ],
)
def test_bad_input(given, words):
    with pytest.raises(armymen.Error, match=words):
        simulate(**{"scenario": DUEL} | given)


def test_lua_gives_the_same_report(report, lua):
    told = lua(
        """local r = require("armymen").simulate{file = "examples/scenarios/kitchen-table.yaml",
            battles = 70, seed = 1, threads = 2, rows = true}
        print(r.wins.tan, r.actions, r.kills.green.bazooka, r.rows[70].seed, r.mean_turns.high)"""
    ).split()
    own = [report.wins["tan"], report.actions, report.kills["green"]["bazooka"]]
    assert [int(word) for word in told[:4]] == [*own, report.rows["seed"][69]]
    assert float(told[4]) == pytest.approx(report.mean_turns.high)


def test_the_guide_runs(root, lua, monkeypatch):
    def snippets(language):
        guide = (root / "docs/simulation.md").read_text()
        return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", guide, re.M | re.S))

    monkeypatch.chdir(root)
    exec(snippets("python"), {})
    assert lua("\n" + snippets("lua"))


@pytest.mark.skipif(sys.platform != "linux", reason="it uses prctl and /proc")
def test_house_rules_survive_a_fork_where_no_code_may_be_written(run, root, kitchen_table):
    assert run(sys.executable, root / "tests/python/forking.py", kitchen_table) == "32\n"
