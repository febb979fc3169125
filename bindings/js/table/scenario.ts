// A scenario as plain data, with the keys of armymen-scenario(5), and as YAML.
import { parse, stringify } from "yaml";
import type { Game, Point, Value } from "../src/index.js";

export type Task = string | Record<string, string>;
export type Term = Record<string, string | number | undefined>;

export interface Ground {
  kind: string;
  name?: string;
  at?: Point;
  size?: Point;
  radius?: number;
  corners?: Point[];
  angle?: number;
  height?: number;
}

export interface Unit {
  type: string;
  name?: string;
  at?: Point;
  facing?: number;
  pose?: string;
  arrives?: number;
  task?: Task;
}

export interface Force {
  name: string;
  task?: Task;
  units?: Unit[];
}

export interface Army extends Force {
  bot?: string;
  home?: string;
  funds?: number;
  victory?: Term[];
  groups?: Force[];
}

export interface Scenario {
  ruleset: string;
  title?: string;
  field: Point;
  first?: string;
  options?: Record<string, Value | undefined>;
  terrain?: Ground[];
  sides: Army[];
}

export const isUnit = (item: object): item is Unit => "type" in item;
export const isGround = (item: object): item is Ground => "kind" in item;
export const forcesOf = (army: Army): Force[] => [...(army.groups ?? []), army];
export const unitsOf = (army: Army): Unit[] => forcesOf(army).flatMap(({ units }) => units ?? []);

export function middleOf({ at, corners }: { at?: Point; corners?: Point[] }): Point | undefined {
  const mean = (k: number) =>
    (corners ?? []).reduce((sum, one, _, all) => sum + one[k] / all.length, 0);
  return corners ? [mean(0), mean(1)] : at;
}

/** The library spells it out first, so that there are no counts, aliases or units of length. */
export const scenarioOf = (game: Game): Scenario => parse(game.scenario());

const BLOCKS = ["terrain", "sides", "groups", "units"];

/** Each line, with the piece, terrain, group or side that it is about. */
export function linesOf(map: object, indent = "", owner?: object): [string, object?][] {
  const flow = (value: unknown) =>
    stringify([value], {
      collectionStyle: "flow",
      lineWidth: 0,
      flowCollectionPadding: false,
      aliasDuplicateObjects: false,
    }).slice(1, -2);
  const entries = Object.entries(map).filter(
    ([, value]) => value !== undefined && value.length !== 0,
  );
  const rank = ([key]: [string, unknown]) => BLOCKS.indexOf(key);
  return entries
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(([key, value]): [string, object?][] => {
      if (!BLOCKS.includes(key)) return [[`${indent}${key}: ${flow(value)}`, owner]];
      const items = (value as object[]).flatMap((item): [string, object?][] => {
        if (isUnit(item) || isGround(item)) return [[`${indent}  - ${flow(item)}`, item]];
        const [[first], ...rest] = linesOf(item, `${indent}    `, item);
        return [[`${indent}  - ${first.trimStart()}`, item], ...rest];
      });
      return [[`${indent}${key}:`, owner], ...items];
    });
}
