"""The referee for a real table: `armymen play --human`."""

from .autosave import Autosave
from .referee import Referee
from .table_dice import DICE_MODES

__all__ = ["DICE_MODES", "Autosave", "Referee"]
