"""How the sides and their units stand, in words."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from ...game import Game
from ...looks import Gauge
from ...measures import Measure, measure_of
from ...pictures.field import colors_of
from ...records import Action
from ...unit import Unit
from ...words import Pose
from ..terminal import plain, print_table
from ..terms import goal_text
from .board import tag_of


def notes_of(gauges: Iterable[Gauge]) -> list[str]:
    return [gauge.text for gauge in gauges]


def _unit_notes(unit: Unit) -> str:
    notes = [str(unit.pose)] * (unit.pose != Pose.STANDING) + ["hidden"] * unit.hidden
    return ", ".join(notes + notes_of(unit.status))


def _whereabouts(unit: Unit, measure: Measure) -> str:
    if not unit.in_play:
        return str(unit.fate)
    place = "{:.4g},{:.4g}".format(*map(measure.shown, unit.at))
    return f"in {unit.carrier.id}" if unit.carrier else place


def print_units(view: Game, units: Iterable[Unit], menu: list[Action], on: Console) -> None:
    colors, kinds = colors_of(view), dict[object, dict[str, None]]()
    for action in menu:
        kinds.setdefault(action.actor, {})[action.kind] = None
    rows = (
        (
            plain(tag_of(view, unit), colors[unit.side]),
            f"{unit.type} {unit.name}".strip(),
            _whereabouts(unit, measure_of(view.rules)),
            f"{unit.facing:.0f}" * unit.in_play,
            " ".join(kinds.get(unit.id, ())),
            _unit_notes(unit),
        )
        for unit in units
    )
    print_table(["", "unit", "at", "facing", "can", ""], rows, "><<><", on)


def print_sides(view: Game, on: Console) -> None:
    for side, color in zip(view.sides, colors_of(view).values(), strict=True):
        facts = [f"{side.in_play} in play", f"{side.lost} lost"]
        facts += notes_of(view.status(side))
        goals = [goal_text(view, goal) for goal in view.goals if goal.side == side.name]
        aim = f"; to win, {' or '.join(goals)}" * bool(goals)
        on.print(Text.assemble(plain(side.name, color), plain(f": {', '.join(facts)}{aim}")))
