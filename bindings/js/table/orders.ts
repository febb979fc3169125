// A person's hand on the table: what he has picked up, and the order that he is putting together.
import { type Drag, flipped, type Spot, type Stage } from "#pictures/stage.js";
import type { Action, ActionKind, Piece, Point } from "../src/index.js";
import * as advice from "./advice.js";
import type { Battle } from "./battle.js";
import { apart, bearing, rounded, toward } from "./library.js";
import { attempt, dismiss } from "./notices.js";

const tidy = ([x, y]: Point): Point => [rounded(x), rounded(y)];

export class Orders {
  selected: number[] = [];
  /** An order that waits for a part, or to be confirmed. */
  draft: Action | null = null;
  /** Where the first selected piece is being sent. The others keep their places beside it. */
  goal: Point | null = null;
  lasso: [Point, Point] | null = null;
  /** Each touch adds a piece, as with the shift key. */
  several = false;

  #remembered = new Map<string, unknown>();
  #position: unknown;

  constructor(
    readonly battle: Battle,
    readonly stage: Stage,
  ) {}

  /** Asks the library once for each position. */
  #remember<T>(key: string, ask: () => T): T {
    if (this.#position !== this.battle.position) this.#remembered.clear();
    this.#position = this.battle.position;
    if (!this.#remembered.has(key)) this.#remembered.set(key, ask());
    return this.#remembered.get(key) as T;
  }

  piece(id: number | undefined): Piece | undefined {
    return this.battle.position.pieces[(id ?? 0) - 1];
  }

  kindOf(action: Action): ActionKind {
    return this.battle.about.actions[action.kind];
  }

  /** The one piece in hand. */
  get chosen(): Piece | undefined {
    return this.selected.length === 1 ? this.piece(this.selected[0]) : undefined;
  }

  /** The chosen piece's menu, or else the side's own orders. */
  get menu(): Action[] {
    const id = this.chosen?.id ?? 0;
    const menu = this.#remember(`menu ${id}`, () => this.battle.view.menu(id));
    return id ? menu : menu.filter((action) => !action.actor);
  }

  get reach(): Point[] {
    const { chosen, battle } = this;
    if (!chosen || !advice.isOnField(chosen)) return [];
    return this.#remember(`reach ${chosen.id}`, () =>
      advice.reachOf(battle.view, battle.position, chosen),
    );
  }

