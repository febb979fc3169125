"""Each folder of the library uses only those below it, as docs/architecture.md lists them."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "libarmymen"
LAYERS = re.findall(r"^\| `(\w+)/` \|", (ROOT / "docs/architecture.md").read_text(), re.M)[::-1]
INCLUDES = {
    str(path.relative_to(LIBRARY)): re.findall(r'^#include "(.+/.+)"', path.read_text(), re.M)
    for path in LIBRARY.rglob("*.[ch]")
}


def points_up(user, used):
    (upper, *mine), (lower, *theirs) = user.split("/"), used.split("/")
    if upper == lower == "rulesets":
        return len(mine) == 2 and mine[0] != theirs[0]
    return LAYERS.index(lower) > LAYERS.index(upper)


def upward(uses):
    return [
        f"{user} uses {used}"
        for user, all_used in uses.items()
        for used in all_used
        if points_up(user, used)
    ]


def circles(includes):
    """Groups of more than two files that depend on each other. A source counts with its header."""
    reach = defaultdict(set)
    for user, all_used in includes.items():
        reach[user[:-2]] |= {used[:-2] for used in all_used}
    for middle in list(reach):
        for reached in reach.values():
            if middle in reached:
                reached |= reach[middle]
    groups = {frozenset(b for b in reach[a] if a in reach.get(b, ())) for a in reach}
    return [sorted(group) for group in groups if len(group) > 2]


def test_the_manual_lists_every_folder():
    assert sorted(LAYERS) == sorted(path.name for path in LIBRARY.iterdir() if path.is_dir())


def test_no_include_points_up():
    assert upward(INCLUDES) == []


def test_no_call_points_up(build, run):
    """A public header would let a file call a higher layer with no include to show for it."""
    objects = build / "libarmymen/libarmymen-core.a.p"
    owners, wanted = {}, defaultdict(list)
    for source in (name for name in INCLUDES if name.endswith(".c")):
        for line in run("nm", "-gP", objects / f"{source.replace('/', '_')}.o").splitlines():
            symbol, kind = line.split()[:2]
            if kind == "U":
                wanted[source].append(symbol)
            else:
                owners[symbol] = source
    assert "am_game_apply" in owners
    calls = {user: {owners[s] for s in symbols if s in owners} for user, symbols in wanted.items()}
    assert upward(calls) == []


def test_no_circle_has_more_than_two_files():
    assert circles(INCLUDES) == []


@pytest.mark.parametrize(
    ("user", "used"),
    [
        ("field/sight.c", "game/order.h"),
        ("features/squads/fire.c", "bots/tactics.h"),
        ("bots/bots.c", "play/play.h"),
        ("rulesets/one_page/fire.c", "rulesets/heavy_fire/heavy_fire.h"),
    ],
)
def test_the_check_fails_on_an_include_that_points_up(user, used):
    assert upward(INCLUDES | {user: [used]}) == [f"{user} uses {used}"]


def test_the_check_fails_on_a_circle():
    assert circles(INCLUDES | {"position/game.c": ["position/pieces.h"]})
