// A game of your own: what its functions are given. See am_script_declare(3) and am_act_resolve(3).
import type * as native from "#native";
import { holderOf, plainAction, plainOutcome } from "./convert.js";
import { Dice } from "./dice.js";
import { Game } from "./game.js";
import { Resource } from "./resource.js";
import { type Inputs, numeric } from "./rules.js";
import type { Callback, Runtime } from "./runtime.js";
import type { Action, Holder, Outcome, Point, Value } from "./types.js";

/** What an event is about. */
export interface News {
  rule?: string;
  actor?: number;
  target?: number;
  group?: number;
  side?: number;
  amount?: number;
  at?: Point;
  radius?: number;
}

/** The only way for a rule to change its game. It is lent until the rule returns. */
export class Act extends Resource<"am_act"> {
  /** To read only. */
  get game(): Game {
    return new Game(this.runtime.lend("am_game", this.c.am_act_game(this.handle), "read"));
  }

  /** For a throw that needs no explanation. */
  get dice(): Dice {
    const dice = this.c.am_act_dice(this.handle);
    return new Dice(this.runtime.lend("am_dice", this.runtime.disown(dice), "change"));
  }

  /** Throws for a resolver, and tells of it. */
  resolve(resolver: string, inputs: Inputs = {}, news?: News & { kind?: string }): Outcome {
    const { c, handle } = this;
    const resolve = (call: native.Handle<"am_call">) =>
      c.am_act_resolve(handle, call, news ?? null);
    return plainOutcome(c, this.game.rules.withCall(resolver, inputs, resolve));
  }

  tell(kind: string, news: News = {}): void {
    this.c.am_act_tell(this.handle, { ...news, kind });
  }

  /** Sets what `Game.get` reads. */
  set(holder: Holder, id: number, name: string, value: Value): void {
    const { c, handle } = this;
    if (typeof value === "string") c.am_act_set_text(handle, holderOf(holder), id, name, value);
    else c.am_act_set(handle, holderOf(holder), id, name, numeric(value));
  }

  /** So far toward a place, or if that is negative away from it. */
  move(piece: number, [x, y]: Point, distance: number, rule?: string): void {
    this.c.am_act_move(this.handle, piece, x, y, distance, rule ?? null);
  }

  kill(victim: number, killer = 0, rule?: string): void {
    this.c.am_act_kill(this.handle, victim, killer, rule ?? null);
  }

  withdraw(piece: number, rule?: string): void {
    this.c.am_act_withdraw(this.handle, piece, rule ?? null);
  }

  /** With no winner, in a draw. */
  endGame(winner = 0, rule?: string): void {
    this.c.am_act_end_game(this.handle, winner, rule ?? null);
  }

  offer(action: Action): void {
    this.c.am_act_offer(this.handle, action);
  }
}

/**
 * A check refuses by returning the reason. A question is given the usual answer, and may return
 * another. An order's actor and target are 0 where it has none.
 */
export type RuleFunction = (
  act: Act,
  order: Action & { actor: number; target: number },
  usual: number,
) => unknown;

/** @internal */
export function ruling(runtime: Runtime, name: string, rule: RuleFunction): Callback {
  const { memory } = runtime;
  return (act, action, answer) => {
    const order = plainAction(memory.read("am_action", action) as native.am_action);
    const usual = memory.read("f64", answer) as number;
    const lent = new Act(runtime.lend("am_act", act, "change"));
    const result = rule(lent, { actor: 0, target: 0, ...order }, usual);
    if (name.endsWith(".check")) return result ? String(result) : undefined;
    if (result !== undefined && !name.endsWith(".apply"))
      memory.write("f64", answer, numeric(result as number), "an answer");
  };
}
