"""Writes what a release's users rely on: freeze.py SOURCE BUILD FOLDER

The armymen package that Python finds, and the build, must both be of that source.
"""

import sys
from pathlib import Path

from declared import write_declared
from logs import write_logs
from names import every_name
from programs import write_programs

if __name__ == "__main__":
    source, build, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    write_programs(source, build, folder / "programs")
    (folder / "names.txt").write_text("".join(f"{name}\n" for name in every_name(source, build)))
    write_declared(folder / "programs", folder / "declared")
    write_logs(folder / "logs")
