// libarmymen for browsers and Node. The WebAssembly module is inside this file.
import bytes from "#wasm";
import { Armymen } from "./library.js";

export { Act, type News, type RuleFunction } from "./act.js";
export { type Chance, Dice, Odds } from "./dice.js";
export { ArmymenError, type Status } from "./error.js";
export { Game, type Measure, type Order, type Summary, Thought } from "./game.js";
export type { Armymen, Contents, Source } from "./library.js";
export { type Inputs, Rules } from "./rules.js";
export {
  Call,
  type Decision,
  type Functions,
  type Heard,
  type Question,
  Script,
} from "./script.js";
export { type Batch, Simulation, type Tally } from "./simulation.js";
export type * from "./types.js";
export type { Umpire } from "./umpire.js";

async function compile(): Promise<WebAssembly.Module> {
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Each call makes an instance with a memory of its own. */
export async function load(module?: WebAssembly.Module): Promise<Armymen> {
  return Armymen.start(module ?? (await compile()));
}
