"""The arguments and options that several subcommands share."""

import re
from typing import Any

import click

from .. import _native as c
from ..playing import bots as bot_names
from ..sweeps import MOST_VALUES
from ..tables import Value


class Whole(click.IntRange):
    name = "whole number"

    def _describe_range(self) -> str:
        return f"{self.min} to {self.max}"


class Seed(Whole):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        is_hex = isinstance(value, str) and re.fullmatch("0x[0-9a-f]{1,32}", value.strip(), re.I)
        return super().convert(int(value, 16) if is_hex else value, param, ctx)


def _values(_: click.Context, __: click.Parameter, text: str) -> list[Value]:
    """Whole numbers become ints. The rest stays text, for the library to read as a file's."""
    if ".." not in text:
        words = [word.strip() for word in text.split(",")]
        return [int(word) if re.fullmatch("-?[0-9]{1,10}", word) else word for word in words]
    found = re.fullmatch(r"(-?\d{1,10})\.\.(-?\d{1,10})(?::(\d{1,10}))?", text)
    first, last, step = map(int, found.groups("1")) if found else (0, 0, 0)
    if first > last or not step:
        raise click.BadParameter(f"{text!r} is not a range such as 4..12 or 10..90:20")
    return list(range(first, last + 1, step)[: MOST_VALUES + 1])


def _pairs(_: click.Context, __: click.Parameter, words: tuple[str, ...]) -> dict[str, Value]:
    pairs: dict[str, Value] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not (name and equals):
            raise click.BadParameter(f"{word!r} needs a name, an = and a value")
        if name in pairs:
            raise click.BadParameter(f"{name!r} is given twice")
        pairs[name] = value
    return pairs


def check_panel(panel: bool, bots: str | None, plot: str | None) -> None:
    if panel and bots is not None:
        raise click.UsageError("--panel picks the bots itself: leave out --bots")
    if panel and plot is not None:
        raise click.UsageError("--plot shows one pairing: name it with --bots, in place of --panel")


file = click.argument("file")
setting = click.argument("setting")
values = click.argument("values", callback=_values)
ruleset = click.argument("ruleset")
resolver = click.argument("resolver", metavar="ROLL")
inputs = click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...", callback=_pairs)

json = click.option("--json", is_flag=True, help="Print one JSON object.")
seed = click.option(
    "--seed",
    type=Seed(0, 2**64 - 1),
    metavar="N",
    help="Seed the dice, as 255 or 0xff. If left out, a seed is drawn and printed.",
)
bots = click.option(
    "--bots", metavar="BOT,BOT", help=f"One for each side, or for all: {', '.join(bot_names())}."
)
panel = click.option(
    "--panel",
    is_flag=True,
    help="Fight each pairing of greedy, hold and rush, and say if the verdict depends on them.",
)
battles = click.option(
    "--battles",
    type=Whole(1, 2**32 - 1),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many to fight.",
)
threads = click.option(
    "--threads", type=Whole(1, c.AM_MAX_THREADS), metavar="N", help="One for each core if left out."
)
script = click.option(
    "--script",
    metavar="FILE.py",
    help="Run this Python file, and use the rulesets, house rules and bots in its `script`.",
)
edits = click.option(
    "--set",
    "edits",
    multiple=True,
    metavar="SETTING=VALUE",
    callback=_pairs,
    help="Change an option or a cell, such as units.rifleman.range=30. May be repeated.",
)
plot = click.option("--plot", metavar="PNG", help="Write a plot, as .png, .svg or .pdf.")
csv = click.option("--csv", metavar="CSV", help="Write the results for a spreadsheet.")
html = click.option("--html", metavar="PAGE", help="Write a page that replays the battle.")
svg = click.option("--svg", metavar="PICTURE", help="Draw the field as it is left.")
view = click.option("--view", metavar="SIDE", help="Put only what this side saw in the pictures.")
