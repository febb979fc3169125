"""Copies a release's headers, examples and snippets, and runs them against any build."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from snippets import manual_example, snippets

LANGUAGES = {"c": ".c", "python": ".py", "lua": ".lua"}
# A later release may answer these calls differently: its bots, hashes and files are its own.
UNSETTLED = re.compile(
    r"[_.:](play|step|choose|think|thought|menu|route|simulat|sweep|hash|save|log|version)"
)


def run(*command: str | Path, cwd: Path, stdin: str = "", **variables: str | Path) -> str:
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        command, cwd=cwd, env=environment, input=stdin, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def lua_command(build: Path) -> list[str]:
    """Lua, with the module of that build."""
    modules = build / "bindings/lua/?.so"
    return [os.environ.get("ARMYMEN_LUA", "lua5.4"), "-e", f"package.cpath = [[{modules}]]"]


def compile_c(programs: Path, build: Path, program: Path, *arguments: str | Path) -> Path:
    """With the release's own headers, and the build's shared library."""
    library = build / "libarmymen"
    linking = [f"-L{library}", f"-Wl,-rpath,{library}", "-larmymen"]
    run("cc", f"-I{programs / 'include'}", "-o", program, *arguments, *linking, cwd=program.parent)
    return program


def run_program(programs: Path, build: Path, name: str, *arguments: str, stdin: str = "") -> str:
    """In an empty folder, but for the examples that the snippets read."""
    source = programs / name
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "examples").symlink_to(programs / "examples")
        if source.suffix == ".c":
            command = [compile_c(programs, build, folder / "program", source)]
        elif source.suffix == ".lua":
            command = [*lua_command(build), source]
        else:
            command = [sys.executable, "-B", source]
        return run(*command, *arguments, cwd=folder, stdin=stdin)


def shown_code(source: Path) -> dict[str, str]:
    code = {f"{page.stem}.c": manual_example(page) for page in source.glob("man/am_*.3")}
    code["armymen-lua.lua"] = manual_example(source / "man/armymen-lua.3")
    code["armymen-lua-ruleset.lua"] = manual_example(source / "man/armymen-lua-ruleset.3")
    for page in source / "README.md", *source.glob("docs/*.md"):
        for language, suffix in LANGUAGES.items():
            code[f"guide-{page.stem.lower()}{suffix}"] = snippets(page, language)
    return {name: text for name, text in code.items() if text}


def write_programs(source: Path, build: Path, programs: Path) -> None:
    """Beside each snippet goes what it printed, if a later release should print the same."""
    leave = shutil.ignore_patterns("meson.build", "__pycache__", "*.md", "luanti", "love")
    for part in "include", "examples":
        shutil.copytree(source / part, programs / part, ignore=leave)
    (programs / "guide.js").write_text(snippets(source / "docs/javascript.md", "js"))
    (programs / "snippets").mkdir()
    for name, text in shown_code(source).items():
        (programs / "snippets" / name).write_text(text)
        printed = run_program(programs, build, f"snippets/{name}")
        if not UNSETTLED.search(text) and printed == run_program(
            programs, build, f"snippets/{name}"
        ):
            (programs / "snippets" / f"{name}.txt").write_text(printed)
