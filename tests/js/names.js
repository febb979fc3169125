// Every name that the module offers. Run by itself, it prints them for a release's fixtures.
import { fileURLToPath } from "node:url";
import * as module from "../../build/web/armymen.js";
import { example } from "./support.js";

function members(title, holder) {
  const names = Object.getOwnPropertyNames(holder).filter((name) => name !== "constructor");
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
