// A battle on a real floor. The referee needs a field, so the pieces wait far apart on one that is
// never shown. For an attack they are stood as the player describes, and then put back.
import type {
  Action,
  ArmymenError,
  Description,
  Dice,
  Game,
  GameEvent,
  Point,
  Roll,
} from "../src/index.js";
import { am, asking, briefly, maybe, toward } from "./library.js";

export interface Entry {
  type: string;
  pose: string;
  count: number;
}

export interface Lists {
  ruleset: string;
  options: Record<string, string | number | boolean>;
  sides: { name: string; entries: Entry[]; funds?: number }[];
}

/** What the player's tape and eyes have found. */
export interface Sighting {
  attacker: number;
  target: number;
  /** In inches. */
  range: number;
  cover: boolean;
  /** Where the attacker is, in degrees from the target's front. */
  aspect: number;
  /** Others who stand beside the attacker, and beside the target. */
  withAttacker: number[];
  withTarget: number[];
  /** Kinds of action that the attacker takes before the attack. */
  first: string[];
}

const SIZE = 9000;
const [SPACING, RANK] = [250, 34];
const ARENA: Point = [SIZE / 2, SIZE / 2];

/** The first side waits in the south and the rest in the north, as some games demand. */
function berthOf(id: number, side: number): Point {
  const north = SPACING * (1 + Math.floor(id / RANK));
  return [SPACING * (1 + (id % RANK)), side === 1 ? north : SIZE - north];
}

/** While it is set, the world hides this much of whoever is in the middle of the arena. */
let shelter = 0;
const scriptOf = () =>
  am
    .script()
    .answer("hidden", "the player's eyes", ({ to }) =>
      to.at[0] === ARENA[0] && to.at[1] === ARENA[1] ? shelter : 0,
    );

export const reopen = (save: string) => briefly(scriptOf(), (script) => am.game({ save, script }));

export function rulesOf({ ruleset, options }: Lists) {
  return am.rules(ruleset, { ...options, turn_limit: 100_000 });
}

/** Throws the library's reason if the lists break a limit. */
export function muster(lists: Lists, about: Description): Game {
  const field: Point = [SIZE, SIZE];
  const game = briefly(rulesOf(lists), (rules) =>
    briefly(scriptOf(), (script) => am.game({ rules, field, script })),
  );
  const error = asking(() => {
    for (const [i, { name, entries, funds }] of lists.sides.entries()) {
      const base = () =>
        game.addTerrain({ kind: "area", at: [500 + 900 * i, SIZE / 2.5], radius: 400 });
      const side = game.addSide(name, buys(about) ? { home: base(), funds } : {});
      for (const { type, pose, count } of entries)
        for (let n = 0; n < count; n++) enlist(game, side, type, pose);
    }
    game.setFirst(1);
    game.start();
  });
  if (!error) return game;
  game.free();
  throw error;
}

export const buys = ({ actions }: Description) =>
  Object.values(actions).some(({ needs }) => needs.includes("type"));

export function enlist(game: Game, side: number, type: string, pose?: string): void {
  game.addPiece({ side, type, pose, at: berthOf(game.summary.piece_count + 1, side) });
}

/** Gives the least order that moves the game on. Only the rules' own dice are thrown. */
function idle(game: Game, about: Description): Action {
  const menu = game.menu();
  const withRole = (role: string) => menu.find(({ kind }) => about.actions[kind].role === role);
  return withRole("end") ?? withRole("pass") ?? game.choose();
}

/** Lets the turn run out, with all that the rules do at its end, such as morale and income. */
export function endTurn(game: Game, about: Description, dice: Dice): void {
  const { turn } = game.summary;
  while (!game.over && game.summary.turn === turn) game.apply(idle(game, about), dice);
}

function disperse(game: Game): void {
  for (const { id, side, fate, carrier, at } of game.position().pieces)
    if (fate === "in-play" && !carrier && `${at}` !== `${berthOf(id, side)}`)
      maybe(() => game.umpire.move(id, berthOf(id, side), 0));
}

/** Stands a piece at the first place with room, going out from a point. */
function standNear(game: Game, id: number, center: Point, away: number): void {
  for (let far = 1; far < 12; far += 0.25)
    for (const turn of [90, -90, 0, 45, -45])
      if (!asking(() => game.umpire.move(id, toward(center, away + turn, far), 0))) return;
}

/** A copy of the game in which the attack can be made just as it was described. */
export class Encounter {
  readonly game: Game;
  #shelter = 0;
  #terrain = 0;

  constructor(
    game: Game,
    readonly about: Description,
    readonly sighting: Sighting,
  ) {
    const { attacker, target, range, aspect } = sighting;
    this.game = briefly(game.clone(), (copy) => {
      disperse(copy);
      copy.umpire.move(target, ARENA, 180 + aspect);
      // They have seen each other, in the games where that takes some doing.
      const met = copy.suppose(attacker, toward(ARENA, 180, 8), 0);
      return briefly(met, () => {
        met.umpire.move(attacker, toward(ARENA, 180, 8), 0);
        const at = this.#placeAt(met, range);
        for (const id of sighting.withTarget) standNear(met, id, ARENA, 0);
        for (const id of sighting.withAttacker) standNear(met, id, at, 180);
        if (sighting.cover) this.#cover(met);
        return this.#looking(() => met.suppose(attacker, at, 0));
      });
    });
    for (const kind of sighting.first) maybe(() => this.game.apply({ kind, actor: attacker }));
  }

