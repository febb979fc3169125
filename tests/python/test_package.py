"""What makes the package Python's own, and keeps SWIG out of sight."""

import copy
import gc
import inspect
import json
import pickle
import re
import sys
from functools import cached_property
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter

import armymen
from armymen import Action, Fate, Game, Rules, pictures

RAW = re.compile(r"swig|_native|\bam_[a-z]|\bnative\.| at 0x", re.I)
WRAPPED = ("fget", "func", "__func__")

# Python has these abilities by another road.
OTHERWISE = {
    *("am_dice_new", "am_rules_unit", "am_rules_weapon"),  # shorthands for calls that it makes
    "am_text_write",  # and one for am_file_write
    *("am_odds_count", "am_odds_get", "am_status_name"),  # the wrapper makes them, in C
    *("am_rules_callback", "am_rules_callback_count"),  # and these, for `callbacks`
    "am_act_resolve",  # and this, together with making and setting its call
    *("am_menu_count", "am_menu_get"),  # and these, to list a menu
    *("am_odds_mean", "am_odds_at_least"),  # it sums Fractions, and these give doubles
}


@pytest.fixture
def game():
    game = Game.from_scenario(armymen.examples()["farmhouse"], seed=7)
    for _ in range(20):
        game.step()
    return game


@pytest.fixture
def things(game):
    """One of each."""
    rules, unit = Rules("one-page"), game.units[0]
    shot = rules.resolve("shot", unit="rifleman", distance=5, seed=1)
    simulation = armymen.Simulation(game, 2, seed=1)
    return [
        *(game, unit, game.events[-1], game.sides[0], game.terrain[0], game.goals[0], game.think()),
        *(game.menu()[0], game.sight(1, 2), game.route(game.menu()[0].actor, (9, 9)), game.values),
        *(rules, rules.units, rules.options, rules.resolvers["shot"], shot, shot.rolls[0]),
        *(rules.units.columns["range"], rules.odds("melee"), simulation, simulation.run()),
        *(armymen.Dice(1), armymen.Dice.supplied([1]), armymen.Script(), pictures.Recorder(game)),
        *(rules.action_kinds["shoot"], rules.event_kinds["shot"], unit.look, game.history[-1]),
    ]


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def test_every_c_call_is_reached_through_public_names(run, tmp_path):
    tour = Path(__file__).with_name("tour.py")
    assert not re.search(r"\w\._[a-z]", tour.read_text().replace("armymen._native", ""))
    assert set(run(sys.executable, tour, cwd=tmp_path).split()) == OTHERWISE


def test_every_field_of_every_c_struct_is_used(root):
    source = "".join(path.read_text() for path in (root / "bindings/python").rglob("*.py"))
    used = set(re.findall(r"\.(\w+)", source))
    structs = {name: each for name, each in vars(armymen._native).items() if type(each) is not int}
    unused = {
        f"{name}.{field}"
        for name, struct in structs.items()
        if name.startswith("am_") and name not in ("am_error", "am_chance", "am_callback")
        for field in public(struct)
        if field not in {*used, "this", "thisown", *public(armymen._native.am_game)}
    }
    assert unused == {"am_tally.turns_squared"}  # `lengths` has it, and adds up over shards


@pytest.mark.parametrize(
    ("enum", "array"),
    [
        (armymen.Pose, "am_poses"),
        (armymen.Fate, "am_fates"),
        (armymen.Ending, "am_endings"),
        (armymen.GoalKind, "am_goal_kinds"),
        (armymen.Measure, "measures"),
        (armymen.Effect, "am_effects"),
    ],
)
def test_an_enum_has_the_words_of_the_library(root, enum, array):
    source = "".join(path.read_text() for path in (root / "libarmymen").rglob("*.c"))
    words = re.findall('"(.+?)"', re.search(rf"\b{array}\[\] = {{(.*?)}}", source, re.S)[1])
    assert list(enum) == [word for word in words if word != "none" or enum is armymen.Effect]


def test_an_enum_is_its_string(game):
    fate = game.units[0].fate
    assert fate is Fate.IN_PLAY and fate == "in-play" and {"in-play": 1}[fate]
    assert (str(fate), f"{fate:>8}", json.dumps(fate)) == ("in-play", " in-play", '"in-play"')
    laid = Game("one-page", (9, 9))
    assert laid.add_unit("a", "rpg", (1, 1), pose=armymen.Pose.PRONE).pose is armymen.Pose.PRONE
    assert laid.add_unit("a", "rpg", (5, 5), pose="prone").pose is armymen.Pose.PRONE


