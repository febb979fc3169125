// The package that `npm pack` makes, as a user meets it outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { nativeBattle, read, root } from "./support.js";

test("the manual's code runs against the package, and its types are right", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "armymen-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (program, ...rest) => execFileSync(program, rest, { cwd, encoding: "utf8" });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  const packed = run("npm", "pack", "--silent", join(root, "build/web")).trim();
  run("npm", "install", "--offline", "--silent", `./${packed}`);
  cpSync(join(root, "examples"), join(cwd, "examples"), { recursive: true });

  const blocks = [...read("docs/javascript.md").matchAll(/^```js\n(.*?)^```/gms)];
  const code = blocks.map(([, block]) => block).join("\n");
  writeFileSync(join(cwd, "manual.js"), code);
  assert.ok(run("node", "manual.js").includes(nativeBattle("kitchen-table", "7").hash));

  const wrong = "// @ts-expect-error\nam.game({ seed: 7 });\n";
  writeFileSync(join(cwd, "typed.ts"), code + wrong);
  const files = 'declare module "node:fs" { function readFileSync(path: string): Uint8Array; }';
  writeFileSync(join(cwd, "node.d.ts"), files);
  const tsc = join(root, "bindings/js/node_modules/.bin/tsc");
  run(tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts", "node.d.ts");
});