  /** No nearer than contact. */
  #placeAt(game: Game, range: number): Point {
    const { attacker, target } = this.sighting;
    const { distance, gap } = game.sight(attacker, target);
    const at = toward(ARENA, 180, Math.max(range, distance - gap + 0.02));
    game.umpire.move(attacker, at, 0);
    return at;
  }

  #looking<T>(look: () => T): T {
    shelter = this.#shelter;
    try {
      return look();
    } finally {
      shelter = 0;
    }
  }

  /** Something that half hides him, or else some kind of ground that counts as cover. */
  #cover(game: Game): void {
    const { attacker, target } = this.sighting;
    const covered = (on: Game) => {
      const { cover, visible } = this.#looking(() => on.sight(attacker, target));
      return cover && visible;
    };
    this.#shelter = 0.5;
    if (covered(game)) return;
    this.#shelter = 0;
    const patch = (kind: string) => ({ kind, at: ARENA, radius: 0.6 });
    const kind = Object.keys(this.about.tables.terrain.rows).find((one) =>
      briefly(game.clone(), (copy) => maybe(() => copy.addTerrain(patch(one))) && covered(copy)),
    );
    if (kind) this.#terrain = game.addTerrain(patch(kind));
  }

  /** Whether the rules give the target the cover that it was said to have. */
  get covered(): boolean {
    return this.#shelter > 0 || this.#terrain > 0;
  }

  refusal(action: Action): ArmymenError | null {
    return this.#looking(() => this.game.refusal(action));
  }

  /** Every way of attacking that the game has, each with its refusal if it has one. */
  ways(): { action: Action; refusal: ArmymenError | null }[] {
    const { attacker: actor, target } = this.sighting;
    const weapons = Object.keys(this.about.tables.weapons?.rows ?? {});
    const check = (action: Action) => ({ action, refusal: this.refusal(action) });
    return Object.entries(this.about.actions).flatMap(([kind, { attack, needs, takes }]) => {
      const aim = needs.includes("target") ? { target } : needs.includes("at") && { at: ARENA };
      if (!attack || !aim || !needs.includes("actor")) return [];
      const armed = takes.includes("weapon")
        ? weapons.map((weapon) => check({ kind, actor, ...aim, weapon }))
        : [];
      const legal = armed.filter(({ refusal }) => !refusal);
      return legal.length ? legal : [check({ kind, actor, ...aim })];
    });
  }

  odds(action: Action, times: number, measure: Parameters<Game["attackOdds"]>[1]) {
    return this.#looking(() =>
      maybe(() => this.game.attackOdds(Array(times).fill(action), measure)),
    );
  }

  firstOdds(action: Action) {
    return this.#looking(() => maybe(() => this.game.odds(action)));
  }

  /** What else the attacker could do first, such as to load. */
  preparations(): string[] {
    return Object.entries(this.about.actions)
      .filter(([, { role, needs, takes }]) => role === "other" && `${needs}${takes}` === "actor")
      .map(([kind]) => kind)
      .filter((kind) => !this.game.refusal({ kind, actor: this.sighting.attacker }));
  }

  /** How often the attack can be made in one go, and its first roll, found by trying it out. */
  rehearse(action: Action): { most: number; roll?: Roll & { resolver: string } } {
    // The lowest faces or the highest will leave the target standing, if anything does.
    const trials = [1, Array(500).fill(1), Array(500).fill(6)].flatMap(
      (faces) =>
        briefly(am.dice(faces), (dice) =>
          maybe(() => {
            const { game, events, made } = this.play(action, 9, dice);
            game.free();
            const rolls = events.flatMap(({ outcome }) =>
              outcome ? outcome.rolls.map((roll) => ({ ...roll, resolver: outcome.resolver })) : [],
            );
            return { made, rolls };
          }),
        ) ?? [],
    );
    return { most: Math.max(1, ...trials.map(({ made }) => made)), roll: trials[0]?.rolls[0] };
  }

  /** Makes the attack up to so many times, on a new copy, which is left ready for the next. */
  play(
    action: Action,
    times: number,
    dice: Dice,
  ): { game: Game; events: GameEvent[]; made: number } {
    const game = this.game.clone();
    const { turn, event_count } = game.summary;
    let made = 0;
    const error = asking(() =>
      this.#looking(() => {
        for (
          ;
          made < times && !game.over && game.summary.turn === turn && !game.refusal(action);
          made++
        )
          game.apply(action, dice);
        // Where fire is declared first, it is rolled in a later phase.
        if (game.events(event_count).some(({ effect }) => effect === "aim"))
          this.#fireAway(game, dice);
      }),
    );
    if (error) {
      game.free();
      throw error;
    }
    const events = game.events(event_count);
    if (this.#terrain) game.umpire.removeTerrain(this.#terrain);
    disperse(game);
    return { game, events, made };
  }

  #fireAway(game: Game, dice: Dice): void {
    const { turn } = game.summary;
    for (let fired = false; !game.over && game.summary.turn === turn; ) {
      const waiting = game.menu(this.sighting.attacker).find(({ kind }) => {
        const { attack, needs } = this.about.actions[kind];
        return attack && needs.length === 1;
      });
      if (fired && !waiting) return;
      fired = !!waiting;
      game.apply(waiting ?? idle(game, this.about), dice);
    }
  }
}
