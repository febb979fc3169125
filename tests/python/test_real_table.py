"""The referee's umpire, and its directions for a tape measure."""

import math
import re
import subprocess
import sys

import pytest
from ambush import ambush

import armymen
from armymen import Effect, Error, Game, Illegal
from armymen.command.referee.orders import split
from armymen.command.referee.tape import directions
from armymen.command.referee.umpiring import act_as_umpire
from armymen.files import text_of

WAYS = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}
POINTS = ["east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"]


def example(name):
    return Game.from_scenario(armymen.examples()[name], 3)


def umpire(game, line, side="green"):
    name, *words = split(line)
    act_as_umpire(game, game.view(side), name, words)


def test_a_person_umpires_and_is_told_the_bots_moves(tmp_path):
    lines = [
        "umpire",
        "umpire move 1 3,3",
        "um kill 15 by 1",
        "umpire kill 16",
        "undo",
        "umpire fly",
    ]
    lines += ["move 2 north 1", "tape no", "end", "umpire end tan"]
    told = subprocess.run(
        [
            sys.executable,
            "-m",
            "armymen",
            "play",
            "kitchen-table",
            "--human=green",
            "--seed=3",
            "--record=a.log",
        ],
        input="\n".join(lines),
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    opening, _, rest = told.partition("green> ")
    assert opening.count("Take the tan") == opening.count(" moves ") > 0
    assert "Take the" not in rest and "tan rifleman 14 " in rest.partition("> end")[2]
    assert "umpire raze NAME" in rest and "type umpire for the list" in rest
    game = Game.from_log(tmp_path / "a.log")
    assert (game.unit(1).at, game.unit(15).fate, game.unit(16).in_play) == ((3, 3), "dead", True)
    assert (game.winner, game.ending, game.unit(1).kills) == ("tan", "umpire", 1)


def test_each_command_does_what_it_says():
    game = example("hallway")
    for line in (
        "move Major 60,2 facing=north",
        "move Major east 5cm",
        "wound 2 by Major",
        "wound 3",
        "heal 3",
        "remove x4",
        'add tan grenadier+rifle (40, 25) pose=prone name="Big Joe" facing=180',
        'build wall 36,3 6,1 "old fence"',
        "shift old fence 37,4",
        "raze boot",
        "set units.rifle.cost=7",
        "grant tan 100",
    ):
        umpire(game, line)
    assert (game.unit("Major").at, game.unit("Major").facing) == ((61.97, 2), 90)
    assert [game.unit(id).wounds for id in (2, 3)] == [1, 0] and game.unit(4).fate == "left"
    joe = game.unit("Big Joe")
    assert (joe.side, joe.at, joe.pose, joe.facing) == ("tan", (40, 25), "prone", 180)
    terrain = {each.name: each.at for each in game.terrain}
    assert terrain["old fence"] == (37, 4) and "boot" not in terrain
    assert (game.rules.units["rifle"].cost, game.sides[1].money) == (7, 100)
    umpire(game, "finish draw")
    assert game.over and game.winner is None and Game.from_log(game.log()).hash == game.hash


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("move", "as in: umpire move"),
        ("move 1 2", "as in: umpire move"),
        ("move 1 toward 20,12", "as in: umpire move"),
        ("move 1 900,3", "off the field"),
        ("wound 1 lots", "as in: umpire wound"),
        ("kill 99", "no piece has id 99"),
        ("kill 1 2", "as in: umpire kill"),
        ("add tan rifleman", "as in: umpire add"),
        ("add tan rifleman 5,30 color=red", "as in: umpire add"),
        ("add tann rifleman 5,30", '"tan"'),
        ("trait", "as in: umpire trait"),
        ("build wall 3,3 big", "as in: umpire build"),
        ("raze sofa", "sofa"),
        ("set turn_limit", "as in: umpire set"),
        ("grant tan 5", "no money"),
        ("finish", "as in: umpire finish"),
    ],
)
def test_a_mistake_changes_nothing(line, words):
    game = example("kitchen-table")
    before = game.log()
    with pytest.raises(Error, match=words):
        umpire(game, line)
    assert game.log() == before


def test_the_umpire_takes_the_views_numbers_and_keeps_secrets():
    game = Game.from_text(text_of(ambush(("bazooka", [36, 52]))), 1)
    seen = {unit.type: unit.id for unit in game.view("green").units}
    real = {unit.type: unit for unit in game.units}
    assert "bazooka" not in seen and seen["light-tank"] != real["light-tank"].id
    umpire(game, f"move {seen['light-tank']} 30,10")
    umpire(game, f"move {seen['jeep']} 12,60")
    assert (real["light-tank"].at, real["jeep"].at) == ((30, 10), (12, 60))
    with pytest.raises(Illegal, match=r"^something that you have not seen prevents that$"):
        umpire(game, "add green rifleman 36,52")
    umpire(game, "add green rifleman 5,5")
    umpire(game, f"trait {len(game.view('green').units)} grenades=yes")
    assert game.units[-1].state["grenades"]


def place_in(words, field, to_an_inch):
    x, y = re.findall(r"([\d.]+) \w\w from the (\w+) edge", words)
    return [
        float(far) / to_an_inch if edge in ("west", "south") else size - float(far) / to_an_inch
        for (far, edge), size in zip((x, y), field, strict=True)
    ]


def follow(words, field, to_an_inch):
    """As a person would: the places on the way, and the facing."""
    taken, _, moved = words.partition(". Move it ")
    places = [place_in(taken, field, to_an_inch)]
    for leg in moved.split(". ")[0].split(", then ") if moved else ():
        x, y = places[-1]
        for far, way in re.findall(r"([\d.]+) \w\w (east|west|north|south)", leg):
            x, y = (a + float(far) / to_an_inch * b for a, b in zip((x, y), WAYS[way], strict=True))
        places.append([x, y])
    if "It ends" in moved:
        assert math.dist(place_in(moved, field, to_an_inch), places[-1]) < 0.1 * len(places) + 0.1
    off, side, point = re.search(r"facing (?:(\d+) degrees (\w+) of )?([\w-]+)\.", words).groups(
        "0"
    )
    return places, 45 * POINTS.index(point) + int(off) * (1 if side == "left" else -1)


@pytest.mark.parametrize(
    ("name", "measure"),
    [("kitchen-table", "cm"), ("house", "in"), ("breakout", "in"), ("saku-island", "in")],
)
def test_directions_lead_to_where_the_unit_went(name, measure):
    game = example(name)
    game.umpire.set_rule("options", None, "measure", measure)
    game.play(250)
    view = game.view(game.sides[0].name)
    moves = [event for event in view.events if event.effect is Effect.MOVE]
    assert len(moves) > 10
    for event in moves:
        words = directions(view, event)
        if "off the table" in words:
            continue
        places, facing = follow(words, view.field, {"cm": 2.54, "in": 1}[measure])
        way = [event.to] if words.startswith("Put") else [event.origin, *(event.path or [event.to])]
        way = [place for i, place in enumerate(way) if not i or place != way[i - 1]]
        for step, (mine, true) in enumerate(zip(places, way, strict=True)):
            assert math.dist(mine, true) < 0.08 * (step + 1)
        assert abs((facing - event.facing + 180) % 360 - 180) <= 3
        assert f" {measure} from" in words
