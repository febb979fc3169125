"""Every name that a build offers, a fact to a line. A later release may only add lines."""

import contextlib
import csv
import enum
import inspect
import io
import json
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import click
from programs import lua_command, run

import armymen
import armymen.command
import armymen.pictures
import armymen.rl
from armymen import Game, Rules

Facts = Iterator[str]

COMMAND_LINES = [
    "play kitchen-table --seed 1 --record {folder}/battle.jsonl",
    "replay {folder}/battle.jsonl --tell",
    "simulate kitchen-table --battles 4 --seed 1 --csv {folder}/table.csv",
    "sweep farmhouse reload yes,no --battles 4 --seed 1 --csv {folder}/table.csv",
    "balance kitchen-table count.green.rifleman 1..2 --battles 4 --seed 1 --csv {folder}/table.csv",
    "odds dirt-bombs shot weapon=rifle distance=23 cover=yes",
    "roll dirt-bombs shot weapon=rifle distance=23 --seed 1",
    "rules",
    "rules heavy-fire",
    "check kitchen-table",
    "new one-page",
]
# The keys of these objects are whatever took part in the battles, or came to pass.
TALLIES = {"fielded", "lengths", "losses", "kills"}
PROTOCOLS = re.compile(r"__(call|enter|float|index|iter|len|[gs]etitem|delitem)__|_repr_\w+_")


def parameter_facts(title: str, function: Callable[..., object], skipped: int = 0) -> Facts:
    parameters = list(inspect.signature(function).parameters.values())[skipped:]
    needed = 0
    for place, parameter in enumerate(parameters, 1):
        kind, name = parameter.kind, parameter.name
        if kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{title} takes any {kind.description} arguments"
            continue
        if kind != parameter.KEYWORD_ONLY:
            yield f"{title} takes argument {place}"
        if kind != parameter.POSITIONAL_ONLY:
            yield f"{title} takes {name}="
        if kind == parameter.POSITIONAL_OR_KEYWORD:
            yield f"{title} takes {name} as argument {place}"
        if parameter.default is parameter.empty:
            needed += 1
        else:
            yield f"{title} can do without {place if kind == parameter.POSITIONAL_ONLY else name}"
    yield f"{title} needs {needed}"


def is_ours(thing: object) -> bool:
    return (getattr(thing, "__module__", None) or "").startswith("armymen")


def class_facts(title: str, cls: type, sample: object) -> Facts:
    for base in cls.__mro__[1:-1]:
        if base.__name__ in armymen.__all__ or base.__module__ in ("builtins", "collections.abc"):
            yield f"{title} is a {base.__name__}"
    if issubclass(cls, enum.Enum):
        yield from (f"{title}.{name} is {one.value}" for name, one in cls.__members__.items())
        return
    if is_ours(cls.__init__):
        yield from parameter_facts(title, cls.__init__, 1)
    members = set(getattr(sample, "__dict__", ()))
    for base in filter(is_ours, cls.__mro__):
        members |= {*vars(base), *inspect.get_annotations(base)}
    for name in sorted(members):
        member = inspect.getattr_static(cls, name, None)
        if not name.startswith("_"):
            yield f"{title}.{name}"
            if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
                bound = getattr(cls, name)
                yield from parameter_facts(f"{title}.{name}", bound, inspect.isfunction(member))
        elif PROTOCOLS.fullmatch(name):
            yield f"{title}.{name}"


def samples() -> dict[type, object]:
    """Some attributes are only found on an instance."""
    game = Game.from_scenario(armymen.examples()["kitchen-table"], seed=1)
    objects = [game.unit(1), game.rules.units, game.think(), armymen.Dice(1), armymen.Script()]
    objects += [armymen.simulate(game, 2, 1), game.rules.odds("blast", men=1)]
    objects += [armymen.pictures.Recorder(game)]
    for order, dice in (armymen.Action("shoot", 1, 2), None), (game.menu()[0], []):
        try:
            game.apply(order, dice)
        except armymen.Error as error:
            objects.append(error)
    return {type(one): one for one in objects}


def python_facts() -> Facts:
    instances = samples()
    for module in armymen, armymen.pictures, armymen.rl:
        for name in module.__all__:
            title, thing = f"python {module.__name__}.{name}", getattr(module, name)
            yield title
            if inspect.isclass(thing):
                yield from class_facts(title, thing, instances.get(thing))
            elif inspect.isroutine(thing):
                yield from parameter_facts(title, thing)


