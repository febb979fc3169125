// Every name that the module offers. Run by itself, it prints them for a release's fixtures.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as module from "../../build/web/armymen.js";
import { example, read, root } from "./support.js";

// A member that the types leave out is not promised.
const types = readdirSync(join(root, "build/web/types"))
  .map((file) => read(`build/web/types/${file}`))
  .join("");

function members(title, holder) {
  const names = Object.getOwnPropertyNames(holder).filter(
    (name) => name !== "constructor" && new RegExp(` ${name}[(<]`).test(types),
  );
  return names.map((name) => `${title}.${name}`);
}

export async function everyName() {
  const am = await module.load();
  const umpire = am.game({ scenario: example("kitchen-table"), seed: 1 }).umpire;
  return [
    ...Object.keys(module),
    ...Object.entries(module).flatMap(([name, each]) => members(name, each.prototype ?? {})),
    ...members("Armymen", Object.getPrototypeOf(am)),
    ...members("Umpire", Object.getPrototypeOf(umpire)),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await everyName()).join("\n"));
}
