"""The replay page and the reference sheet, as Chromium shows them."""

import dataclasses
import shutil
from collections import namedtuple

import pytest
from playwright.sync_api import sync_playwright

import armymen
from armymen import Game, Rules
from armymen.pictures import Recorder, reference_sheet

HOSTILE = "</script><img src=x onerror=alert(1)>$title"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}
A4_WITHIN_MARGINS = {"width": 710, "height": 1040}


# By module, since Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def tab():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "chromium is not on PATH: use ./run test"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser.new_context(offline=True, has_touch=True).new_page()
        browser.close()


@pytest.fixture
def show(tab, tmp_path):
    """Opens a page from a file. It must raise no error and ask for nothing else."""
    path, troubles = tmp_path / "page.html", []
    listeners = {
        "pageerror": lambda error: troubles.append(error),
        "console": lambda message: troubles.append(message.text),
        "dialog": lambda dialog: (troubles.append(dialog.message), dialog.dismiss()),
        "request": lambda request: (
            request.url.startswith(path.as_uri()) or troubles.append(request.url)
        ),
    }
    for name, listener in listeners.items():
        tab.on(name, listener)

    def show(html, size=DESKTOP, media="screen"):
        path.write_text(html, "utf-8")
        tab.set_viewport_size(size)
        tab.emulate_media(media=media)
        tab.goto(path.as_uri())
        return tab

    yield show
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert not troubles


@pytest.fixture
def scenario(root):
    return lambda name: Game.from_scenario(root / f"examples/scenarios/{name}.yaml", seed=7)


def played(game, side=None):
    recorder = Recorder(game, side)
    recorder.play()
    return recorder.html()


def labels(page):
    return page.locator("#things title").all_text_contents()


def standing(page):
    """Where the page has each piece that is not lost."""
    things = page.eval_on_selector_all(
        "#things > [data-key]",
        "all => all.map(g => [g.dataset.key, g.textContent, g.transform.baseVal[0].matrix])"
        ".map(([key, label, at]) => [key, label, at.e, -at.f])",
    )
    return {
        int(key): (round(x, 2), round(y, 2))
        for key, label, x, y in things
        if key.isdigit() and ", dead" not in label and ", wrecked" not in label
    }


def on_the_field(game):
    return {unit.id: unit.at for unit in game.units if unit.fate == "in-play" and not unit.carrier}


def story(page, view=0):
    return page.evaluate("view => trackOf(view).flatMap(s => s.events.map(e => e.text))", view)


def step_of(page):
    return int(page.input_value("#scrub"))


def seek_to(page, shown):
    page.evaluate(
        "shown => player.seek(player.track.findIndex(s => s.events.some(e => e.effect === shown)))",
        shown,
    )


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_every_game_replays_in_every_view(ruleset, root, show):
    game = Game.from_scenario(root / f"tests/bench/mirrors/{ruleset}.yaml", seed=7)
    viewers = [None, *(side.name for side in game.sides)]

    def views():
        return [game.view(side) if side else game for side in viewers]

    first = [on_the_field(view) for view in views()]
    html = played(game)
    assert len(html) < 110_000 + 500 * len(game.events)
    page = show(html)
    page.evaluate("player.track.forEach((_, index) => player.seek(index))")
    for index, view in enumerate(views()):
        assert story(page, index) == [event.text for event in view.events]
        page.keyboard.press("End")
        assert standing(page) == on_the_field(view)
        page.keyboard.press("Home")
        assert standing(page) == first[index]
        page.keyboard.press("v")


def test_the_keyboard_and_the_mouse_step_and_scrub(scenario, show):
    page = show(played(scenario("kitchen-table")))
    last = int(page.get_attribute("#scrub", "max"))
    for key, step in [("ArrowLeft", 0), ("ArrowRight", 1), ("End", last), ("ArrowRight", last)]:
        page.keyboard.press(key)
        assert step_of(page) == step
    for key, turn in [("Home", 1), ("PageDown", 2), ("PageDown", 3), ("PageUp", 2)]:
        page.keyboard.press(key)
        assert page.inner_text("#turn") == f"turn {turn}"
    for playing in "true", "false":
        page.keyboard.press("Space")
        assert page.get_attribute("#play", "aria-pressed") == playing

    page.click("#scrub")
    middle = step_of(page)
    assert abs(middle - last / 2) <= 1
    page.click("#back")
    page.click("#back")
    page.click("#forward")
    assert step_of(page) == middle - 1
    page.click("#earlier > div:nth-child(3)", position={"x": 4, "y": 4})
    assert step_of(page) == middle - 4


def test_it_plays_to_the_end_and_stops(scenario, show):
    game = scenario("kitchen-table")
    recorder = Recorder(game)
    for _ in range(5):
        recorder.record(game.step())
    page = show(recorder.html())
    page.select_option("#speed", "10")
    page.click("#play")
    page.wait_for_selector("#play[aria-pressed=false]")
    assert page.input_value("#scrub") == page.get_attribute("#scrub", "max")
    assert standing(page) == on_the_field(game)


