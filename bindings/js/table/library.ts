// The page's one instance of the library, and small helpers for asking it things.
import {
  type Armymen,
  ArmymenError,
  type Description,
  load,
  type Odds,
  type Point,
} from "../src/index.js";

/** The bundler fills this with the text of each example, by name. */
declare const EXAMPLES: Record<string, string>;
export const examples = EXAMPLES;

export let am: Armymen;

export async function start(): Promise<void> {
  am = await load();
}

/** Uses something of the library's, and frees it. */
export function briefly<R extends { free(): void }, T>(resource: R, use: (resource: R) => T): T {
  try {
    return use(resource);
  } finally {
    resource.free();
  }
}

/** The answer, or else the library's refusal. */
export function asking<T>(ask: () => T): T | ArmymenError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ArmymenError) return error;
    throw error;
  }
}

/** The answer, or nothing if the library refuses. */
export function maybe<T>(ask: () => T): T | undefined {
  const answer = asking(ask);
  return answer instanceof ArmymenError ? undefined : answer;
}

export interface Measure {
  symbol: string;
  /** How many make an inch. */
  scale: number;
}

export function measureOf({ options }: Description): Measure {
  const inches = options.values.measure === options.columns.measure.default;
  return inches ? { symbol: "in", scale: 1 } : { symbol: "cm", scale: 2.54 };
}

export const rounded = (value: number, step = 0.01) =>
  +(Math.round(value / step) * step).toFixed(2);
export const lengthIn = ({ symbol, scale }: Measure, inches: number) =>
  `${rounded(inches * scale, 0.1)} ${symbol}`;
export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const bearing = (a: Point, b: Point) =>
  (Math.round((Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI) + 360) % 360;

export function toward([x, y]: Point, degrees: number, far: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + far * Math.cos(angle), y + far * Math.sin(angle)];
}

/** Never 0% or 100% for what is neither. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance > 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** Each outcome in words, such as "miss" or "2 losses", with its chance. */
export function chancesIn({ chances }: Odds): [string, number][] {
  const counted = (name: string) => chances.some((one) => one.name === name && one.amount);
  return chances.map(({ name, amount, probability }) => [
    counted(name) ? `${amount} ${name}` : name,
    probability,
  ]);
}

/** The same on one line, or nothing if there are too many to read. */
export function oddsInWords(odds: Odds | undefined): string {
  const all = odds && odds.chances.length < 7 ? chancesIn(odds) : [];
  return all.map(([words, chance]) => `${words} ${percent(chance)}`).join(", ");
}

/** "end-turn" is "End turn". */
export const titled = (name: string) => name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");

export const POSES = ["standing", "kneeling", "prone", "sprinting"];
