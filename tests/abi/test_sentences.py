"""Every rule that the library cites has its text, and that text is the manual's."""

import re
from collections import defaultdict

import pytest

RULE_ID = r"\b(?:GR|SQ|OP|HF|DB|ST|RZ|EL|KS|DA|IA)-\d+"
PROGRAM = r"""
#include <armymen/armymen.h>
#include <stdio.h>

int main(void)
{
    const char *name, *id;
    for (uint32_t i = 0; (name = am_ruleset_name(i)); i++) {
        am_rules *rules = am_rules_new(name, NULL);
        for (uint32_t k = 0; (id = am_rules_list(rules, AM_RULE_IDS, k)); k++)
            printf("%s %s %s\n", name, id, am_rules_sentence(rules, id, NULL));
        am_rules_free(rules);
    }
    return 0;
}
"""


@pytest.fixture
def sentences(run_c):
    """By ruleset, and then by ID."""
    found = defaultdict(dict)
    for line in run_c(PROGRAM).splitlines():
        ruleset, rule, text = line.split(" ", 2)
        assert rule not in found[ruleset]
        found[ruleset][rule] = text
    return dict(found)


def test_every_rule_that_a_source_cites_has_a_sentence(root, sentences):
    anywhere = set().union(*sentences.values())
    everywhere = anywhere.intersection(*sentences.values())
    library, cited = root / "libarmymen", set()
    for path in library.rglob("*.[ch]"):
        layer, folder, *_ = path.relative_to(library).parts
        given = everywhere if layer not in ("rulesets", "features") else anywhere
        given = sentences.get(folder.replace("_", "-"), given)
        source = path.read_text()
        assert set(re.findall(RULE_ID, source)) - anywhere == set(), path
        if layer != "base" and path.name != "looks.h":  # these name rules of every game
            assert set(re.findall(f'"({RULE_ID})"', source)) - set(given) == set(), path
        cited |= set(re.findall(RULE_ID, source))
    assert len(cited) > 150


def test_each_sentence_has_the_manual_s_words_and_no_markup(root, sentences):
    given = {rule: text for texts in sentences.values() for rule, text in texts.items()}
    manual = "\n".join(path.read_text() for path in (root / "docs/rules").glob("*.md"))
    items = re.findall(r"^- \*\*([A-Z]{2}-\d+)\*\*(.*(?:\n(?:  .*)?$)*)", manual, re.M)
    assert sorted(rule for rule, _ in items) == sorted(given)
    for rule, item in items:
        prose = re.sub(r"(?<=\])\(.*?\)|^ *\|.*", "", item, flags=re.M)
        ours = "Ruling: " * rule.startswith(("GR", "SQ"))
        text = given[rule].removesuffix(" see the table in the manual.")
        assert re.findall(r"\w+", text) == re.findall(r"\w+", ours + prose)
        assert not re.search(r"[*`|]|\]\(|  |\.md", text), rule
