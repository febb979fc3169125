"""The field as SVG, odds in a notebook, the plots, and the guide to them."""

import json
import re
import sys
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import armymen
from armymen import Game, Rules, pictures

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '</title><img src=x onerror="f()">&'


class Picture:
    """What is on a field, by label, with each stencil written out in place."""

    def __init__(self, game, side=None):
        self.root = ElementTree.fromstring(pictures.field_svg(game, side))
        self.stencils = {each.get("id"): each for each in self.root.find(f"{SVG}defs")}
        self.things = {each[0].text: each for each in self.root.findall(f"{SVG}g")}

    def drawing(self, label):
        return "".join(self._spell(use) for use in self.things[label][1:])

    def _spell(self, element):
        own = {key: value for key, value in element.items() if key not in ("id", "href")}
        inside = [self.stencils[element.get("href")[1:]]] if element.get("href") else element
        return str(own) + "".join(map(self._spell, inside))


def side_colors(names):
    game = Game("dirt-bombs", field=(9, 9))
    for name in names:
        game.add_side(name)
    return {side["name"]: side["color"] for side in json.loads(game.scene_json())["frame"]["sides"]}


def scenario(root, name):
    return Game.from_scenario(root / f"examples/scenarios/{name}.yaml", seed=7)


def alone(rules, type, **how):
    game = Game(rules, field=(40, 40))
    if type in ("boat", "barge"):
        game.add_terrain("lake", at=(20, 6), radius=15)
    unit = game.add_unit("green", type, at=(20, 6), **how)
    picture = Picture(game)
    return picture.drawing(next(label for label in picture.things if label.startswith(str(unit))))


def test_a_side_has_the_color_in_its_name_and_no_two_have_the_same():
    plain = side_colors(["green", "tan", "blue", "gray"])
    colors = side_colors(["Romans", "dark green", "Grey Wolves", "Green", "Tanzania"])
    assert (colors["Green"], colors["Grey Wolves"]) == (plain["green"], plain["gray"])
    assert colors["Romans"] == plain["tan"]
    assert len(set(colors.values())) == 5


def test_a_man_is_drawn_where_he_stands_in_his_color_and_facing():
    game = Game("one-page", field=(30, 20))
    game.add_unit("tan", "rifleman", at=(4, 15.5), facing=30, name="Al")
    picture = Picture(game)
    assert picture.things["tan rifleman Al"].get("transform") == "translate(4 -15.5)"
    assert "rotate(-30)" in picture.drawing("tan rifleman Al")
    assert side_colors(["tan"])["tan"] in picture.drawing("tan rifleman Al")
    assert game._repr_svg_() == pictures.field_svg(game)


def test_poses_weapons_and_vehicles_look_different():
    poses = ["standing", "kneeling", "prone", "sprinting"]
    types = ["bazooka", "officer", "small-mortar", "radioman", "light-gun", "jeep", "light-tank"]
    drawings = [alone("sandtrap", "rifleman", pose=pose) for pose in poses]
    drawings += [alone("sandtrap", type) for type in types]
    assert len({tuple(re.findall(r"'d': '(.*?)'", each)) for each in drawings}) == len(drawings)


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_every_type_and_every_kind_of_terrain_is_drawn(ruleset):
    rules = Rules(ruleset)
    for type, row in rules.units.items():
        if row.get("class") != "token" and type != "crewman":  # which only play brings
            assert "currentColor" in alone(rules, type)
    game = Game(rules, field=(40, 40))
    for kind in rules.tables["terrain"]:
        game.add_terrain(kind, at=(20, 20), radius=3)
        game.add_terrain(kind, corners=[(1, 1), (9, 2), (4, 8)], name="x")
    picture = Picture(game)
    for kind in rules.tables["terrain"]:
        assert "'r': '3'" in picture.drawing(kind)
        assert f"x ({kind})" in picture.things


