"""What holds for every call in the headers, so that a new one cannot be forgotten."""

import re
from pathlib import Path

import pytest

import armymen

# A good value for a parameter, by its type or else its name.
GOOD = {
    "am_error *": "&error",
    "am_dice *": "dice",
    "am_game *": "game",
    "am_call *": "call",
    "am_odds *": "odds",
    "am_menu *": "menu",
    "am_history *": "am_game_history(game, NULL)",
    "am_thought *": "am_thought_new(game, NULL)",
    "am_simulation *": "am_simulation_new(game, &(am_batch){sizeof(am_batch), 1, 1}, NULL)",
    "am_outcome *": "&outcome",
    "am_action *": "&action",
    "am_script *": "script",
    "am_callback *": '&(am_callback){sizeof(am_callback), "x"}',
    "am_datum *": '&(am_datum){sizeof(am_datum), "x"}',
    "int32_t *": "&(int32_t){1}",
    "double *": "(double[9]){0}",
    "am_id *": "&(am_id){0}",
    "uint32_t *": "&(uint32_t){0}",
    "am_point *": "&(am_point){1, 1}",
    "am_holder ": "AM_OF_PIECE",
    "ruleset": '"one-page"',
    "resolver": '"blast"',
    "input": '"men"',
    "table": '"units"',
    "row": '"rifleman"',
    "like": '"rifleman"',
    "column": '"range"',
    "measure": '"harm"',
    "bot": '"hold"',
    "question": '"ground"',
    "path": '"/dev/null"',
    "text": "text",
    "text_size": "sizeof text",
    "index": "0",
    "number_count": "9",
    "data": "scenario",
}
OPTIONAL = {
    ("am_call_add_modifier", "roll"),
    ("am_call_explain", "because"),
    ("am_call_explain", "rule"),
    ("am_script_declare", "name"),
    ("am_script_declare", "callback"),
    ("am_game_scene_json", "before"),
    ("am_save_read", "script"),
    ("am_save_open", "script"),
    ("am_replay_open", "script"),
    ("am_replay_read", "script"),
    ("am_umpire_set_rule", "row"),
    ("am_game_apply", "dice"),
    ("am_game_relay", "dice"),
    ("am_game_start", "dice"),
    ("am_scenario_open", "script"),
    ("am_scenario_read", "script"),
    ("am_scenario_vary", "script"),
    ("am_scenario_read", "name"),
    ("am_scenario_vary", "name"),
}
EXACT_IN_PYTHON = {"am_odds_mean", "am_odds_at_least"}  # it sums Fractions, and these give doubles
EXACT_IN_PYTHON |= {"am_odds_count", "am_odds_get"}  # python_odds.i reads them all in one call
EXACT_IN_PYTHON |= {"am_rules_callback", "am_rules_callback_count"}  # as python_callbacks.i does
EXACT_IN_PYTHON |= {"am_menu_count", "am_menu_get"}  # and python_actions.i
EXACT_IN_PYTHON |= {"am_act_resolve"}  # python_facts.i makes the call, sets it and resolves it
LUAS_C = "".join(path.read_text() for path in Path(__file__).parents[2].glob("bindings/lua/*.[ch]"))
IN_LUAS_C = set(re.findall(r"\bam_\w+", LUAS_C))
IN_LUAS_C |= {"am_call_resolve"}  # resolve.c takes its two steps apart
NOT_FOR_PYTHON = {"am_text_write"}  # its files, text or not, go through am_file_write() alone
NOT_FOR_LUA = {"am_file_write"}  # on purpose: its files go through am_text_write() alone
NEED_SET_UP = ("am_game_add_", "am_game_set_first", "am_game_set_title")
NEED_SET_UP += ("am_game_set_piece_trait", "am_game_set_group_trait", "am_game_enlist")

