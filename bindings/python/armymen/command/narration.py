"""A battle in words, and as an object for JSON."""

from collections.abc import Callable, Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from ..game import Game
from ..pictures.field import colors_of
from ..records import Event
from ..words import Effect
from .terminal import plain, seed_keys

_INDENTS = {Effect.TURN: 0, Effect.HEADING: 2}


def heading(game: Game) -> str:
    return f"{game.title or 'A battle'} ({game.rules.name})"


def _print_indented(line: Text, indent: int, on: Console) -> None:
    for row, part in enumerate(line.wrap(on, max(on.width - indent - 2, 20))):
        on.print(Text(" " * (indent + 2 * bool(row))) + part, soft_wrap=True)


def narrate(
    game: Game, events: Iterable[Event], on: Console, note_of: Callable[[Event], str] | None = None
) -> None:
    colors = colors_of(game)
    for event in events:
        if event.effect is Effect.TURN:
            on.print()
        indent = _INDENTS.get(event.effect, 4 * (event.turn > 0))
        line = plain(event.text, "bold" * (event.effect in (*_INDENTS, Effect.LOSS)))
        if event.side and event.text.startswith(event.side):
            line.stylize(colors[event.side], 0, len(event.side))
        if event.rule and event.text.endswith("]"):
            line.stylize("dim", line.plain.rfind("["))
        _print_indented(line, indent, on)
        if note_of and (note := note_of(event)):
            _print_indented(plain(note, "cyan"), indent + 2, on)


def scores(game: Game) -> list[str]:
    """A declared game's points are state, which changes with no event to tell of it."""
    if not game.over or all(each.role != "ruleset" for each in game.rules.callbacks):
        return []
    held = ((side.name, game.status(side)) for side in game.sides)
    return [f"{name}: {', '.join(map(str, gauges))}" for name, gauges in held if gauges]


def standing(game: Game) -> str:
    """Until the end, the seed stays secret: it foretells every roll."""
    if not game.over:
        return f"Turn {game.turn}, {game.side_to_act} to play." if game.started else "Not started."
    result = f"Winner: {game.winner}" if game.winner else "A draw"
    return f"{result}, in turn {game.turn}. Seed {game.seed}, hash {game.hash}."


def battle_object(game: Game) -> dict[str, Any]:
    return {
        "title": game.title,
        "ruleset": game.rules.name,
        **seed_keys(game.seed if game.over else None),
        "over": game.over,
        "winner": game.winner,
        "ending": game.ending,
        "turns": game.turn,
        "hash": game.hash,
    }


def event_objects(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [
        {"kind": event.kind, "turn": event.turn, "rule": event.rule, "text": event.text}
        for event in events
    ]
