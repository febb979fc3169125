"""armymen new: a ruleset's smallest example, with notes from its live tables."""

import os
import re
import textwrap

import click

from ..errors import BadFile
from ..example_files import examples
from ..game import Game
from ..playing import bots
from ..rules import Rules
from . import options
from .outputs import check_outputs, is_stream, write_output
from .rules import example_games
from .starter import write_starter
from .terminal import print_json, say, written_out

_FORM = """\
# A scenario for {ruleset}, to change as you please. armymen-scenario(5) has every key.
#   armymen check FILE --svg field.svg    finds mistakes, and draws it
#   armymen play FILE                     fights it once
#   armymen simulate FILE                 tells whether it is fair
# Lengths are inches, or have a unit: 2ft, 15cm. The option "measure" can make them centimeters.
# A point is [east, north] of the south-west corner.
title: My battle
ruleset: {ruleset}
field: [{field}]  # width and depth
{first}
# Those with a # before them show their usual values. Take it away to change one.
{options}
# House rules: change a cell, or add a row. `armymen rules {ruleset}` shows the tables.
{tables}
# A piece has a center ("at") with a size or a radius, or else corners. It may have a name, a
# height and an angle.
{kinds}{terrain}
# A side may name its bot: {bots}. It wins as the last on the field, or by
# terms such as `victory: {{survive: 8}}`; there are also kill, losses, reach and hold.
# A unit has a type and a place, and may have a name, a pose and a facing. With a count, "step"
# leads from each to the next.
{types}{sides}"""


def _note(words: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(words, 96, break_on_hyphens=False))


def _block(key: str, text: str) -> str:
    """A top-level key with all that is under it."""
    found = re.search(rf"^{key}:.*\n(?:(?: .*)?\n)*", text, re.M)
    return found[0].rstrip() + "\n" if found else ""


def _options(rules: Rules) -> str:
    standard, lines = Rules(rules.name).options, []
    for name, option in rules.tables["options"].columns.items():
        value = rules.options[name]
        line = f"  {'# ' * (value == standard[name])}{name}: {written_out(value)}"
        choices = f" ({', '.join(option.choices)})" * bool(option.choices)
        lines.append(f"{line:<32} # {option.help}{choices}\n")
    return "options:\n" + "".join(lines)


def _smallest_example(ruleset: str) -> tuple[Game, str]:
    """Of those that have terrain, so that the user sees how it is written."""
    found = [
        (game, examples()[name].read_text("utf-8"))
        for name, game in example_games().items()
        if game.rules.name == ruleset and game.terrain and not name.startswith("bench")
    ]
    return min(found, key=lambda one: (len(one[0].sides), len(one[0].goals), len(one[1])))


def scenario_for(ruleset: str) -> str:
    game, text = _smallest_example(Rules(ruleset).name)
    rules = game.rules
    hero = f"# tables:\n#   units:\n#     hero: {{like: {next(iter(rules.units))}}}\n"
    return _FORM.format(
        ruleset=rules.name,
        field=", ".join(map(written_out, game.field)),
        first=_block("first", text),
        options=_options(rules),
        tables=_block("tables", text) or hero,
        kinds=_note(f"Kinds: {', '.join(rules.tables['terrain'])}."),
        terrain=_block("terrain", text) + _block("areas", text),
        bots=", ".join(bots()),
        types=_note(f"Types: {', '.join(rules.units)}."),
        sides=_block("sides", text),
    )


@click.command(short_help="Write a commented scenario to start from.")
@click.argument("ruleset", required=False)
@click.argument("file", required=False)
@click.option(
    "--ruleset", "own", metavar="NAME", help="Start a game of your own, in NAME.py and NAME.yaml."
)
@options.json
def new(ruleset: str | None, file: str | None, own: str | None, json: bool) -> None:
    """Write a commented scenario for a RULESET, to a new FILE or else to standard output.

    \b
      armymen new heavy-fire mine.yaml
      armymen new --ruleset trenches
    """
    if own is not None and ruleset is None:
        write_starter(own, json)
        return
    if ruleset is None or own is not None:
        raise click.UsageError("give either a RULESET, or --ruleset and a name of your own")
    text = scenario_for(ruleset)
    if file is not None and os.path.lexists(file) and not is_stream(file):
        raise BadFile(f"{file} exists already, and is left as it is")
    check_outputs(file, inputs=[])
    if file is not None:
        write_output(text, file)
    if json:
        print_json({"ruleset": Rules(ruleset).name, "file": file, "scenario": text})
    elif file is None:
        for line in text.splitlines():
            say(line)
    elif not is_stream(file):
        say(f"Wrote {file}. Edit it, and then: armymen play {file}")