def lua_facts(source: Path, build: Path) -> Facts:
    """The script tries every word of the annotations, as a member and as a key."""
    annotations = "".join(path.read_text() for path in source.glob("bindings/lua/types/*.lua"))
    words = " ".join(sorted(set(re.findall(r"[A-Za-z]\w*", annotations))))
    script = Path(__file__).with_suffix(".lua")
    yield from run(*lua_command(build), script, cwd=source, stdin=words).splitlines()


def key_paths(value: object, path: str = "") -> Facts:
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            if key not in TALLIES:
                yield from key_paths(item, f"{path}.{key}")


def flag_facts(title: str, command: click.Command) -> Facts:
    yield title
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    yield from (f"{title} takes argument {place + 1}" for place in range(len(arguments)))
    yield f"{title} needs {sum(one.required for one in command.params)}"
    for option in command.params:
        for flag in [] if option in arguments else option.opts + option.secondary_opts:
            yield f"{title} {flag}{'' if option.is_flag else ' VALUE'}"
            yield from (f"{title} {flag} {word}" for word in getattr(option.type, "choices", ()))
            if option.multiple:
                yield f"{title} {flag} may be repeated"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from flag_facts(f"{title} {name}", subcommand)


def output_facts() -> Facts:
    with tempfile.TemporaryDirectory() as folder:
        for line in COMMAND_LINES:
            words = [word.format(folder=folder) for word in line.split()]
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                assert armymen.command.main([*words, "--json"]) == 0, line
            paths = sorted(set(key_paths(json.loads(printed.getvalue()))))
            yield from (f"json {words[0]} {path}" for path in paths)
            if "--csv" in words:
                head = next(csv.reader(Path(words[-1]).read_text().splitlines()))
                yield from (
                    f"csv {words[0]} column {n} is {name}" for n, name in enumerate(head, 1)
                )


def document_facts(source: Path) -> Facts:
    """From a stored battle, since the keys that appear must not depend on the bots."""
    game = Game.from_log(source / "tests/fixtures/1.0/one-page.jsonl")
    documents = {"position": game.to_json(), "rules": game.rules.to_json()}
    documents |= {"menu": game.menu_json(), "events": game.events_json()}
    for name, text in documents.items():
        yield from (f"document {name} {path}" for path in sorted(set(key_paths(json.loads(text)))))


def property_facts(title: str, properties: dict[str, armymen.Property]) -> Facts:
    for name, described in properties.items():
        yield f"{title} {name}"
        yield from (f"{title} {name} choice {n} is {w}" for n, w in enumerate(described.choices))


def ruleset_facts(rules: Rules) -> Facts:
    title = f"ruleset {rules.name}"
    yield title
    for name, table in rules.tables.items():
        yield from property_facts(f"{title} table {name} column", table.columns)
        yield from (f"{title} table {name} row {n} is {row}" for n, row in enumerate(table, 1))
    for name, resolver in rules.resolvers.items():
        yield f"{title} resolver {name} needs {sum(i.required for i in resolver.inputs.values())}"
        yield from property_facts(f"{title} resolver {name} input", resolver.inputs)
        for number, outcome in enumerate(resolver.outcomes):
            yield f"{title} resolver {name} outcome {number} is {outcome}"
    yield from (f"{title} action {name}" for name in rules.actions)
    yield from (f"{title} event {name}" for name in rules.events)


def game_facts(source: Path) -> Facts:
    yield from (f"bot {name}" for name in armymen.bots())
    for name in armymen.rulesets():
        yield from ruleset_facts(Rules(name))
    for name, path in armymen.examples().items():
        yield f"example {name}"
        game = Game.from_scenario(path, seed=1)
        for kind, holders in ("game", [game]), ("unit", game.units[:1]), ("group", game.groups[:1]):
            for holder in holders:
                yield from (f"ruleset {game.rules.name} {kind} state {key}" for key in holder.state)
    for page in sorted(source.glob("docs/rules/*.md")):
        for rule in re.findall(r"^- \*\*([A-Z]{2}-\d+)\*\*", page.read_text(), re.M):
            yield f"rule {rule}"


def every_name(source: Path, build: Path) -> list[str]:
    facts = [*python_facts(), *lua_facts(source, build)]
    facts += [*flag_facts("command armymen", armymen.command.armymen), *output_facts()]
    return list(dict.fromkeys([*facts, *document_facts(source), *game_facts(source)]))


def missing(promised: list[str], offered: list[str]) -> list[str]:
    """A call may come to need fewer arguments than it did."""
    kept = set(offered)

    def is_kept(fact: str) -> bool:
        needs = re.fullmatch(r"(.* needs )(\d+)", fact)
        fewer = (f"{needs[1]}{n}" for n in range(int(needs[2]))) if needs else ()
        return fact in kept or not kept.isdisjoint(fewer)

    return [fact for fact in promised if not is_kept(fact)]
