"""armymen army: what a list costs, and whether the rules allow it.

The library is the judge: the list is bought, or set up, on a bare table.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

import click

from ..errors import BadArgument, BadFile, Error, Illegal
from ..game import Game
from ..records import Action
from ..rules import Rules
from ..words import GaugeKind, Pose
from . import options
from .bare_table import SIDES, bare_table, field_anyone, field_unit
from .inputs import Edits, load_script, open_rules
from .terminal import print_json, print_table, say
from .terms import price_text

_MOST_FIGURES, _MOST_BYTES, _RICHES = 2000, 1 << 20, 1_000_000
_ENTRY = re.compile(r"(?:(\d{1,9})\s*(?:x\s|\s))?\s*(.+?)(?:\s+x(\d{1,9}))?", re.I)


@dataclass
class Entry:
    count: int
    type: str
    pose: str
    price: int = 0
    """Of one."""
    faults: list[str] = field(default_factory=list)


def _text_of(words: tuple[str, ...]) -> str:
    if len(words) == 1 and os.path.exists(words[0]):
        with Path(words[0]).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    elif words in ((), ("-",)):
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    else:
        return " ".join(words)
    if len(data) > _MOST_BYTES:
        raise BadFile("the list is longer than a megabyte")
    is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return data.decode("utf-16" if is_wide else "utf-8-sig", "replace")


def _read_entry(rules: Rules, typed: str) -> Entry:
    found = _ENTRY.fullmatch(typed)
    if not found or (found[1] and found[3]):
        raise BadArgument(f'"{typed}" is not an entry such as "3 riflemen"')
    count, type, pose = int(found[1] or found[3] or 1), re.sub(r"\s*\+\s*", "+", found[2]), ""
    first, _, rest = type.partition(" ")
    if rest and first.lower() in list(Pose):
        with suppress(Error):  # or else the word is part of the type's name
            rules.look(rest)
            type, pose = rest, first.lower()
    return Entry(count, type, pose, rules.look(type).price)


def _read_list(rules: Rules, text: str) -> Iterator[Entry]:
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        for typed in filter(None, map(str.strip, line.partition("#")[0].split(","))):
            try:
                yield _read_entry(rules, typed)
            except Error as error:
                error.args = (f"line {number}: " * (len(lines) > 1) + str(error),)
                raise


class _Quartermaster:
    """Buys each figure where the rules have buying, and elsewhere sets it up."""

    def __init__(self, rules: Rules, funds: int | None = None) -> None:
        self.game = bare_table(rules, funds=funds)
        kinds = (kind.name for kind in rules.action_kinds.values() if "type" in kind.needs)
        self._buy = next(kinds, None) if self.game.sides[0].home else None
        if self._buy:
            self.game.start()

    @property
    def money(self) -> int | None:
        gauges = self.game.status(SIDES[0])
        return next((int(each.number) for each in gauges if each.kind == GaugeKind.MONEY), None)

    def take(self, entry: Entry, game: Game) -> tuple[str, int]:
        """The type as the library spells it, and what it cost."""
        if not self._buy:
            unit = field_unit(game, SIDES[0], entry.type, entry.pose)
            return unit.type, unit.look.price
        before = game.sides[0].money
        game.apply(Action(self._buy, type=entry.type, pose=entry.pose))
        return game.units[-1].type, before - game.sides[0].money

    def finish(self) -> None:
        """Some limits are checked only at the start."""
        if not self.game.started:
            field_anyone(self.game, SIDES[1])
            self.game.start()


def _judge(rules: Rules, entries: list[Entry]) -> tuple[int | None, list[str]]:
    """The funds, if the rules give any, and the faults of the list as a whole."""
    buyer, valuer = _Quartermaster(rules), _Quartermaster(rules, _RICHES)
    funds = buyer.money
    for entry in entries:
        with suppress(Illegal):  # it keeps the price in the tables
            entry.type, entry.price = valuer.take(entry, valuer.game.clone())
        try:
            for _ in range(entry.count):
                buyer.take(entry, buyer.game)
        except Illegal as refusal:
            entry.faults.append(str(refusal))
    try:
        if not any(entry.faults for entry in entries):
            buyer.finish()
    except Illegal as refusal:
        return funds, [str(refusal)]
    return funds, []


def _print_list(rules: Rules, entries: list[Entry], figures: int, total: int) -> None:
    is_priced = bool(price_text(rules, 0))
    rows = [
        [
            str(entry.count),
            f"{entry.pose} {entry.type}".strip(),
            price_text(rules, entry.price),
            price_text(rules, entry.count * entry.price),
            " ".join(entry.faults),
        ]
        for entry in entries
    ]
    rows.append([str(figures), "in all", "", price_text(rules, total), ""])
    print_table(["", "unit", "each" * is_priced, "price" * is_priced, ""], rows, "><>><")
    if not is_priced:
        say(f"{rules.name} puts no price on its units.")


@click.command(short_help="Price an army list, and check it.")
@options.ruleset
@click.argument("words", nargs=-1, metavar="[LIST]")
@options.edits
@options.script
@options.json
def army(
    ruleset: str, words: tuple[str, ...], edits: Edits, script: str | None, json: bool
) -> None:
    """Price a LIST, and check it against the rules. It fails if the list is not legal.

    LIST is the entries themselves, or a file of them; left out, it is standard input. Commas or
    lines part them, and # starts a comment. RULESET may also be a scenario, for its own options
    and tables.

    \b
      armymen army heavy-fire 3 riflemen, officer, machine-gunner x1 --set point_limit=20
      armymen army dirt-bombs 2 sprinting grenadier+rifle, 4 tanks
    """
    rules = open_rules(ruleset, load_script(script), edits)
    entries = list(_read_list(rules, _text_of(words)))
    figures = sum(entry.count for entry in entries)
    if not 0 < figures <= _MOST_FIGURES or len(entries) > _MOST_FIGURES:
        raise BadArgument(f"a list has from 1 to {_MOST_FIGURES} figures, and this has {figures}")
    funds, faults = _judge(rules, entries)
    faults += [fault for entry in entries for fault in entry.faults]
    total = sum(entry.count * entry.price for entry in entries)

    if json:
        told = {"ruleset": rules.name, "legal": not faults, "faults": faults, "figures": figures}
        print_json(told | {"price": total, "funds": funds, "entries": list(map(asdict, entries))})
    else:
        _print_list(rules, entries, figures, total)
        if not faults:
            spare = "" if funds is None else f", with {price_text(rules, funds - total)} to spare"
            say(f"The list is legal{spare}.")
    if faults:
        raise Illegal(f"the list is not legal: {faults[0]}")
