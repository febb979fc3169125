"""Reports name their bots, and a panel says when the verdict depends on them."""

import csv
import json
import random
from dataclasses import replace
from itertools import product

import pytest

import armymen
from armymen import Action, Balance, BalancePanel, Panel, Script
from armymen.command import main
from armymen.pictures import plot_report, plot_sweep

PAIRINGS = list(product(["greedy", "hold", "rush"], repeat=2))

# Out of range of each other: green wins by standing for two turns, unless tan reaches the ford.
FORD = {
    "ruleset": "one-page",
    "field": [24, 200],
    "areas": [{"name": "ford", "at": [12, 187], "radius": 5}],
    "sides": [
        {
            "name": "green",
            "victory": {"survive": 2},
            "units": [{"type": "rifleman", "at": [12, 2]}],
        },
        {
            "name": "tan",
            "victory": {"reach": "ford"},
            "units": [{"type": "rifleman", "at": [12, 194]}],
        },
    ],
}


@pytest.fixture(scope="module")
def scored():
    """A report with that many wins for each side."""
    model = armymen.simulate(FORD, 1, seed=1)

    def scored(green, tan, draws=0):
        wins = {"green": green, "tan": tan}
        return replace(model, battles=green + tan + draws, wins=wins, draws=draws)

    return scored


def panel_of(reports):
    return Panel("green", 0.5, 0.05, dict(zip(PAIRINGS, reports, strict=False)))


@pytest.mark.parametrize(
    ("scores", "depends", "words"),
    [
        ([(800, 200), (200, 800)], True, "depends on the bots. Of the"),
        ([(800, 200), (500, 500)], True, "green wins from 50.0% (46.9 to 53.1) with"),
        ([(700, 300), (990, 10)], False, "Every pairing agrees that green is the favorite"),
        ([(300, 700), (0, 0, 9)], False, "that had a winner agrees that green is the underdog"),
        ([(4900, 5100), (5200, 4800)], False, "agrees that green has an even chance"),
        ([(7, 3), (3, 7)], False, "do not show"),
        ([(0, 0, 5), (0, 0, 5)], False, "No battle had a winner"),
    ],
)
def test_the_verdict_goes_by_the_intervals(scored, scores, depends, words):
    panel = panel_of(scored(*score) for score in scores)
    assert panel.depends_on_bots is depends
    assert words in panel.verdict


def balances_of(scored, *sweeps):
    """Each sweep is green's wins in 1,000 battles at the values 0, 1 and so on."""
    balances = []
    for wins in sweeps:
        reports = {value: scored(won, 1000 - won) for value, won in enumerate(wins)}
        nearest = min(reports, key=lambda value, wins=wins: abs(wins[value] - 500))
        even, share = abs(wins[nearest] - 500) <= 50, reports[nearest].share("green")
        balances.append(Balance("green", 0.5, even, nearest, share, reports))
    return BalancePanel("green", 0.05, dict(zip(PAIRINGS, balances, strict=False)))


@pytest.mark.parametrize(
    ("sweeps", "depends", "words"),
    [
        ([(200, 500, 800), (500, 800, 900)], True, "depends on the bots:"),
        ([(200, 500, 800), (1000, 1000, 1000)], True, "depends on the bots:"),
        ([(400, 800, 900), (100, 200, 400)], True, "depends on the bots:"),
        ([(0, 0, 0), (1000, 1000, 1000)], True, "depends on the bots:"),
        ([(200, 500, 800), (100, 510, 700)], False, "Every pairing agrees that 1 is even."),
        ([(700, 800, 900), (990, 990, 990)], False, "agrees that no value is even."),
        ([(200, 470, 540), (200, 460, 530)], False, "do not show"),
        ([(200, 560, 800), (200, 570, 800)], False, "do not show"),
        ([(200, 540, 800), (200, 560, 800)], False, "do not show"),
    ],
)
def test_so_does_that_of_a_balance(scored, sweeps, depends, words):
    panel = balances_of(scored, *sweeps)
    assert panel.depends_on_bots is depends
    assert words in panel.verdict


