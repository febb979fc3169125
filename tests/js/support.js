// What the JavaScript tests share. `./run web test` builds all that they need.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const native = resolve(root, process.env.ARMYMEN_BUILD ?? "build/demo");
export const read = (path) => readFileSync(join(root, path), "utf8");
export const pathOf = (name) => join(root, `examples/scenarios/${name}.yaml`);
export const example = (name) => readFileSync(pathOf(name), "utf8");
export const examples = readdirSync(join(root, "examples/scenarios")).map((file) =>
  file.replace(".yaml", ""),
);

/** What the native library tells of a battle between the bots: its events, and then its hash. */
export function nativeBattle(name, seed) {
  const options = { encoding: "utf8", maxBuffer: 1 << 26 };
  const output = execFileSync(join(native, "examples/narrate"), [pathOf(name), seed], options);
  const [, ...story] = output.trimEnd().split("\n");
  return { hash: story.pop().replace("hash ", ""), story };
}
