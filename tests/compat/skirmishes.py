"""Seeded, crowded little battles, made from what a ruleset says of itself."""

import math
from contextlib import suppress
from random import Random

import armymen
from armymen import Action, Game, Rules

# Names that users are likely to give their own rows, and so a later release is too.
OWN_ROWS = {
    "terrain": ["river", "hill", "woods", "lake", "bunker", "sandbags", "road", "hedge"],
    "units": ["assault-gun", "bunker", "veteran", "sniper", "tank"],
    "weapons": ["carbine", "howitzer"],
}
POSES = ["standing"] * 5 + ["kneeling", "prone", "sprinting"]
SETTINGS = ["yes", "no", "1", "2", "-1", "advance", "defend", "heavy-cannon"]


def refusable() -> suppress:
    """Much of what is tried here is against some ruleset's rules, and is simply left out."""
    return suppress(armymen.Error)


def another_value(column: armymen.Property, value: object, random: Random) -> object:
    """One near enough to the standard value that the game is still a game."""
    if isinstance(value, bool):
        return not value
    if not isinstance(value, int | float):
        return random.choice([word for word in column.choices if word != value] or [value])
    near = [value - 1, value + 1, type(value)(value / 2), value * 2]
    return random.choice(
        [n for n in near if n != value and column.least <= n <= column.most] or [value]
    )


def house_rules(ruleset: str, seed: int, random: Random) -> Rules:
    """Seeds 0 to 4 take every fifth option in turn. Later ones leave the numbers alone."""
    rules, switches = Rules(ruleset), random.choice([0, 0.5, 0.9])
    rules.options.turn_limit = random.randint(8, 20)
    for index, (name, column) in enumerate(rules.tables["options"].columns.items()):
        value = rules.options[name]
        if index % 5 == seed or (isinstance(value, bool | str) and random.random() < switches):
            with refusable():
                rules.options[name] = another_value(column, value, random)
    for name, rows in OWN_ROWS.items():
        table = rules.tables.get(name)
        for row in rows if table and random.random() < 0.4 else []:
            column = random.choice(list(table.columns.values()))
            with refusable():
                own = table.add(row, like=random.choice(list(table)))
                own[column.name] = another_value(column, own[column.name], random)
    return rules


