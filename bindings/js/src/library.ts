// What load() gives: the way to every other object.
import { Dice } from "./dice.js";
import { bad } from "./error.js";
import { Game } from "./game.js";
import { freshSeed, handleOf, names, prepared } from "./resource.js";
import { Rules } from "./rules.js";
import { Runtime } from "./runtime.js";
import { Script } from "./script.js";
import { type Batch, Simulation, type Tally } from "./simulation.js";
import type { Estimate, Point, Seed, Value } from "./types.js";

/** A file's text, or its bytes in any encoding that the library reads. */
export type Contents = string | Uint8Array;

/** With no seed, the dice are new each time. A scenario's `name` is for messages. */
export type Source = { script?: Script } & (
  | { scenario: Contents; seed?: Seed; name?: string }
  | { save: Contents }
  | { log: Contents }
  | { rules: Rules; field: Point; seed?: Seed }
);

export class Armymen {
  #runtime: Runtime;

  private constructor(
    /** A worker can be sent this, and pass it to `load` to save compiling it again. */
    readonly module: WebAssembly.Module,
    runtime: Runtime,
  ) {
    this.#runtime = runtime;
  }

  /** @internal */
  static async start(module: WebAssembly.Module): Promise<Armymen> {
    return new Armymen(module, await Runtime.start(module));
  }

  get version(): string {
    return this.#runtime.c.am_version() ?? "";
  }

  get rulesets(): string[] {
    return names(this.#runtime.c.am_ruleset_name);
  }

  get bots(): string[] {
    return names(this.#runtime.c.am_bot_name);
  }

  /** How many blocks of C memory and callbacks are held. It is 0 once all has been freed. */
  get allocations(): number {
    return this.#runtime.allocations;
  }

  rules(ruleset: string, options: Record<string, Value> = {}): Rules {
    return prepared(new Rules(this.#runtime.c.am_rules_new(ruleset)), (rules) => {
      for (const [name, value] of Object.entries(options)) rules.set("options", null, name, value);
    });
  }

  /** Seeded dice; or with a list of faces, a player's own. */
  dice(seedOrFaces: Seed | readonly number[] = freshSeed()): Dice {
    const { c } = this.#runtime;
    if (typeof seedOrFaces !== "object") return new Dice(c.am_dice_new(seedOrFaces));
    return prepared(new Dice(c.am_dice_new_supplied()), (dice) => dice.supply(seedOrFaces));
  }

  script(): Script {
    return new Script(this.#runtime.c.am_script_new());
  }

  /** A game from a scenario or from rules has not started. `start`, `step` and `play` start it. */
  game(source: Source): Game {
    const { c } = this.#runtime;
    const kinds = ["scenario", "save", "log", "rules"];
    const keys = Object.keys(source ?? {});
    const stray = keys.find((key) => ![...kinds, "script", "seed", "name", "field"].includes(key));
    if (stray || keys.filter((key) => kinds.includes(key)).length !== 1)
      bad(
        stray ? `a game takes no "${stray}"` : "a game needs one of scenario, save, log and rules",
      );
    const script = handleOf(source.script);
    if ("save" in source) return new Game(c.am_save_read(source.save, script));
    if ("log" in source) return new Game(c.am_replay_read(source.log, script));
    const seed = source.seed ?? freshSeed();
    if ("scenario" in source)
      return new Game(c.am_scenario_read(source.scenario, source.name ?? "scenario", seed, script));
    const [width, depth] = source.field ?? bad("a game from rules needs a field");
    const game = new Game(c.am_game_new(handleOf(source.rules), width, depth, seed));
    return prepared(game, () => source.script && game.use(source.script));
  }

  /** To run a slice at a time. */
  simulation(game: Game, batch: Batch): Simulation {
    if (!(game instanceof Game)) bad("a simulation needs a game");
    return new Simulation(game, { ...batch, seed: batch?.seed ?? freshSeed() });
  }

  simulate(game: Game, batch: Batch): Tally {
    const simulation = this.simulation(game, batch);
    try {
      simulation.run();
      return simulation.tally();
    } finally {
      simulation.free();
    }
  }

  /** A share, such as of wins in battles. */
  estimate(count: number, trials: number): Estimate {
    return this.#runtime.c.am_estimate_share(count, trials);
  }
}
