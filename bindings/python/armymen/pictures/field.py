"""A game's field as the library draws it: see am_game_svg(3)."""

from __future__ import annotations

import json
from typing import Any

from ..game import Game
from .markup import require


def scene_of(game: Game) -> dict[str, Any]:
    return dict(json.loads(game.scene_json()))


def colors_of(game: Game) -> dict[str, str]:
    return {side["name"]: side["color"] for side in scene_of(game)["frame"]["sides"]}


def title_of(game: Game) -> str:
    return game.title or f"A game of {game.rules.name}"


def field_svg(game: Game, side: str | None = None) -> str:
    """The field as it stands, or as that side knows it."""
    require(game, Game, "a Game")
    return (game if side is None else game.view(side, seed=0)).to_svg()
