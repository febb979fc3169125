"""armymen check: whether a file can be played, and what is in it."""

from collections import Counter
from typing import Any

import click

from ..game import Game
from ..measures import measure_of
from ..pictures import field_svg
from ..records import Side
from ..words import Fate, GaugeKind
from . import options
from .inputs import find, load_script, read_game
from .narration import heading
from .outputs import check_outputs, write_output
from .terminal import counted, print_json, print_table, say
from .terms import goal_text, price_text


def _listed(types: Counter[str]) -> str:
    return ", ".join(f"{count} {type}" for type, count in types.items())


def _side_object(game: Game, side: Side, begun: Game) -> dict[str, Any]:
    units = [unit for unit in game.units if unit.side == side.name]
    turns = sorted({unit.arrives for unit in units if unit.arrives})
    funds = (gauge.number for gauge in begun.status(side.name) if gauge.kind == GaugeKind.MONEY)
    return {
        "name": side.name,
        "bot": side.bot,
        "units": Counter(unit.type for unit in units),
        "price": sum(unit.look.price for unit in units) if price_text(game.rules, 0) else None,
        "money": next(map(int, funds), None),
        "victory": [goal_text(game, goal) for goal in game.goals if goal.side == side.name],
        "reserve": Counter(unit.type for unit in units if unit.fate == Fate.RESERVE),
        "reinforcements": [
            {"turn": turn, "units": Counter(unit.type for unit in units if unit.arrives == turn)}
            for turn in turns
        ],
    }


def _print_sides(game: Game, sides: list[dict[str, Any]]) -> None:
    rules = game.rules
    rows = (
        [side["name"], side["bot"], _listed(side["units"]), price_text(rules, side["price"] or 0)]
        for side in sides
    )
    print_table(["side", "bot", "units", "price" * bool(price_text(rules, 0))], rows, "<<<>")
    say()
    for side in sides:
        name, goals = side["name"], " or ".join(side["victory"])
        say(f"{name} wins by the ruleset's own terms{f', or if it can {goals}' * bool(goals)}.")
        if side["money"]:
            say(f"{name} has {price_text(rules, side['money'])} to spend.")
        if side["reserve"]:
            say(f"{name} has in reserve: {_listed(side['reserve'])}.")
        for each in side["reinforcements"]:
            say(f"{name} is reinforced in turn {each['turn']}: {_listed(each['units'])}.")


@click.command(short_help="Check a scenario, and sum it up.")
@options.file
@click.option("--svg", metavar="PICTURE", help="Draw the field.")
@click.option("--conform", is_flag=True, help="Test the rules too, on whole battles.")
@options.script
@options.json
def check(file: str, svg: str | None, conform: bool, script: str | None, json: bool) -> None:
    """Check that a scenario, a save or a log can be played, and sum it up.

    A fault is given with its line and column.
    """
    path = find(file)
    check_outputs(svg, inputs=[path, script])
    kind, game = read_game(path, load_script(script))
    begun = game.clone()
    if not game.started:
        begun.start()  # some of a ruleset's limits are checked only then, and funds are given
    if conform:
        game.conform()
    if svg is not None:
        write_output(field_svg(game), svg)

    sides = [_side_object(game, side, begun) for side in game.sides]
    last_turn = game.rules.options["turn_limit"] or None
    if json:
        told = {"ok": True, "kind": kind, "title": game.title, "ruleset": game.rules.name}
        told |= {"conforms": True} if conform else {}
        rest = {"field": game.field, "terrain": len(game.terrain), "last_turn": last_turn}
        print_json(told | rest | {"sides": sides})
        return
    say(heading(game), "bold")
    measure = measure_of(game.rules)
    width, depth = map(measure.shown, game.field)
    terrain = counted(len(game.terrain), "piece")
    say(f"A sound {kind}: {width:g} by {depth:g} {measure.name}, with {terrain} of terrain.")
    if conform:
        say("The rules pass the conformance suite.")
    elif script is not None and not game.over:
        say("To test the script's rules on whole battles, add --conform.", "dim")
    say()
    _print_sides(game, sides)
    if last_turn:
        say(f"Turn {last_turn} is the last.")
