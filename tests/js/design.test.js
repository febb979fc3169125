// Design, in Chromium.
import assert from "node:assert/strict";
import { load } from "../../build/web/armymen.js";
import { atTable, DESKTOP, PHONE } from "./browser.js";
import { example } from "./support.js";

const am = await load();
const saved = async (table) => am.game({ scenario: await table.download("Save the YAML") });

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
  atTable(`a battle is laid out, mended, tried and played on a ${size}`, device, async (table) => {
    const { page } = table;
    await table.press("Design");
    await table.press("New or open");
    await table.field("An empty field").selectOption("one-page");
    await table.press("rifleman");
    for (const east of [10, 20, 30]) await table.tap([east, 5]);
    await table.press(/^tan/);
    await table.tap([20, 30]);
    await table.press("Terrain");
    await table.press("woods");
    await table.drag([30, 15], [40, 25]);
    await table.field("Name").fill("copse");

    await table.drag([10, 5], [20, 5]);
    assert.match(await table.text(".side .wrong"), /GR-2/);
    assert.equal(await page.getAttribute("#table .mistake", "cx"), "20");
    assert.ok(await table.button("Play it").isDisabled());
    assert.deepEqual(await table.barriers(), []);
    await table.press("Undo");

    await table.press("Goals");
    await table.field("Add a goal for tan").selectOption("reach");
    await table.field("Task of green").selectOption({ label: "defend copse" });
    assert.ok(await table.fits());
    await page.reload();
    const game = await saved(table);
    const { pieces, terrain, goals, sides } = game.position();
    assert.deepEqual(
      pieces.map(({ side, at }) => [side, ...at]).join(" "),
      "1,10,5 1,20,5 1,30,5 2,20,30",
    );
    assert.deepEqual([...terrain[0].corners].sort().join(" "), "30,15 30,25 40,15 40,25");
    assert.deepEqual([goals[0].side, goals[0].kind, goals[0].area], [2, "reach", 1]);
    assert.deepEqual([sides[0].task.kind, sides[0].task.area], ["defend", 1]);

    await table.press(/fair/);
    await page.locator("text=400 battles between the bots greedy and greedy").waitFor();
    const counts = await page.$$eval("[data-count]", (all) => all.map((one) => +one.dataset.count));
    const { wins, draws } = am.simulate(game, { battles: 400, seed: 1 });
    assert.deepEqual(counts, [...wins, draws]);
    assert.deepEqual(await table.barriers(), []);
    await table.press("Play it");
    await table.press("Begin");
    assert.equal(await table.text("h1"), "My battle");
  });

atTable("groups, riders, homes and goals survive being rewritten", DESKTOP, async (table) => {
  await table.press("Design");
  await table.press("YAML");
  for (const name of ["breakout", "house", "british-ambush", "rescue", "mertons"]) {
    const yaml = table.field("The scenario as YAML");
    await yaml.evaluate((area, text) => {
      area.value = text;
      area.dispatchEvent(new Event("input"));
    }, example(name));
    await table.page.locator("h1", { hasText: example(name).match(/^title: (.*)/m)[1] }).waitFor();
    await table.press("Rules");
    await table.field("Title").fill("No: 1, 'the' #1");
    await table.press("YAML");
    const scenario = await yaml.inputValue();
    const [written, original] = [scenario, example(name)].map((scenario) => am.game({ scenario }));
    original.setTitle("No: 1, 'the' #1");
    assert.equal(written.scenario(), original.scenario(), name);
  }
});

atTable("a file's mistake is shown at its line, and the draft is kept", DESKTOP, async (table) => {
  await table.press("Design");
  await table.press("New or open");
  await table.openFile("mine.yaml", example("bridge").replace("kind: woods", "kind: wods"));
  await table.press("Go to line 10");
  const selected = await table
    .field("The scenario as YAML")
    .evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    );
  assert.match(selected, /^ {2}- \{kind: wods.*\}$/);
  assert.equal(await table.download("Save the YAML"), example("kitchen-table"));
});