@pytest.mark.parametrize("chance", [0.5, 0.55])
def test_noise_is_seldom_taken_for_a_difference(scored, chance):
    """The edge of even is the worst case: 1 - 2 * 0.975 ** 9 + 0.95 ** 9 is 3.8 percent."""
    numbers = random.Random(1)

    def report():
        won = sum(numbers.random() < chance for _ in range(200))
        return scored(won, 200 - won)

    alarms = sum(panel_of(report() for _ in PAIRINGS).depends_on_bots for _ in range(200))
    assert alarms <= 14


def test_a_panel_fights_each_pairing_on_the_same_seeds():
    told = []
    panel = armymen.simulate_panel(FORD, 30, side="TAN", progress=lambda *n: told.append(n))
    assert list(panel.reports) == PAIRINGS
    seed = panel.reports["hold", "hold"].seed
    for (tan, green), report in panel.reports.items():
        assert report.bots == {"green": green, "tan": tan}
        assert report == armymen.simulate(FORD, 30, seed, bots=[green, tan])
    assert panel.reports["hold", "rush"].wins == {"green": 30, "tan": 0}
    assert panel.reports["rush", "rush"].wins == {"green": 0, "tan": 30}
    assert panel.depends_on_bots
    assert told[-1] == (270, 270)


def test_a_panel_plays_the_librarys_rush_beside_a_scripts():
    script = Script()
    script.bot(lambda view: Action("end-turn"), name="rush")
    report = armymen.simulate_panel(FORD, 1, 1, script=script).reports["hold", "rush"]
    assert (report.bots["tan"], report.wins["tan"]) == ("library-rush", 1)


def test_results_and_plots_name_their_bots():
    found = armymen.balance(FORD, "turn_limit", [5], 2, 1, bots=["rush", "hold"])
    swept = armymen.sweep(FORD, "turn_limit", [5], 2, 1, bots="hold")
    assert swept[5].bots == {"green": "hold", "tan": "hold"}
    for result in (found, found.reports[5]):
        assert repr(result).endswith(", bots={'green': 'rush', 'tan': 'hold'})")
    for figure in (plot_report(found.reports[5]), plot_sweep(found.reports)):
        assert figure.get_supxlabel() == "Bots: green as rush and tan as hold"
    with pytest.raises(armymen.BadArgument, match="names 3 bots, and there are 2 sides"):
        armymen.simulate(FORD, bots=["hold"] * 3)
    with pytest.raises(armymen.BadArgument, match="a name or a list"):
        armymen.simulate(FORD, bots={"green": "hold"})


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ford.json").write_text(json.dumps(FORD))

    def command(line, status=0):
        name, *rest = line.split()
        ending = main([name, "ford.json", *rest, "--battles", "30", "--seed", "1"])
        told = capsys.readouterr()
        assert ending == status, told.err
        return told.err if status else told.out

    return command


def table():
    with open("out.csv", newline="", encoding="utf-8-sig") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize(
    ("line", "last_of_old"),
    [
        ("simulate", "seed_hex"),
        ("sweep turn_limit 5,6", "mean_turns"),
        ("balance turn_limit 5,6", "mean_turns"),
    ],
)
def test_each_command_takes_and_names_bots(command, line, last_of_old):
    line += " --bots rush,hold"
    assert "Bots: green as rush and tan as hold." in command(f"{line} --csv out.csv")
    assert table()[0][-3:] == [last_of_old, "bot_green", "bot_tan"]
    assert table()[-1][-2:] == ["rush", "hold"]
    assert json.loads(command(f"{line} --json"))["bots"] == {"green": "rush", "tan": "hold"}


@pytest.mark.parametrize(
    ("line", "key", "rows"),
    [("simulate", "reports", 30), ("balance turn_limit 5,6", "balances", 2)],
)
def test_a_command_shows_the_panel(command, line, key, rows):
    line += " --panel"
    lines = command(f"{line} --csv out.csv").splitlines()
    assert [tuple(row.split()[:2]) for row in lines[-11:-2]] == PAIRINGS
    assert lines[-1].startswith("The verdict depends on the bots")
    assert [tuple(row[-2:]) for row in table()[1:]] == [p for p in PAIRINGS for _ in range(rows)]
    told = json.loads(command(f"{line} --json"))
    assert (told["depends_on_bots"], told["verdict"]) == (True, lines[-1])
    assert [tuple(one["bots"].values()) for one in told[key]] == PAIRINGS
    assert "leave out --bots" in command(f"{line} --bots hold", 2)
    assert "one pairing" in command(f"{line} --plot out.png", 2)
