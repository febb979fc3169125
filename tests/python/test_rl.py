"""The PettingZoo environment."""

import copy
import math
import random
import runpy
import sys

import numpy
import pytest
from ambush import ambush
from pettingzoo.test import api_test, seed_test
from snippets import snippets

import armymen
from armymen import BadArgument, Game, Illegal
from armymen.rl import env

# PettingZoo excuses its own games with masks from these. Our agents keep their sides' names.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:We recommend agents to be named",
)
EXAMPLES = "kitchen-table farmhouse house hallway breakout mertons eight-against-five saku-island"
EXAMPLES += " island-assault british-ambush"


def duel(**more):
    men = {"green": [12, 4], "tan": [12, 12]}
    sides = [{"name": side, "units": [{"type": "rifleman", "at": at}]} for side, at in men.items()]
    return {"ruleset": "one-page", "field": [24, 24], "first": "green", "sides": sides} | more


def number_of(arena, order):
    agent = arena.agent_selection
    action = arena.view(agent).parse(order)
    return next(number for number, each in arena.actions(agent).items() if each == action)


def conforms(make):
    api_test(make(), num_cycles=15)
    seed_test(make, num_cycles=10)


@pytest.mark.parametrize("name", EXAMPLES.split())
def test_each_ruleset_passes_pettingzoos_tests(name):
    conforms(lambda: env(name))


def test_those_are_all_the_rulesets():
    games = (Game.from_scenario(armymen.examples()[name], 1) for name in EXAMPLES.split())
    assert {game.rules.name for game in games} == set(armymen.rulesets())


@pytest.mark.parametrize("options", [{}, {"bots": {"tan": "rush"}}, {"most_steps": 3}])
def test_so_do_whole_episodes(options):
    api_test(env(duel(turn_limit=3), **options), num_cycles=100)
    seed_test(lambda: env(duel(turn_limit=3), **options), num_cycles=100)


def test_so_does_a_mission_that_a_script_makes(root):
    conforms(lambda: env(runpy.run_path(root / "examples/rescue.py")["mission"]))


def test_so_does_a_declared_ruleset(root):
    script = runpy.run_path(root / "examples/rulesets/skirmish.py")["script"]
    arena = env(root / "examples/rulesets/skirmish.yaml", script=script)
    conforms(lambda: copy.deepcopy(arena))
    arena.reset(1)
    for agent in arena.agent_iter(20):
        assert set(arena.actions(agent).values()) == set(arena.game.view(agent).menu())
        arena.step(min(arena.actions(agent)))


@pytest.mark.parametrize("name", EXAMPLES.split())
def test_the_mask_is_the_menu_of_the_view(name):
    arena, chance = env(name), random.Random(1)
    arena.reset(5)
    block = arena.unit_choices
    for agent in arena.agent_iter(25):
        observation, actions = arena.observe(agent), arena.actions(agent)
        units = arena.tables(observation)["units"]
        assert set(actions.values()) == set(arena.game.view(agent).menu())
        assert list(numpy.flatnonzero(observation["action_mask"])) == sorted(actions)
        for number, action in actions.items():
            row, choice = divmod(number, len(block))
            if action.actor:
                assert (units["id"][row], block[choice][0]) == (action.actor, action.kind)
            else:
                assert arena.side_choices[number - len(units) * len(block)][0] == action.kind
        others = (other for other in arena.agents if other != agent)
        assert not any(arena.observe(other)["action_mask"].any() for other in others)
        arena.step(chance.choice(list(actions)))


def test_a_number_keeps_its_meaning():
    arena = env(duel())
    arena.reset(1)
    for slot in 0, 1, 2, 3, 4:
        (end,) = arena.actions("green")[arena.unit_choices.index(("move", slot))].path
        assert math.degrees(math.atan2(end[1] - 4, end[0] - 12)) == pytest.approx(45 * slot)
    assert number_of(arena, "shoot 1 2") == arena.unit_choices.index(("shoot", 0))

    shop = env("house")
    shop.reset(1)
    slot = list(shop.game.rules.units).index("tank")
    from_the_end = len(shop.side_choices) - shop.side_choices.index(("buy", slot))
    assert number_of(shop, "buy tank") == shop.action_space(shop.agent_selection).n - from_the_end


def test_an_observation_has_the_position():
    arena = env("bridge")
    arena.reset(1)
    tables = arena.tables(arena.observe("tan"))
    assert tables["game"][["viewer", "turn", "width", "depth"]].tolist() == [(2, 1, 40, 36)]
    assert tables["sides"]["in_play"].tolist() == [4, 7]
    assert tables["goals"][["side", "area", "amount"]].tolist() == [(1, 0, 10), (2, 4, 2)]
    assert tables["terrain"][["west", "east", "south", "north"]][3].tolist() == (25, 33, 2, 10)
    assert tables["units"][["id", "side", "x", "y"]][3].tolist() == (4, 1, 28, 7)
    assert not tables["units"]["id"][11:].any()


