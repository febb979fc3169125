// Play, in Chromium: every game is finished by pointer, on a desktop and on a phone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../../build/web/armymen.js";
import { atTable, DESKTOP, PHONE, TABLE } from "./browser.js";
import { example, root } from "./support.js";

const am = await load();
const HOSTILE = "<img src=x onerror=alert(1)>";

/** Two or three men who are soon in range of one. */
function skirmish(ruleset, type, more = {}) {
  const rank = (count, north, facing) => [{ type, count, at: [7, north], step: [6, 0], facing }];
  const sides = [
    { name: "green", units: rank(2, 3, "north") },
    { name: "tan", bot: "hold", units: rank(1, 17, "south") },
  ];
  return { ruleset, field: [20, 20], first: "green", turn_limit: 2, sides, ...more };
}

const SKIRMISHES = {
  "one-page": skirmish("one-page", "rifleman"),
  "heavy-fire": skirmish("heavy-fire", "rifleman"),
  "dirt-bombs": skirmish("dirt-bombs", "rifle", { options: { reinforcing: false } }),
  sandtrap: skirmish("sandtrap", "rifleman"),
  "rally-zone": skirmish("rally-zone", "squad"),
  "efficiency-levels": skirmish("efficiency-levels", "squad"),
  kriegsspiel: skirmish("kriegsspiel", "section"),
  "dice-allocation": skirmish("dice-allocation", "infantry"),
  "island-assault": skirmish("island-assault", "infantry"),
};
for (const [i, side] of SKIRMISHES["dirt-bombs"].sides.entries())
  side.units.push({ type: "leader", at: [18, 1 + 18 * i] });

async function begin(table, scenario, choices = {}) {
  await table.openFile(
    "mine.yaml",
    typeof scenario === "string" ? scenario : JSON.stringify(scenario),
  );
  for (const [label, value] of Object.entries(choices))
    await table.field(label).selectOption(value);
  await table.press("Begin");
}

async function logOf(table) {
  await table.press("Menu");
  const log = await table.download("Save the log");
  await table.press("Close");
  return log;
}

const ordersIn = (log) =>
  am
    .game({ log })
    .history()
    .flatMap(({ side, action }) => (side === 1 && action ? [action] : []));

const marked = (table, kind) =>
  table.page.$$eval(`#table circle.${kind}`, (all) =>
    all.map(({ cx, cy }) => [cx.baseVal.value, -cy.baseVal.value]),
  );

/** The first piece is dragged, the rest attack by touch, and whatever else is needed is hinted. */
async function fight(table) {
  const { page } = table;
  const tried = new Set();
  for (let moved = false; ; ) {
    await table.settle();
    if (await page.locator("#turn.over").count()) return;
    const when = await table.text("#turn");
    const ready = [...(await marked(table, "chosen")), ...(await marked(table, "ready"))];
    const next = ready.find((at) => !tried.has(`${when} ${at}`));
    if (next) {
      tried.add(`${when} ${next}`);
      if (`${await marked(table, "chosen")}` !== `${next}`) await table.tap(next);
      if (!moved && (await page.locator("#table .reach[points*=',']").count())) {
        await table.drag(next, [next[0], next[1] + 3]);
        moved = true;
      } else if (await page.locator(".tag.now").count()) {
        const target = await page.$eval(".tag.now", ({ transform }) => {
          const { e, f } = transform.baseVal[0].matrix;
          return [e, -f - 2];
        });
        await table.tap(target);
        await table.tap(target);
      }
    } else if (ready.length && (await page.locator(".foot .main").count())) {
      await table.press(/^End /);
    } else {
      await table.press("Hint");
      await table.touchOn(page.locator(".side .main"));
    }
  }
}

test("there is a skirmish for every game, and the page is small", () => {
  assert.deepEqual(Object.keys(SKIRMISHES), am.rulesets);
  assert.ok(gzipSync(readFileSync(TABLE)).length < 800_000);
});

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
  atTable(`every game is played to its end on a ${size}`, device, async (table) => {
    for (const [ruleset, scenario] of Object.entries(SKIRMISHES)) {
      await begin(table, scenario);
      await fight(table);
      assert.ok(await table.fits(), ruleset);
      await table.press("Menu");
      const log = await table.download("Save the log");
      const game = am.game({ log });
      assert.ok(game.over, ruleset);
      assert.ok((await table.text("#turn")).startsWith(game.winner ?? "a draw"), ruleset);
      const kinds = ordersIn(log).map(({ kind }) => kind);
      assert.ok(kinds.includes("move") && kinds.includes("shoot"), `${ruleset}: ${kinds}`);
      await table.press("Another battle");
    }
  });

atTable("odds, refusals, rules, own dice, undo and a reload", DESKTOP, async (table) => {
  const { page } = table;
  assert.deepEqual(await table.barriers(), []);
  const scenario = skirmish("heavy-fire", "rifleman", { title: HOSTILE });
  scenario.sides[1].name = HOSTILE;
  scenario.terrain = [{ kind: "area", name: HOSTILE, at: [15, 10], radius: 2 }];
  await begin(table, scenario, { Dice: "mine" });
  await table.tap([7, 3]);
  await table.tap([7, 17]);
  assert.match(await table.text(".wrong"), /14 in is out of range/);
  await table.touchOn(page.locator(".wrong .rule"));
  const rule = await table.text("dialog h2");
  assert.equal(await table.text("dialog p"), am.rules("heavy-fire").sentence(rule));
  await table.press("Close");

  // On one die a rifle misses with 1 to 4, and wounds with 5 or 6.
  await table.drag([7, 3], [7, 6]);
  assert.equal(await table.text("h1"), HOSTILE);
  assert.equal(await page.textContent(".tag.now"), "33%");
  assert.deepEqual(await table.barriers(), []);
  await table.press(/^Shoot rifleman 3/);
  assert.deepEqual(await table.barriers(), []);
  await table.touchOn(page.locator(".faces button").nth(4));
  await table.settle();
  assert.match(await table.text(".story"), /rolled 5, wounded/);

  const place = await table.placeOf(1);
  await page.reload();
  await table.settle();
  assert.deepEqual(await table.placeOf(1), place);
  await table.press("Undo");
  assert.deepEqual(
    ordersIn(await logOf(table)).map(({ kind }) => kind),
    ["move"],
  );
  assert.equal(await page.locator("img").count(), 0);
});

