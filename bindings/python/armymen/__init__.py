"""A referee for toy-soldier wargames: tables, resolvers with exact odds, and whole games."""

from . import _native
from .callbacks import DRAW, Call, Figure, ObservedEvent, Question
from .chances import Odds, odds
from .dice import Dice
from .errors import (
    BadArgument,
    BadFile,
    CallbackFailed,
    Differs,
    Error,
    Illegal,
    Limit,
    MissingCallback,
    NeedDice,
    NoMemory,
    UnknownName,
)
from .example_files import examples
from .game import Game
from .outcome import Outcome, Roll
from .playing import bots
from .records import Action, Event, Goal, Group, Route, Side, Sight, Terrain
from .report import Estimate, Report
from .rules import Resolver, Rules, rulesets
from .script import Callback, Script
from .simulation import Simulation, simulate
from .sweeps import Balance, balance, sweep, vary
from .tables import Property, Row, Table
from .thought import Thought
from .umpire import Umpire
from .unit import Unit
from .values import Values
from .words import Ending, Fate, GoalKind, Measure, Pose, PropertyType

__version__: str = _native.am_version()

__all__ = [
    "DRAW",
    "Action",
    "BadArgument",
    "BadFile",
    "Balance",
    "Call",
    "Callback",
    "CallbackFailed",
    "Dice",
    "Differs",
    "Ending",
    "Error",
    "Estimate",
    "Event",
    "Fate",
    "Figure",
    "Game",
    "Goal",
    "GoalKind",
    "Group",
    "Illegal",
    "Limit",
    "Measure",
    "MissingCallback",
    "NeedDice",
    "NoMemory",
    "ObservedEvent",
    "Odds",
    "Outcome",
    "Pose",
    "Property",
    "PropertyType",
    "Question",
    "Report",
    "Resolver",
    "Roll",
    "Route",
    "Row",
    "Rules",
    "Script",
    "Side",
    "Sight",
    "Simulation",
    "Table",
    "Terrain",
    "Thought",
    "Umpire",
    "Unit",
    "UnknownName",
    "Values",
    "balance",
    "bots",
    "examples",
    "odds",
    "rulesets",
    "simulate",
    "sweep",
    "vary",
]
