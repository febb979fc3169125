"""A quick-reference sheet to print, from the live tables and options of some rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..measures import CENTIMETERS, INCHES, Measure, measure_of
from ..rules import Rules, rulesets
from ..tables import Property, Row, Table, Value
from .markup import escape, fill, require, shipped

_SIGNS = {INCHES: "\u2033", CENTIMETERS: "\u00a0cm"}
_MOST_WORDS_ABREAST, _MOST_CELLS_IN_HALF_A_PAGE = 10, 5


def _shown(value: Value, column: Property, measure: Measure) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    value = measure.cell(value, column)
    written = f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else value
    return escape(written) + {"length": _SIGNS[measure], "angle": "\u00b0"}.get(column.type, "")


def _spaced(name: str) -> str:
    return escape(name.replace("_", " "))


def _rule(id: str) -> str:
    return f' <span class="rule">{escape(id)}</span>' if id else ""


def _cell(row: Row, standard: Row | None, column: Property, measure: Measure) -> str:
    """`standard` is the row as the ruleset has it, unless the players added it."""
    value = row[column.name]
    shown = _shown(value, column, measure)
    if standard is None:
        return f'<td class="added">{shown}</td>'
    if value != standard[column.name]:
        usual = _shown(standard[column.name], column, measure)
        return f'<td class="house"><del>{usual}</del> {shown}</td>'
    if standard.is_ruling(column.name):
        return f'<td class="ruling">{shown}</td>'
    return f'<td class="no">{shown}</td>' if value in (False, "none") else f"<td>{shown}</td>"


def _section(title: str, inside: str, width: str = "wide") -> str:
    return f'<section class="{width}"><h2>{title}</h2>{inside}</section>'


def _entries(entries: Iterable[str]) -> str:
    return '<ul class="entries">' + "".join(entries) + "</ul>"


def _table(table: Table, standard: Table, measure: Measure, tokens: set[str]) -> str:
    """Tokens come last, since no player fields them."""
    columns, known = table.columns.values(), set(standard)
    grid = [["<th></th>", *(f"<th>{_spaced(column.name)}</th>" for column in columns)]]
    for name, row in sorted(table.items(), key=lambda item: item[0] in tokens):
        original = standard[name] if name in known else None
        marked = ' class="added new"' * (original is None)
        cells = (_cell(row, original, column, measure) for column in columns)
        grid.append([f"<th{marked}>{escape(name)}</th>", *cells])
    # A chart of words with a column for every total is too wide for paper, unless it is turned.
    if len(columns) > _MOST_WORDS_ABREAST and all(column.choices for column in columns):
        grid = [list(line) for line in zip(*grid, strict=True)]

    head, *body = (f"<tr>{''.join(line)}</tr>\n" for line in grid)
    drawn = f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"
    inside = f'<div class="grid">{drawn}</div><p class="key">{_key(columns)}</p>'
    width = "narrow" if len(grid[0]) <= _MOST_CELLS_IN_HALF_A_PAGE else "wide"
    return _section(_spaced(table.name), inside, width)


def _key(columns: Iterable[Property]) -> str:
    """A chart's columns share one description, which is given once."""
    described: dict[tuple[str, str], list[str]] = {}
    for column in columns:
        described.setdefault((column.help, column.rule), []).append(_spaced(column.name))
    return " ".join(
        f"<b>{_span_of(names)}</b> {escape(help)}{_rule(rule)}."
        for (help, rule), names in described.items()
    )


def _span_of(names: list[str]) -> str:
    return ", ".join(names) if len(names) < 4 else f"{names[0]} \u2026 {names[-1]}"


def _options(rules: Rules, standard: Rules) -> str:
    measure = measure_of(rules)
    rows = "".join(
        f"<tr><th>{_spaced(name)}</th>{_cell(rules.options, standard.options, option, measure)}"
        f"<td>{escape(option.help)}{_rule(option.rule)}</td></tr>\n"
        for name, option in rules.tables["options"].columns.items()
    )
    return _section("options", f'<div class="options"><table>{rows}</table></div>')


def _rolls(rules: Rules) -> str:
    entries = (
        f"<li><b>{escape(name)}</b> {escape(resolver.help)}{_rule(resolver.rule)}"
        f" &rarr; {escape(', '.join(resolver.outcomes))}"
        + f"<br>{escape(resolver.dice)}" * bool(resolver.dice)
        + "</li>"
        for name, resolver in rules.resolvers.items()
    )
    return _section("rolls", _entries(entries))


def _own_sentences(rules: Rules) -> str:
    """The library's games have a manual, but a declared game's rules stand nowhere else."""
    if all(each.role != "ruleset" for each in rules.callbacks):
        return ""
    known = {id for name in rulesets() for id in Rules(name).sentences}
    entries = [
        f"<li><b>{escape(id)}</b> {escape(text)}</li>"
        for id, text in rules.sentences.items()
        if id not in known and not id.startswith("GR-")
    ]
    return _section("rules", _entries(entries)) if entries else ""


def _callbacks(callbacks: Sequence[Any]) -> str:
    """House rules that are functions, and so show in no table."""
    entries = (
        f'<li><b class="house">{escape(each.name)}</b> '
        f"({escape(' '.join(filter(None, (each.role, each.subject))))}) "
        f"{escape(each.help or '')}</li>"
        for each in callbacks
    )
    return _section("house rules", _entries(entries)) if callbacks else ""


def reference_sheet(rules: Rules, title: str = "") -> str:
    """One HTML page, on which house rules and this project's rulings are each marked."""
    require(rules, Rules, "a Rules")
    standard = rules._standard()
    tables = [table for name, table in rules.tables.items() if name != "options"]
    tables.sort(key=lambda table: (table.name != "units", -len(table.columns)))
    tokens = {type for type in rules.units if rules.look(type).token}
    sections = [
        _own_sentences(rules),
        _callbacks([each for each in rules.callbacks if each.role != "ruleset"]),
        _rolls(rules),
        *(
            _table(table, standard.tables[table.name], measure_of(rules), tokens)
            for table in tables
        ),
        _options(rules, standard),
    ]
    return fill(
        "sheet.html",
        title=escape(title or rules.name),
        ruleset=escape(rules.name),
        style=shipped("sheet.css"),
        sections="".join(sections),
    )
