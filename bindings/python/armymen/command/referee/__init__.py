"""The referee for a real table: `armymen play --human`."""

from .autosave import Keeper
from .referee import Referee
from .table_dice import DICE_MODES

__all__ = ["DICE_MODES", "Keeper", "Referee"]
