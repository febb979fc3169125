"""The code that the guides and the man pages show."""

import re
from pathlib import Path


def snippets(page: Path, language: str) -> str:
    """All of a Markdown page's code in one language, as one program."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return "\n".join(blocks)


def manual_example(page: Path) -> str:
    """The display under a man page's EXAMPLES, as a reader sees it."""
    section = page.read_text("utf-8").split(".Sh EXAMPLES")[1]
    return re.search(r"^\.Bd -literal\n(.*?)^\.Ed$", section, re.M | re.S)[1].replace("\\e", "\\")
