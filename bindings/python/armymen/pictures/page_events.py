"""Events as the replay page takes them: those of am_game_json(3), less what it does not show."""

from __future__ import annotations

import json
from typing import Any

from ..game import Game
from ..words import Effect

_IN_WORDS = frozenset({"text", "side"})
_DRAWN = _IN_WORDS | {"effect", "from", "to", "path", "radius"}
_KEPT = {
    **dict.fromkeys((Effect.NONE, Effect.TURN, Effect.HEADING), _IN_WORDS),
    Effect.MOVE: _DRAWN | {"actor"},
    Effect.LOSS: _DRAWN | {"actor", "target", "index", "cause"},
}
_OF_A_ROLL = "sides", "faces", "purpose", "need", "need_most", "reason", "modifiers"


def _trimmed(event: dict[str, Any]) -> dict[str, Any]:
    kept = _KEPT.get(event["effect"], _DRAWN)
    told = {key: value for key, value in event.items() if key in kept}
    if "path" in told:
        told.pop("to", None)
    if "cause" in told:
        # Only the distance matters, and that is the same however often the events are cleared.
        told["index"], told["cause"] = told["index"] - told["cause"], 0
    else:
        told.pop("index", None)
    if outcome := event.get("outcome"):
        rolls = [
            {key: roll[key] for key in _OF_A_ROLL if roll.get(key)} for roll in outcome["rolls"]
        ]
        told["outcome"] = {"rolls": rolls}
    return told


def page_events(game: Game, first: int) -> list[dict[str, Any]]:
    return [_trimmed(event) for event in json.loads(game.events_json(first))]