  /** Whom it can hit now; or `later`, from where it is going or at its next chance. */
  get attacks(): { attacks: advice.Attack[]; later: boolean } {
    const { chosen, draft } = this;
    const { view, about, position } = this.battle;
    if (!chosen?.at) return { attacks: [], later: false };
    const way = [chosen.at, ...(draft?.path ?? [])].slice(-2);
    const at = draft?.at && !this.kindOf(draft).attack ? draft.at : way[way.length - 1];
    const facing = draft?.facing ?? (way.length > 1 ? bearing(way[0], way[1]) : chosen.facing);
    return this.#remember(`attacks ${chosen.id} ${at} ${facing}`, () => {
      const stays = at === chosen.at && facing === chosen.facing;
      const attacks = stays ? advice.attacksOf(view, about, position, chosen) : [];
      if (attacks.length) return { attacks, later: false };
      return {
        attacks: advice.attacksFrom(view, about, position, chosen, at, facing),
        later: true,
      };
    });
  }

  /** Where the handle is by which the chosen piece is turned, if it can be. */
  get knob(): Point | undefined {
    const { chosen, draft } = this;
    const move = this.menu.find((action) => this.kindOf(action).role === "move");
    if (!chosen?.at || !move || this.goal || draft?.target) return undefined;
    const far =
      Math.max(chosen.length / 2, 1.7 * this.stage.frame.scale) + 22 / this.stage.sight[2];
    return toward(chosen.at, draft?.facing ?? chosen.facing, far);
  }

  /** The draft for each selected piece, the foremost first so that none is in another's way. */
  get #all(): (() => Action)[] {
    const { draft, goal, battle } = this;
    if (!draft || this.selected.length < 2) return draft ? [() => draft] : [];
    const pieces = this.selected.flatMap((id) => this.piece(id) ?? []);
    if (!goal)
      return pieces.map(({ id }) => () => ({ ...draft, actor: id }));
    const [x, y] = pieces[0].at ?? goal;
    const [east, north] = [goal[0] - x, goal[1] - y];
    const ahead = ({ at }: { at: Point }) => at[0] * east + at[1] * north;
    return pieces
      .filter(advice.isOnField)
      .sort((a, b) => ahead(b) - ahead(a))
      .map(({ id, at }) => () => {
        const to = tidy([at[0] + east, at[1] + north]);
        return advice.moveToward(battle.view, battle.about, id, to);
      });
  }

  get drafts(): Action[] {
    return this.#remember(JSON.stringify([this.draft, this.goal, this.selected]), () =>
      this.#all.map((order) => order()),
    );
  }

  /** The part that the next touch of the field gives. */
  get wanted(): "at" | "target" | undefined {
    const needs = this.draft && !this.goal ? this.kindOf(this.draft).needs : [];
    return needs.find((part) => part === "at" || part === "target");
  }

  propose(draft: Action | null, goal: Point | null = null): void {
    this.draft = draft;
    this.goal = goal;
    this.battle.changed();
  }

  /** A piece that is off the field comes with the order that would put it on. */
  select(ids: number[]): void {
    this.selected = ids;
    const { chosen } = this;
    const waits = chosen && !advice.isOnField(chosen);
    if (chosen?.at && !waits) this.stage.reveal([flipped(chosen.at)]);
    this.propose((waits && this.menu.find(({ at }) => at)) || null);
  }

  /** Gives the order at once if it needs nothing more, and otherwise starts it from the menu. */
  begin(kind: string, review = false): Promise<void> | undefined {
    const { needs } = this.battle.about.actions[kind];
    const bare = { kind, ...(needs.includes("actor") && { actor: this.selected[0] }) };
    const whole = needs.every((part) => part === "actor");
    this.propose((!whole && this.menu.find((action) => action.kind === kind)) || bare);
    return whole && !review ? this.confirm() : undefined;
  }

  hint(): void {
    const action = this.battle.hint();
    this.select(action.actor ? [action.actor] : []);
    this.propose(action);
  }

  sendTo(goal: Point): void {
    const { view, about } = this.battle;
    this.propose(advice.moveToward(view, about, this.selected[0], tidy(goal)), tidy(goal));
  }

  async give(...orders: (Action | (() => Action))[]): Promise<void> {
    const { battle, chosen } = this;
    const placing = chosen?.fate === "reserve";
    const goOf = ({ side, turn, phase } = battle.position) => [side, turn, phase].join();
    const go = goOf();
    this.propose(null);
    try {
      await battle.order(...orders);
    } finally {
      const next = battle.position.pieces.find(
        ({ fate, can_act }) => fate === "reserve" && can_act,
      );
      const still = this.selected.filter((id) => this.piece(id)?.can_act);
      this.select(goOf() !== go ? [] : placing ? (next ? [next.id] : []) : still);
    }
  }

  /** A lone order that is refused stays in hand, to be mended. */
  async confirm(): Promise<void> {
    const refusal = this.drafts.length === 1 && this.battle.view.refusal(this.drafts[0]);
    if (refusal) throw refusal;
    await this.give(...this.#all);
  }

  #isMine(piece: Piece): boolean {
    return piece.side === this.battle.viewer && advice.isOnField(piece);
  }

  #aimAt(target: number): Promise<void> | undefined {
    const { view, about } = this.battle;
    if (this.draft?.target === target) return this.confirm();
    if (this.draft && this.wanted === "target") return void this.propose({ ...this.draft, target });
    const attacks = this.selected.flatMap((actor) => advice.attacksOn(about, actor, target));
    const offered = this.menu.find((action) => action.target === target);
    this.propose(attacks.find((attack) => !view.refusal(attack)) ?? offered ?? attacks[0] ?? null);
  }

  #tap(piece: Piece | undefined, at: Point, adding: boolean): Promise<void> | void {
    const { draft, selected, goal } = this;
    const again = (last: Point | null | undefined) =>
      last && apart(last, at) < 12 / this.stage.sight[2];
    if (draft && this.wanted === "at") {
      const sure = again(draft.at);
      if (!sure) this.propose({ ...draft, at: tidy(at) });
      return sure || !this.kindOf(draft).attack ? this.confirm() : undefined;
    }
    // Some orders are given to friends, as a medic's is.
    const helping = draft && this.wanted === "target" && !this.kindOf(draft).attack;
    if (piece && helping) return this.#aimAt(piece.id);
    if (piece && this.#isMine(piece)) {
      const others = selected.filter((id) => id !== piece.id);
      const had = others.length < selected.length;
      if (adding) return this.select(had ? others : [...others, piece.id]);
      return this.select(had && !others.length ? [] : [piece.id]);
    }
    if (piece && advice.isOnField(piece)) return this.#aimAt(piece.id);
    if (selected.length) return again(goal) ? this.confirm() : this.sendTo(at);
  }

  tap(key: string | undefined, spot: Spot, event: PointerEvent): void {
    attempt(() =>
      this.#tap(this.piece(Number(key)), flipped(spot), this.several || event.shiftKey),
    );
  }

  drag(key: string | undefined, spot: Spot, event: PointerEvent): Drag | undefined {
    const [start, piece, { knob, chosen }] = [flipped(spot), this.piece(Number(key)), this];
    const gesture = (move: (at: Point) => void, drop: () => unknown): Drag => ({
      move: (to) => move(flipped(to)),
      drop: () => attempt(drop),
      cancel: () => {
        this.lasso = null;
        this.propose(null);
      },
    });
    const give = () => this.give(...this.#all);
    dismiss();

    if (
      knob &&
      chosen?.at &&
      apart(knob, start) < (piece && piece !== chosen ? 9 : 18) / this.stage.sight[2]
    ) {
      const { kind } = this.menu.find((action) => this.kindOf(action).role === "move") as Action;
      const facing = (at: Point) => rounded(bearing(chosen.at as Point, at), 5) % 360;
      return gesture((at) => this.propose({ kind, actor: chosen.id, facing: facing(at) }), give);
    }
    if (piece && this.#isMine(piece)) {
      const others = this.selected.filter((id) => id !== piece.id);
      this.selected = others.length < this.selected.length ? [piece.id, ...others] : [piece.id];
      const [x, y] = piece.at as Point;
      return gesture((at) => this.sendTo([x + at[0] - start[0], y + at[1] - start[1]]), give);
    }
    if (this.stage.camera.zoom > 1 && !this.several && !event.shiftKey) return undefined;
    const stretch = (at: Point) => {
      this.lasso = [start, at];
      this.propose(null);
    };
    return gesture(stretch, () => {
      const [a, b] = this.lasso ?? [start, start];
      const inside = ({ at }: Piece) =>
        [0, 1].every((k) => at && (at[k] - a[k]) * (at[k] - b[k]) <= 0);
      const caught = this.battle.position.pieces.filter((one) => this.#isMine(one) && one.can_act);
      this.lasso = null;
      this.select(caught.filter(inside).map(({ id }) => id));
    });
  }

  /** The arrows move the point that an order goes to. It tells whether the key was one of its own. */
  press(key: string): boolean {
    const way = ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown"].indexOf(key);
    const from = this.goal ?? this.piece(this.selected[0])?.at;
    if (key === "Escape") this.draft ? this.propose(null) : this.select([]);
    else if (key === "Enter" && this.draft) attempt(() => this.confirm());
    else if (way >= 0 && this.draft?.at)
      this.propose({ ...this.draft, at: tidy(toward(this.draft.at, 90 * way, 1)) });
    else if (way >= 0 && from) this.sendTo(toward(from, 90 * way, 1));
    else return false;
    return true;
  }
}