def test_moves_shots_and_blasts_are_shown_with_their_dice_and_rules(scenario, show):
    game = scenario("kitchen-table")
    page = show(played(game))
    first = {event.kind: event for event in reversed(game.events)}
    seek_to(page, "move")
    assert page.locator("#effects .trail").count() == 1
    seek_to(page, "blast")
    assert float(page.get_attribute("#effects .blast", "r")) == first["blast"].radius
    seek_to(page, "shot")
    assert page.locator("#effects .tracer").count() == 1
    assert page.locator("#now .rule").first.inner_text() == first["shot"].rule
    pips = [die.locator("circle").count() for die in page.locator("#now .die").all()]
    assert pips == list(first["shot"].outcome.rolls[0].faces)


def test_a_sides_view_keeps_the_secret_and_the_moment(scenario, show):
    page = show(played(scenario("british-ambush")))
    assert any("Able" in label and label.endswith("hidden") for label in labels(page))
    page.select_option("#view", label="View: German")
    assert not any("Able" in label for label in labels(page))
    page.select_option("#view", index=0)
    page.click("#scrub")
    moment = step_of(page)
    for _ in range(3):
        page.keyboard.press("v")
    assert step_of(page) == moment


def test_a_page_for_one_side_holds_no_secret(scenario):
    game = scenario("british-ambush")
    recorders = Recorder(game), Recorder(game, "german"), Recorder(game.view("German"))
    assert ["Able" in each.html() for each in recorders] == [True, False, False]
    before = recorders[1].html()
    recorders[1].record([])
    assert recorders[1].html() == before


def test_it_fits_a_phone_and_zooms(scenario, show):
    page = show(played(scenario("farmhouse")), PHONE)
    for control in page.locator(
        ":is(header, main, footer) :is(button, select, input, #table):visible"
    ).all():
        box = control.bounding_box()
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]
        assert 0 <= box["y"] <= PHONE["height"] - box["height"]
    page.tap("#forward")
    assert step_of(page) == 1

    house = page.locator("[data-key=t1]")
    before = house.bounding_box()
    page.touchscreen.tap(before["x"] + 5, before["y"] + 5)
    assert page.inner_text("#pointed") == "farmhouse (building)"
    page.tap("#closer")
    zoomed = house.bounding_box()
    assert zoomed["width"] == pytest.approx(1.5 * before["width"], abs=1)
    page.mouse.move(180, 250)
    page.mouse.down()
    page.mouse.move(200, 250)
    page.mouse.up()
    assert house.bounding_box()["x"] == pytest.approx(zoomed["x"] + 20, abs=1)

    touches = page.context.new_cdp_session(page)
    for type, spread in ("touchStart", [-30, 30]), ("touchMove", [-60, 60]), ("touchEnd", []):
        fingers = [{"x": 180 + dx, "y": 250} for dx in spread]
        touches.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": fingers})
    assert house.bounding_box()["width"] == pytest.approx(2 * zoomed["width"], abs=2)


def test_names_stay_text_in_the_replay(show):
    game = Game("one-page", field=(20, 20), seed=1, title=HOSTILE)
    game.add_unit("<!--<script>", "rifleman", at=(4, 4), name=HOSTILE)
    game.add_unit("<img src=x>", "rifleman", at=(9, 9))
    game.add_terrain("area", at=(15, 15), radius=3, name=HOSTILE)
    page = show(played(game))
    assert page.title() == page.text_content("h1") == HOSTILE
    assert f"<!--<script> rifleman {HOSTILE}" in labels(page)
    page.keyboard.press("End")
    assert HOSTILE in page.text_content("aside")
    assert "<img src=x>" in page.text_content("#sides")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)


def test_events_are_told_in_the_callers_words(scenario, show):
    game = scenario("kitchen-table")
    recorder = Recorder(game)
    recorder.record([dataclasses.replace(event, text="a cat!") for event in game.step()])
    page = show(recorder.html())
    page.keyboard.press("End")
    assert "a cat!" in page.inner_text("body")


def test_pieces_and_terrain_come_and_go(scenario, show):
    game = scenario("mertons")
    recorder, before = Recorder(game), on_the_field(game)
    ruin = game.add_terrain("building", at=(3, 3), size=(2, 2), name="ruin")
    recorder.record()
    game.umpire.remove_terrain(ruin)
    recorder.record()
    recorder.play()
    page = show(recorder.html())
    for step, is_there in enumerate([False, True, False]):
        page.fill("#scrub", str(step))
        assert ("ruin (building)" in labels(page)) == is_there
    seek_to(page, "notice")
    assert set(standing(page)) > set(before)


def touch(page, id):
    at = page.eval_on_selector(
        f"[data-key='{id}']", "g => [g.getScreenCTM().e, g.getScreenCTM().f]"
    )
    page.mouse.click(*at)