def test_the_winner_is_rewarded():
    arena, rewards = env(duel()), {}
    arena.reset(1)
    for agent in arena.agent_iter():
        _, rewards[agent], terminated, _, _ = arena.last()
        arena.step(None if terminated else min(arena.actions(agent)))
    loser = {"green": "tan", "tan": "green"}[arena.game.winner]
    assert rewards == {arena.game.winner: 1, loser: -1}
    assert Game.from_log(arena.game.log()).hash == arena.game.hash


def test_hidden_enemies_and_the_seed_change_no_observation_and_no_mask():
    forces = [[("bazooka", [36, 52])], [("rifleman", [33, 54]), ("rifleman", [39, 55])]]
    arenas = [env(ambush(*hidden), most_units=8) for hidden in forces]
    for seed, arena in enumerate(arenas):
        arena.reset(seed)
    compared = 0
    while arenas[0].game.turn < 3:
        one, other = (arena.observe("green") for arena in arenas)
        assert all(numpy.array_equal(one[part], other[part]) for part in one)
        compared += bool(one["action_mask"].any())
        for arena in arenas:
            arena.step(number_of(arena, "end-phase"))
    seen = [arena.tables(arena.observe(side))["units"]["id"] for side in ("green", "tan")]
    assert compared >= 2 and list(map(numpy.count_nonzero, seen)) == [2, 4]


def test_a_seed_settles_later_episodes_and_a_copy_goes_on_alike():
    def seeds(arena):
        return [(arena.reset(seed), arena.game.seed)[1] for seed in (7, None, None)]

    arena = env(duel())
    first = seeds(arena)
    assert first == seeds(env(duel())) and first[0] == 7 and len(set(first)) == 3
    twin = copy.deepcopy(arena)
    for each in arena, twin:
        each.step(number_of(each, "shoot 1 2"))
    assert twin.game is not arena.game and twin.game.hash == arena.game.hash


def test_a_late_unit_takes_a_lost_ones_row_or_truncates():
    def reinforced(seed, lost):
        game = Game.from_text(armymen.files.text_of(duel()), seed)
        extra = game.add_unit("green", "rifleman", (2, 2))
        if seed:
            game.add_unit("green", "mortar", (6, 2))
            if lost:
                game.umpire.kill(extra)
        return game

    arena = env(lambda seed: reinforced(seed, True), most_units=3)
    arena.reset(1)
    assert arena.tables(arena.observe("green"))["units"]["id"].tolist() == [1, 2, 4]
    assert number_of(arena, "pass 4") // len(arena.unit_choices) == 2

    arena = env(lambda seed: reinforced(seed, False), most_units=3)
    arena.reset(1)
    assert arena.last()[2:] == (False, True, {"truncated_by": "most_units"})


def test_a_bad_action_changes_nothing():
    arena = env(duel(), render_mode="ansi")
    with pytest.raises(Illegal, match="reset"):
        arena.step(0)
    arena.reset(1)
    before = arena.game.hash
    for action, kind in (1, Illegal), (-1, Illegal), (None, BadArgument), (0.0, BadArgument):
        with pytest.raises(kind):
            arena.step(action)
    assert arena.game.hash == before and arena.render()
    arena.step(0)
    assert "rolled" in arena.render() and arena.render() == ""


@pytest.mark.parametrize(
    ("scenario", "options", "words"),
    [
        (3, {}, "a scenario, or a function"),
        ("no-such.yaml", {}, "No such file"),
        (lambda seed: None, {}, "must give a Game"),
        (duel(), {"bots": {"gren": "rush"}}, '"green"'),
        (duel(), {"bots": "rush"}, "must map sides"),
        (duel(), {"bots": {"green": "rush", "Tan": "rush"}}, "no agent"),
        (duel(), {"most_units": 1}, "from 2"),
        (duel(), {"render_mode": "human"}, "ansi"),
    ],
)
def test_bad_arguments(scenario, options, words):
    with pytest.raises(armymen.Error, match=words):
        env(scenario, **options)


def test_without_the_extra_the_error_names_it(run):
    program = """
import sys
sys.modules["pettingzoo"] = None
try:
    import armymen.rl
except ImportError as error:
    print(error)
"""
    assert "armymen[rl]" in run(sys.executable, "-c", program)


def test_the_guide_runs(root, capsys):
    exec(snippets(root / "docs/learning.md", "python"), {})
    assert capsys.readouterr().out


def test_the_example_learns_to_beat_random(root):
    before, after = runpy.run_path(root / "examples/learning.py")["learn"](60, trials=30)
    assert after["won"] > before["won"] and after["won"] > 2 * after["lost"]
