"""Plots of odds, of a batch of battles and of a sweep. Only these need matplotlib."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from io import BytesIO
from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING, Any

from ..errors import BadArgument, Error, Illegal, UnknownName
from ..measures import INCHES, measure_of
from ..report import Estimate, Report, bots_text
from ..rules import Rules
from ..sweeps import _listed
from ..tables import Property, Value
from .field import colors_of, title_of
from .markup import INK, require

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_NEUTRAL = "#c9c9c0"
_MOST_BARS, _MOST_DISTANCES, _LEGEND_ROWS = 12, 500, 15


def _png(figure: Figure) -> bytes:
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def figure_class() -> type[Figure]:
    """Raises, saying what to install, if matplotlib is missing."""
    try:
        from matplotlib.figure import Figure
    except ImportError as error:
        raise Error(
            "plots need matplotlib: run `pip install matplotlib`, or `pip install '.[plot]'` in a "
            "checkout of libarmymen (armymen itself is not on PyPI)"
        ) from error
    return Figure


def _new_figure(title: str, width: float) -> Figure:
    """Without pyplot, so that it needs no display and nothing holds on to it."""
    figure = figure_class()(figsize=(width, 4.2), layout="constrained")
    figure.suptitle(_plain(title), wrap=True)
    # A notebook draws a figure by itself only once pyplot has been used.
    vars(figure)["_repr_png_"] = partial(_png, figure)
    return figure


def _plain(words: object) -> str:
    """Between two dollar signs, matplotlib would read a name as mathematics."""
    return str(words).replace("$", r"\$")


def _finish(axes: Axes, across: str, up: str, *, percent: bool = True) -> None:
    axes.set(xlabel=_plain(across), ylabel=up)
    axes.spines[["top", "right"]].set_visible(False)
    if percent:
        axes.set_ylim(0, 1)
        axes.yaxis.set_major_formatter("{x:.0%}")


def _legend(figure: Figure, marks: Mapping[str, Any]) -> None:
    labels = [_plain(label) for label in marks]
    columns = ceil(len(marks) / _LEGEND_ROWS)
    figure.legend(
        list(marks.values()), labels, loc="outside right center", frameon=False, ncols=columns
    )


# Odds


class _Question:
    """A resolver with every input given but one."""

    def __init__(self, rules: Rules, resolver: str, open: str, inputs: dict[str, Value]) -> None:
        self._odds = partial(rules.odds, resolver, **inputs)
        described = rules._describe(resolver)
        known, self.outcomes = described.inputs, described.outcomes
        if open not in known:
            raise UnknownName(
                f"{resolver} in {rules.name} has no input {open!r} to plot against; "
                f"it has {', '.join(known) or 'none'}"
            )
        if open in inputs:
            raise BadArgument(f"the odds are plotted against {open}, so give its values as values=")
        self.open: Property = known[open]
        self._rules = rules
        self.refusal: Illegal | None = None

    def odds_at(self, value: Value) -> dict[str, float]:
        """Empty where the rules forbid it, as they do out of range."""
        try:
            odds = self._odds(**{self.open.name: value})
        except Illegal as refusal:
            self.refusal = refusal
            return {}
        return {outcome: float(chance) for outcome, chance in odds.items()}

    def usual_values(self) -> Sequence[Value]:
        open = self.open
        if open.type == "length":
            return self._distances()
        if open.type == "flag":
            return False, True
        if open.table:
            return list(self._rules.tables[open.table])
        least = ceil(open.least if open.least > -_MOST_BARS else -_MOST_BARS / 2)
        return open.choices or range(least, min(int(open.most) + 1, least + _MOST_BARS))

    def _distances(self) -> list[float]:
        """Out to a little past where the odds last change."""
        reach, farthest = self.open.most, self.odds_at(self.open.most)
        while reach > 1 and self.odds_at(reach / 1.1) == farthest:
            reach /= 1.1
        # Round steps land on the limits of the range bands.
        step = next(s for s in (0.1, 0.25, 0.5, 1, 5, 25, 100) if reach <= s * _MOST_DISTANCES)
        return [round(i * step, 2) for i in range(1, int(reach / step) + 1)]


def _bands(odds: list[dict[str, float]], outcomes: Sequence[str]) -> dict[str, list[float]]:
    """Each result's chance at each value, from the bottom of the plot up.

    A miss is on top, so that the height of the rest is the chance of doing anything.
    """

    def rank(key: str) -> tuple[bool, int, int]:
        name, _, amount = key.partition(":")
        return name == "miss", -outcomes.index(name), -int(amount or 0)

    keys = sorted({key for each in odds for key in each}, key=rank)
    counted = {key.partition(":")[0] for key in keys if ":" in key}
    return {key + ":0" * (key in counted): [each.get(key, 0) for each in odds] for key in keys}


def plot_odds(
    rules: Rules,
    resolver: str,
    /,
    *,
    against: str = "distance",
    values: Iterable[Value] | None = None,
    **inputs: Value,
) -> Figure:
    """The chance of each outcome against range, or against another of the resolver's inputs."""
    require(rules, Rules, "a Rules")
    question = _Question(rules, resolver, against, inputs)
    given = ", ".join(f"{name}={value}" for name, value in inputs.items())
    figure = _new_figure(f"{rules.name}: {resolver}" + f" ({given})" * bool(given), 7.5)
    from matplotlib import colormaps

    tried = list(question.usual_values()) if values is None else _listed(values)
    odds = [question.odds_at(value) for value in tried]
    if question.refusal and not any(odds):
        raise question.refusal

    axes, bands = figure.subplots(), _bands(odds, question.outcomes)
    marks: dict[str, Any] = {}
    is_length, measure = question.open.type == "length", measure_of(rules)
    smooth = is_length and values is None
    floor = [0.0] * len(tried)
    for index, name in enumerate(bands):
        heat = colormaps["YlOrRd"](0.9 - 0.75 * index / max(len(bands) - 1, 1))
        color = _NEUTRAL if name == "miss" else heat
        top = [below + chance for below, chance in zip(floor, bands[name], strict=True)]
        if smooth:
            edges = [0.0, *(measure.shown(float(each)) for each in tried)]
            marks[name] = axes.stairs(top, edges, baseline=floor, fill=True, color=color)
        else:
            marks[name] = axes.bar(range(len(tried)), bands[name], bottom=floor, color=color)
        floor = top
    if smooth:
        axes.set_xlim(0, measure.shown(float(tried[-1])))
    else:
        _name_ticks(
            axes,
            [
                measure.shown(v)
                if is_length and measure != INCHES and not isinstance(v, str)
                else v
                for v in tried
            ],
        )
    _finish(axes, against + f" ({measure.name})" * is_length, "chance")
    _legend(figure, dict(reversed(marks.items())))
    return figure


