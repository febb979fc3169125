// From C's structs to the shapes that its JSON has.
import type * as native from "#native";
import { bad } from "./error.js";
import { listed } from "./resource.js";
import type { Action, Holder, Outcome, Roll, Value } from "./types.js";

export function holderOf(holder: Holder): number {
  const index = ["game", "side", "group", "piece"].indexOf(holder);
  return index < 0 ? bad("a holder is game, side, group or piece") : index;
}

export function plainValue({ type, number, text }: native.am_value): Value {
  const [FLAG, CHOICE] = [1, 5];
  return type === FLAG ? number !== 0 : type >= CHOICE ? text : number;
}

/** Only the parts that are set. */
export function plainAction(raw: native.am_action): Action {
  const { has_facing, has_at, point_count, path, facing, at, ...rest } = raw;
  return {
    ...(Object.fromEntries(Object.entries(rest).filter(([, value]) => value)) as { kind: string }),
    ...(point_count > 0 && { path }),
    ...(has_at && { at }),
    ...(has_facing && { facing }),
  };
}

function plainRoll(raw: native.am_roll): Roll {
  const { purpose, rule, count, sides, need, need_most, reason, faces, result } = raw;
  const modifiers = raw.modifiers.map((amount, i) => ({ amount, reason: raw.modifier_reasons[i] }));
  const set = Object.entries({ need, need_most, reason }).filter(([, value]) => value);
  const always = { purpose, rule: rule || null, count, sides, faces, modifiers, result };
  return { ...always, ...Object.fromEntries(set) };
}

export function plainOutcome(c: native.Calls, raw: native.am_outcome): Outcome {
  const extras = listed(raw.extra_count, (index) => c.am_outcome_extra(raw, index));
  return {
    resolver: raw.resolver,
    name: raw.name,
    amount: raw.amount,
    rolls: listed(raw.roll_count, (index) => plainRoll(c.am_outcome_roll(raw, index))),
    extras: Object.fromEntries(extras.map((extra) => [extra.name, plainValue(extra)])),
  };
}
