"""Staged battles, for the corners of the rules that chance seldom reaches.

Units are numbered from 1 as listed, green's first. Each order is given as soon as it is legal, and
until then both sides do nothing. The bots then play on.
"""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from armymen import Action, Game

SQUADS = {
    "rally-zone": "squad",
    "efficiency-levels": "squad",
    "kriegsspiel": "section",
    "dice-allocation": "infantry",
    "island-assault": "infantry",
}
RIFLEMEN = {"one-page": "rifleman", "heavy-fire": "rifleman", "sandtrap": "rifleman"}
RIFLEMEN |= {"dirt-bombs": "rifle"} | SQUADS


@dataclass
class Scene:
    ruleset: str
    green: list[dict[str, Any]]
    tan: list[dict[str, Any]]
    orders: list[Action] = field(default_factory=list)
    terrain: list[dict[str, Any]] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)
    funds: int | None = None
    """With funds, each side has a home, which the terrain must name after it."""

    def play(self, bot: str, seed: int) -> Game:
        sides = [
            {"name": name, "bot": bot, "units": getattr(self, name)} for name in ("green", "tan")
        ]
        if self.funds is not None:
            sides = [side | {"funds": self.funds, "home": side["name"]} for side in sides]
        scenario = {"ruleset": self.ruleset, "field": [60, 60], "first": "green", "underway": True}
        scenario |= {"sides": sides, "terrain": self.terrain, "tables": self.tables}
        game = Game.from_text(json.dumps(scenario | {"options": self.options}), seed)
        for order in self.orders:
            give(game, order)
        game.play(60)
        return game


def give(game: Game, order: Action) -> None:
    """An order that the dice or a later release's rules have ruled out is left out."""
    for waits in range(16):
        if game.over:
            game.undo(waits)
            return
        if max(order.actor or 0, order.target or 0) <= len(game.units) and game.is_legal(order):
            game.apply(order)
            return
        game.apply(game.menu()[-1])
    game.undo(16)


def unit(type: str, x: float, y: float, facing: float = 90, **more: Any) -> dict[str, Any]:
    return {"type": type, "at": [x, y], "facing": facing, **more}


def block(kind: str, x: float, y: float, width: float, depth: float, **more: Any) -> dict[str, Any]:
    return {"kind": kind, "at": [x, y], "size": [width, depth], **more}


def shoot(actor: int, target: int, **more: Any) -> Action:
    return Action("shoot", actor, target, **more)


def move(actor: int, x: float, y: float) -> Action:
    return Action("move", actor, path=[(x, y)])


