// A game: setting it up, asking about it, playing it and storing it.
import { holderOf, plainAction, plainValue } from "./convert.js";
import { type Dice, type Odds, takeOdds } from "./dice.js";
import { ArmymenError } from "./error.js";
import { handleOf, listed, Resource } from "./resource.js";
import { Rules } from "./rules.js";
import { Handle } from "./runtime.js";
import type { Script } from "./script.js";
import type * as data from "./types.js";
import type { Action, GameEvent, Holder, Point, Seed, Value } from "./types.js";
import { Umpire } from "./umpire.js";

/** An action, or an order such as "shoot Sarge 21". */
export type Order = Action | string;
export type Measure = "enemies-lost" | "friends-lost" | "target-lost" | "harm";

export interface Summary {
  started: boolean;
  over: boolean;
  turn: number;
  phase: string;
  /** Who must decide. This and the next three are ids, or 0. */
  side: number;
  active: number;
  winner: number;
  viewer: number;
  ending: string;
  title: string;
  width: number;
  depth: number;
  seed: bigint;
  side_count: number;
  piece_count: number;
  action_count: number;
  event_count: number;
  undo_count: number;
  redo_count: number;
  /** That of the rules that it is played by. */
  revision: number;
  has_secrets: boolean;
}

/** A bot's choice, made a slice at a time so that a page stays alive. */
export class Thought extends Resource<"am_thought"> {
  /** Imagines so many more actions. It gives the choice once that is made. */
  advance(actions: number): Action | null {
    const { c, handle } = this;
    c.am_thought_advance(handle, actions);
    return c.am_thought_done(handle) ? plainAction(c.am_thought_action(handle)) : null;
  }
}

export class Game extends Resource<"am_game"> {
  /** To read only, and for as long as the game lasts. Clone them to change or keep them. */
  get rules(): Rules {
    const find = () => this.c.am_game_rules(this.handle);
    return new Rules(new Handle(this.runtime, "am_rules", find, "read"));
  }

  get umpire(): Umpire {
    return new Umpire(this);
  }

  get summary(): Summary {
    return this.c.am_game_summary(this.handle);
  }

  get over(): boolean {
    return this.summary.over;
  }

  /** The winning side's name; null until the end, and in a draw. */
  get winner(): string | null {
    const { winner } = this.summary;
    return winner ? this.c.am_game_side(this.handle, winner).name : null;
  }

  get hash(): string {
    return this.c.am_game_hash(this.handle);
  }

  // Setting up. After the start, adding a piece or terrain is an action of the umpire's.

  addSide(name: string, { home, funds }: { home?: number; funds?: number } = {}): number {
    const side = this.c.am_game_add_side(this.handle, name);
    if (home !== undefined) this.c.am_game_set_home(this.handle, side, home);
    if (funds !== undefined) this.c.am_game_set_funds(this.handle, side, funds);
    return side;
  }

  addGroup(side: number, name: string): number {
    return this.c.am_game_add_group(this.handle, side, name);
  }

  addPiece(piece: data.NewPiece): number {
    const in_reserve = !piece?.at && !piece?.carrier;
    return this.c.am_game_add_piece(this.handle, { in_reserve, ...piece });
  }

  addTerrain(terrain: data.NewTerrain): number {
    return this.c.am_game_add_terrain(this.handle, terrain);
  }

  addGoal(goal: data.NewGoal): void {
    this.c.am_game_add_goal(this.handle, goal);
  }

  setTrait(holder: "piece" | "group", id: number, name: string, setting: Value): void {
    const { c } = this;
    const set = holder === "group" ? c.am_game_set_group_trait : c.am_game_set_piece_trait;
    set(this.handle, id, name, String(setting));
  }

  setTitle(title: string): void {
    this.c.am_game_set_title(this.handle, title);
  }

  setFirst(side: number): void {
    this.c.am_game_set_first(this.handle, side);
  }

