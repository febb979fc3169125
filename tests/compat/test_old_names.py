"""Today's build has every name, flag, keyword and number that each release had."""

from pathlib import Path

import pytest
from names import every_name, lua_facts, missing, python_facts

import armymen

LISTS = sorted((Path(__file__).parents[1] / "fixtures").glob("*/names.txt"))


def promised(start=""):
    return [line for line in LISTS[0].read_text().splitlines() if line.startswith(start)]


@pytest.fixture(scope="module")
def offered(root, build):
    return every_name(root, build)


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.parent.name)
def test_no_name_is_lost(names, offered):
    lost = missing(names.read_text().splitlines(), offered)
    assert not lost, "\n".join(lost)


def test_a_call_may_need_fewer_arguments_and_no_more():
    assert missing(["f needs 1", "g needs 1"], ["f needs 0", "g needs 2"]) == ["g needs 1"]


def test_a_renamed_python_keyword_is_caught(monkeypatch):
    monkeypatch.setattr(armymen.Umpire, "kill", lambda self, unit, *, killer=None: [])
    assert missing(promised("python "), list(python_facts())) == [
        "python armymen.Umpire.kill takes by=",
        "python armymen.Umpire.kill can do without by",
    ]


def test_a_renamed_lua_key_is_caught(root, build, tmp_path):
    """The module holds its Lua as text, so a word of the same length can take another's place."""
    module = "bindings/lua/armymen.so"
    (tmp_path / module).parent.mkdir(parents=True)
    (tmp_path / module).write_bytes((build / module).read_bytes().replace(b"funds", b"purse"))
    lost = missing(promised("lua "), list(lua_facts(root, tmp_path)))
    assert lost == ["lua game:add_side takes funds"]
