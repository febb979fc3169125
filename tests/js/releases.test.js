// Each release's names and manual still work with today's module.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { everyName } from "./names.js";
import { read, root } from "./support.js";

const releases = readdirSync(join(root, "tests/fixtures"))
  .map((name) => `tests/fixtures/${name}`)
  .filter((folder) => existsSync(join(root, folder, "js-names.txt")));

test("no name is lost", async () => {
  const offered = new Set(await everyName());
  const promised = releases.flatMap((folder) => read(`${folder}/js-names.txt`).trim().split("\n"));
  assert.ok(promised.length > 0);
  assert.deepEqual(
    promised.filter((name) => !offered.has(name)),
    [],
  );
});

test("the code in each release's manual runs", () => {
  const today = JSON.stringify(pathToFileURL(join(root, "build/web/armymen.js")));
  for (const folder of releases) {
    const input = read(`${folder}/programs/guide.js`).replace('from "armymen"', `from ${today}`);
    const cwd = join(root, folder, "programs");
    const printed = execFileSync("node", ["--input-type=module"], { cwd, input, encoding: "utf8" });
    assert.match(printed, /\b[0-9a-f]{16}\b/);
  }
});
