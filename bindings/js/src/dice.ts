// Dice, and exact odds.
import type * as native from "#native";
import { listed, Resource } from "./resource.js";
import type { Runtime } from "./runtime.js";
import type { Roll } from "./types.js";

export class Dice extends Resource<"am_dice"> {
  /** The total of that many dice. */
  roll(sides = 6, count = 1): number {
    return this.c.am_dice_total(this.handle, count, sides);
  }

  /** How many of them show from `low` to `high`. */
  hits(count: number, sides: number, low: number, high = sides): number {
    return this.c.am_dice_hits(this.handle, count, sides, low, high);
  }

  /** A throw that explains itself: its total, or with `need_most` its hits. */
  throw({ modifiers = [], ...roll }: Partial<Omit<Roll, "faces" | "result">>): number {
    return this.c.am_dice_throw(this.handle, {
      count: 1,
      sides: 6,
      ...roll,
      modifiers: modifiers.map(({ amount }) => amount),
      modifier_reasons: modifiers.map(({ reason }) => reason),
    });
  }

  /** Adds a player's own faces to supplied dice. */
  supply(faces: readonly number[]): void {
    this.c.am_dice_supply(this.handle, faces);
  }

  /** The supplied faces that have not been used. */
  get left(): number {
    return this.c.am_dice_left(this.handle);
  }
}

export interface Chance {
  /** The name, or `name:amount` when the amount is not 0. */
  key: string;
  name: string;
  amount: number;
  probability: number;
  /** The fraction in lowest terms. Both parts are 0 unless it is exact. */
  exact: boolean;
  numerator: bigint;
  denominator: bigint;
}

/** It holds no C memory. */
export class Odds {
  constructor(
    readonly chances: Chance[],
    readonly mean: number,
  ) {}

  /** The chance of the outcome with that name or key. */
  of(outcome: string): number {
    return this.#sum(({ name, key }) => name === outcome || key === outcome);
  }

  atLeast(amount: number): number {
    return this.#sum((chance) => chance.amount >= amount);
  }

  #sum(counts: (chance: Chance) => boolean): number {
    return this.chances.filter(counts).reduce((sum, { probability }) => sum + probability, 0);
  }
}

/** @internal */
export function takeOdds(runtime: Runtime, handle: native.Handle<"am_odds">): Odds {
  const { c } = runtime;
  return runtime.briefly(handle, (odds) => {
    const chances = listed(c.am_odds_count(odds), (index) => c.am_odds_get(odds, index));
    return new Odds(chances, c.am_odds_mean(odds));
  });
}