def test_everything_public_has_a_docstring():
    bare = []
    for module in (armymen, pictures):
        for name in module.__all__:
            thing = getattr(module, name)
            members = {name: thing}
            if inspect.isclass(thing):
                members |= {f"{name}.{n}": inspect.getattr_static(thing, n) for n in public(thing)}
            for title, member in members.items():
                if isinstance(member, property | cached_property | classmethod):
                    member = next(filter(None, (getattr(member, n, None) for n in WRAPPED)))
                ours = getattr(member, "__module__", "").startswith("armymen")
                if callable(member) and ours:
                    bare += [title] * ((member.__doc__ or f"{name}(").startswith(f"{name}("))
    assert bare == []


def test_no_repr_or_attribute_shows_swig(things):
    for thing in things:
        assert not RAW.search(repr(thing))
        for name in public(thing):
            if not (isinstance(thing, armymen.Thought) and name == "action"):
                value = getattr(thing, name)
                assert not type(value).__module__.endswith("native"), name


def test_reprs_say_how_things_stand(game):
    standing = f"turn {game.turn}, {game.side_to_act} to play"
    assert repr(game) == f"<Game 'The farmhouse' of heavy-fire, {standing}>"
    assert repr(game.rules) == "<Rules heavy-fire turn_limit=40 reload=True>"
    assert repr(Action("shoot", 1, 2)) == "Action('shoot', actor=1, target=2)"
    assert repr(armymen.Dice.supplied([1, 2])) == "<Dice supplied, 2 left>"
    assert "range" in dir(game.rules.units["officer"])


def test_no_error_shows_swig(things):
    def attempts():
        for thing in things:
            yield from ((copier, (thing,)) for copier in (pickle.dumps, copy.deepcopy))
        for thing in (armymen, *things):
            for name in set(public(thing)) - {"action", "play", "run"}:
                call = getattr(thing, name)
                if str(getattr(call, "__module__", "")).startswith("armymen") and callable(call):
                    for bad in (None, Ellipsis, -1):
                        yield from ((call, (bad,) * count) for count in (1, 2, 3))

    shown = set()
    for call, arguments in attempts():
        try:
            call(*arguments)
        except Exception as error:
            shown |= {f"{call}: {error}"} if RAW.search(str(error)) else set()
    assert shown == set()


def test_steps_plays_to_the_end_with_every_event(game):
    other, before = game.clone(), game.event_count
    told = [event for events in game.steps() for event in events]
    other.play()
    assert (game.hash, told) == (other.hash, game.events_since(before))
    assert game.started and game.action_count > 20 and isinstance(game.ending, armymen.Ending)


def test_a_game_has_the_revision_that_its_log_names(game):
    assert game.revision == json.loads(game.log().partition("\n")[0])["revision"]


def test_play_stops_after_so_many_actions():
    game = Game.from_scenario(armymen.examples()["beach"], seed=7)
    for most, total in ((0, 0), (3, 3), (300, 303)):
        game.play(most_actions=most)
        assert game.action_count == total
    with pytest.raises(armymen.BadArgument):
        game.play(-1)


def test_a_unit_outlives_its_game():
    unit = Game.from_scenario(armymen.examples()["kitchen-table"], seed=7).unit("Sarge")
    gc.collect()
    assert (unit.type, unit.at, unit.game.turn) == ("bazooka", (4, 2), 1)


def test_a_unit_that_is_undone_never_becomes_another():
    game = Game.from_scenario(armymen.examples()["kitchen-table"], seed=7)
    sarge, late = game.unit("Sarge"), game.add_unit("green", "rpg", (2, 10))
    game.undo()
    assert "undo" in repr(late)
    game.redo()
    assert late.type == "rpg"

    game.undo()
    later = game.add_unit("tan", "rifleman", (2, 12))
    assert later.id == late.id and later != late
    for use in (lambda: late.at, lambda: late.values, lambda: game.umpire.kill(late)):
        with pytest.raises(armymen.UnknownName, match="an undo took it back"):
            use()
    assert later.in_play and sarge.in_play


def test_ipython_draws_games_odds_and_plots(game):
    rules, formatter = Rules("one-page"), DisplayFormatter()
    assert formatter.format(game)[0]["image/svg+xml"].startswith("<svg")
    assert "<table>" in formatter.format(rules.odds("melee"))[0]["text/html"]
    assert formatter.format(pictures.plot_odds(rules, "shot", unit="rifleman"))[0]["image/png"]
    assert formatter.format(rules.options)[0] == {"text/plain": repr(rules.options)}


def test_the_package_imports_nothing_of_the_commands(run):
    loaded = run(sys.executable, "-c", "import sys, armymen.pictures; print(*sys.modules)").split()
    assert {"click", "rich", "matplotlib"}.isdisjoint(loaded)
