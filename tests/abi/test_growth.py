"""A program built with 1.0's headers works with a library in which every struct has grown."""

import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor

SIZED_STRUCT = re.compile(r"(typedef struct (\w+) \{\n    uint32_t size;.*?)(\} \2;)", re.S)


def grow_structs(include):
    """Gives the names of those that it has made longer."""
    grown = []
    for header in include.glob("armymen/*.h"):
        text = header.read_text()
        grown += [name for _, name, _ in SIZED_STRUCT.findall(text)]
        header.write_text(SIZED_STRUCT.sub(r"\1    uint64_t grown[2];\n\3", text))
    return grown


def test_every_size_of_the_first_release_suits_a_grown_library(root, build, run, tmp_path):
    first, library = root / "tests/fixtures/1.0/programs/include", root / "libarmymen"
    grown = grow_structs(shutil.copytree(root / "include", tmp_path / "include"))
    suite = [root / f"tests/check/{name}.c" for name in ("sizes", "support", "runner")]
    tried = "".join(path.read_text() for path in [*suite, root / "tests/check/scripting.h"])
    released = grow_structs(shutil.copytree(first, tmp_path / "released"))
    assert set(released) <= set(grown)
    # The library only ever lends a question.
    assert [name for name in released if not re.search(rf"\b{name}\b", tried)] == ["am_question"]

    def flags(*wanted):
        return shlex.split(run("pkg-config", *wanted, "libffi", "yaml-0.1", "check"))

    command = ["ccache", "cc", "-c", "-w", "-Iinclude", f"-I{library}", '-DAM_VERSION="grown"']
    command += [f"-I{build}/libarmymen", *flags("--cflags")]  # for the header that meson makes
    sources = {f"{number}.o": path for number, path in enumerate(sorted(library.rglob("*.c")))}
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda o: run(*command, sources[o], "-o", o, cwd=tmp_path), sources))

    old = [f"-I{first}", "-DFIRST_RELEASE", f'-DSOURCE_ROOT="{root}"']
    run("cc", *old, *suite, *sources, *flags("--cflags", "--libs"), "-lm", cwd=tmp_path)
    assert "100%" in run(tmp_path / "a.out", CK_VERBOSITY="normal")