class Skirmish:
    def __init__(self, ruleset: str, bot: str, seed: int) -> None:
        self.random = random = Random(f"{ruleset} {bot} {seed}")
        self.rules = house_rules(ruleset, seed, random)
        size = random.choice([16, 24, 36, 60])
        self.game = Game(self.rules, (size, size * random.choice([1, 1.5])), seed)
        self.kinds = random.choices(list(self.rules.tables["terrain"]), k=4)
        self.kinds += [kind for kind in ("wall",) if kind in self.rules.tables["terrain"]]
        for _ in range(random.randint(1, 7)):
            with refusable():
                self.lay_terrain()
        for side in ["green", "tan", "gray"][: random.choice([2, 2, 2, 3])]:
            with refusable():
                self.raise_army(side, bot)
        for side in self.game.sides:
            with refusable():
                self.set_goal(side.name)
        self.game.start()

    def anywhere(self) -> tuple[float, float]:
        width, depth = self.game.field
        return self.random.uniform(0, width), self.random.uniform(0, depth)

    def near(self, at: tuple[float, float], reach: float) -> tuple[float, float]:
        return at[0] + self.random.uniform(-reach, reach), at[1] + self.random.uniform(
            -reach, reach
        )

    def anyone(self) -> armymen.Unit:
        units = self.game.units
        return self.random.choice([unit for unit in units if unit.in_play] or units)

    def lay_terrain(self) -> None:
        random, add = self.random, self.game.add_terrain
        kind, (x, y) = random.choice(self.kinds), self.anywhere()
        height, a = random.choice([0, 0, 0, 0.75, 1.5, 8, 60]), random.randint(2, 5)
        match random.choice(["round", "block", "end to end", "corner to corner", "horseshoe"]):
            case "round":
                add(kind, (x, y), radius=a, height=height)
            case "block":
                add(kind, (x, y), size=(2 * a, 4), angle=random.choice([0, 30, 90]), height=height)
            case "end to end":
                angle = random.randrange(0, 70, 10)
                east, north = 6 * math.cos(math.radians(angle)), 6 * math.sin(math.radians(angle))
                for i in range(a - 1):
                    at = x + i * east, y + i * north
                    add(kind, at, size=(6, 0.5), angle=angle, height=height)
            case "corner to corner":
                x, y = round(x), round(y)
                for way in -1, 1:
                    add(kind, (x + way * a, y - way * 2), size=(2 * a, 4), height=height)
            case "horseshoe":
                outline = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)]
                corners = [(x + (i - 1.5) * a, y + (j - 1.5) * a) for i, j in outline]
                add(kind, corners=corners, height=height)

    def raise_army(self, side: str, bot: str) -> None:
        game, random = self.game, self.random
        width, depth = game.field
        camp = width / 2, depth * {"green": 0.2, "tan": 0.8, "gray": 0.5}[side]
        if "buy" in self.rules.actions:
            home = game.add_terrain("area", camp, size=(width * 0.8, depth * 0.28))
            game.add_side(side, bot, home=home, funds=random.choice([0, 100, 600]))
        else:
            game.add_side(side, bot)
        types = random.choices(list(self.rules.units), k=random.randint(3, 8))
        at, group = camp, None
        for number in range(random.randint(6, 24)):
            if number == 0 or random.random() < 0.25:
                at = self.anywhere() if random.random() < 0.3 else self.near(camp, depth / 8)
                with refusable():
                    group = game.add_group(side, f"group {number}")
                    with refusable():
                        trait = {random.choice(list(group.state)): random.choice(SETTINGS)}
                        group = game.add_group(side, f"section {number}", **trait)
            for _ in range(4):
                with refusable():
                    self.enlist(side, random.choice(types), self.near(at, 3), group)
                    break

    def enlist(
        self, side: str, type: str, at: tuple[float, float], group: armymen.Group | None
    ) -> None:
        game, random = self.game, self.random
        if random.random() < 0.1:
            type += "+" + random.choice(list(self.rules.units))
        arrives = random.choice([0] * 7 + [random.randint(2, 4)])
        if arrives and game.units and random.random() < 0.7:
            at = self.anyone().at
        unit = game.add_unit(
            side, type, at, pose=random.choice(POSES), group=group, arrives=arrives
        )
        for trait in unit.state:
            if random.random() < 0.4:
                with refusable():
                    game.umpire.set_trait(unit, trait, random.choice(SETTINGS))
        for _ in range(random.choice([0, 2, 4])):
            with refusable():
                game.add_unit(
                    side, random.choice(list(self.rules.units)), carrier=unit, group=group
                )

    def set_goal(self, side: str) -> None:
        game, area = self.game, self.random.randint(1, 3)
        match self.random.randrange(16):
            case 0:
                game.add_goal(side, "kill", unit=self.anyone())
            case 1:
                game.add_goal(side, "losses", 8)
            case 2:
                game.add_goal(side, "reach", 3, area=area)
            case 3:
                game.add_goal(side, "hold", 4, area=area)
            case 4:
                game.add_goal(side, "survive", 9)

    def whim(self) -> Action:
        """A legal order that no bot might give, of a kind chosen without favor."""
        game, random = self.game, self.random
        menu, units = game.menu(), [unit for unit in game.units if unit.in_play]
        ready = [unit for unit in units if unit.can_act]
        kinds = [kind for kind in self.rules.actions if not kind.startswith("end-")]
        for kind in random.sample(kinds, len(kinds)):
            offered = [action for action in menu if action.kind == kind]
            if kind in ("pass", "flip") and random.random() < 0.9:
                continue
            for _ in range(6 if ready else 0):
                actor, other = random.choice(ready), random.choice(units)
                parts = {
                    "target": other.id,
                    "path": random.choice([[self.near(actor.at, 4)], [self.near(other.at, 1)]]),
                    "at": self.near(random.choice([actor, other]).at, 2),
                    "facing": random.randrange(360),
                    "type": random.choice(list(self.rules.units)),
                    "weapon": random.choice(list(self.rules.weapons)),
                    "amount": random.randint(0, 4),
                    "text": f"question {game.turn}",
                }
                given = dict(random.sample(list(parts.items()), random.choice([0, 1, 1, 1, 2])))
                action = Action(kind, random.choice([actor.id] * 5 + [None]), **given)
                with refusable():
                    game.check(action)
                    return action
            if offered:
                return random.choice(offered)
        return game.choose()

    def meddle(self) -> None:
        """The umpire does something."""
        game, random, umpire = self.game, self.random, self.game.umpire
        unit, other, terrain = self.anyone(), self.anyone(), random.randint(1, 6)
        option = random.choice(list(self.rules.tables["options"].columns.values()))
        setting = another_value(option, self.rules.options[option.name], random)
        random.choice(
            [
                lambda: umpire.move(unit, self.near(other.at, 2), random.randrange(360)),
                lambda: umpire.move(unit, unit.at),
                lambda: umpire.wound(unit, by=other),
                lambda: umpire.heal(max(game.units, key=lambda unit: unit.wounds)),
                lambda: umpire.kill(unit, by=other),
                lambda: umpire.remove(unit),
                lambda: umpire.set_trait(
                    unit, random.choice([*unit.state] or [""]), random.choice(SETTINGS)
                ),
                lambda: umpire.change_terrain(terrain, at=self.anywhere()),
                lambda: umpire.remove_terrain(terrain),
                lambda: umpire.set_rule("options", None, option.name, setting),
                lambda: umpire.grant(unit.side, 150),
                lambda: unit.values.update(medals=random.randint(1, 3)),
                lambda: self.enlist(unit.side, unit.type, self.near(other.at, 3), unit.group),
                lambda: game.turn > 8 and umpire.end(unit.side),
                self.lay_terrain,
            ]
        )()

    def fight(self, most_actions: int) -> Game:
        """Some battles are the bots' alone. In the rest a player and the umpire take a hand."""
        game, random = self.game, self.random
        whims, meddling = [(0, 0), (0.1, 0.05), (0.4, 0), (0.3, 0.05)][game.seed % 4]
        for _ in range(most_actions):
            if game.over:
                break
            if random.random() < meddling:
                with refusable():
                    self.meddle()
            elif random.random() < whims:
                action = self.whim()
                faces = [random.randint(1, 6) for _ in range(60)]
                with refusable():
                    game.apply(action, faces if random.random() < 0.1 else None)
            else:
                game.step()
        return game