def dirt_bombs() -> Iterator[tuple[str, Scene]]:
    def scene(green: list[Any], tan: list[Any], *more: Any, **rest: Any) -> Scene:
        """The leaders stand well back, and are numbered after their men."""
        green, tan = [*green, unit("leader", 2, 2)], [*tan, unit("leader", 58, 58, 270)]
        return Scene("dirt-bombs", green, tan, *more, **rest)

    board, enemy = Action("board", 1, 2), unit("rifle", 30, 40, 270)
    yield (
        "sweeper-aboard",
        scene(
            [unit("minesweeper", 28, 10), unit("jeep", 30, 10)],
            [unit("landmine", 30, 17), enemy],
            [board, move(2, 30, 21)],
        ),
    )
    yield (
        "binoculars-aboard",
        scene(
            [unit("binoculars", 28, 10), unit("jeep", 30, 10), unit("rifle", 34, 10)],
            [enemy, unit("rifle", 36, 42, 270)],
            [board, shoot(3, 5), shoot(3, 6), shoot(3, 5)],
        ),
    )
    yield (
        "radio-aboard",
        scene(
            [unit("radio-operator", 28, 10), unit("jeep", 30, 10), unit("mortar", 34, 10)],
            [enemy],
            [board, shoot(3, 5), Action("leave", 1, at=(28, 10)), shoot(3, 5)],
        ),
    )
    file = [unit("rifle", 30, y, 270, wounds=int(y == 30)) for y in (30, 31.2)]
    yield (
        "behind-the-wounded",
        scene(
            [unit("sniper", 30, 10), unit("grenadier", 32, 14), unit("smg", 34, 20)],
            file,
            [shoot(3, 6), shoot(1, 6), shoot(1, 5), shoot(2, 6)],
        ),
    )
    for height in 3, 96:
        yield (
            f"grenade-over-{height}",
            scene(
                [unit("grenadier", 30, 26), unit("grenadier-launcher", 33, 26)],
                [unit("rifle", 30, 33, 270, count=3)],
                [shoot(1, 4), shoot(2, 6)],
                [block("wall", 30, 30, 60, 0.5, height=height)],
            ),
        )
    yield (
        "stabbed-on-the-fridge",
        scene(
            [unit("melee", 30, 29.02)],
            [unit("rifle", 30, 30.02, 270), enemy],
            [shoot(1, 3)],
            [block("furniture", 30, 33, 6, 6, height=60)],
        ),
    )
    yield (
        "mine-below-the-fridge",
        scene(
            [unit("rifle", 30, 26)],
            [unit("landmine", 30, 29), unit("rifle", 30, 30.1, 270), enemy],
            [move(1, 30, 29)],
            [block("furniture", 30, 33, 6, 6, height=60)],
        ),
    )
    yield (
        "wide-bases",
        scene([unit("melee", 30, 30)], [unit("melee", 30, 32, 270)], options={"base_radius": 1}),
    )
    yield (
        "jeep-through-tank",
        scene([unit("jeep", 30, 20)], [unit("tank", 30, 26, 0)], [move(1, 30, 32)]),
    )
    homes = [block("area", 30, y, 60, 24, name=side) for side, y in (("green", 12), ("tan", 48))]
    yield (
        "paratroopers-joined",
        scene(
            [unit("paratrooper-smg+bazooka", 30, 20)],
            [enemy],
            [Action("buy", type="paratrooper-smg+officer"), Action("drop", 5, at=(20, 30))],
            homes,
            funds=400,
        ),
    )
    turret = Action("buy", type="machine-gun-turret")
    yield (
        "turret-back-in-the-box",
        scene(
            [unit("bazooka", 24, 20, count=4)],
            [unit("machine-gun-turret", 30, 38, 270)],
            [turret, *(shoot(man, 6) for man in (1, 2, 3, 4)), turret],
            homes,
            tables={"units": {"machine-gun-turret": {"stock": 1}}},
            funds=400,
        ),
    )
    battery = [unit("mortar", 30, 2), unit("radio-operator", 32, 2)]
    yield (
        "leader-placed-under-mortars",
        Scene("dirt-bombs", battery, [unit("rifle", 30, 50, 270)], [], homes, funds=0),
    )
    yield (
        "fixed-arcs",
        scene(
            [*battery, unit("rifle", 40, 30, 270, wounds=1), unit("mortar", 36, 2, 270)],
            [enemy],
            [shoot(3, 6), shoot(4, 6), shoot(1, 6)],
        ),
    )
    yield (
        "repairs",
        scene(
            [unit("engineer", 28, 20), unit("tool-box", 27, 19), unit("jeep", 30, 20, wounds=1)],
            [unit("rifle", 2, 58)],
            [Action("repair", 1, 3)],
        ),
    )
    yield (
        "claiming-rooms",
        scene(
            [unit("officer", 30, 26)],
            [unit("rifle", 2, 58)],
            [move(1, 30, 30), Action("buy", type="rifle"), Action("place", 5, at=(33, 30))],
            [*homes, block("area", 30, 30, 12, 8)],
            funds=0,
        ),
    )


