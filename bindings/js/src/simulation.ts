// Many battles from one position. See am_simulation_new(3).
import { Game } from "./game.js";
import { Resource } from "./resource.js";
import type { Seed } from "./types.js";

export interface Batch {
  battles: number;
  seed?: Seed;
  /** The number of the first battle. Shards of one seed add up to the whole, wherever they run. */
  first?: number;
}

/** Sums over the finished battles. `wins` goes by the side's id less one. */
export interface Tally {
  battles: number;
  wins: number[];
  draws: number;
  timeouts: number;
  longest: number;
  turns: number;
  actions: number;
}

export class Simulation extends Resource<"am_simulation"> {
  #sides: number;

  /** @internal */
  constructor(game: Game, batch: Batch) {
    super(game.c.am_simulation_new(game.handle, { ...batch, threads: 1 }));
    this.#sides = game.summary.side_count;
  }

  /** Fights to the end, or for so many actions. It tells whether all the battles are over. */
  run(mostActions = 0): boolean {
    this.c.am_simulation_run(this.handle, mostActions);
    return this.c.am_simulation_over(this.handle);
  }

  tally(): Tally {
    const raw = this.c.am_simulation_tally(this.handle);
    const { battles, draws, timeouts, longest } = raw;
    const [turns, actions] = [Number(raw.turns), Number(raw.actions)];
    return {
      battles,
      wins: raw.wins.slice(0, this.#sides),
      draws,
      timeouts,
      longest,
      turns,
      actions,
    };
  }

  /** How many battles lasted just so many turns. */
  lasting(turns: number): number {
    return this.c.am_simulation_lasting(this.handle, turns);
  }

  /** One of the battles as a game at its beginning, to `play`. */
  replay(number: number): Game {
    return new Game(this.c.am_simulation_replay(this.handle, number));
  }
}
