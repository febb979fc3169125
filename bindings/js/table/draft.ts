// A scenario that is being designed. It may have mistakes, and is still drawn.
import {
  ArmymenError,
  type Contents,
  type Description,
  type Game,
  type Point,
  type Rules,
  type Scene,
} from "../src/index.js";
import { keep, kept } from "./files.js";
import { am, asking, briefly, examples, measureOf } from "./library.js";
import { sentences } from "./notices.js";
import {
  forcesOf,
  type Ground,
  linesOf,
  type Scenario,
  scenarioOf,
  type Unit,
  unitsOf,
} from "./scenario.js";
import { Model } from "./widgets.js";

export interface Mistake {
  error: ArmymenError;
  /** What it is about, where that is known. */
  item?: object;
}

interface Version {
  scenario: Scenario;
  /** The user's own text until he changes something on the field, and then ours. */
  text: string;
  /** The last text that opened, whose rules stand in while this one does not. */
  sound: string;
}

const MOST_UNDONE = 200;
const NAME = "scenario";

export class Draft extends Model {
  scenario!: Scenario;
  text = "";
  rules!: Rules;
  about!: Description;
  scene!: Scene;
  mistakes: Mistake[] = [];
  /** What each id of terrain in the scene stands for. */
  grounds: Ground[] = [];

  #sound = "";
  #past: string[] = [];
  #lastGesture: unknown;

  constructor() {
    super();
    if (!kept("design", (version: Version) => this.#restore(version)))
      this.open(examples["kitchen-table"]);
    this.#past = [];
  }

  /** How many of the scenario's own lengths make an inch. */
  get scale(): number {
    return measureOf(this.about).scale;
  }

  inInches([x, y]: Point): Point {
    return [x / this.scale, y / this.scale];
  }

  get units(): Unit[] {
    return this.scenario.sides.flatMap(unitsOf);
  }

  get #version(): Version {
    return { scenario: this.scenario, text: this.text, sound: this.#sound };
  }

  #useRules(rules: Rules): void {
    this.rules?.free();
    this.rules = rules;
    this.about = rules.describe();
    Object.assign(sentences, this.about.rules);
  }

  #restore({ scenario, text, sound }: Version): true {
    const rules = sound
      ? briefly(am.game({ scenario: sound }), (game) => game.rules.clone())
      : am.rules(scenario.ruleset);
    this.#useRules(rules);
    [this.scenario, this.text, this.#sound] = [scenario, text, sound];
    this.#review();
    return true;
  }

  /** Changes with the same `gesture` are undone together. */
  #mark(gesture: unknown = {}): void {
    if (this.scenario && gesture !== this.#lastGesture)
      this.#past.push(JSON.stringify(this.#version));
    this.#past.splice(0, this.#past.length - MOST_UNDONE);
    this.#lastGesture = gesture;
  }

  /** Nothing changes if it does not open. */
  open(contents: Contents, name = NAME, gesture?: unknown): void {
    const game = am.game({ scenario: contents, name });
    const [scenario, sound] = briefly(game, () => [scenarioOf(game), game.scenario()] as const);
    this.#mark(gesture);
    this.#restore({ scenario, text: textOf(contents) ?? sound, sound });
  }

  clear(ruleset: string): void {
    const sides = [{ name: "green" }, { name: "tan" }];
    const scenario: Scenario = { ruleset, title: "My battle", field: [48, 36], sides };
    this.#mark();
    this.#restore({ scenario, text: this.#write(scenario, ""), sound: "" });
  }

  edit(change: () => unknown, gesture?: unknown): void {
    this.#mark(gesture);
    change();
    this.text = this.#write(this.scenario, this.text);
    this.#review();
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  undo(): void {
    this.#lastGesture = undefined;
    this.#restore(JSON.parse(this.#past.pop() as string));
  }

  remove(item: object): void {
    const { scenario } = this;
    this.edit(() => {
      scenario.terrain = scenario.terrain?.filter((one) => one !== item);
      scenario.sides = scenario.sides.filter((one) => one !== item);
      for (const force of scenario.sides.flatMap(forcesOf))
        force.units = force.units?.filter((one) => one !== item);
    });
  }

  /** Of the old text, the comment at its head is kept. */
  #write(scenario: Scenario, old: string): string {
    const lines = linesOf(scenario).map(([line]) => `${line}\n`);
    return (old.match(/^(#.*\n)*/)?.[0] ?? "") + lines.join("");
  }

  #review(): void {
    const lines = linesOf(this.scenario);
    const plain = lines.map(([line]) => line).join("\n");
    const game = asking(() => am.game({ scenario: plain, name: NAME, seed: 0 }));
    if (game instanceof ArmymenError) {
      const item = lines[(game.line ?? 0) - 1]?.[1];
      game.message = game.message.replace(/^scenario[:\d]*: /, "");
      const others = this.#sketch().filter((mistake) => mistake.item !== item);
      this.mistakes = [{ error: game, item }, ...others];
    } else {
      briefly(game, () => this.#read(game, plain));
    }
    keep("design", () => this.#version);
    this.changed();
  }

  #read(game: Game, text: string): void {
    const headOf = (whole: string) => whole.replace(/^(terrain|sides):.*/ms, "");
    if (headOf(text) !== headOf(this.#sound)) this.#useRules(game.rules.clone());
    this.#sound = text;
    this.scene = game.scene();
    this.grounds = this.scenario.terrain ?? [];
    const error = asking(() => game.start());
    this.mistakes = error ? [{ error }] : [];
  }

  /** Sets out one thing at a time, so that each mistake is found and the rest can be drawn. */
  #sketch(): Mistake[] {
    const { scenario, scale } = this;
    const mistakes: Mistake[] = [];
    const tried = (item: object, add: () => unknown) => {
      const error = asking(add);
      if (error instanceof ArmymenError) mistakes.push({ error, item });
      return !(error instanceof ArmymenError);
    };
    const inches = (length?: number) => length && length / scale;
    const field = this.inInches(scenario.field).map((side) => Math.min(Math.max(side, 1), 1e4));
    briefly(am.game({ rules: this.rules, field: field as Point }), (game) => {
      this.grounds = (scenario.terrain ?? []).filter((ground) => {
        const { kind, name, angle, at, size, corners } = ground;
        const [width, depth] = size ? this.inInches(size) : [];
        const shape = {
          at: at && this.inInches(at),
          corners: corners?.map((one) => this.inInches(one)),
        };
        const lengths = {
          width,
          depth,
          radius: inches(ground.radius),
          height: inches(ground.height),
        };
        return tried(ground, () => game.addTerrain({ kind, name, angle, ...shape, ...lengths }));
      });
      for (const army of scenario.sides)
        tried(army, () => {
          const side = game.addSide(army.name);
          for (const unit of unitsOf(army)) {
            const { type, name, pose, facing, at } = unit;
            if (at)
              tried(unit, () =>
                game.addPiece({ side, type, name, pose, facing, at: this.inInches(at) }),
              );
          }
        });
      this.scene = game.scene();
    });
    return mistakes;
  }
}

/** Nothing, for a file in an encoding that only the library reads. */
export function textOf(contents: Contents): string | undefined {
  if (typeof contents === "string") return contents;
  const text = new TextDecoder().decode(contents);
  return /[\0\ufffd]/.test(text) ? undefined : text;
}
