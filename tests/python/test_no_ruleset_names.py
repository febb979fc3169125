"""The package works from what a ruleset says of itself, and names none of its parts."""

import ast
import re

import pytest

import armymen

# Some ruleset has each of these too. Here they are everyday words, or belong to every game.
ORDINARY = "area circle dice file form height left length order scale side target turn umpire width"
ORDINARY_IN = {
    "__init__.py": "sweep",
    "acts.py": "reach",  # a key of a declaration, as is the next
    "ruleset.py": "resolve",
    "army.py": "funds",  # a key of its JSON
    "attacks.py": "front rear",  # what a target shows
    "check.py": "turn_limit",  # an option of every game
    "kinds.py": "weapon",  # a field of Action
    "measures.py": "measure",  # an option of every game
    "numbering.py": "weapon",  # a field of Action
    "observations.py": "phase",  # of any game's summary
    "panels.py": "hold",  # the bot
    "umpiring.py": "draw",  # no winner
    "words.py": "blast dead draw goal guard hold move pass reach shot strike",  # its enums
    "stage.js": "blast draw move shot strike",  # effects, and a method
    "player.js": "load move press range",  # an effect, methods, and a kind of input
    "sheet.py": "narrow",
    # Kinds of terrain.
    "board.py": "obstacle road",
    "setting_up.py": "obstacle",
}


@pytest.fixture(scope="module")
def names():
    """Every action, event, column, option and state."""
    found = set()
    for rules in map(armymen.Rules, armymen.rulesets()):
        found.update(rules.actions, rules.events, *(t.columns for t in rules.tables.values()))
    for path in armymen.examples().values():
        game = armymen.Game.from_scenario(path, 1)
        found.update(game.state, *(each.state for each in (*game.units[:1], *game.groups[:1])))
    return {name for name in found if not name.isdigit()}


def words_in_python(source):
    """Whole strings, and attributes of a row. A sentence, such as a docstring, matches no name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Attribute) and re.search(
            r"(\boptions|\brow|\b(units|weapons|tables)\[.*\])$", ast.unparse(node.value)
        ):
            yield node.attr


def words_in(path):
    source = path.read_text()
    if path.suffix == ".py":
        return set(words_in_python(source))
    # Strings, and the keys of an object.
    return {a or b for a, b in re.findall(r"""["'`]([\w-]+)["'`]|^  (\w+)[:(]""", source, re.M)}


def test_the_package_names_nothing_of_a_ruleset(root, names):
    package = root / "bindings/python/armymen"
    paths = [path for kind in ("py", "js", "html", "css") for path in package.rglob(f"*.{kind}")]
    found = {
        (path.name, word)
        for path in paths
        for word in words_in(path) & names
        if word not in f"{ORDINARY} {ORDINARY_IN.get(path.name, '')}".split()
    }
    assert len(paths) > 50 and found == set()


def test_a_guess_would_be_found(names):
    guess = 'event.kind == "fell-back" or rules.units[kind].cost or unit.state["pinned"]'
    assert set(words_in_python(guess)) & names == {"fell-back", "cost", "pinned"}
