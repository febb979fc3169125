"""armymen rules: the games, and the tables, options and rolls of each."""

import os
import re
from dataclasses import asdict
from difflib import get_close_matches
from typing import Any

import click

from ..errors import UnknownName
from ..example_files import examples
from ..game import Game
from ..measures import Measure, measure_of
from ..pictures import reference_sheet
from ..rules import Rules, rulesets
from ..tables import Property, Table, Value
from . import options
from .inputs import load_script, open_rules
from .outputs import check_outputs, write_output
from .terminal import console, print_json, print_table, say, written_out

_RULE_ID = re.compile("[a-z]{2}-[0-9]+[a-z]?", re.I)


def example_games() -> dict[str, Game]:
    return {name: Game.from_scenario(path, 0, start=False) for name, path in examples().items()}


def _list_rulesets(json: bool) -> None:
    by_ruleset: dict[str, list[str]] = {name: [] for name in rulesets()}
    for name, game in example_games().items():
        by_ruleset[game.rules.name].append(name)
    if json:
        print_json({"rulesets": rulesets(), "examples": by_ruleset})
    else:
        print_table(["ruleset", "examples"], ([k, ", ".join(v)] for k, v in by_ruleset.items()))


def _described(about: Property) -> str:
    return about.help + f" [{about.rule}]" * bool(about.rule)


def _in_strips(lines: list[list[str]]) -> list[list[list[str]]]:
    """Cuts a wide table into several that fit the terminal, each with the first column."""
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)]
    strips: list[list[int]] = [[0]]
    for column in range(1, len(widths)):
        used = sum(widths[each] for each in strips[-1])
        if len(strips[-1]) > 1 and used + widths[column] > console().width:
            strips.append([0])
        strips[-1].append(column)
    return [[[line[column] for column in strip] for line in lines] for strip in strips]


def _print_rows(table: Table, measure: Measure, with_key: bool) -> None:
    lines = [[table.name, *table.columns]]
    for name, row in table.items():
        cells = (measure.cell(row[key], column) for key, column in table.columns.items())
        lines.append([name, *map(written_out, cells)])
    for head, *rows in _in_strips(lines):
        say()
        print_table(head, rows, "<>")
    if with_key:
        say()
        print_table(["", ""], ([name, _described(one)] for name, one in table.columns.items()))


def _print_options(rules: Rules) -> None:
    rows = (
        [name, written_out(measure_of(rules).cell(rules.options[name], option)), _described(option)]
        for name, option in rules.tables["options"].columns.items()
    )
    say()
    print_table(["options", "", ""], rows)


def _usage(given: Property, measure: Measure) -> str:
    kinds = {
        "flag": "yes",
        "length": measure.name.upper(),
        "row": f"{given.table}".upper().rstrip("S"),
    }
    word = f"{given.name}={'|'.join(given.choices) or kinds.get(given.type, 'N')}"
    return word if given.required else f"[{word}]"


def _print_rolls(rules: Rules) -> None:
    rows = (
        [name, line]
        for roll in rules.resolvers.values()
        for name, line in (
            (roll.name, f"{roll.help} [{roll.rule}]: {', '.join(roll.outcomes)}"),
            ("", roll.dice),
            ("", " ".join(_usage(each, measure_of(rules)) for each in roll.inputs.values())),
        )
        if line
    )
    say()
    print_table(["rolls", ""], rows)


def _rules_object(rules: Rules, parts: list[str]) -> dict[str, Any]:
    told: dict[str, Any] = {"ruleset": rules.name, "actions": rules.actions, "tables": {}}
    for part in parts:
        if part == "options":
            told[part] = dict(rules.options)
        elif part == "rolls":
            told["resolvers"] = {name: asdict(roll) for name, roll in rules.resolvers.items()}
        else:
            told["tables"][part] = {name: dict(row) for name, row in rules.tables[part].items()}
    return told


def _print_rule(id: str, books: list[Rules], json: bool) -> None:
    id = id[:2].upper() + id[2:].lower()
    citing = [book for book in books if id in book.sentences]
    if not citing:
        whose = f"{books[0].name} has no" if len(books) == 1 else "no game has a"
        raise UnknownName(f"{whose} rule {id}")
    text = citing[0].sentences[id]
    if json:
        print_json({"rule": id, "text": text, "rulesets": [book.name for book in citing]})
    else:
        say(f"{id}: {text}")


@click.command(short_help="List the games, or show one's tables, options and rolls.")
@click.argument("ruleset", required=False)
@click.argument("part", required=False)
@options.edits
@click.option("--sheet", metavar="PAGE", help="Write a quick-reference sheet to print, in HTML.")
@options.script
@options.json
def rules(
    ruleset: str | None,
    part: str | None,
    edits: dict[str, Value],
    sheet: str | None,
    script: str | None,
    json: bool,
) -> None:
    """List the games, or show a RULESET's tables, options and rolls, or just one PART of them.

    RULESET may also be a scenario, for its own options and tables. In place of either, a rule's
    ID prints that rule.

    \b
      armymen rules heavy-fire units
      armymen rules OP-5
      armymen rules farmhouse --sheet reference.html
    """
    is_id = ruleset and not part and _RULE_ID.fullmatch(ruleset) and not os.path.isfile(ruleset)
    if ruleset is None or is_id:
        if edits or sheet is not None or script is not None:
            raise click.UsageError("--set, --sheet and --script need a RULESET")
        if ruleset:
            _print_rule(ruleset, [Rules(name) for name in rulesets()], json)
        else:
            _list_rulesets(json)
        return
    check_outputs(sheet, inputs=[ruleset, script])
    shown = open_rules(ruleset, load_script(script), edits)
    if part is not None and _RULE_ID.fullmatch(part):
        if sheet is not None:
            raise click.UsageError("--sheet is of a whole RULESET, and not of one rule")
        _print_rule(part, [shown], json)
        return
    parts = [*(name for name in shown.tables if name != "options"), "options", "rolls"]
    if part is not None and part not in parts:
        near = get_close_matches(part, parts, 1)
        advice = f'did you mean "{near[0]}"?' if near else f"it has {', '.join(parts)}"
        raise UnknownName(f'{shown.name} has no "{part}"; {advice}')
    parts = [part] if part else parts
    if sheet is not None:
        write_output(reference_sheet(shown), sheet)

    if json:
        print_json(_rules_object(shown, parts))
    elif sheet is not None:
        say(f"The sheet for {shown.name} is in {sheet}.")
    else:
        say(f"{shown.name}, whose actions are {', '.join(shown.actions)}", "bold")
        for each in parts:
            if each == "options":
                _print_options(shown)
            elif each == "rolls":
                _print_rolls(shown)
            else:
                _print_rows(shown.tables[each], measure_of(shown), with_key=part is not None)
