// House rules, bots and observers written in JavaScript. See am_script_new(3).
import type * as native from "#native";
import { type RuleFunction, ruling } from "./act.js";
import { plainAction, plainOutcome, plainValue } from "./convert.js";
import { Dice } from "./dice.js";
import { bad } from "./error.js";
import { Game, type Order } from "./game.js";
import { Resource } from "./resource.js";
import { type Inputs, Rules, setInputs } from "./rules.js";
import type { Callback } from "./runtime.js";
import type { Action, GameEvent, Outcome, Point, Value } from "./types.js";

/** A resolver's call, as a house rule sees it. It is lent until the rule returns. */
export class Call extends Resource<"am_call"> {
  get(input: string): Value {
    return plainValue(this.c.am_call_get(this.handle, input));
  }

  set(inputs: Inputs): void {
    setInputs(this.c, this.handle, inputs);
  }

  get rules(): Rules {
    return new Rules(this.runtime.lend("am_rules", this.c.am_call_rules(this.handle), "read"));
  }

  /** Null, and the next two 0, unless a game is the caller. */
  get game(): Game | null {
    const game = this.c.am_call_game(this.handle);
    return game ? new Game(this.runtime.lend("am_game", game, "read")) : null;
  }

  get actor(): number {
    return this.c.am_call_actor(this.handle);
  }

  get target(): number {
    return this.c.am_call_target(this.handle);
  }

  /** Adds to the main throw, or to those with the purpose `roll`. */
  addModifier(amount: number, reason: string, roll?: string): void {
    this.c.am_call_add_modifier(this.handle, amount, reason, roll ?? null);
  }

  get modifierTotal(): number {
    return this.c.am_call_modifier_total(this.handle);
  }

  /** Adds to the explanation. */
  explain(because: string, rule?: string): void {
    this.c.am_call_explain(this.handle, because, rule ?? null);
  }

  /** Runs the rule that was replaced. Its result stands, unless another is returned. */
  original(): Outcome {
    return plainOutcome(this.c, this.c.am_call_original(this.handle));
  }

  /** @internal */
  decide(decision: Decision | undefined): undefined {
    if (decision === undefined) return;
    const { name, amount, extras } = typeof decision === "string" ? { name: decision } : decision;
    this.c.am_call_decide(this.handle, name, amount ?? 0);
    for (const [extra, value] of Object.entries(extras ?? {}))
      if (typeof value !== "string") this.c.am_call_set_extra(this.handle, extra, Number(value));
  }
}

/** An outcome's name, with its amount and extras if it has them. */
export type Decision = string | { name: string; amount?: number; extras?: Record<string, Value> };

export interface Figure {
  at: Point;
  elevation: number;
  height: number;
  radius: number;
}

export interface Question {
  from: Figure;
  to: Figure;
  climb: number;
  flying: boolean;
}

function requireFunction(given: unknown): void {
  if (typeof given !== "function") bad(`a function is needed, not ${typeof given}`);
}

/**
 * Every function but an observer must be pure, since odds and bots call it for things that never
 * happen. A save asks for each by its name. What one is given is lent until it returns.
 */
