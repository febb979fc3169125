// The ES module in a browser.
import assert from "node:assert/strict";
import { inBrowser } from "./browser.js";
import { example, examples, nativeBattle, read } from "./support.js";

inBrowser("every example has the native hash in a browser", async (browser) => {
  const page = await browser.newPage();
  const hashes = await page.evaluate(
    async ([source, scenarios]) => {
      const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const am = await (await import(url)).load();
      return scenarios.map((scenario) => {
        const game = am.game({ scenario, seed: 7 });
        game.play();
        return game.hash;
      });
    },
    [read("build/web/armymen.js"), examples.map(example)],
  );
  assert.deepEqual(
    hashes,
    examples.map((name) => nativeBattle(name, "7").hash),
  );
});
