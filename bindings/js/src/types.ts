// The plain data that goes in and out. Keys are C's own: see am_game_json(3). Lengths are inches.

export type Point = [number, number];
export type Value = number | boolean | string;
export type Seed = number | bigint;
export type Holder = "game" | "side" | "group" | "piece";

export interface Action {
  kind: string;
  actor?: number;
  target?: number;
  path?: Point[];
  facing?: number;
  at?: Point;
  type?: string;
  pose?: string;
  weapon?: string;
  amount?: number;
  text?: string;
}

export type Part = Exclude<keyof Action, "kind">;

export interface Look {
  figure: string;
  machine: boolean;
  squad: boolean;
  token: boolean;
  men: number;
  turret: number;
  price: number;
  price_text: string | null;
}

export interface Gauge {
  name: string;
  kind: "strength" | "count" | "money" | "mark" | "word";
  tone: "plain" | "harm" | "hindrance";
  rule: string | null;
  number: number;
  most: number;
  text: string;
}

export interface Side {
  id: number;
  name: string;
  bot: string;
  in_play: number;
  lost: number;
  home: number | null;
  money: number;
  task: Task | null;
  gauges: Gauge[];
}

export interface Group {
  id: number;
  side: number;
  name: string | null;
  label: string;
  in_play: number;
  lost: number;
  task: Task | null;
  state: Record<string, Value>;
  gauges: Gauge[];
}

export interface Piece {
  id: number;
  side: number;
  type: string;
  name: string | null;
  label: string;
  pose: string;
  fate: "in-play" | "reserve" | "awaited" | "dead" | "left" | "wrecked" | "captive" | "unseen";
  at: Point | null;
  facing: number;
  radius: number;
  length: number;
  width: number;
  height: number;
  elevation: number;
  group: number | null;
  carrier: number | null;
  arrives: number | null;
  kills: number;
  wounds: number;
  can_act: boolean;
  is_object: boolean;
  hidden: boolean;
  task: Task | null;
  state: Record<string, Value>;
  gauges: Gauge[];
  look: Look | null;
}

export interface Terrain {
  id: number;
  kind: string;
  name: string | null;
  at: Point;
  radius: number;
  corners: Point[];
  height: number;
  owner: number | null;
  removed: boolean;
}

export interface Goal {
  id: number;
  side: number;
  kind: string;
  piece: number | null;
  area: number | null;
  amount: number;
  progress: number;
}

/** Ids count from 1, so a piece is `pieces[id - 1]`. */
export interface Position {
  ruleset: string;
  title: string | null;
  field: Point;
  turn: number;
  phase: string | null;
  side: number | null;
  active: number | null;
  viewer: number | null;
  over: boolean;
  winner: number | null;
  ending: string | null;
  state: Record<string, Value>;
  gauges: Gauge[];
  sides: Side[];
  groups: Group[];
  pieces: Piece[];
  terrain: Terrain[];
  goals: Goal[];
}

/** Its layer, x, y and angle; the stencil that turns and the one that does not; and its label. */
export type Thing = [number, number, number, number, string, string, string];

/** See am_game_svg(3). */
export interface Scene {
  things: Record<string, Thing | null>;
  stencils: Record<string, string>;
  standing: {
    turn: number;
    phase?: string;
    winner?: number | null;
    notes?: string[];
    sides: [number, number, ...string[]][];
  };
  frame?: {
    box: [number, number, number, number];
    scale: number;
    table: string;
    sides: { name: string; color: string; emblem: string }[];
  };
}

export interface Roll {
  purpose: string;
  rule: string | null;
  count: number;
  sides: number;
  need?: number;
  need_most?: number;
  reason?: string;
  faces: number[];
  modifiers: { amount: number; reason: string }[];
  result: number;
}

export interface Outcome {
  resolver: string;
  name: string;
  amount: number;
  rolls: Roll[];
  extras: Record<string, Value>;
}

export interface GameEvent {
  index: number;
  turn: number;
  kind: string;
  effect: string;
  rule: string | null;
  text: string;
  side?: number;
  actor?: number;
  target?: number;
  area?: number;
  group?: number;
  amount?: number;
  from?: Point;
  to?: Point;
  facing?: number;
  radius?: number;
  path?: Point[];
  outcome?: Outcome;
  cause?: number;
}

export interface Property {
  type: "integer" | "flag" | "length" | "angle" | "decimal" | "choice" | "row";
  help: string | null;
  rule: string | null;
  ruling: boolean;
  /** Null if it is required. */
  default: Value | null;
  least?: number;
  most?: number;
  choices?: string[];
  table?: string;
}

export interface ActionKind {
  role: "attack" | "move" | "pass" | "end" | "other";
  attack: boolean;
  needs: Part[];
  takes: Part[];
  help: string;
}

export interface Resolver {
  rule: string;
  help: string;
  dice: string | null;
  outcomes: string[];
  inputs: Record<string, Property>;
}

export interface Table {
  columns: Record<string, Property>;
  rows: Record<string, Record<string, Value>>;
}

export interface Description {
  name: string;
  revision: number;
  actions: Record<string, ActionKind>;
  events: Record<string, { effect: string; has: string[]; may_have: string[] }>;
  resolvers: Record<string, Resolver>;
  options: { columns: Record<string, Property>; values: Record<string, Value> };
  tables: Record<string, Table>;
  rules: Record<string, string | null>;
  looks: Record<string, Look>;
}

export interface Sight {
  visible: boolean;
  cover: boolean;
  hidden: number;
  distance: number;
  gap: number;
}

export interface Route {
  /** One move along the way, for `apply`. */
  action: Action;
  arrives: boolean;
  to: Point;
  cost: number;
  allowance: number;
  reachable: boolean;
  unreachable: boolean;
}

export interface HistoryEntry {
  kind: string;
  turn: number;
  side: number;
  follows: boolean;
  supplied: boolean;
  /** The faces that it threw. */
  dice: number[];
  action?: Action;
}

export interface Task {
  kind: string;
  piece?: number | null;
  area?: number | null;
}

/** See am_game_add_piece(3). With no place and no carrier, it waits in reserve. */
export interface NewPiece {
  side: number;
  type: string;
  at?: Point;
  facing?: number;
  name?: string;
  pose?: string;
  group?: number;
  carrier?: number;
  arrives?: number;
  kills?: number;
}

/** With no facing, the piece keeps its own. */
export interface Placement {
  piece: number;
  at: Point;
  facing?: number;
}

/** It has a radius, a width and a depth, or corners. */
export interface NewTerrain {
  kind: string;
  name?: string;
  at?: Point;
  radius?: number;
  width?: number;
  depth?: number;
  angle?: number;
  corners?: Point[];
  height?: number;
}

export interface NewGoal {
  side: number;
  kind: "kill" | "losses" | "reach" | "hold" | "survive";
  piece?: number;
  area?: number;
  amount?: number;
}

/** A value with its 95 percent confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
