"""Tasks from Python, and a script's own bot named rush."""

import json
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import armymen
from armymen import Action, Game, Script, Task, TaskKind

SCENARIO = {
    "ruleset": "one-page",
    "field": [48, 48],
    "first": "green",
    "turn_limit": 2,
    "areas": [{"name": "bridge", "at": [24, 24], "radius": 3}],
    "sides": [
        {
            "name": "green",
            "task": {"defend": "bridge"},
            "units": [
                {"type": "rifleman", "at": [10, 2], "task": {"guard": "Chief"}},
                {"type": "grenadier", "at": [20, 2], "name": "Chief"},
            ],
        },
        {"name": "tan", "units": [{"type": "rifleman", "at": [10, 46], "task": "stay"}]},
    ],
}
TASKS = [Task(TaskKind.GUARD, unit=2), Task(TaskKind.DEFEND, area=1), Task(TaskKind.STAY)]


def tasks_in(game):
    return [game.task(unit) for unit in game.units]


def laid_out(script=None):
    return armymen.vary(SCENARIO, "turn_limit", 2, seed=1, script=script)


def test_the_json_of_a_view_has_its_own_sides_tasks_alone():
    game = laid_out()
    game.start()
    guard = {"kind": "guard", "piece": 2, "area": None}
    defend = {"kind": "defend", "piece": None, "area": 1}
    stay = {"kind": "stay", "piece": None, "area": None}
    whole, seen = json.loads(game.to_json()), json.loads(game.view("green").to_json())
    assert [side["task"] for side in whole["sides"]] == [defend, None]
    assert [piece["task"] for piece in whole["pieces"]] == [guard, defend, stay]
    assert [piece["task"] for piece in seen["pieces"]] == [guard, defend, None]


def test_tasks_are_set_and_read():
    game = laid_out()
    assert tasks_in(pickle.loads(pickle.dumps(game))) == TASKS
    game.start()
    game.set_task(game.sides[1], TaskKind.TAKE, area="bridge")
    game.set_task(game.unit(3), None)
    game.set_task(game.unit("Chief"), "guard", unit=1)
    assert game.task("tan") == game.task(game.unit(3)) == Task(TaskKind.TAKE, area=1)
    assert game.task(game.unit("Chief")) == Task(TaskKind.GUARD, unit=1)
    assert game.task(3) == game.task("tan")  # a number is a unit's id, and a name a side's
    assert game.view("green").task("tan") is None
    with pytest.raises(armymen.BadArgument, match="takes an area"):
        game.set_task("tan", "take")
    with pytest.raises(armymen.BadArgument, match="a side, a group or a unit is needed"):
        game.set_task(None, "stay")


def test_a_group_and_the_crew_of_its_gun_share_a_task():
    game = Game("sandtrap", field=(60, 60), seed=1)
    game.add_unit("tan", "rifleman", (30, 5))
    game.add_side("green")
    group = game.add_group("green", "A")
    game.add_unit("green", "light-gun", (30, 55), group=group)
    game.set_task(group, "stay")
    game.start()
    assert group.in_play < game.group("green", "A").in_play
    assert game.task(group) == Task(TaskKind.STAY)


def test_the_men_that_a_sweep_adds_have_the_task_of_their_like():
    game = armymen.vary(SCENARIO, "count.green.rifleman", 3)
    assert tasks_in(game) == [*TASKS, TASKS[0], TASKS[0]]


def dutiful(view):
    assert tasks_in(view) == [*TASKS[:2], None]
    return Action("end-turn")


def test_a_bot_has_its_tasks_in_a_simulation_on_other_processes():
    script = Script()
    script.bot(dutiful, name="dutiful")
    game = laid_out(script)
    game.set_bot("green", "dutiful")
    with ProcessPoolExecutor(1) as pool:
        report = armymen.simulate(game, 2, seed=1, executor=pool)
    assert report.battles == 2
    assert tasks_in(report.replay(1)) == TASKS


def test_a_scripts_own_rush_is_the_one_that_plays():
    script, asked = Script(), []

    def rush(view):
        asked.append(view.side_to_act)
        return Action("end-turn")

    script.bot(rush, name="rush")
    game = laid_out(script)
    game.set_bot("green", "rush")
    game.set_bot("tan", "library-rush")
    game = Game.load(game.save(), script)
    assert [side.bot for side in game.sides] == ["rush", "library-rush"]
    game.play()
    assert set(asked) == {"green"}
    assert game.unit(1).at == (10, 2)
    assert game.unit(3).at != (10, 46)
