// A ruleset's tables, options and resolvers.
import type * as native from "#native";
import { plainOutcome, plainValue } from "./convert.js";
import { type Dice, type Odds, takeOdds } from "./dice.js";
import { handleOf, Resource } from "./resource.js";
import type { Script } from "./script.js";
import type { Description, Look, Outcome, Value } from "./types.js";

/** A number is in inches. A string is read as a scenario would be: "2ft", "rifle". */
export type Inputs = Record<string, Value | undefined>;

/** @internal */
export function setInputs(c: native.Calls, call: native.Handle<"am_call">, inputs: Inputs): void {
  for (const [name, value] of Object.entries(inputs))
    if (typeof value === "string") c.am_call_set_text(call, name, value);
    else if (value !== undefined) c.am_call_set(call, name, numeric(value));
}

/** @internal */
export const numeric = (value: number | boolean) => (typeof value === "boolean" ? +value : value);

export class Rules extends Resource<"am_rules"> {
  get name(): string {
    return this.c.am_rules_name(this.handle) ?? "";
  }

  /** Its actions, events, resolvers, tables, options, rules and looks, as they stand. */
  describe(): Description {
    return JSON.parse(this.c.am_rules_json(this.handle));
  }

  clone(): Rules {
    return new Rules(this.c.am_rules_clone(this.handle));
  }

  /** The table `options` has one row, which is null. */
  get(table: string, row: string | null, column: string): Value {
    return plainValue(this.c.am_rules_get(this.handle, table, row, column));
  }

  set(table: string, row: string | null, column: string, value: Value): void {
    if (typeof value === "string") this.c.am_rules_set_text(this.handle, table, row, column, value);
    else this.c.am_rules_set(this.handle, table, row, column, numeric(value));
  }

  addRow(table: string, name: string, like: string): void {
    this.c.am_rules_add_row(this.handle, table, name, like);
  }

  /** Takes the script's house rules. */
  use(script: Script): void {
    this.c.am_rules_use(this.handle, handleOf(script));
  }

  /** The manual's text for a rule such as "OP-5". */
  sentence(id: string): string {
    return this.c.am_rules_sentence(this.handle, id) ?? "";
  }

  look(type: string): Look {
    const look = this.c.am_rules_look(this.handle, type);
    return { ...look, price_text: look.price_text || null };
  }

  /** Throws the dice for one rule. The text explains them. */
  resolve(resolver: string, inputs: Inputs, dice: Dice): Outcome & { text: string } {
    const { c } = this;
    const raw = this.withCall(resolver, inputs, (call) => c.am_call_resolve(call, handleOf(dice)));
    return { ...plainOutcome(c, raw), text: c.am_outcome_text(raw, this.handle) };
  }

  odds(resolver: string, inputs: Inputs = {}): Odds {
    const { c, runtime } = this;
    return this.withCall(resolver, inputs, (call) => takeOdds(runtime, c.am_call_odds(call)));
  }

  /** @internal */
  withCall<T>(resolver: string, inputs: Inputs, use: (call: native.Handle<"am_call">) => T): T {
    this.handle.calls++;
    try {
      return this.runtime.briefly(this.c.am_call_new(this.handle, resolver), (call) => {
        setInputs(this.c, call, inputs);
        return use(call);
      });
    } finally {
      this.handle.calls--;
    }
  }
}
