"""armymen simulate: many battles, and who wins them."""

import click

from .. import simulation
from ..pictures import plot_report
from . import options
from .inputs import find, load_script, open_game, set_bots
from .outputs import check_outputs, write_csv, write_plot
from .reports import print_report, report_object
from .terminal import print_json, progress_bar, seed_hex


@click.command(short_help="Fight many battles, and tell who wins and how.")
@options.file
@options.battles
@options.seed
@options.threads
@options.bots
@options.plot
@options.csv
@options.script
@options.json
def simulate(
    file: str,
    battles: int,
    seed: int | None,
    threads: int | None,
    bots: str | None,
    plot: str | None,
    csv: str | None,
    script: str | None,
    json: bool,
) -> None:
    """Let the bots fight many battles from a scenario, a save or a log.

    The report is the same for any number of threads. --csv has a row for each battle.

    \b
      armymen simulate kitchen-table --battles 100000 --seed 1 --plot wins.png
    """
    path = find(file)
    check_outputs(csv, plot=plot, inputs=[path, script])
    game = open_game(path, load_script(script))
    set_bots(game, bots)
    with progress_bar("battles") as progress:
        report = simulation.simulate(
            game, battles, seed, threads, rows=csv is not None, progress=progress
        )
    if csv is not None and report.rows:
        columns = {**report.rows, "seed_hex": map(seed_hex, report.rows["seed"])}
        write_csv(list(columns), zip(*columns.values(), strict=True), csv)
    if plot is not None:
        write_plot(plot_report(report), plot)
    if json:
        print_json(report_object(report))
    else:
        print_report(report)