export class Script extends Resource<"am_script"> {
  #add(name: string, given: unknown, callback: Callback, add: Adder): this {
    requireFunction(given);
    return this.#keep(name, this.runtime.remember(callback), add);
  }

  /** C releases the user once it has taken it. */
  #keep(name: string, user: number, add: Adder): this {
    try {
      add({ name, user, destroy: this.runtime.trampoline(1) });
    } catch (error) {
      this.runtime.forget(user);
      throw error;
    }
    return this;
  }

  /**
   * Adds a game of your own. The declaration is that of armymen-ruleset(5), as text or as an
   * object, and each function is named by its place there, such as "actions.shoot.apply".
   */
  declare(declaration: string | object, functions: Functions = {}): this {
    const { c, runtime } = this;
    const text = typeof declaration === "string" ? declaration : JSON.stringify(declaration);
    Object.values(functions).forEach(requireFunction);
    const definitions = Object.entries(functions).map(([name, given]) =>
      name.startsWith("resolvers.")
        ? {
            name,
            user: runtime.remember(replacing(runtime, given as Replacement)),
            resolver: runtime.trampoline(4),
          }
        : {
            name,
            user: runtime.remember(ruling(runtime, name, given as RuleFunction)),
            rule: runtime.trampoline(5),
          },
    );
    const user = runtime.remember(definitions.map((each) => each.user));
    return this.#keep("", user, (about) =>
      c.am_script_declare(this.handle, text, "declaration", definitions, about),
    );
  }

  /** A ruleset with this script's house rules. It may be one that the script declares. */
  rules(ruleset: string): Rules {
    return new Rules(this.c.am_script_rules(this.handle, ruleset));
  }

  /** Runs before a resolver, and may change its inputs or add to its throw. */
  modify(resolver: string, name: string, rule: (call: Call) => void): this {
    const { c, runtime, handle } = this;
    const callback: Callback = (call) =>
      void rule(new Call(runtime.lend("am_call", call, "change")));
    return this.#add(name, rule, callback, (about) =>
      c.am_script_modify(handle, resolver, runtime.trampoline(3), about),
    );
  }

  /** Decides in a resolver's place. */
  replace(resolver: string, name: string, rule: Replacement): this {
    const { c, runtime, handle } = this;
    return this.#add(name, rule, replacing(runtime, rule), (about) =>
      c.am_script_replace(handle, resolver, runtime.trampoline(4), about),
    );
  }

  /** Forbids a legal action by returning the reason. */
  veto(
    name: string,
    rule: (game: Game, action: Action) => string | undefined | null | false,
  ): this {
    const { c, runtime, handle } = this;
    const callback: Callback = (game, action) => {
      const order = plainAction(runtime.memory.read("am_action", action) as native.am_action);
      const reason = rule(new Game(runtime.lend("am_game", game, "read")), order);
      return reason ? String(reason) : undefined;
    };
    return this.#add(name, rule, callback, (about) =>
      c.am_script_veto(handle, runtime.trampoline(4), about),
    );
  }

  /** Ends the game by returning the winner's id, or "draw". */
  victory(name: string, terms: Terms): this {
    const { c, runtime, handle } = this;
    const callback: Callback = (game, outOfTurns, over, winner) => {
      const result = terms(new Game(runtime.lend("am_game", game, "read")), outOfTurns !== 0);
      if (!result) return;
      runtime.memory.write("bool", over, true, "over");
      if (result !== "draw") runtime.memory.write("u32", winner, result, "the winner");
    };
    return this.#add(name, terms, callback, (about) =>
      c.am_script_victory(handle, runtime.trampoline(6), about),
    );
  }

  /** Lets a host's world decide. See am_script_answer(3). */
  answer(question: Asked, name: string, world: (question: Question) => number | boolean): this {
    const { c, runtime, handle } = this;
    const callback: Callback = (asked, answer) => {
      const given = world(runtime.memory.read("am_question", asked) as Question);
      runtime.memory.write("f64", answer, typeof given === "boolean" ? +given : given, "an answer");
    };
    return this.#add(name, world, callback, (about) =>
      c.am_script_answer(handle, question, runtime.trampoline(4), about),
    );
  }

  /** Adds a bot for `Game.setBot`. It is given its side's view. */
  bot(name: string, choose: (view: Game) => Order): this {
    const { c, runtime, handle } = this;
    const callback: Callback = (pointer, action) => {
      const view = new Game(runtime.lend("am_game", pointer, "read"));
      const order = choose(view);
      const chosen = typeof order === "string" ? view.parse(order) : order;
      runtime.memory.write("am_action", action, chosen, "a bot's action");
    };
    return this.#add(name, choose, callback, (about) =>
      c.am_script_bot(handle, runtime.trampoline(4), about),
    );
  }

  /** Hears each event of a kind, or with "*" all. It may act as the umpire. */
  observe(kind: string, observer: (event: Heard, game: Game) => void, name = ""): this {
    const { c, runtime, handle } = this;
    const callback: Callback = (game, event) => {
      const heard = runtime.memory.read("am_event", event) as native.am_event;
      observer(heard, new Game(runtime.lend("am_game", game, "change")));
    };
    return this.#add(name, observer, callback, (about) =>
      c.am_script_observe(handle, kind, runtime.trampoline(4), about),
    );
  }
}

/** @internal */
type Adder = (about: native.Given<native.am_callback>) => void;
type Asked = "hidden" | "ground" | "passage" | "overhead";
type Terms = (game: Game, outOfTurns: boolean) => number | "draw" | undefined | null | false;
export type Replacement = (call: Call, dice: Dice) => Decision | undefined;

export interface Functions {
  [name: `resolvers.${string}`]: Replacement;
  [name: `${"actions" | "turn" | "state"}.${string}`]: RuleFunction;
  sees?: RuleFunction;
  cover?: RuleFunction;
}

/** An event as an observer hears it: a field that is not set is 0, and it has no outcome. */
export type Heard = Required<Omit<GameEvent, "outcome">>;

function replacing(runtime: Script["runtime"], rule: Replacement): Callback {
  return (pointer, dice) => {
    const call = new Call(runtime.lend("am_call", pointer, "change"));
    return call.decide(rule(call, new Dice(runtime.lend("am_dice", dice, "change"))));
  };
}