PROGRAM = """
#include <armymen/armymen.h>
#include <stdio.h>
#include <string.h>

static const char scenario[] = "{ruleset: one-page, field: [9, 9], "
    "areas: [{at: [1, 1], radius: 1}], sides: [{name: a, victory: {survive: 9}, units: "
    "[{type: rpg, at: [1, 1]}]}, {name: b, units: [{type: rpg, at: [5, 5]}]}]}";

int main(void)
{
    am_error error = {sizeof error};
    am_outcome outcome = {sizeof outcome};
    am_action action = {sizeof action, "end-turn"};
    char text[AM_TEXT_SIZE] = "1";
    am_rules *rules = am_rules_new("one-page", NULL);
    am_dice *dice = am_dice_new(1, NULL), *supplied = am_dice_new_supplied(NULL);
    am_game *unstarted = am_scenario_read(scenario, strlen(scenario), NULL, 1, NULL, NULL);
    am_game *game = am_game_clone(unstarted, NULL);
    am_call *call = am_call_new(rules, "blast", NULL);
    am_call_set(call, "men", 1, NULL);
    am_odds *odds = am_call_odds(call, NULL);
    am_script *script = am_script_new(NULL);
    am_game_start(game, NULL, NULL);
    am_menu *menu = am_game_menu(game, NULL);
    am_one_page_melee(rules, dice, &outcome, NULL);
    %s
}
"""


@pytest.fixture(scope="module")
def calls(root):
    """Each call's name, with the type and the name of each parameter."""
    headers = "".join(path.read_text() for path in (root / "include/armymen").glob("*.h"))
    return {
        name: re.findall(r"(?:const )?(\w+ \*?)(\w+)", " ".join(parameters.split()))
        for name, parameters in re.findall(r"^AM_API [^(;]*?(\w+)\(([^)]*)\);", headers, re.M)
    }


def ruleset_of(call):
    """A typed resolver is named after its ruleset."""
    named = [name for name in armymen.rulesets() if call.startswith("am_" + name.replace("-", "_"))]
    return named[0] if named else "dirt-bombs" if call == "am_initiative" else "one-page"


def good_value(call, kind, name):
    if name == "game" and call.startswith(NEED_SET_UP):
        return "unstarted"
    if (call, name) == ("am_dice_supply", "dice"):
        return "supplied"
    if name == "rules":
        return f'am_rules_new("{ruleset_of(call)}", NULL)'
    if name == "act":
        return "NULL"
    if name == "function":
        return f"({kind})main"
    if kind in GOOD:
        return GOOD[kind]
    if kind.startswith("am_") and kind.endswith("*"):
        return f"&({kind[:-2]}){{sizeof({kind[:-2]})}}"
    if kind == "char *":
        return GOOD.get(name, '"x"')
    return GOOD[name] if name in ("text_size", "index", "number_count") else "1"


def test_each_null_is_refused_by_name_or_harmless(calls, run_c):
    lines, refusals = [], 0
    for call, parameters in calls.items():
        can_fail = ("am_error *", "error") in parameters
        for place, (kind, name) in enumerate(parameters):
            if not kind.endswith("*") or name == "error" or (call, name) in OPTIONAL:
                continue
            if call.startswith("am_act_") and name != "act":
                continue  # only a rule has an act, so tests/check/declared.c tries these
            values = [good_value(call, *parameter) for parameter in parameters]
            values[place] = "NULL"
            lines.append(f"error.status = AM_OK; {call}({', '.join(values)});")
            if can_fail:
                refusals += 1
                lines.append(f'printf("{call} {name}: %d %s\\n", error.status, error.message);')
    reports = run_c(PROGRAM % "\n".join(lines)).splitlines()
    assert len(reports) == refusals > 100
    assert "\n".join(line for line in reports if not re.search(r": 1 .*NULL", line)) == ""


@pytest.mark.parametrize(
    ("layer", "its_own"),
    [
        ("python/armymen/*.py", EXACT_IN_PYTHON | NOT_FOR_PYTHON),
        ("lua/*.lua", IN_LUAS_C | NOT_FOR_LUA),
    ],
)
def test_both_bindings_use_every_call(calls, root, layer, its_own):
    source = "".join(path.read_text() for path in (root / "bindings").glob(layer))
    used = set(re.findall(r"\b(?:c|_native)\.(am_\w+)", source))
    # The collector frees, errors name their status, and rows and resolvers go by name.
    typed = {name for name, parameters in calls.items() if ("am_dice *", "dice") in parameters}
    typed = {name for name in typed if ("am_rules *", "rules") in calls[name]}
    shorthands = {"am_dice_new", "am_rules_row", "am_rules_unit", "am_rules_weapon"}
    unused = set(calls) - used - typed - shorthands - its_own - {"am_status_name"}
    assert {name for name in unused if not name.endswith("_free")} == set()
