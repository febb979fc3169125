"""A ruleset in C, built against the installed library."""

import re


def test_its_typed_resolver_gets_each_input(build_outside, root, run):
    story = run(build_outside(root / "examples/rulesets/snowballs.c"), "7")
    throws = re.findall(
        r"a throw of ([\d.]+) in needs 7: rolled (\d)\+(\d)(.*), (\w+) \[SN-1\]", story
    )
    assert len(throws) == story.count("a throw of") > 3
    for distance, first, second, modifiers, outcome in throws:
        total = int(first) + int(second) - float(distance) // 4 - 2 * ("for cover" in modifiers)
        assert outcome == ("hit" if total >= 7 else "miss")
    assert "is killed [SN-2]" in story
    assert re.search("wins|draw", story.splitlines()[-1])
