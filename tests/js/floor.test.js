// Beside a real floor, in Chromium.
import assert from "node:assert/strict";
import { load } from "../../build/web/armymen.js";
import { atTable, DESKTOP, PHONE } from "./browser.js";

const am = await load();

async function list(table, ruleset, ...sides) {
  await table.field("Game").selectOption(ruleset);
  for (const [i, types] of sides.entries())
    for (const type of types) {
      const hasText = new RegExp(`^${type} `);
      await table.touchOn(
        table.page.locator(`[aria-label="List ${i + 1}"] .shelf button`, { hasText }),
      );
    }
}

async function aim(table, attacker, target, range) {
  for (const id of [attacker, target])
    await table.touchOn(
      table.page.locator(".unit", { hasText: new RegExp(`^[a-z-]+ ${id}(?!\\d)`) }),
    );
  await table.field("Range, in").fill(`${range}`);
}

async function enter(table, ...throws) {
  await table.press("Enter my dice");
  for (const faces of throws) {
    const dialog = await table.page.waitForSelector("dialog[open]");
    for (const face of faces)
      await table.touchOn(table.page.locator("[open] .faces button").nth(face - 1));
    await dialog.waitForElementState("hidden");
  }
}

atTable("a list keeps to its limit, and wounds are kept", PHONE, async (table) => {
  await table.press("Real floor");
  await list(table, "heavy-fire", ["officer", "officer", "officer"], ["rifleman", "rifleman"]);
  assert.match(await table.text(".wrong"), /HF-1/);
  assert.deepEqual(await table.barriers(), []);
  await table.touchOn(table.page.getByLabel("One fewer officer"));
  assert.equal(await table.text(".odds"), "12 of 15");
  await table.press("Begin the battle");

  // One die wounds on 5 or 6, so two shots harm in 5 of 9.
  await aim(table, 3, 1, 11);
  assert.match(await table.text(".bars"), /Harmed.*56%/s);
  assert.deepEqual(await table.barriers(), []);
  assert.ok(await table.fits());
  await enter(table, [5], [1]);
  await table.press("Next turn");
  await table.page.reload();
  assert.match(await table.text(".unit"), /officer 1\s+wounded/);
  assert.equal(await table.text("#turn"), "turn 2");
  await table.press("Undo");
  await table.press("Undo");
  assert.doesNotMatch(await table.text(".unit"), /wounded/);
});

atTable("cover, money and losses", DESKTOP, async (table) => {
  await table.press("Real floor");
  await list(table, "dirt-bombs", ["rifle"], ["smg"]);
  await table.press("Begin the battle");
  await aim(table, 2, 4, 24);
  assert.match(await table.text(".card .odds"), /2d6.*needs 6/);
  // 26 of 36 throws hit, and 15 of 36 get through cover.
  assert.match(await table.text(".bars"), /72%/);
  await table.field("In cover").check();
  assert.match(await table.text(".bars"), /30%/);
  await enter(table, [6, 6], [6, 6]);
  await table.page.locator(".unit.lost").waitFor();
  await table.field("Buy").selectOption("jeep");
  assert.match(await table.text("#sides"), /3 up, 0 lost; \$1370.*1 up, 1 lost; \$1460/s);
});

atTable("every game has an attack and a turn, and no coordinates", DESKTOP, async (table) => {
  await table.press("Real floor");
  for (const ruleset of am.rulesets) {
    const { looks } = am.rules(ruleset).describe();
    const type = Object.keys(looks).find(
      (name) => looks[name].figure === "rifle" && name !== "crewman",
    );
    await list(table, ruleset, [type], [type, type]);
    assert.equal(await table.text(".bar .wrong"), "", ruleset);
    await table.press("Begin the battle");
    const sides = table.page.locator(".armies section");
    for (const side of await sides.all()) await table.touchOn(side.locator(".unit").last());
    await table.press("Roll");
    assert.match(await table.text(".news"), /fires at.*rolled/s, ruleset);
    assert.doesNotMatch(await table.text("main"), /\(\d+, \d+\)/);
    await table.press("Next turn");
    assert.equal(await table.text("#turn"), "turn 2", ruleset);
    await table.press("The lists");
    await table.press(/Give up/);
  }
});
