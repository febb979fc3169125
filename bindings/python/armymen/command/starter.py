"""armymen new --ruleset: a small game of the user's own, and a scenario for it."""

import os
import re
from pathlib import Path
from string import Template

from ..errors import BadArgument, BadFile
from ..rules import Rules, rulesets
from .outputs import check_outputs, write_output
from .terminal import print_json, say


def write_starter(name: str, json: bool) -> None:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]{0,30}", name):
        raise BadArgument(
            f"{name!r} cannot name a ruleset: give up to 31 letters, digits, hyphens and "
            "underscores, starting with a letter"
        )
    if re.sub("[-_]", "", name).lower() in (each.replace("-", "") for each in rulesets()):
        own = Rules(name).name
        raise BadArgument(f"the library has {own}; for a scenario of it, use: armymen new {own}")
    script, scenario = files = f"{name}.py", f"{name}.yaml"
    for file in files:
        if os.path.lexists(file):
            raise BadFile(f"{file} exists already, and is left as it is")
    check_outputs(*files, inputs=[])
    for file in files:
        form = Path(__file__).with_name(f"starter{Path(file).suffix}.txt").read_text("utf-8")
        write_output(Template(form).substitute(name=name), file)
    if json:
        print_json({"ruleset": name, "script": script, "file": scenario})
    else:
        say(f"Wrote {script} and {scenario}. Try: armymen play {scenario} --script {script}")