def sandtrap() -> Iterator[tuple[str, Scene]]:
    def scene(*parts: Any, **rest: Any) -> Scene:
        return Scene("sandtrap", *parts, **rest)

    def men(x: float, y: float, count: int = 10, **more: Any) -> dict[str, Any]:
        return unit("rifleman", x, y, count=count, **more)

    about_turn, far = Action("move", 1, facing=270), unit("medium-tank", 56, 56)
    yield (
        "gun-turns-round",
        scene(
            [unit("medium-gun", 30, 40)],
            [unit("light-tank", 30, 20), far],
            [about_turn, shoot(1, 2)],
        ),
    )
    yield (
        "mortar-turns-round",
        scene(
            [unit("big-mortar", 30, 40)],
            [men(26, 15), far],
            [about_turn, Action("shell", 1, at=(30, 15))],
        ),
    )
    yield (
        "air-recon",
        scene(
            [unit("spotter-plane", 5, 3), unit("heavy-tank", 30, 4)],
            [men(30, 56, 3)],
            [Action("recon", 1, 7)] * 3,
            options={"hidden_movement": True},
        ),
    )
    for tank, gap, last in ("light-tank", 8, "bazooka"), ("medium-tank", 14, "rifleman"):
        yield (
            f"squad-against-{tank}s",
            scene(
                [men(20, 20, 9), unit(last, 38, 20)],
                [unit(tank, 20, 20 + gap, 270, count=5, step=[4, 0])],
                [shoot(11, 1), shoot(13, 6)],
                options={"morale": True},
            ),
        )
    for kind in "trench", "foxhole", "revetment", "dirt-bunker", "concrete-bunker":
        yield (
            f"dug-into-{kind}",
            scene(
                [unit("medium-tank", 26, 10, count=2, step=[4, 0]), unit("heavy-gun", 40, 10)],
                [unit("light-tank", 26, 40, 270), unit("light-gun", 36, 40, 270), far],
                [shoot(1, 4), shoot(2, 5), Action("shell", 3, at=(36, 40))] * 2,
                [block(kind, 31, 41, 20, 10)],
            ),
        )
    yield (
        "firefight",
        scene(
            [men(24, 20, 4), unit("bazooka", 34, 20)],
            [men(24, 35, 4), unit("bazooka", 34, 35)],
            [move(1, 24, 26), move(6, 24, 36), move(2, 26, 22), move(7, 26, 37)],
        ),
    )
    for pose in "prone", "standing":
        yield (
            f"{pose}-behind-the-hill",
            scene(
                [unit("scout", 30, 24), unit("heavy-machine-gunner", 32, 24)],
                [men(30, 35, 2, pose=pose), far],
                [shoot(1, 3), shoot(2, 4)],
                [{"kind": "gentle-hill", "at": [31, 30], "radius": 4}],
            ),
        )
        yield (
            f"{pose}-marker-behind-the-hill",
            scene(
                [unit("scout", 30, 10)],
                [men(30, 45, 2, pose=pose)],
                terrain=[{"kind": "gentle-hill", "at": [30, 38], "radius": 5}],
                options={"hidden_movement": True},
            ),
        )
    yield (
        "tanks-shell-men",
        scene(
            [unit("medium-tank", 26, 10, count=3, step=[4, 0])],
            [men(20, 30), far],
            [Action("shell", tank, at=(20 + 4 * tank, 30)) for tank in (1, 2, 3)],
        ),
    )
    for kind in "lake", "river":
        water = [block(kind, 10, 25, 20, 10), block(kind, 34, 15, 28, 10)]
        yield (
            f"between-{kind}s",
            scene([unit("light-tank", 17.5, 17.5, 45)], [far], [move(1, 22.5, 22.5)], water),
        )
        yield (
            f"arriving-by-a-{kind}",
            scene(
                [men(30, 30, 1), men(30, 30, 1, arrives=2), unit("bazooka", 5, 5)],
                [far],
                [move(1, 30, 30.01)] * 2,
                [
                    block(kind, x, y, 6, 6)
                    for x, y in [(26.5, 30), (33.5, 30), (30, 33.5), (30, 26.5)]
                ],
            ),
        )


