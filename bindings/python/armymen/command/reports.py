"""Reports as the armymen command gives them: tables, or objects for JSON."""

import math
from typing import Any

from ..panels import BalancePanel, Panel
from ..report import Estimate, Report, bots_text, percent
from ..sweeps import Balance
from ..tables import Value
from .narration import heading
from .terminal import counted, print_table, say, seed_keys, written_out


def _estimate_object(estimate: Estimate) -> dict[str, float | None]:
    return {key: None if math.isinf(end) else end for key, end in estimate._asdict().items()}


def report_object(report: Report) -> dict[str, Any]:
    return {
        "title": report.game.title,
        "ruleset": report.game.rules.name,
        **seed_keys(report.seed),
        "battles": report.battles,
        "wins": report.wins,
        "draws": report.draws,
        "timeouts": report.timeouts,
        "win_rates": {side: _estimate_object(rate) for side, rate in report.win_rates.items()},
        "draw_rate": _estimate_object(report.draw_rate),
        "timeout_rate": _estimate_object(report.timeout_rate),
        "mean_turns": _estimate_object(report.mean_turns),
        "lengths": report.lengths,
        "actions": report.actions,
        "fielded": report.fielded,
        "losses": report.losses,
        "kills": report.kills,
        "bots": report.bots,
    }


def sweep_object(setting: str, reports: dict[Value, Report]) -> dict[str, Any]:
    first = next(iter(reports.values()))
    return {
        "setting": setting,
        **seed_keys(first.seed),
        "bots": first.bots,
        "reports": [{"value": value} | report_object(one) for value, one in reports.items()],
    }


def balance_object(setting: str, found: Balance) -> dict[str, Any]:
    return {
        "even": found.even,
        "value": found.value,
        "nearest": found.nearest,
        "side": found.side,
        "fair": found.fair,
        "share": _estimate_object(found.share) if found.share else None,
    } | sweep_object(setting, found.reports)


def panel_object(panel: Panel) -> dict[str, Any]:
    return {
        "depends_on_bots": panel.depends_on_bots,
        "verdict": panel.verdict,
        "side": panel.side,
        "fair": panel.fair,
        **seed_keys(next(iter(panel.reports.values())).seed),
        "reports": [report_object(one) for one in panel.reports.values()],
    }


def balance_panel_object(setting: str, panel: BalancePanel) -> dict[str, Any]:
    balances = [balance_object(setting, one) for one in panel.balances.values()]
    return {
        "depends_on_bots": panel.depends_on_bots,
        "verdict": panel.verdict,
        **{key: balances[0][key] for key in ("side", "fair", "setting", "seed", "seed_hex")},
        "balances": balances,
    }


def bot_columns(report: Report) -> list[str]:
    return [f"bot_{side}" for side in report.bots]


def _print_heading(report: Report, each: str = "", *, bots: bool = True) -> None:
    battles = counted(report.battles, "battle") + each
    say(heading(report.game), "bold")
    say(f"{battles}, seed {report.seed}. The ranges are 95% confidence intervals.")
    if bots:
        say(f"Bots: {bots_text(report.bots)}.")
    say()


def _result_names(report: Report) -> list[str]:
    return [*(f"{side} wins" for side in report.wins), "draws", "turns"]


def _results(report: Report) -> list[str]:
    rates = map(percent, (*report.win_rates.values(), report.draw_rate))
    return [*rates, f"{report.mean_turns.value:.1f}"]


def print_report(report: Report) -> None:
    _print_heading(report)
    results = [(f"{side} wins", report.wins[side], rate) for side, rate in report.win_rates.items()]
    results.append(("draws", report.draws, report.draw_rate))
    results.append(("time-outs, won or drawn", report.timeouts, report.timeout_rate))
    rows = [[name, f"{count:,}", percent(rate)] for name, count, rate in results]
    print_table(["result", "battles", "share"], rows, "<>")

    turns = report.mean_turns
    interval = f" ({turns.low:.2f} to {turns.high:.2f})" if report.battles > 1 else ""
    span = f"from {min(report.lengths)} to {max(report.lengths)}"
    say()
    say(f"Turns: {turns.value:.2f} on average{interval}, and {span}.")
    say()

    rows, tables = [], (report.fielded, report.losses, report.kills)
    for side, types in report.fielded.items():
        for name in types:
            means = [f"{table[side][name] / report.battles:.2f}" for table in tables]
            rows.append([f"{side} {name}", *means])
    print_table(["in the average battle", "fielded", "losses", "kills"], rows, "<>")


def print_sweep(setting: str, reports: dict[Value, Report]) -> None:
    first = next(iter(reports.values()))
    _print_heading(first, " at each value")
    rows = [[str(value), *_results(report)] for value, report in reports.items()]
    print_table([setting, *_result_names(first)], rows, "<>")


def print_balance(setting: str, found: Balance, tolerance: float) -> None:
    print_sweep(setting, found.reports)
    say()
    if not found.share:
        say("No value in this range is even: no battle had a winner.")
        return
    result = (
        f"{setting} = {found.nearest}, where {found.side} wins {percent(found.share)} "
        "of the battles that have a winner."
    )
    if found.even:
        say(f"Even at {result}")
    else:
        margin = f"{100 * tolerance:g} points of {found.fair:.0%}"
        say(f"No value in this range is even, to within {margin}.")
        say(f"The nearest is {result}")
    edges = (found.fair - tolerance, found.fair + tolerance)
    if any(found.share.low < edge < found.share.high for edge in edges):
        say("The interval leaves room for doubt: more battles would narrow it.")


def print_panel(panel: Panel) -> None:
    first = next(iter(panel.reports.values()))
    _print_heading(first, " for each pairing of bots", bots=False)
    rows = [[*one.bots.values(), *_results(one)] for one in panel.reports.values()]
    print_table([*first.bots, *_result_names(first)], rows, "<" * len(first.bots) + ">")
    say()
    say(panel.verdict)


def print_balance_panel(setting: str, panel: BalancePanel) -> None:
    first = next(one for found in panel.balances.values() for one in found.reports.values())
    _print_heading(first, " at each value, for each pairing of bots", bots=False)
    rows = [
        [*one.bots.values(), str(one.nearest), percent(one.share), written_out(one.even)]
        if one.share
        else [*one.bots.values(), "none", "no winners", "no"]
        for one in panel.balances.values()
    ]
    head = [*first.bots, f"fairest {setting}", f"{panel.side}'s share of the wins", "even"]
    print_table(head, rows, "<" * len(first.bots) + ">")
    say()
    say(panel.verdict)
