"""Writing HTML in which a scenario's words stay words."""

from __future__ import annotations

import html
import re
from importlib.resources import files
from string import Template

from ..errors import BadArgument

INK = "#23261d"

# XML cannot hold these, even escaped.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(words: object) -> str:
    return html.escape(_UNWRITABLE.sub("\ufffd", str(words)))


def words_of(name: str) -> list[str]:
    return re.findall("[a-z]+", name.lower())


def shipped(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def fill(template: str, /, **markup: str) -> str:
    return Template(shipped(template)).substitute(markup)


def require(given: object, kind: type, what: str) -> None:
    if not isinstance(given, kind):
        raise BadArgument(f"{what} is needed, not {type(given).__name__}")