def every_field(ruleset: str, man: str) -> Iterator[tuple[str, Scene]]:
    def scene(green: list[Any], tan: list[Any], *more: Any, **rest: Any) -> Scene:
        seen = {"spotted": True} if ruleset == "kriegsspiel" else {}
        green, tan = ([one | seen for one in side] for side in (green, tan))
        if ruleset == "dirt-bombs":
            green, tan = [*green, unit("leader", 2, 2)], [*tan, unit("leader", 58, 58)]
        return Scene(ruleset, green, tan, *more, **rest)

    foe = 3 if ruleset == "dirt-bombs" else 2
    for angle in 20, 30:
        east, north = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        walls = [
            block("wall", 30 + way * east, 30 + way * north, 6, 0.5, angle=angle, height=8)
            for way in (-3, 3)
        ]
        yield (
            f"joint-at-{angle}",
            scene(
                [unit(man, 30 + 4 * north, 30 - 4 * east, 90 + angle)],
                [unit(man, 30 - 4 * north, 30 + 4 * east, 270 + angle)],
                [shoot(1, foe), shoot(foe, 1)],
                walls,
            ),
        )
    boxes = [(25.4, 30), (34.6, 30), (30, 34.6), (30, 25.4)]
    yield (
        "arriving-by-boxes",
        scene(
            [unit(man, 30, 30), unit(man, 30, 30, arrives=2)],
            [unit(man, 50, 50)],
            [move(1, 30.01, 30)] * 3,
            [
                block("obstacle", x, y, 8, 8, height=8)
                for x, y in boxes[: 3 if ruleset in SQUADS else 4]
            ],
        ),
    )
    if ruleset == "one-page":
        yield (
            "off-the-table",
            scene([unit(man, 30, 2, count=2)], [unit(man, 30, 50)], [move(1, 30, -2)]),
        )
        for number, (x, y) in enumerate([(7.09, 9.45), (8.35, 8.36), (11.81, 0)]):
            yield (
                f"thirty-centimeters-{number}",
                scene(
                    [unit(man, 20, 20)],
                    [unit(man, 20 + x, 20 + y)],
                    [shoot(1, 2)],
                    tables={"units": {man: {"range": "30cm"}}},
                ),
            )
    if ruleset in SQUADS:
        outline = [(10, 10), (42, 10), (42, 50), (28, 50), (28, 20), (24, 20), (24, 50), (10, 50)]
        yield (
            "horseshoe-wood",
            scene(
                [unit(man, 17, 40)],
                [unit(man, 35, 40)],
                [shoot(1, 2), shoot(2, 1)],
                [{"kind": "woods", "corners": outline}],
            ),
        )


def squads() -> Iterator[tuple[str, Scene]]:
    yield (
        "kriegsspiel-spotted-by-the-unseen",
        Scene(
            "kriegsspiel",
            [unit("section", 30, 20)],
            [unit("section", 30, 34)],
            [Action("spot", 1), Action("spot", 2)],
            [block("woods", 30, y, 8, 4) for y in (20, 34)],
        ),
    )
    yield (
        "dice-allocation-pass-and-empty-shot",
        Scene(
            "dice-allocation",
            [unit("infantry", 20, 20, count=3, step=[6, 0])],
            [unit("infantry", 26, 40)],
            [Action("pass", 1), shoot(2, 4, amount=1), shoot(3, 4, amount=2)],
            [block("woods", 26, 40, 8, 4)],
        ),
    )


def scenes() -> Iterator[tuple[str, Scene]]:
    for name, scene in (*dirt_bombs(), *sandtrap()):
        yield f"{scene.ruleset}-{name}", scene
    yield from squads()
    for ruleset, man in RIFLEMEN.items():
        for name, scene in every_field(ruleset, man):
            yield f"{ruleset}-{name}", scene