  setBot(side: number, bot: string, playouts?: number): void {
    if (playouts !== undefined) this.c.am_game_set_playouts(this.handle, side, playouts);
    this.c.am_game_set_bot(this.handle, side, bot);
  }

  setTask(holder: Holder, id: number, task: data.Task): void {
    this.c.am_game_set_task(this.handle, holderOf(holder), id, task);
  }

  use(script: Script): void {
    this.c.am_game_use(this.handle, handleOf(script));
  }

  start(dice?: Dice): void {
    this.c.am_game_start(this.handle, handleOf(dice));
  }

  // Asking

  position(): data.Position {
    return JSON.parse(this.c.am_game_json(this.handle));
  }

  /** The field as a picture. */
  svg(): string {
    return this.c.am_game_svg(this.handle);
  }

  /** The same drawing in parts; or only what differs from an earlier clone or view. */
  scene(before?: Game): data.Scene {
    return JSON.parse(this.c.am_game_scene_json(this.handle, handleOf(before)));
  }

  /** Those from the index `first` on. */
  events(first = 0): GameEvent[] {
    return JSON.parse(this.c.am_game_events_json(this.handle, first));
  }

  /** Sensible legal actions: all of the side to act, or one piece's. */
  menu(piece = 0): Action[] {
    return JSON.parse(this.c.am_game_menu_json(this.handle, piece));
  }

  /** The id that goes with a name. */
  find(what: "side" | "piece" | "terrain", name: string): number {
    const { c } = this;
    if (what === "side") return c.am_game_find_side(this.handle, name);
    return (what === "piece" ? c.am_game_find_piece : c.am_game_find_terrain)(this.handle, name);
  }

  /** Some state; or failing that a piece's column, or the game's option. The game's id is 0. */
  get(holder: Holder, id: number, name: string): Value {
    return plainValue(this.c.am_game_get(this.handle, holderOf(holder), id, name));
  }

  piecesNear([x, y]: Point, distance: number): number[] {
    return this.c.am_game_pieces_near(this.handle, x, y, distance);
  }

  terrainAlong(from: Point, to = from): number[] {
    return this.c.am_game_terrain_along(this.handle, ...from, ...to);
  }

  elevation([x, y]: Point): number {
    return this.c.am_game_elevation(this.handle, x, y);
  }

  pathCost(piece: number, path: Point[]): number {
    return this.c.am_game_path_cost(this.handle, piece, path);
  }

  sight(viewer: number, target: number): data.Sight {
    return this.c.am_game_sight(this.handle, viewer, target);
  }

  route(piece: number, [x, y]: Point): data.Route {
    const [move, { end, ...route }] = this.c.am_game_route(this.handle, piece, x, y);
    return { ...route, action: plainAction(move), to: end };
  }

  parse(order: string): Action {
    return plainAction(this.c.am_game_parse(this.handle, order));
  }

  spell(action: Action): string {
    return this.c.am_game_spell(this.handle, action);
  }