def _name_ticks(axes: Axes, values: Sequence[object]) -> None:
    every = ceil(len(values) / 24)
    labels = [_plain(value) for value in values[::every]]
    slant = {"rotation": 35, "ha": "right"} if sum(map(len, labels)) > 8 * 7 else {}
    axes.set_xticks(range(0, len(values), every), labels, minor=False, **slant)


# Battles


def _results(report: Report) -> list[tuple[str, str, Estimate]]:
    """A name, a color and a rate, for each side's wins and for the draws."""
    require(report, Report, "a Report")
    if not report.battles:
        raise BadArgument("the report has no finished battles to plot")
    colors = colors_of(report.game)
    wins = [(f"{side} wins", colors[side], rate) for side, rate in report.win_rates.items()]
    return [*wins, ("draws", _NEUTRAL, report.draw_rate)]


def _name_bots(figure: Figure, report: Report) -> None:
    figure.supxlabel(_plain(f"Bots: {bots_text(report.bots)}"), fontsize="small", wrap=True)


def plot_report(report: Report) -> Figure:
    """Who won, with 95 percent intervals; how long the battles took; and each side's losses."""
    names, colors, rates = zip(*_results(report), strict=True)
    figure = _new_figure(f"{title_of(report.game)}: {report.battles:,} battles", 11)
    _name_bots(figure, report)
    wins, lengths, losses = figure.subplots(1, 3)

    values = [rate.value for rate in rates]
    below = [max(rate.value - rate.low, 0) for rate in rates]
    above = [max(rate.high - rate.value, 0) for rate in rates]
    bars = wins.bar(range(len(names)), values, color=colors, edgecolor=INK, yerr=[below, above])
    wins.bar_label(bars, [f"{value:.1%}" for value in values], padding=2)
    _name_ticks(wins, names)
    _finish(wins, "", "share of battles")

    lengths.bar(list(report.lengths), list(report.lengths.values()), color="#6f7d8c")
    lengths.locator_params(integer=True, min_n_ticks=1)
    _finish(lengths, "turns", "battles", percent=False)

    lost = [sum(by_type.values()) / report.battles for by_type in report.losses.values()]
    bars = losses.bar(range(len(lost)), lost, color=colors[:-1], edgecolor=INK)
    losses.bar_label(bars, fmt="%.1f", padding=2)
    _name_ticks(losses, list(report.losses))
    _finish(losses, "", "mean losses", percent=False)
    return figure


def plot_sweep(reports: Mapping[Value, Report], setting: str = "") -> Figure:
    """Each side's wins at each value, with 95 percent intervals, from `sweep` or a Balance."""
    require(reports, Mapping, "a mapping of values to reports")
    if not reports:
        raise BadArgument("the sweep has no reports to plot")
    values: list[Any] = list(reports)
    results = [_results(report) for report in reports.values()]
    figure = _new_figure(title_of(reports[values[0]].game), 7.5)
    _name_bots(figure, reports[values[0]])
    axes, marks = figure.subplots(), {}

    numbers = not any(isinstance(value, str | bool) for value in values)
    rising = numbers and all(a < b for a, b in pairwise(values))
    places = values if rising else range(len(values))
    for series in zip(*results, strict=True):
        (name, color, _), rates = series[0], [rate for _, _, rate in series]
        middle, low, high = zip(*rates, strict=True)
        axes.fill_between(places, low, high, color=color, alpha=0.25, linewidth=0)
        (marks[name],) = axes.plot(places, middle, "o-", color=color, mec=INK, clip_on=False)
    if rising:
        axes.locator_params("x", integer=all(value % 1 == 0 for value in values))
    else:
        _name_ticks(axes, values)
    axes.grid(axis="y", alpha=0.3)
    _finish(axes, setting, "share of battles")
    _legend(figure, marks)
    return figure
