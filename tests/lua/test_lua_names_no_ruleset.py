"""The module and the mod work from what a ruleset says of itself, and name none of its parts."""

import re

import pytest

LIST_NAMES = """
local am = require "armymen"
local function show(names) print(table.concat(names, "\\n")) end
local function show_keys(map) for key in pairs(map) do print(key) end end
for _, name in ipairs(am.rulesets()) do
    local rules = am.rules(name)
    show(rules:actions())
    show(rules:events())
    show(rules:rows("units"))
    show_keys(rules:options())
    for _, table_name in ipairs(rules:tables()) do
        for _, column in ipairs(rules:columns(table_name)) do print(column.name) end
    end
end
for file in files:gmatch("%S+") do
    local game = am.game{file = file, seed = 1}
    show_keys(game:state())
    for _, holders in ipairs{game:units(), game:groups()} do
        show_keys(holders[1] and holders[1].state or {})
    end
end
"""
BUILT_IN_SCENARIO = "examples/luanti/scenario.lua"

# Words that some ruleset also has, by the file that uses them in a sense of its own.
ORDINARY = {
    "bindings/lua/acts.c": "dice move resolve roll side target",
    "bindings/lua/arguments.c": "target weapon",
    "bindings/lua/callbacks.lua": "draw",
    "bindings/lua/declare.c": "step",
    "bindings/lua/dice.lua": "dice",
    "bindings/lua/files.lua": "file",
    "bindings/lua/frame.lua": "height length scale width",
    "bindings/lua/glosses.lua": "measure",  # which every game has
    "bindings/lua/objects.c": "height order side target weapon",
    "bindings/lua/queries.lua": "side turn",
    "bindings/lua/questions.c": "phase side sight turn",
    "bindings/lua/records.lua": "height obstacle",  # the terrain that every game has
    "bindings/lua/rules.lua": "length",
    "bindings/lua/ruleset.lua": "step",
    "bindings/lua/script.lua": "observer",
    "bindings/lua/umpire.lua": "umpire",
    "examples/luanti/battles.lua": "blast shot",  # effects
    "examples/luanti/molds.lua": "bazooka flamethrower mortar rifle",  # figures
    "examples/luanti/soldiers.lua": "rifle",  # a figure
    "examples/luanti/world.lua": "passage",  # a question for the host
}

TOKEN = re.compile(
    r"""--[^\n]* | /\*.*?\*/
    | "((?:\\.|[^"\\])*)" | '((?:\\.|[^'\\])*)'
    | (?: \bstate | :(?:state|options|row|weapon)\([^()]*\) | rules:unit\([^()]*\)
        | _kinds\(\) ) \.(\w+)""",
    re.S | re.X,
)
OPTIONS = re.compile(r"\bam\.rules\([^()]*\{([^{}]*)\}")


@pytest.fixture(scope="module")
def names(root, run, lua_module):
    """Every action, event, type of unit, column, option and state."""
    files = " ".join(path.name for path in (root / "examples/scenarios").glob("*.yaml"))
    program, folder = f'files = "{files}"{LIST_NAMES}', root / "examples/scenarios"
    listed = run("lua5.4", "-e", program, cwd=folder, LUA_CPATH=lua_module("lua5.4"))
    return set(listed.split()) - {"string"}  # which is also what Lua calls a text


def words_in(source):
    """Whole strings, and the keys of a row, a state or options. Comments do not count."""
    words = {"".join(groups) for groups in TOKEN.findall(source)}
    return words | set(re.findall(r"(\w+) =", " ".join(OPTIONS.findall(source))))


def test_the_module_and_the_mod_name_nothing_of_a_ruleset(root, names):
    patterns = "bindings/lua/*.lua", "bindings/lua/*.c", "examples/luanti/*.lua"
    paths = {path.relative_to(root).as_posix() for each in patterns for path in root.glob(each)}
    paths.remove(BUILT_IN_SCENARIO)
    found = {path: words_in((root / path).read_text()) & names for path in paths}
    assert {path: words for path, words in found.items() if words} == {
        path: set(words.split()) for path, words in ORDINARY.items()
    }


def test_a_guess_would_be_found(names):
    guess = """event.kind == "game-over" or rules:unit(kind).cost or unit.state.pinned -- "moved"
        or item:find('rifleman') or am.rules(name, {kill_on = 5})"""
    assert words_in(guess) & names == {"game-over", "cost", "pinned", "rifleman", "kill_on"}


def test_the_mod_asks_an_event_for_its_effect_and_never_its_kind(root):
    """Some effects are spelled like events, so the list of ordinary words cannot tell."""
    mod = "".join(path.read_text() for path in root.glob("examples/luanti/*.lua"))
    assert set(re.findall(r"\.(kind|effect)\b", mod)) == {"effect"}
