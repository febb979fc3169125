"""armymen simulate: many battles, and who wins them."""

from collections.abc import Iterator

import click

from .. import panels, simulation
from ..pictures import plot_report
from ..report import Report
from . import options
from .inputs import find, load_script, open_game, set_bots
from .outputs import check_outputs, write_csv, write_plot
from .reports import bot_columns, panel_object, print_panel, print_report, report_object
from .terminal import print_json, progress_bar, seed_hex


def _battle_rows(reports: list[Report]) -> Iterator[list[object]]:
    for report in reports:
        columns, bots = report.rows or {}, report.bots.values()
        for seed, *row in zip(columns["seed"], *columns.values(), strict=True):
            yield [*row, seed_hex(seed), *bots]


def _write_battles(reports: list[Report], csv: str | None) -> None:
    if csv is not None:
        head = [*(reports[0].rows or {}), "seed_hex", *bot_columns(reports[0])]
        write_csv(head, _battle_rows(reports), csv)


@click.command(short_help="Fight many battles, and tell who wins and how.")
@options.file
@options.battles
@options.seed
@options.threads
@options.bots
@options.panel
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
    panel: bool,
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
    options.check_panel(panel, bots, plot)
    path = find(file)
    check_outputs(csv, plot=plot, inputs=[path, script])
    game = open_game(path, load_script(script))
    if panel:
        with progress_bar("battles") as progress:
            judged = panels.simulate_panel(
                game, battles, seed, threads, rows=csv is not None, progress=progress
            )
        _write_battles(list(judged.reports.values()), csv)
        if json:
            print_json(panel_object(judged))
        else:
            print_panel(judged)
        return

    set_bots(game, bots)
    with progress_bar("battles") as progress:
        report = simulation.simulate(
            game, battles, seed, threads, rows=csv is not None, progress=progress
        )
    _write_battles([report], csv)
    if plot is not None:
        write_plot(plot_report(report), plot)
    if json:
        print_json(report_object(report))
    else:
        print_report(report)