def test_every_figure_has_a_mold_of_its_own():
    molds = {}
    for rules in map(Rules, armymen.rulesets()):
        for type in rules.units:
            if not (look := rules.look(type)).token and not look.squad and type != "crewman":
                paths = set(re.findall(r"'d': '(.*?)'", alone(rules, type)))
                molds[look.figure] = frozenset(paths)
    assert len(set(molds.values())) == len(molds) > 25


def test_a_squad_shows_its_strength():
    game = Game.from_scenario(armymen.examples()["british-ambush"], seed=7)
    men = []
    while game.unit("Able").in_play:
        picture = Picture(game)
        label = next(label for label in picture.things if "Able" in label)
        left = game.unit("Able").look.men
        assert f"{left} of 10 men" in label
        men.append(
            (
                left,
                picture.drawing(label).count("scale(0.021")
                + picture.drawing(label).count("scale(-0.021"),
            )
        )
        game.umpire.wound("Able", 2)
    assert {(10, 3), (3, 3), (2, 2)} <= set(men)


def test_sides_differ_by_more_than_color():
    game = Game("one-page", field=(30, 20))
    units = [
        game.add_unit(side, "rifleman", at=(x, 4), facing=0) for side, x in [("a", 4), ("b", 9)]
    ]
    first, second = (re.sub("#[0-9a-f]{6}", "", Picture(game).drawing(str(one))) for one in units)
    assert first != second


@pytest.mark.parametrize("name", ["hallway", "british-ambush", "beach"])
def test_a_scenes_changes_add_up_to_the_whole(root, name):
    game, things, stencils, before = scenario(root, name), {}, {}, None
    for _ in range(12):
        scene = json.loads(game.scene_json(before))
        things = {key: thing for key, thing in (things | scene["things"]).items() if thing}
        stencils |= scene["stencils"]
        whole = json.loads(game.scene_json())
        assert things == whole["things"] and whole["stencils"].items() <= stencils.items()
        before = game.clone()
        for _ in range(15):
            game.over or game.step()


def test_a_new_row_is_drawn_by_its_columns():
    rules = Rules("sandtrap")
    rules.units.add("stovepipe", like="bazooka")
    assert alone(rules, "stovepipe") == alone(rules, "bazooka") != alone(rules, "rifleman")


def test_reserves_and_passengers_are_not_on_the_field():
    game = Game("sandtrap", field=(72, 72))
    truck = game.add_unit("green", "truck", at=(30, 10))
    game.add_unit("green", "rifleman", carrier=truck)
    assert list(Picture(game).things) == ["green truck 1, 1 aboard"]
    game = Game("dirt-bombs", field=(40, 40))
    game.add_unit("green", "paratrooper-smg")
    assert not Picture(game).things


def test_a_side_is_not_shown_what_is_hidden(root):
    game = scenario(root, "british-ambush")
    assert any(re.fullmatch("British section Able, .*hidden", one) for one in Picture(game).things)
    assert "Able" not in pictures.field_svg(game, "German")


def test_names_stay_text():
    game = Game("one-page", field=(30, 20), title=HOSTILE)
    game.add_unit("<b>", "rifleman", at=(4, 4), name=HOSTILE)
    game.add_terrain("wall", at=(9, 9), size=(4, 1), name=HOSTILE)
    picture = Picture(game)
    assert set(picture.things) == {f"<b> rifleman {HOSTILE}", f"{HOSTILE} (wall)"}
    assert picture.root.get("aria-label") == HOSTILE
    assert {text.text for text in picture.root.iter(f"{SVG}text")} == {HOSTILE}


def test_odds_draw_themselves():
    drawn = Rules("one-page").odds("shot", unit="machine-gunner", distance=15)._repr_html_()
    rows = [[cell.text for cell in row][:3] for row in ElementTree.fromstring(drawn)]
    assert rows == [["miss", "25/36", "69.4%"], ["killed", "11/36", "30.6%"]]
    drawn = armymen.odds(lambda dice: HOSTILE * (dice.total(5, 6) == 30))._repr_html_()
    rows = {row[0].text: row[2].text for row in ElementTree.fromstring(drawn)}
    assert rows == {HOSTILE: "<0.1%", None: ">99.9%"}