def test_a_late_loss_names_its_cause_and_a_fallen_man_leads_there(show):
    game = Game("sandtrap", field=(30, 30), seed=1)
    for side, north in ("green", 9), ("tan", 21):
        for east in 5, 15, 25:
            game.add_unit(side, "rifleman", at=(east, north))
    page = show(played(game))
    loss = next(event for event in game.events if event.effect == "loss")
    cause = game.events[loss.cause].text.split(" [")[0]
    seek_to(page, "loss")
    told = step_of(page)
    assert cause in page.locator("#now .cause").first.inner_text()
    page.keyboard.press("End")
    touch(page, loss.target)
    assert step_of(page) < told and cause in page.inner_text("#now")
    assert "dead" not in page.inner_text("#pointed")


def test_a_label_does_not_outlive_its_view(scenario, show):
    game = scenario("british-ambush")
    able = game.unit("Able").id
    page = show(played(game))
    touch(page, able)
    assert "Able, 10 of 10 men" in page.inner_text("#pointed")
    page.select_option("#view", label="View: German")
    assert page.is_hidden("#pointed")


def test_the_page_explains_itself_and_keeps_its_place(scenario, show):
    game = scenario("hallway")
    page = show(played(game), PHONE)
    assert "$0" in page.inner_text("#sides")
    seek_to(page, "shot")
    rule, step = page.locator("#now .rule").first, step_of(page)
    rule.click()
    assert page.inner_text("dialog p") == game.rules.sentences[rule.inner_text()]
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    assert "Page Up" in page.inner_text("dialog[open]")
    page.keyboard.press("Escape")
    page.reload()
    assert step_of(page) == step
    page.click("#back")
    page.keyboard.press("Space")
    assert page.get_attribute("#play", "aria-pressed") == "true"
    page.keyboard.press("End")
    assert page.inner_text("header #turn") == f"{game.winner} wins in turn {game.turn}"


def test_any_way_of_recording_gives_the_same_page(scenario):
    def cleared(game, recorder):
        game.clear_events()
        recorder.record(game.step())

    def relayed(game, recorder):
        game.relay(game.view(game.side_to_act).choose())
        recorder.record()

    def relayed_and_cleared(game, recorder):
        relayed(game, recorder)
        game.clear_events()

    def taken_back(game, recorder):
        recorder.record(game.step())
        game.undo()
        recorder.undo()
        recorder.record(game.step())

    expected = played(scenario("british-ambush"))
    for way in cleared, relayed, relayed_and_cleared, taken_back:
        game = scenario("british-ambush")
        recorder = Recorder(game)
        while not game.over:
            way(game, recorder)
        assert recorder.html() == expected, way.__name__


def test_a_recorder_refuses_what_it_cannot_follow(scenario):
    game = scenario("british-ambush")
    recorder = Recorder(game)
    before = recorder.html()
    game.step()
    for call, cause in [
        (recorder.undo, "no step has been recorded"),
        (lambda: recorder.record(game.step()), "after every action"),
        (lambda: recorder.record(["shot"]), "an Event is needed"),
        (lambda: recorder.record(3), "a list of events is needed"),
        (lambda: Recorder(game, "French"), "French"),
        (lambda: Recorder(game.view("German"), "British"), "is German's view"),
    ]:
        with pytest.raises(armymen.Error, match=cause):
            call()
    assert recorder.html() == before


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_a_sheet_has_every_row_and_fits_the_paper(ruleset, show):
    rules = Rules(ruleset)
    page = show(reference_sheet(rules), A4_WITHIN_MARGINS, "print")
    headings = set(page.locator("th").all_text_contents())
    assert {row for table in rules.tables.values() for row in table} <= headings
    assert {option.replace("_", " ") for option in rules.options} <= headings
    assert page.locator("main .house, .added").count() == 0
    assert fits(page)
    assert page.text_content("h2") == "rolls"
    units = page.locator("section", has=page.locator("h2", has_text="units"))
    assert not rules.look(units.locator("tbody th").first.text_content()).token


def test_a_sheet_marks_house_rules_and_rulings(show):
    Callback = namedtuple("Callback", "role subject name help")

    class ClubRules(Rules):
        callbacks = (Callback("veto", "move", "mud", HOSTILE),)

    rules = ClubRules("heavy-fire", reload=True)
    rules.units["officer"].move = 6.5
    rules.units.add("sniper", like="rifleman")
    rules.tables["charts"]["machine-gun"][18] = "miss"
    page = show(reference_sheet(rules, HOSTILE), PHONE)
    edited = page.locator("td.house").all_text_contents()
    assert edited == ["5\u2033 6.5\u2033", "killed miss", "no yes"]
    assert page.locator(".new").all_text_contents() == ["sniper"]
    charts = page.locator("section", has=page.locator("h2", has_text="charts"))
    assert charts.locator(".ruling").all_text_contents() == ["killed"] * 5
    assert page.locator("li").first.text_content() == f"mud (veto move) {HOSTILE}"
    assert page.text_content("h1") == HOSTILE
    assert fits(page)
