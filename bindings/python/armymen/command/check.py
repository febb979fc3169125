"""armymen check: whether a file can be played, and what is in it."""

from collections import Counter

import click

from ..measures import measure_of
from ..pictures import field_svg
from . import options
from .inputs import find, load_script, read_game
from .narration import heading
from .outputs import check_outputs, write_output
from .terminal import counted, print_json, print_table, say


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
    if not game.started:
        game.clone().start()  # some of a ruleset's limits are checked only then
    if conform:
        game.conform()
    if svg is not None:
        write_output(field_svg(game), svg)

    forces: dict[str, Counter[str]] = {side.name: Counter() for side in game.sides}
    for unit in game.units:
        forces[unit.side][unit.type] += 1
    if json:
        told = {"ok": True, "kind": kind, "title": game.title, "ruleset": game.rules.name}
        told |= {"conforms": True} if conform else {}
        sides = [{"name": s.name, "bot": s.bot, "units": forces[s.name]} for s in game.sides]
        print_json(told | {"field": game.field, "terrain": len(game.terrain), "sides": sides})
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
    rows = (
        [side.name, side.bot, ", ".join(f"{n} {type}" for type, n in forces[side.name].items())]
        for side in game.sides
    )
    print_table(["side", "bot", "units"], rows)
