"""The snippets in the README and the guides run, and the rules pages cover the IDs in use."""

import re
import sys

import pytest
from snippets import snippets


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/scripting.md", "docs/rulesets.md"]
)
def test_the_python_runs(page, root, run):
    assert run(sys.executable, "-c", snippets(root / page, "python"), cwd=root)


def test_the_readme_quotes_the_battle_that_the_demo_tells(root):
    quoted = re.search(r"^```\n(green .*?)^```", (root / "README.md").read_text(), re.M | re.S)[1]
    assert quoted in (root / "tests/playthroughs/one-page.txt").read_text()


def test_the_lua_runs(root, lua):
    assert lua("\n" + snippets(root / "README.md", "lua"))


def test_the_c_runs(root, run_c):
    assert "[HF-6" in run_c(snippets(root / "README.md", "c"), "-Wall", "-Werror")


def test_every_rule_that_is_cited_is_written_down_and_tested(root):
    def text_of(pattern):
        return "".join(path.read_text() for path in root.glob(pattern))

    written = set(re.findall(r"^- \*\*([A-Z]{2}-\d+)\*\*", text_of("docs/rules/*.md"), re.M))
    assert set(re.findall(r"\b[A-Z]{2}-\d+\b", text_of("libarmymen/**/*.[ch]"))) <= written

    names = " ".join(re.findall(r"START_TEST\((\w+)", text_of("tests/check/*.c")))
    tested = {f"{game.upper()}-{n}" for game, n in re.findall(r"\b([a-z]{2})_(\d+)_", names)}
    assert written == tested