  #action(order: Order): Action {
    return typeof order === "string" ? this.parse(order) : order;
  }

  /** Why the order is refused, or null if it is legal. */
  refusal(order: Order): ArmymenError | null {
    try {
      this.c.am_game_check(this.handle, this.#action(order));
      return null;
    } catch (error) {
      const refusals = ["illegal", "bad-argument", "unknown-name"];
      if (error instanceof ArmymenError && refusals.includes(error.status)) return error;
      throw error;
    }
  }

  /** Those of the order's first roll. */
  odds(order: Order): Odds {
    return takeOdds(this.runtime, this.c.am_game_odds(this.handle, this.#action(order)));
  }

  /** Those of whole attacks on one target. See am_game_attack_odds(3). */
  attackOdds(orders: Order | Order[], measure: Measure = "enemies-lost"): Odds {
    const actions = [orders].flat().map((order) => this.#action(order));
    return takeOdds(this.runtime, this.c.am_game_attack_odds(this.handle, actions, measure));
  }

  /** A script's own value, on a piece or with 0 on the game. */
  getValue(name: string, piece = 0): Value | null {
    const { type, number, text } = this.c.am_game_get_datum(this.handle, piece, name);
    return [null, number !== 0, number, text][type];
  }

  setValue(name: string, value: Value | null, piece = 0): void {
    const type = ["boolean", "number", "string"].indexOf(typeof value) + 1;
    const held = typeof value === "string" ? { text: value } : { number: Number(value) };
    this.c.am_game_set_datum(this.handle, piece, { name, type, ...held });
  }

  // Copies. Each is a new game.

  clone(): Game {
    return new Game(this.c.am_game_clone(this.handle));
  }

  /** The game as a side knows it, with dice of its own. Its ids may differ: see `relay`. */
  view(side: number, seed: Seed = 0): Game {
    return new Game(this.c.am_game_view(this.handle, side, seed));
  }

  /** A copy in which the piece stands there, ready to attack. What is left out stays as it is. */
  suppose(piece: number, at?: Point, facing?: number): Game {
    const now = this.c.am_game_piece(this.handle, piece);
    const [x, y] = at ?? now.at;
    return new Game(this.c.am_game_suppose(this.handle, piece, x, y, facing ?? now.facing));
  }

  // Playing

  #told(act: () => void): GameEvent[] {
    const first = this.summary.event_count;
    act();
    return this.events(first);
  }

  /** Carries it out whole or not at all, with the game's own dice unless others are given. */
  apply(order: Order, dice?: Dice): GameEvent[] {
    return this.#told(() => this.c.am_game_apply(this.handle, this.#action(order), handleOf(dice)));
  }

  /** As `apply`, for an action with the ids of the view of the side to act. */
  relay(action: Action, dice?: Dice): void {
    this.c.am_game_relay(this.handle, action, handleOf(dice));
  }

  /** What the bot of the side to act would do. */
  choose(): Action {
    return plainAction(this.c.am_game_choose(this.handle));
  }

  think(): Thought {
    return new Thought(this.c.am_thought_new(this.handle));
  }

  /** One action by the bots. */
  step(): GameEvent[] {
    return this.#told(() => this.c.am_game_step(this.handle));
  }

  /** The bots play to the end, or for so many actions. */
  play(mostActions = 0): void {
    this.c.am_game_play(this.handle, mostActions);
  }

  undo(steps = 1): void {
    this.c.am_game_undo(this.handle, steps);
  }

  redo(steps = 1): void {
    this.c.am_game_redo(this.handle, steps);
  }

  history(): data.HistoryEntry[] {
    const { c } = this;
    return this.runtime.briefly(c.am_game_history(this.handle), (history) =>
      listed(c.am_history_count(history), (index) => {
        const { face_count, ...entry } = c.am_history_get(history, index);
        const dice = listed(face_count, (die) => c.am_history_face(history, index, die));
        if (entry.kind !== "action") return { ...entry, dice };
        return { ...entry, dice, action: plainAction(c.am_history_action(history, index)) };
      }),
    );
  }

  /** Throws if a declared ruleset misbehaves in so many battles. See am_game_conform(3). */
  conform(battles = 6): void {
    this.c.am_game_conform(this.handle, battles);
  }

  /** A game that records nothing is faster, and has no events, undo or log. */
  recordEvents(record: boolean): void {
    this.c.am_game_record_events(this.handle, record);
  }

  // Files, as text

  save(): string {
    return this.c.am_game_save(this.handle);
  }

  log(): string {
    return this.c.am_game_log(this.handle);
  }

  scenario(): string {
    return this.c.am_game_scenario(this.handle);
  }

  /** A side's survivors, for `enlist`. */
  roster(side: number): string {
    return this.c.am_game_roster(this.handle, side);
  }

  enlist(side: number, roster: string, [x, y]: Point): void {
    this.c.am_game_enlist(this.handle, side, roster, x, y);
  }
}
