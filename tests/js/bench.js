// The same battles in WebAssembly and natively, in turn: bench.js PATH-OF-bench-battles
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { load } from "../../build/web/armymen.js";
import { example, pathOf } from "./support.js";

const ROUNDS = 5;
const CASES = [
  ["bench-30v30", "rush", 600],
  ["kitchen-table", "greedy", 100],
  ["farmhouse", "greedy", 100],
  ["hallway", "greedy", 20],
  ["beach", "greedy", 6],
  ["british-ambush", "greedy", 200],
  ["saku-island", "greedy", 10],
];

const am = await load();
const seconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

console.log("| Scenario | Bot | Native | WebAssembly | Ratio |\n|---|---|---|---|---|");
for (const [name, bot, battles] of CASES) {
  const game = am.game({ scenario: example(name), seed: 1 });
  for (const side of [1, 2]) game.setBot(side, bot);
  let [native, wasm] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const said = execFileSync(process.argv[2], [pathOf(name), bot, battles], { encoding: "utf8" });
    const [time, actions] = said.split(" ").map(Number);
    const start = seconds();
    assert.equal(am.simulate(game, { battles, seed: 1 }).actions, actions);
    [native, wasm] = [Math.min(native, time), Math.min(wasm, seconds() - start)];
  }
  const each = (time) => `${((1000 * time) / battles).toPrecision(3)} ms`;
  const ratio = (wasm / native).toFixed(2);
  console.log(`| \`${name}\` | \`${bot}\` | ${each(native)} | ${each(wasm)} | ${ratio} |`);
}
