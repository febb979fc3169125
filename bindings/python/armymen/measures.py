"""Lengths as a person reads them. The API's own numbers are always inches."""

from __future__ import annotations

from typing import NamedTuple

from .rules import Rules
from .tables import Property, Value


class Measure(NamedTuple):
    name: str
    symbol: str
    to_an_inch: float

    def shown(self, inches: float) -> float:
        """With the fewest digits that come back to the same hundredth of an inch, as in C."""
        nearby = (round(inches * self.to_an_inch, digits) for digits in (0, 1))
        same = (each for each in nearby if round(each / self.to_an_inch, 2) == round(inches, 2))
        return next(same, round(inches * self.to_an_inch, 2))

    def cell(self, value: Value, column: Property) -> Value:
        return self.shown(float(value)) if column.type == "length" else value


INCHES = Measure("inches", "in", 1)
CENTIMETERS = Measure("centimeters", "cm", 2.54)


def measure_of(rules: Rules) -> Measure:
    return CENTIMETERS if rules.options["measure"] == CENTIMETERS.name else INCHES
