"""Whole games."""

import copy
import dataclasses
import gc
import pickle

import pytest

import armymen
from armymen import Action, Game


@pytest.fixture
def duel():
    game = Game(armymen.Rules("one-page"), field=(30, 30), seed=1, title="Duel")
    game.add_side("green", first=True)
    game.add_terrain("wall", at=(20, 20), size=(4, 1), name="hedge")
    game.add_unit("green", "rifleman", (5, 5), name="Sarge")
    game.add_unit("tan", "machine gunner", at=(5, 20), pose="prone", facing=270)
    return game


@pytest.mark.parametrize("name", ["kitchen-table", "farmhouse", "hallway"])
@pytest.mark.parametrize("seed", [7, 2**64 - 1])
def test_a_seed_gives_one_hash_in_c_python_and_lua(name, seed, root, build, run, lua):
    path = f"examples/scenarios/{name}.yaml"
    game = Game.from_scenario(root / path, seed=seed)
    game.play()
    story = run(build / "examples/narrate", root / path, str(seed)).splitlines()
    assert story == [game.title, *map(str, game.events), f"hash {game.hash}"]
    script = f"g = require('armymen').game{{file = '{path}', seed = '{seed}'}} g:play()"
    assert lua(script + " io.write(g:hash())") == game.hash


def test_copies_go_on_alike(kitchen_table):
    game = Game.from_scenario(kitchen_table, seed=7)
    for _ in range(40):
        game.step()
    copies = [Game.load(game.save()), game.clone(), copy.deepcopy(game)]
    copies.append(pickle.loads(pickle.dumps(game)))
    for each in [game, *copies]:
        each.play()
    assert {each.hash for each in copies} == {game.hash}
    assert (game.over, game.side_to_act, game.ending) == (True, None, "last-side")
    assert [side.name for side in game.sides if side.in_play] == [game.winner]


def test_a_drawn_seed_can_be_played_again(kitchen_table):
    game = Game.from_scenario(kitchen_table)
    assert Game.from_text(kitchen_table.read_bytes(), game.seed).hash == game.hash


def test_a_game_is_played_by_hand_with_real_dice(duel):
    assert [event.kind for event in duel.start()] == ["turn", "go"]
    sarge, gunner = duel.units
    shot = Action("shoot", sarge, gunner)
    assert shot in duel.menu() and shot in duel.menu("Sarge") and duel.choose() == shot
    assert set(duel.odds(shot)) == {"miss", "killed"}
    with pytest.raises(armymen.NeedDice):
        duel.apply(shot, dice=[])

    (event,) = duel.apply(shot, dice=[5])
    assert (event.side, event.actor, event.to, event.outcome.outcome) == (
        "green",
        1,
        (5, 20),
        "miss",
    )
    assert sarge.state == {"step": "fired", "last_fired": 1}
    with pytest.raises(armymen.Illegal) as caught:
        duel.apply(shot)
    assert caught.value.rule == "OP-2" and not duel.is_legal(shot)

    route = duel.route(sarge, (5, 30))
    assert (route.to, route.arrives, route.cost) == ((5, 11), False, 6)
    assert duel.apply(route.action)[0].path == ((5, 11),)
    assert (sarge.at, duel.unit_at((5, 11.2)), duel.unit_at((5, 5))) == ((5, 11), sarge, None)
    assert duel.sight("Sarge", gunner).distance == 9


def test_goals_and_terrain_are_read_back(duel):
    hill = duel.add_terrain("area", corners=[(0, 0), (9, 0), (0, 12)])
    duel.add_goal("green", "hold", 1, area=hill)
    duel.add_goal("tan", "kill", unit="Sarge")
    assert duel.terrain[0].corners[0] == (18, 19.5)
    assert [(goal.area, goal.unit) for goal in duel.goals] == [(2, None), (None, 1)]
    duel.start()
    duel.clear_events()
    duel.record_events(False)
    duel.apply(Action("end-turn"))
    duel.apply(Action("end-turn"))
    assert (duel.winner, duel.events) == ("green", [])


def test_a_campaign_is_bought_placed_and_fought_by_hand():
    game = Game("dirt-bombs", field=(90, 30), seed=1)
    west = game.add_terrain("area", at=(15, 15), size=(30, 30))
    game.add_side("green", first=True, home=west, funds=165)
    rider = game.add_unit("green", "officer")
    game.add_unit("green", "leader", (2, 2))
    enemy = game.add_unit("tan", "leader", (60, 15))
    game.add_unit("tan", "rifle", (80, 5))
    game.start()
    assert (game.phase, game.terrain[0].owner, rider.fate) == ("buying", "green", "reserve")

    assert Action("buy", type="jeep", pose="standing") in game.menu()
    jeep = game.unit(game.apply(Action("buy", type="jeep"))[0].actor)
    assert (game.sides[0].money, game.sides[0].home) == (65, west.id)
    game.apply(Action("end-phase"))
    game.apply(Action("place", jeep, at=(25, 15), facing=0))
    game.apply(Action("place", rider, at=(25, 17)))
    game.apply(Action("end-phase"))
    game.apply(Action("board", rider, jeep))
    assert (rider.carrier, jeep.hull, jeep.is_object) == (jeep, (3.5, 1.8), False)
    game.apply(Action("end-phase"))
    game.apply(Action("end-phase"))
    game.apply(Action("shoot", jeep, enemy, weapon="machine-gun-turret"), dice=[5, 4])
    assert game.winner == "green"


