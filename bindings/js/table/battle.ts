// A battle at the table: who sits where, whose eyes the screen shows, and the bots' goes.
import type { Step } from "#pictures/player.js";
import { addStencils } from "#pictures/stage.js";
import type { Action, Description, Dice, Game, Position, Scene } from "../src/index.js";
import { keep, kept } from "./files.js";
import { am, briefly } from "./library.js";
import { sentences, withOwnDice } from "./notices.js";
import { Model } from "./widgets.js";

export const PERSON = "person";

export interface Seating {
  /** For each side, a bot's name or PERSON. */
  seats: string[];
  /** Whose dice are thrown at the table: nobody's, the people's, or the bots' too. */
  dice: "none" | "mine" | "all";
}

/** The battle as one side has seen it, or with 0 as the umpire has. */
export class Track {
  readonly steps: Step[] = [];
  readonly frame: NonNullable<Scene["frame"]>;
  view: Game;
  /** The last step that has been shown. */
  seen = 0;
  #told: number;

  constructor(
    game: Game,
    readonly side: number,
  ) {
    this.view = this.#viewOf(game);
    const { things, standing, stencils, frame } = this.view.scene();
    addStencils(stencils);
    this.frame = frame as Track["frame"];
    this.#told = this.#teller(game).summary.event_count;
    this.steps.push({
      things,
      standing,
      events: this.#teller(game).events(Math.max(0, this.#told - 4)),
    });
  }

  #viewOf(game: Game): Game {
    return this.side ? game.view(this.side) : game.clone();
  }

  /** A clone has no events. */
  #teller(game: Game): Game {
    return this.side ? this.view : game;
  }

  /** Even a blank step would tell a side that its enemy had done something. */
  record(game: Game): void {
    const before = this.view;
    this.view = this.#viewOf(game);
    const { things, standing, stencils } = this.view.scene(before);
    before.free();
    addStencils(stencils);
    const events = this.#teller(game).events(this.#told);
    this.#told += events.length;
    const same = JSON.stringify(standing) === JSON.stringify(this.steps.at(-1)?.standing);
    if (events.length || Object.keys(things).length || !same)
      this.steps.push({ things, standing, events });
  }
}

const breathe = () => new Promise((resolve) => setTimeout(resolve));

export class Battle extends Model {
  readonly about: Description;
  /** The side whose view is on the screen, or 0 when no person plays. */
  viewer = 0;
  /** The screen is covered until the next person asks to see it. */
  covered = false;
  /** Bots are at work, or dice are being asked for. */
  busy = false;
  position!: Position;
  /** Resolves once the page has shown all that has happened. */
  shown = async () => {};

  #tracks = new Map<number, Track>();
  #secrets = false;
  /** How many steps had been taken before each of the people's gestures. */
  #marks: number[] = [];
  /** Goes up to stop the bots. */
  #errand = 0;

  constructor(
    readonly game: Game,
    public seating: Seating,
  ) {
    super();
    this.about = game.rules.describe();
    Object.assign(sentences, this.about.rules);
    this.seat(seating);
  }

  static revive(): Battle | null {
    return kept("battle", ({ log, ...seating }: Seating & { log: string }) => {
      return new Battle(am.game({ log }), seating);
    });
  }

  get people(): number[] {
    return this.seating.seats.flatMap((seat, i) => (seat === PERSON ? [i + 1] : []));
  }

  get track(): Track {
    return this.#tracks.get(this.viewer) as Track;
  }

  get view(): Game {
    return this.track.view;
  }

  /** The person who must be handed the screen before play can go on, or 0. */
  get awaited(): number {
    const { side } = this.game.summary;
    return side !== this.viewer && this.people.includes(side) ? side : 0;
  }

  get myGo(): boolean {
    return !this.busy && !this.covered && this.viewer > 0 && this.position.side === this.viewer;
  }

  seat(seating: Seating): void {
    this.stop();
    this.seating = seating;
    for (const [i, seat] of seating.seats.entries())
      this.game.setBot(i + 1, seat === PERSON ? "greedy" : seat);
    const { people } = this;
    this.viewer = [this.game.summary.side, ...people].find((side) => people.includes(side)) ?? 0;
    this.#retrack();
    this.covered = this.#secrets && people.length > 1;
    this.changed();
  }

  stop(): void {
    this.#errand++;
    this.busy = false;
  }

  #retrack(): void {
    for (const track of this.#tracks.values()) track.view.free();
    const sides = this.people.length ? this.people : [0];
    this.#tracks = new Map(sides.map((side) => [side, new Track(this.game, side)]));
    this.#update();
  }

