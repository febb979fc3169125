"""armymen sweep: a scenario at each value of one setting."""

import click

from .. import sweeps
from ..pictures import plot_sweep
from ..report import Report
from ..tables import Value
from . import options
from .inputs import bots_named, find, load_script
from .outputs import check_outputs, write_csv, write_plot
from .reports import bot_columns, print_sweep, sweep_object
from .terminal import print_json, progress_bar


def write_values(setting: str, swept: list[dict[Value, Report]], csv: str | None) -> None:
    if csv is None:
        return
    first = next(iter(swept[0].values()))
    wins = [f"wins_{side}" for side in first.wins]
    rows = (
        [
            value,
            one.battles,
            *one.wins.values(),
            one.draws,
            one.mean_turns.value,
            *one.bots.values(),
        ]
        for reports in swept
        for value, one in reports.items()
    )
    write_csv([setting, "battles", *wins, "draws", "mean_turns", *bot_columns(first)], rows, csv)


def write_sweep(
    setting: str, reports: dict[Value, Report], plot: str | None, csv: str | None
) -> None:
    write_values(setting, [reports], csv)
    if plot is not None:
        write_plot(plot_sweep(reports, setting), plot)


@click.command(short_help="Simulate at each value of an option, a cell or a count.")
@options.file
@options.setting
@options.values
@options.battles
@options.seed
@options.threads
@options.bots
@options.plot
@options.csv
@options.script
@options.json
def sweep(
    file: str,
    setting: str,
    values: list[Value],
    battles: int,
    seed: int | None,
    threads: int | None,
    bots: str | None,
    plot: str | None,
    csv: str | None,
    script: str | None,
    json: bool,
) -> None:
    """Simulate the scenario in FILE at each of the VALUES of a SETTING, on the same seeds.

    A SETTING is OPTION, TABLE.ROW.COLUMN, count.SIDE.TYPE or funds.SIDE. VALUES are a range such
    as 4..12 or 10..90:20, or a list such as yes,no.

    \b
      armymen sweep kitchen-table units.rifleman.range 12..36:6
    """
    path = find(file)
    check_outputs(csv, plot=plot, inputs=[path, script])
    house = load_script(script)
    with progress_bar("battles") as progress:
        reports = sweeps.sweep(
            *(path, setting, values, battles, seed, threads),
            progress=progress,
            script=house,
            bots=bots_named(bots),
        )
    write_sweep(setting, reports, plot, csv)
    if json:
        print_json(sweep_object(setting, reports))
    else:
        print_sweep(setting, reports)
