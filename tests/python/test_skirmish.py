"""Skirmish, the example of a declared game, through the library and the command."""

import importlib
import io
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest
import raid
from test_command import attempt, command  # noqa: F401

import armymen
from armymen import Action, Game

DUEL = """
ruleset: skirmish
field: [40, 60]
first: green
sides:
- {name: green, groups: [{name: A, units: [{type: gunner, at: [20, 20]}]},
                         {name: B, units: [{type: rifleman, at: [2, 2]}]}]}
- {name: tan, groups: [{name: C, units: [{type: rifleman, at: [20, 30], count: 2, step: [0, 2]}]}]}
"""


@pytest.fixture
def folder(root):
    return root / "examples/rulesets"


@pytest.fixture
def script(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return importlib.import_module("skirmish").script


def test_it_is_short(folder):
    assert sum(len(path.read_text().splitlines()) for path in folder.glob("skirmish.*")) <= 150


def test_a_squad_breaks_runs_and_rallies(script):
    game = Game.from_text(DUEL, 1, script=script)
    shot = Action("shoot", 1, 3)
    assert game.attack_odds(shot)[1] == Fraction(7, 27)  # two or three of three dice, on 5 or 6
    told = [event.kind for event in game.apply(shot, [5, 6, 1, 3, 3])]
    assert told == ["shot", "killed", "rolled", "broke", "moved"]
    assert game.unit(4).at == (20, 38) and game.get(game.unit(1), "ammo") == 2
    assert not game.is_legal(Action("pass", 2))  # the gunner's squad has yet to finish
    game.apply(Action("pass", 1))
    assert game.side_to_act == "green"  # tan has nobody who will act
    failed = game.clone()
    failed.apply(Action("pass", 2), [3, 3, 1, 2])
    assert failed.unit(4).at == (20, 44) and failed.group("tan", "C").state["fleeing"]
    assert "rallied" in [event.kind for event in game.apply(Action("pass", 2), [3, 4, 1, 2])]
    assert game.unit(4).can_act


def test_greedy_beats_random(folder, script):
    scenario = folder / "skirmish.yaml"
    for side, bots in {"green": ["greedy", "random"], "tan": ["random", "greedy"]}.items():
        assert armymen.simulate(scenario, 4, 1, script=script, bots=bots).share(side).value >= 0.85


def test_an_executor_balances_it_alike(folder, script):
    def wins(executor):
        scenario, how = folder / "skirmish.yaml", {"script": script, "bots": "rush"}
        found = armymen.balance(scenario, "flight", [3, 9], 2, 1, executor=executor, **how)
        return found.reports

    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert wins(executor) == wins(None)


@pytest.fixture
def with_skirmish(command, folder):  # noqa: F811
    Path("duel.yaml").write_text(DUEL)
    return lambda line, *more: command(line, *more, "--script", folder / "skirmish.py")


def test_it_conforms(with_skirmish):
    assert with_skirmish("check duel.yaml --conform --json")["conforms"]
    assert "add --conform" in with_skirmish("check duel.yaml")


def test_it_plays_and_replays(with_skirmish, folder):
    scenario = folder / "skirmish.yaml"
    played = with_skirmish(
        "play --seed 1 --record a.log --html a.html --svg a.svg --json", scenario
    )
    assert with_skirmish("replay a.log --html b.html --json")["hash"] == played["hash"]
    assert Path("a.html").read_text() == Path("b.html").read_text()
    assert "SK-2" in Path("a.html").read_text() and "<svg" in Path("a.svg").read_text()


def test_the_other_commands_know_it(with_skirmish):
    assert with_skirmish("simulate duel.yaml --battles 2 --json")["battles"] == 2
    assert "flight" in with_skirmish("sweep duel.yaml flight 3,9 --battles 1")
    assert "5/12" in with_skirmish("odds skirmish nerve losses=2")
    assert "+2 for a leader" in with_skirmish("roll skirmish nerve losses=0 led=yes --dice 2,2")
    assert "Each hit is a wound" in with_skirmish("rules skirmish SK-3")
    with_skirmish("rules skirmish --set flight=9 --sheet sheet.html")
    assert "sergeant" in Path("sheet.html").read_text()


def test_the_referee_takes_its_orders(with_skirmish, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("reload 1\nshoot 1 3 dice=5,6,1,3,3\nquit\n"))
    told = with_skirmish("play duel.yaml --seed 1 --human green")
    assert "is fully loaded" in told and "tan C breaks and runs" in told


def test_a_log_of_a_declared_game_asks_for_its_script(command, attempt):  # noqa: F811
    command("new --ruleset mud")
    command("play mud.yaml --script mud.py --seed 1 --record first.log")
    for line in "replay first.log", "play first.log":
        assert "add --script mud.py" in " ".join(attempt(line)[2].split())
    Path("mud.py").unlink()
    assert "add --script FILE.py" in " ".join(attempt("replay first.log")[2].split())


def test_the_story_ends_with_what_each_side_has(command):  # noqa: F811
    Path("raid.yaml").write_text(raid.SCENARIO)
    Path("mine.py").write_text(
        "import armymen, raid\n"
        "def start(act): act.game.sides[1].bombs = 3; act.end_game('tan')\n"
        "script = armymen.Script(raid.ruleset(turn__start_game=start))"
    )
    told = command("play raid.yaml --script mine.py --seed 1")
    assert "green: bombs 1\ntan: bombs 3\nWinner: tan" in told


def test_new_writes_a_ruleset_that_plays_and_conforms(command, attempt):  # noqa: F811
    assert command("new --ruleset mud-2 --json")["script"] == "mud-2.py"
    assert command("check mud-2.yaml --script mud-2.py --conform --json")["ruleset"] == "mud-2"
    assert command("play mud-2.yaml --script mud-2.py --seed 1 --json")["winner"]
    for line, told in {
        "play mud-2.yaml": "add --script mud-2.py",
        "new --ruleset mud-2": "exists already",
        "new --ruleset ../mud": "cannot name a ruleset",
        "new --ruleset One_Page": "the library has one-page",
        "new one-page --ruleset mud": "give either",
    }.items():
        code, _, errors = attempt(line)
        assert code and told in errors
    assert sorted(map(str, Path().iterdir())) == ["mud-2.py", "mud-2.yaml"]