  #update(): void {
    const { game } = this;
    const told = game.summary.event_count;
    if (!this.#secrets && this.people.length > 1)
      this.#secrets =
        [...this.#tracks.values()].some(({ view }) => view.summary.event_count !== told) ||
        game.position().pieces.some((piece) => piece.hidden);
    if (!this.#secrets && this.awaited) this.viewer = this.awaited;
    this.position = this.view.position();
    keep("battle", () => ({ log: game.log(), ...this.seating }));
    this.changed();
  }

  /** Without secrets, a person has watched the other's go already. */
  get catchesUp(): boolean {
    return this.#secrets;
  }

  async #take(own: boolean, about: string, act: (dice?: Dice) => void): Promise<boolean> {
    if (!own) act();
    else if (!(await withOwnDice(about, act))) return false;
    for (const track of this.#tracks.values()) track.record(this.game);
    this.#update();
    return true;
  }

  /** Carries out a person's orders in turn. Each is worked out only when its time comes. */
  async order(...orders: (Action | (() => Action))[]): Promise<void> {
    const { viewer } = this;
    const mark = this.game.summary.undo_count;
    let refusal: unknown;
    this.busy = true;
    for (const order of orders) {
      if (this.game.summary.side !== viewer) break;
      try {
        const action = typeof order === "function" ? order() : order;
        const about = this.position.pieces[(action.actor ?? 0) - 1]?.label ?? "";
        const own = this.seating.dice !== "none";
        if (!(await this.#take(own, about, (dice) => this.game.relay(action, dice)))) break;
      } catch (error) {
        refusal ??= error;
      }
    }
    if (this.game.summary.undo_count > mark) this.#marks.push(mark);
    this.busy = false;
    const going = this.proceed();
    if (refusal) throw refusal;
    await going;
  }

  /** The bot's choice. A long search lets the page breathe. Null if the bots were stopped. */
  async #think(game: Game): Promise<Action | null> {
    const [errand, thought] = [this.#errand, game.think()];
    try {
      for (let since = performance.now(); errand === this.#errand; ) {
        const choice = thought.advance(50);
        if (choice) return choice;
        if (performance.now() - since < 15) continue;
        await breathe();
        since = performance.now();
      }
      return null;
    } finally {
      thought.free();
    }
  }

  /** What the viewer's own bot would do, in the ids of his view. */
  hint(): Action {
    return this.view.choose();
  }

  /** Lets the bots play until a person must decide. With `forMe`, they finish his go first. */
  async proceed(forMe = false): Promise<void> {
    if (this.busy) return;
    const { game } = this;
    const errand = this.#errand;
    const goOf = () => [game.summary.side, game.summary.turn, game.summary.phase].join();
    let borrowed = forMe && goOf();
    if (forMe) this.#marks.push(game.summary.undo_count);
    this.busy = true;
    this.changed();
    try {
      for (let since = performance.now(); !game.over; ) {
        const { side } = game.summary;
        if (goOf() !== borrowed) borrowed = false;
        if (this.people.includes(side) && !borrowed) break;
        await this.shown();
        if (performance.now() - since > 50) {
          await breathe();
          since = performance.now();
        }
        const action = errand === this.#errand && (await this.#think(game));
        const own = this.seating.dice === "all" || (this.seating.dice === "mine" && !!borrowed);
        const about = `For ${this.track.frame.sides[side - 1].name}`;
        if (!action || errand !== this.#errand) break;
        if (!(await this.#take(own, about, (dice) => game.apply(action, dice)))) break;
        if (errand !== this.#errand) break;
      }
    } finally {
      if (errand === this.#errand) this.busy = false;
      this.changed();
    }
  }

  handOver(): void {
    this.viewer = this.awaited;
    this.covered = true;
    this.#update();
  }

  uncover(): void {
    this.covered = false;
    this.changed();
  }

  /** How many steps go back to before the last order of a person who may take one back. */
  #stepsBack(): number {
    const mine = this.#secrets ? [this.viewer] : this.people;
    const steps = this.game.history().filter(({ kind }) => kind !== "start");
    const last = steps.findLastIndex(({ side }) => mine.includes(side));
    const mark = this.#marks.findLast((each) => each <= last) ?? last;
    return last < 0 ? 0 : steps.length - (mine.includes(steps[mark].side) ? mark : last);
  }

  /** Whether there was anything to take back. */
  undo(): boolean {
    const steps = this.#stepsBack();
    if (!steps) return false;
    this.stop();
    this.game.undo(steps);
    this.#marks = this.#marks.filter((mark) => mark < this.game.summary.undo_count);
    this.#retrack();
    return true;
  }

  /** The whole battle from its start: as the viewer saw it, or once it is over as the umpire did. */
  async replay(): Promise<Track> {
    const copy = am.game({ log: this.game.log() });
    const steps = copy.summary.undo_count;
    if (steps) copy.undo(steps);
    const track = new Track(copy, this.game.over ? 0 : this.viewer);
    for (let step = 1; step <= steps; step++) {
      copy.redo();
      track.record(copy);
      if (step % 100 === 0) await breathe();
    }
    track.view.free();
    return briefly(copy, () => track);
  }
}
