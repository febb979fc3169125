"""What the sides play for, and what their forces cost, in words."""

import re

from ..game import Game
from ..records import Goal
from ..rules import Rules
from ..words import GoalKind
from .terminal import counted


def goal_text(game: Game, goal: Goal) -> str:
    area = game._terrain(goal.area).name if goal.area else ""
    so_far = f" ({goal.progress} so far)" * game.started
    return {
        GoalKind.KILL: f"kill {game.unit(goal.unit) if goal.unit else 'an enemy not yet seen'}",
        GoalKind.LOSSES: f"put out {goal.amount} of the enemy",
        GoalKind.REACH: f"reach {area} with {goal.amount}",
        GoalKind.HOLD: f"hold {area} for {counted(goal.amount, 'turn')}{so_far}",
        GoalKind.SURVIVE: f"survive {counted(goal.amount, 'turn')}",
    }[goal.kind]


def price_text(rules: Rules, amount: int) -> str:
    """Any amount, as the ruleset writes a price; empty if it has none."""
    looks = [look for look in map(rules.look, rules.units) if look.price_text]
    if not looks:
        return ""
    model = min(looks, key=lambda look: (look.price == 1) != (amount == 1))
    return re.sub(r"\d+", str(amount), model.price_text, count=1)
