"""Writing SVG and HTML in which a scenario's words stay words."""

from __future__ import annotations

import html
import re
from hashlib import sha256
from importlib.resources import files
from string import Template

from ..errors import BadArgument
from ..records import Point

INK = "#23261d"

# XML cannot hold these, even escaped.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(words: object) -> str:
    return html.escape(_UNWRITABLE.sub("\ufffd", str(words)))


def number(value: float) -> float:
    """To the hundredth, and written as briefly as it can be."""
    value = round(value, 2)
    return int(value) if value == int(value) else value


def on_paper(point: Point) -> Point:
    """North is up on a field, and y runs down in a picture."""
    return number(point[0]), number(-point[1])


def tag(name: str, inside: str = "", /, **attributes: object) -> str:
    """An SVG element around markup. Attributes are escaped, and left out if they are None."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(number(value) if type(value) is float else value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def words_of(name: str) -> list[str]:
    return re.findall("[a-z]+", name.lower())


def shipped(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def fill(template: str, /, **markup: str) -> str:
    return Template(shipped(template)).substitute(markup)


def require(given: object, kind: type, what: str) -> None:
    if not isinstance(given, kind):
        raise BadArgument(f"{what} is needed, not {type(given).__name__}")


class Stencils:
    """Drawings that are written once and used by id.

    An id is the digest of its drawing, so pictures that share a page cannot clash.
    """

    def __init__(self) -> None:
        self._drawings: dict[str, str] = {}
        self._uses: dict[tuple[str, str | None], str] = {}

    def cut(self, inside: str, element: str = "g", /, **attributes: object) -> str:
        id = "am" + sha256(tag(element, inside, **attributes).encode()).hexdigest()[:10]
        self._drawings[id] = tag(element, inside, id=id, **attributes)
        return id

    def use(self, drawing: str, transform: str | None = None) -> str:
        if (drawing, transform) not in self._uses:
            use = tag("use", href="#" + self.cut(drawing), transform=transform)
            self._uses[drawing, transform] = use
        return self._uses[drawing, transform]

    def __str__(self) -> str:
        return tag("defs", "".join(self._drawings.values()))
