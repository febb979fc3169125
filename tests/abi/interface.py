"""The library's binary interface, and whether it keeps to the frozen one.

`./run freeze` runs this file on the shared library, to write the frozen one anew.
"""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "include"
FROZEN, CONSTANTS = HERE / "libarmymen.abi", HERE / "constants.txt"
# Leaves out all that differs between machines.
LEFT_OUT = ["corpus-path", "comp-dir-path", "show-locs", "elf-needed", "architecture"]
ABIDW = ["abidw", "--exported-interfaces-only", "--no-parameter-names", "--type-id-style", "hash"]
ABIDW += [f"--no-{part}" for part in LEFT_OUT]


def headers_in(include):
    return "".join(path.read_text() for path in sorted(include.glob("armymen/*.h")))


def constants_of(headers):
    """What programs compile in, and abidw misses unless some call's type happens to hold it."""
    found = re.findall(r"\b(AM_\w+) = (-?\d+)", headers)
    found += re.findall(r"^#define (AM_\w+_SIZE) (\d+)", headers, re.M)
    return {f"{name} {number}" for name, number in found}


def hide_handles(corpus, headers):
    """abidw's --headers-dir goes by file name, and takes position/game.h for armymen/game.h."""
    public = re.findall(r"struct (\w+) \{", headers)
    for struct in corpus.iter("class-decl"):
        if struct.get("name") not in public:
            struct[:] = []
            struct.attrib.pop("size-in-bits", None)
            struct.set("is-declaration-only", "yes")


def keep_what_calls_reach(corpus):
    """They go in one sorted list, so that moving a function to another file changes nothing."""
    parts = corpus.findall("abi-instr/*")
    types = {part.get("id"): part for part in parts if part.get("id")}
    kept = sorted((part for part in parts if part.get("elf-symbol-id")), key=name_of)
    for part in kept:
        wanted = (element.get("type-id") for element in part.iter())
        kept += [types.pop(key) for key in wanted if key in types]
    first, *others = corpus.findall("abi-instr")
    first[:] = kept
    first.set("path", "armymen.h")
    for unit in others:
        corpus.remove(unit)


def name_of(element):
    return element.get("name")


def dump(library, headers):
    corpus = ElementTree.fromstring(subprocess.check_output([*ABIDW, library]))
    # With no types, abidiff would compare the symbols and pass all else.
    described = {name_of(call) for call in corpus.iterfind("*/function-decl[@elf-symbol-id]")}
    if described != {name_of(symbol) for symbol in corpus.iter("elf-symbol")}:
        raise ValueError(f"{library} does not describe each of its calls: build it with -g")
    hide_handles(corpus, headers)
    keep_what_calls_reach(corpus)
    return corpus


def write(corpus, path):
    """abidiff knows a dump by its single quotes."""
    ElementTree.indent(corpus)
    path.write_text(ElementTree.tostring(corpus, "unicode").replace('"', "'") + "\n")


def suppress_growth(corpus):
    """Cuts each struct that starts with its size back to the size that was frozen.

    abidiff's own has_data_member_inserted_at = end also passes fields that were swapped or retyped.
    A field in the old struct's padding is left to fail: an old caller's size would vouch for it.
    """
    frozen = ElementTree.parse(FROZEN).iterfind(".//class-decl[@size-in-bits]")
    sizes = {name_of(struct): int(struct.get("size-in-bits")) for struct in frozen}
    for struct in corpus.iterfind(".//class-decl[@size-in-bits]"):
        old_size = sizes.get(name_of(struct))
        if old_size and name_of(struct.find("*/var-decl")) == "size":
            added = [each for each in struct if int(each.get("layout-offset-in-bits")) >= old_size]
            if added:
                struct[:] = struct[: -len(added)]
                struct.set("size-in-bits", str(old_size))


def fields_of(corpus):
    """To abidiff a new name is harmless, but it stops a program from compiling."""
    return {
        f"{name_of(struct)}.{name_of(field)}"
        for struct in corpus.iter("class-decl")
        for field in struct.iter("var-decl")
    }


def nodes_of(corpus):
    return {name_of(symbol): symbol.get("version") for symbol in corpus.iter("elf-symbol")}


def misplaced_calls(corpus):
    """In a released node, a new call would pass the loader of an old library, and fail later."""
    frozen = nodes_of(ElementTree.parse(FROZEN))
    return "".join(
        f"{call} is new, and is in the released node {node}\n"
        for call, node in nodes_of(corpus).items()
        if call not in frozen and node in frozen.values()
    )


def breaks(library, headers, scratch):
    """What a program built against the frozen interface would find changed; or nothing."""
    corpus, path = dump(library, headers), scratch / "new.abi"
    suppress_growth(corpus)
    write(corpus, path)
    command = ["abidiff", "--no-default-suppression", "--no-added-syms", FROZEN, path]
    done = subprocess.run(command, capture_output=True, text=True)
    report = f"abidiff exited with {done.returncode}\n{done.stdout}{done.stderr}"
    lost = set(CONSTANTS.read_text().splitlines()) - constants_of(headers)
    lost |= fields_of(ElementTree.parse(FROZEN)) - fields_of(corpus)
    gone = "".join(f"{each} is gone\n" for each in lost)
    return (report if done.returncode else "") + gone + misplaced_calls(corpus)


def freeze(library):
    headers = headers_in(INCLUDE)
    write(dump(library, headers), FROZEN)
    CONSTANTS.write_text("".join(f"{each}\n" for each in sorted(constants_of(headers))))


if __name__ == "__main__":
    freeze(sys.argv[1])