def test_odds_are_plotted_out_to_the_end_of_the_range():
    rules = Rules("one-page")
    rules.units["rifleman"].range = 300
    killed, _ = pictures.plot_odds(rules, "shot", unit="rifleman").axes[0].patches
    chances, edges, _ = killed.get_data()
    plotted = dict(zip(edges[1:], chances, strict=True))
    for distance in (1, 150, 151, 300):
        exact = rules.odds("shot", unit="rifleman", distance=distance)["killed"]
        assert plotted[distance] == float(exact)
    assert plotted[301] == 0


def test_odds_are_plotted_against_any_input():
    rules = Rules("efficiency-levels")
    figure = pictures.plot_odds(rules, "fire", against="men", values=[2, 5])
    assert [text.get_text() for text in figure.legends[0].texts][:2] == ["losses:0", "losses:1"]
    unharmed = [bar.get_height() for bar in figure.axes[0].containers[-1]]
    assert unharmed == pytest.approx([rules.odds("fire", men=men)["losses"] for men in (2, 5)])


def test_a_report_and_a_sweep_are_plotted(kitchen_table):
    reports = armymen.sweep(kitchen_table, "count.green.rifleman", [3, 9], battles=40, seed=1)
    wins, lengths, _ = pictures.plot_report(reports[9]).axes
    assert [bar.get_height() * 40 for bar in wins.patches] == pytest.approx(
        [*reports[9].wins.values(), reports[9].draws]
    )
    assert sum(bar.get_height() for bar in lengths.patches) == 40
    green = pictures.plot_sweep(reports).axes[0].lines[0]
    rates = [[value, report.win_rates["green"].value] for value, report in reports.items()]
    assert green.get_xydata().tolist() == rates
    assert green.get_color() == side_colors(["green"])["green"]


def test_a_plot_takes_any_name_as_it_is():
    game = Game("one-page", field=(20, 20), title=r"$\oops{$")
    game.add_unit(r"_$\x$", "rifleman", at=(4, 4))
    game.add_unit("tan", "rifleman", at=(9, 9))
    figure = pictures.plot_sweep({r"$\y$": armymen.simulate(game, 5, seed=1)}, r"$\z$")
    assert len(figure.legends[0].texts) == 3
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_without_matplotlib_a_plot_says_what_to_install(run):
    said = run(
        sys.executable,
        "-c",
        "import sys; sys.modules['matplotlib'] = None\n"
        "import armymen, armymen.pictures\n"
        "try: armymen.pictures.plot_odds(armymen.Rules('one-page'), 'shot', unit='rifleman')\n"
        "except armymen.Error as error: print(error)",
    )
    assert "pip install '.[plot]'" in said


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pictures.field_svg("a.yaml"), "a Game is needed, not str"),
        (lambda: pictures.field_svg(Game("one-page", (9, 9)), "green"), "green"),
        (lambda: pictures.reference_sheet("one-page"), "a Rules is needed"),
        (lambda: pictures.odds_html({}), "an Odds is needed"),
        (lambda: pictures.plot_report({}), "a Report is needed"),
        (lambda: pictures.plot_sweep({}), "no reports"),
        (lambda: pictures.plot_odds(Rules("rally-zone"), "fire"), "no input 'distance'.*has men"),
        (lambda: pictures.plot_odds(Rules("one-page"), "shot"), "unit"),
        (lambda: pictures.plot_odds(Rules("one-page"), "shot", distance=3), "values="),
        (lambda: pictures.plot_odds(Rules("one-page"), "shot", unit="mortar"), "OP-"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(armymen.Error, match=cause):
        call()


def test_every_file_of_the_subpackage_is_installed(root):
    for source in (root / "bindings/python/armymen/pictures").glob("*.*"):
        assert files(pictures).joinpath(source.name).is_file()


def test_the_guide_runs(root, tmp_path, monkeypatch):
    guide = (root / "docs/pictures.md").read_text("utf-8")
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"^```python\n(.*?)^```", guide, re.M | re.S)), {})
    assert len([path for path in tmp_path.glob("*.*") if path.stat().st_size > 2000]) == 8
