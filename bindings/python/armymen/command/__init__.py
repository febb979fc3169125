"""The armymen command. It exits 0 on success, 1 on bad input and 2 on bad usage."""

import io
import sys
import warnings
from collections.abc import Sequence

import click

from .. import __version__
from ..example_files import examples
from .army import army
from .balance import balance
from .check import check
from .inputs import cause_of
from .new import new
from .odds import odds
from .play import play
from .replay import replay
from .roll import roll
from .rules import rules
from .simulate import simulate
from .sweep import sweep
from .terminal import complain


@click.group(
    commands=[play, simulate, sweep, balance, odds, roll, army, rules, check, replay, new],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
    epilog="\b\nA FILE is your own scenario, or one of these examples:\n"
    + click.wrap_text(", ".join(examples()), 76, "  ", "  "),
)
@click.version_option(__version__, message="armymen %(version)s")
@click.pass_context
def armymen(context: click.Context) -> None:
    """A referee for toy-soldier wargames.

    \b
      armymen play kitchen-table                 watch a battle
      armymen play kitchen-table --human green   fight it yourself
      armymen new one-page mine.yaml             start a scenario of your own
    """
    if not context.invoked_subcommand:
        click.echo(context.get_help(), err=True)
        context.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal's encoding lacks
    warnings.showwarning = lambda message, *_, **__: complain(str(message))
    try:
        return int(armymen.main(argv, "armymen", standalone_mode=False) or 0)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "armymen"
        complain(f"{error.format_message()} (see {command} --help)")
        return 2
    except (click.Abort, KeyboardInterrupt):
        return 130
    except Exception as error:
        complain(cause_of(error))
        return 1
