// What is kept of a battle on a real floor: the lists, and then the game and all that can be undone.
import { addStencils, type Colors } from "#pictures/stage.js";
import {
  ArmymenError,
  type Description,
  type Dice,
  type Game,
  type GameEvent,
  type Position,
  type Rules,
  type Scene,
} from "../src/index.js";
import { keep, kept } from "./files.js";
import { am, asking, briefly } from "./library.js";
import { sentences, withOwnDice } from "./notices.js";
import { buys, endTurn, type Lists, muster, reopen, rulesOf } from "./skirmish.js";
import { Model } from "./widgets.js";

interface Moment {
  save: string;
  /** What led to it. */
  news: GameEvent[];
  /** The players' own count. The referee's may run ahead, when an attack leaves it nothing to do. */
  turn: number;
}

const MOST_UNDONE = 30;

export class Campaign extends Model {
  lists!: Lists;
  rules!: Rules;
  about!: Description;
  /** Why the lists cannot take the field. */
  objection: ArmymenError | null = null;
  colors: Colors[] = [];
  /** Null until the battle begins. */
  battle: { game: Game; position: Position; scene: Scene; news: GameEvent[]; turn: number } | null =
    null;
  moments: Moment[] = [];

  constructor() {
    super();
    const revived = kept("floor", ({ lists, moments }: { lists: Lists; moments: Moment[] }) => {
      this.moments = moments;
      this.setLists(lists);
      return true;
    });
    if (!revived) this.choose(am.rulesets[0]);
  }

  /** What the rules give a side to spend, or allow it. */
  get budget(): number | undefined {
    const { funds, point_limit } = this.about.options.values;
    return (funds ?? point_limit) as number | undefined;
  }

  spent(side: number): number {
    const prices = this.lists.sides[side].entries.map(
      ({ type, count }) => count * this.rules.look(type).price,
    );
    return prices.reduce((sum, price) => sum + price, 0);
  }

  /** Where figures are bought, each side starts with those that cost nothing. */
  choose(ruleset: string): void {
    const about = briefly(am.rules(ruleset), (rules) => rules.describe());
    const free = Object.entries(about.looks).filter(
      ([, look]) => buys(about) && !look.price && !look.token,
    );
    const entries = () => free.map(([type]) => ({ type, pose: "standing", count: 1 }));
    const options = this.lists?.options.measure ? { measure: this.lists.options.measure } : {};
    this.moments = [];
    this.setLists({
      ruleset,
      options: options as Lists["options"],
      sides: ["green", "tan"].map((name) => ({ name, entries: entries() })),
    });
  }

  setLists(lists: Lists): void {
    const rules = rulesOf(lists);
    this.rules?.free();
    [this.lists, this.rules, this.about] = [lists, rules, rules.describe()];
    Object.assign(sentences, this.about.rules);
    this.colors = briefly(am.game({ rules, field: [9, 9] }), (game) => {
      for (const { name } of lists.sides) asking(() => game.addSide(name));
      return game.scene().frame?.sides ?? [];
    });
    const game = asking(() => this.#muster());
    this.objection = game instanceof ArmymenError ? game : null;
    if (!(game instanceof ArmymenError)) game.free();
    this.#show();
  }

  #muster(): Game {
    const sides = this.lists.sides.map((side, i) => ({
      ...side,
      funds: (this.budget ?? 0) - this.spent(i),
    }));
    const over = buys(this.about) && sides.find(({ funds }) => funds < 0);
    if (over) throw new ArmymenError("illegal", `${over.name} has overspent by ${-over.funds}`);
    return muster({ ...this.lists, sides }, this.about);
  }

  #show(): void {
    const last = this.moments.at(-1);
    const game = last && reopen(last.save);
    this.battle?.game.free();
    this.battle = game
      ? { game, position: game.position(), scene: game.scene(), news: last.news, turn: last.turn }
      : null;
    if (this.battle) addStencils(this.battle.scene.stencils);
    keep("floor", () => ({ lists: this.lists, moments: this.moments }));
    this.changed();
  }

  /** Takes over the game. */
  advance(game: Game, news: GameEvent[], turn = this.battle?.turn ?? 1): void {
    const save = briefly(game, () => game.save());
    this.moments = [...this.moments, { save, news, turn }].slice(-MOST_UNDONE);
    this.#show();
  }

  begin(): void {
    this.advance(this.#muster(), []);
  }

  /** With 0, back to the lists. */
  rewind(to = this.moments.length - 1): void {
    this.moments = this.moments.slice(0, to);
    this.#show();
  }

  /** Does something to a copy of the game, which takes its place if all goes well. */
  change(work: (game: Game) => void, turn?: number): void {
    const game = (this.battle as { game: Game }).game.clone();
    const first = game.summary.event_count;
    const error = asking(() => work(game));
    if (error) throw briefly(game, () => error);
    this.advance(game, game.events(first), turn);
  }

  nextTurn(dice: Dice): void {
    this.change((game) => endTurn(game, this.about, dice), (this.battle?.turn ?? 0) + 1);
  }
}

/** With the player's own faces, or with new dice. */
export function rolling(own: boolean, about: string, act: (dice: Dice) => void): unknown {
  return own ? withOwnDice(about, act) : briefly(am.dice(), act);
}