atTable("several move at once, and the keyboard can play", DESKTOP, async (table) => {
  const { page } = table;
  await begin(table, SKIRMISHES["one-page"]);
  await table.drag([4, 8], [16, 1]);
  await table.drag([7, 3], [8, 7]);
  const [one, two] = [await table.placeOf(1), await table.placeOf(2)];
  assert.ok(Math.hypot(one[0] - 8, one[1] - 7) < 0.1 && Math.abs(two[0] - one[0] - 6) < 0.02);
  await table.press("Undo");
  assert.deepEqual(
    [await table.placeOf(1), await table.placeOf(2)],
    [
      [7, 3],
      [13, 3],
    ],
  );

  await page.locator("summary", { hasText: "Pieces that can act" }).press("Enter");
  await table.button("rifleman 2").press("Enter");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await table.placeOf(2), [12, 5]);
  await page.locator("summary", { hasText: "All orders" }).press("Enter");
  await table.field(/Or type one/).fill("move 1 north 9");
  await page.keyboard.press("Enter");
  assert.match(await table.text("#notice"), /OP-6/);
});

atTable("figures are bought and placed", PHONE, async (table) => {
  const areas = [3, 17].map((north, i) => ({ name: `room ${i}`, at: [10, north], size: [20, 6] }));
  const sides = ["green", "tan"].map((name, i) => ({ name, home: `room ${i}`, funds: 100 }));
  await begin(table, { ruleset: "dirt-bombs", field: [20, 20], first: "green", areas, sides });
  await table.settle();
  await table.press(/^smg/);
  assert.match(await table.text("#sides"), /\$60/);
  assert.deepEqual(await table.barriers(), []);
  await table.press("End phase");
  await table.settle();
  await table.press(/^smg \d/);
  await table.tap([10, 10]);
  assert.match(await table.text("#notice"), /DB-7/);
  await table.tap([5, 3]);
  const { at } = ordersIn(await logOf(table)).find(({ kind }) => kind === "place");
  assert.ok(Math.hypot(at[0] - 5, at[1] - 3) < 0.2);
});

atTable("a screen comes between people who have secrets", DESKTOP, async (table) => {
  const { page } = table;
  await begin(table, example("british-ambush"), { German: "person" });
  await table.press("Show my side");
  assert.doesNotMatch(await page.textContent("#app"), /Able/);
  await table.press("End turn");
  assert.doesNotMatch(await page.textContent("#app"), /Able/);
  await table.press("Hand over");
  assert.equal(await page.isVisible("#table"), false);
  await table.press("Show my side");
  assert.match(await page.textContent("#things"), /Able/);
  await page.reload();
  await table.button("Show my side").waitFor();
});

atTable(
  "a bad file is refused in the library's words, and the battle is kept",
  DESKTOP,
  async (table) => {
    const game = am.game({ scenario: example("farmhouse"), seed: 7 });
    game.play();
    await table.openFile("renamed.txt", game.log());
    await table.press("Begin");
    await table.press("Menu");
    await table.press("Another battle");
    for (const [name, contents, words] of [
      ["bad.yaml", "ruleset: one-page\nfeild: [9, 9]", /bad.yaml:2.*feild/],
      ["huge.yaml", "#".repeat(4.5e6), /huge.yaml.*MB/],
      ["cut.log", game.log().replace('"shoot"', '"shout"'), /shout/],
    ]) {
      await table.openFile(name, contents);
      await table.page.locator("#notice", { hasText: words }).waitFor();
    }
    await table.press("Back to the battle");
    await table.press("Watch it again");
    await table.page.keyboard.press("End");
    assert.equal(await table.text("#turn"), `${game.winner} wins in turn ${game.summary.turn}`);
    const loss = game.events().find(({ effect }) => effect === "loss");
    await table.tap(loss.to);
    assert.ok((await table.text("#now")).includes(game.events()[loss.cause].text.split(" [")[0]));
  },
);

// `./run test` installs it there.
const command = process.env.ARMYMEN_COMMAND ?? join(root, "build/venv/bin/armymen");

if (existsSync(command))
  atTable("logs pass between the table and the command", DESKTOP, async (table) => {
    const cwd = mkdtempSync(join(tmpdir(), "armymen-"));
    const run = (...words) => execFileSync(command, words, { cwd, input: "auto\nquit\n" });
    run("play", "farmhouse", "--seed", "7", "--human", "green", "--record", "a.log");
    await table.openFile("a.log", readFileSync(join(cwd, "a.log")));
    await table.press("Begin");
    await table.settle();
    await table.press("Auto");
    await table.settle();
    const log = await logOf(table);
    writeFileSync(join(cwd, "b.log"), log);
    assert.ok(log.length > readFileSync(join(cwd, "a.log")).length);
    assert.equal(JSON.parse(run("replay", "b.log", "--json")).hash, am.game({ log }).hash);
    rmSync(cwd, { recursive: true });
  });
