"""armymen balance: the value of a setting that makes a scenario even."""

import click

from .. import panels, sweeps
from ..tables import Value
from . import options
from .inputs import bots_named, find, load_script
from .outputs import check_outputs
from .reports import balance_object, balance_panel_object, print_balance, print_balance_panel
from .sweep import write_sweep, write_values
from .terminal import print_json, progress_bar


@click.command(short_help="Find the count or the cost that makes a scenario even.")
@options.file
@options.setting
@options.values
@options.battles
@options.seed
@options.threads
@options.bots
@options.panel
@click.option("--side", metavar="SIDE", help="Whose share is to be fair; the first's if left out.")
@click.option(
    "--tolerance",
    type=click.FloatRange(0, 1),
    default=0.05,
    show_default=True,
    metavar="SHARE",
    help="How far from a fair share is still even.",
)
@options.plot
@options.csv
@options.script
@options.json
def balance(
    file: str,
    setting: str,
    values: list[Value],
    battles: int,
    seed: int | None,
    threads: int | None,
    bots: str | None,
    panel: bool,
    side: str | None,
    tolerance: float,
    plot: str | None,
    csv: str | None,
    script: str | None,
    json: bool,
) -> None:
    """Sweep a SETTING (see `armymen sweep --help`), and name the fairest of its VALUES.

    \b
      armymen balance kitchen-table count.green.rifleman 4..12
    """
    options.check_panel(panel, bots, plot)
    path = find(file)
    check_outputs(csv, plot=plot, inputs=[path, script])
    house, asked = load_script(script), (path, setting, values, battles, seed, threads)
    if panel:
        with progress_bar("battles") as progress:
            judged = panels.balance_panel(
                *asked, side=side, tolerance=tolerance, progress=progress, script=house
            )
        write_values(setting, [one.reports for one in judged.balances.values()], csv)
        if json:
            print_json(balance_panel_object(setting, judged))
        else:
            print_balance_panel(setting, judged)
        return

    with progress_bar("battles") as progress:
        found = sweeps.balance(
            *asked,
            side=side,
            tolerance=tolerance,
            progress=progress,
            script=house,
            bots=bots_named(bots),
        )
    write_sweep(setting, found.reports, plot, csv)
    if json:
        print_json(balance_object(setting, found))
    else:
        print_balance(setting, found, tolerance)