def test_a_unit_outlives_its_game(duel):
    unit = duel.clone().unit("Sarge")
    gc.collect()
    assert (str(unit), unit.side, unit.pose) == ("green rifleman Sarge", "green", "standing")


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda game: game.add_unit("gren", "rifleman", (1, 1)), 'did you mean "green"'),
        (lambda game: game.add_unit("tan", "rifleman", (1, 1, 1)), "at must be two numbers"),
        (lambda game: game.add_unit("tan", "rifleman", (1, "a")), "y must be a number"),
        (lambda game: game.add_unit("tan", "rifleman", (1, 1), name="é" * 32), "63 bytes"),
        (lambda game: game.add_terrain(corners=[(1, 1)] * 33), "32 points"),
        (lambda game: game.add_terrain(radius=1), "at or corners"),
        (lambda game: game.apply("shoot"), "an Action is needed"),
        (lambda game: game.apply(Action("shoot", -1, 2)), "actor must be a whole number"),
        (lambda game: game.unit(99), "no piece has id 99"),
        (lambda game: game.unit(None), "id must be"),
        (lambda game: game.set_bot("tan", "clever"), "choose from greedy, hold, random"),
        (lambda game: setattr(game.rules.units["rpg"], "range", 1), "a game.s rules"),
        (lambda game: Game.load(game.save().replace("Sarge", "Serge")), "hash"),
        (lambda game: Game.load(None), "path is needed"),
        (lambda game: Game.from_scenario("no/such.yaml"), "no/such.yaml"),
    ],
)
def test_misuse_is_an_error_and_changes_nothing(duel, misuse, words):
    before = duel.hash
    with pytest.raises(armymen.Error, match=words):
        misuse(duel)
    assert duel.hash == before


def test_a_refused_first_unit_adds_no_side():
    game = Game("one-page", (9, 9))
    with pytest.raises(armymen.Illegal):
        game.add_unit("green", "rifleman", (10, 1))
    with pytest.raises(armymen.UnknownName):
        game.add_side("green", bot="clever")
    assert game.sides == []


def test_arrays_are_copies_that_numpy_takes(duel):
    numpy = pytest.importorskip("numpy")
    duel.start()
    arrays = {name: numpy.asarray(each) for name, each in duel.arrays().items()}
    duel.apply(Action("move", 1, path=[(5, 7)]))
    assert [arrays[name].dtype for name in ("y", "side", "can_act")] == ["float64", "int32", "bool"]
    assert arrays["y"].tolist() == [5, 20] and arrays["pose"].tolist() == [0, 2]
    assert arrays["id"][arrays["can_act"]].tolist() == [1]
    after = duel.arrays()
    assert after["y"].tolist() == [7, 20]
    assert after["state.step"][0] != after["state.step"][1] == arrays["state.step"][0]
    assert len(Game(armymen.Rules("one-page"), field=(9, 9), seed=1).arrays()["x"]) == 0


def test_the_umpire_places_many_units_as_one_step(duel):
    duel.start()
    first, second = (unit.at for unit in duel.units)
    assert duel.umpire.place({"Sarge": second, 2: first}) == []
    duel.umpire.place({duel.unit(2): (second[0] + 0.97, second[1])}, {1: 45})
    assert (duel.unit(1).facing, duel.undo_count) == (45, 1)
    assert duel.unit(2).at == pytest.approx((second[0] + 1, second[1]), abs=0.05)
    with pytest.raises(armymen.Illegal, match="overlap"):
        duel.umpire.place({1: (9, 9), 2: (9.9, 9)}, tolerance=0)
    with pytest.raises(armymen.BadArgument):
        duel.umpire.place({1: (9, 9)}, {1: "north"})
    with pytest.raises(armymen.BadArgument, match="mappings by unit"):
        duel.umpire.place([(1, (9, 9))])
    assert Game.from_log(duel.log()).hash == duel.hash


def test_changes_since_a_clone(duel):
    duel.start()
    before = duel.clone()
    assert duel.changes_since(before) == ([], [])
    duel.umpire.move(2, (9, 9))
    duel.umpire.remove_terrain("hedge")
    assert duel.changes_since(before) == ([2], [1])
    with pytest.raises(armymen.BadArgument, match="an earlier copy"):
        duel.changes_since(None)


@pytest.mark.parametrize("name", ["kitchen-table", "house", "beach", "saku-island"])
def test_a_menus_actions_are_like_those_that_python_makes(name):
    game = Game.from_scenario(armymen.examples()[name], seed=1)
    for _ in range(6):
        game.play(7)
        for action in game.menu():
            made = dataclasses.replace(action)
            assert (made, hash(made), repr(made)) == (action, hash(action), repr(action))
            assert game.parse(game.spell(action)) == action == pickle.loads(pickle.dumps(action))
