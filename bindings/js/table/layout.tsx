// Laying out a draft by hand: placing, dragging and stretching what is on its field.
import { type Drag, flipped, type Spot, type Stage } from "#pictures/stage.js";
import type { Point } from "../src/index.js";
import type { Draft } from "./draft.js";
import { apart, bearing, rounded, toward } from "./library.js";
import { pointsOf, Ring, Tag } from "./marks.js";
import {
  type Force,
  forcesOf,
  type Ground,
  isGround,
  isUnit,
  middleOf,
  type Unit,
} from "./scenario.js";

export type Item = Unit | Ground;
/** What a touch of the field puts there. */
export type Tool = { kind: string } | { type: string; force: Force };

interface Handle {
  at: Point;
  move: (to: Point) => void;
}

const GRID = 0.5;
const snapped = ([x, y]: Point): Point => [rounded(x, GRID), rounded(y, GRID)];
const plus = (a: Point, b: Point): Point => [rounded(a[0] + b[0]), rounded(a[1] + b[1])];

function cornersOf({ corners, at = [0, 0], size, angle = 0 }: Ground): Point[] {
  if (!size) return corners ?? [];
  const corner = (along: number, across: number) =>
    toward(toward(at, angle, (along * size[0]) / 2), angle + 90, (across * size[1]) / 2);
  return [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
}

function shift(item: Item, by: Point): void {
  if (item.at) item.at = plus(item.at, by);
  if (isGround(item) && item.corners) item.corners = item.corners.map((one) => plus(one, by));
}

/** Its points are in the scenario's own measure. */
export class Layout {
  tool: Tool | null = null;
  #chosen: Item | undefined;

  constructor(
    readonly draft: Draft,
    readonly stage: Stage,
  ) {}

  get items(): Item[] {
    return [...(this.draft.scenario.terrain ?? []), ...this.draft.units];
  }

  /** It is forgotten once it has left the draft. */
  get chosen(): Item | undefined {
    return this.items.find((item) => item === this.#chosen);
  }

  choose(item: Item | undefined, tool: Tool | null = null): void {
    this.#chosen = item;
    this.tool = tool;
    this.draft.changed();
  }

  get #finger(): number {
    return (16 / this.stage.sight[2]) * this.draft.scale;
  }

  pointOf(spot: Spot): Point {
    const [x, y] = flipped(spot);
    return [x * this.draft.scale, y * this.draft.scale];
  }

  get handles(): Handle[] {
    const item = this.chosen;
    const at = item && middleOf(item);
    if (!item || !at) return [];
    const far = (to: Point) => Math.max(GRID, rounded(apart(at, to), GRID));
    const turner = (angle: number, reach: number, key: string) => ({
      at: toward(at, angle, reach + 1.6 * this.#finger),
      move: (to: Point) => Object.assign(item, { [key]: rounded(bearing(at, to), 15) % 360 }),
    });
    if (isUnit(item)) {
      const facing =
        item.facing ?? bearing(at, this.draft.scenario.field.map((n) => n / 2) as Point);
      return [turner(facing, 1.6 * this.draft.scale, "facing")];
    }
    const { size, radius, angle = 0 } = item;
    if (radius)
      return [
        { at: toward(at, 0, radius), move: (to) => Object.assign(item, { radius: far(to) }) },
      ];
    if (!size)
      return cornersOf(item).map((one, i) => ({
        at: one,
        move: (to) => item.corners?.splice(i, 1, snapped(to)),
      }));
    const stretch = (to: Point) => {
      const sides = toward([0, 0], bearing(at, to) - angle, 2 * apart(at, to));
      item.size = sides.map((side) => Math.max(GRID, rounded(Math.abs(side), GRID))) as Point;
    };
    return [{ at: cornersOf(item)[0], move: stretch }, turner(angle, size[0] / 2, "angle")];
  }

  /** Something that cannot be drawn is still found by its mark. */
  #itemAt(key: string | undefined, at: Point): Item | undefined {
    const { draft } = this;
    const thing = Number(key) ? this.stage.placed.get(key as string)?.thing : undefined;
    const near = (point: Point) => (item: Item) =>
      apart(middleOf(item) ?? [1e9, 0], point) < this.#finger;
    const wrong = this.items.filter((item) => draft.mistakes.some((one) => one.item === item));
    const stands = (unit: Unit) =>
      thing && unit.at && apart(unit.at, this.pointOf([thing[1], thing[2]])) < 0.05;
    return (
      wrong.find(near(at)) ??
      draft.units.find(stands) ??
      draft.units.find(near(at)) ??
      (thing ? undefined : draft.grounds[Number(key?.slice(1)) - 1])
    );
  }

  /** The tool stays in hand, so that a whole rank is a touch for each man. */
  place(point: Point, gesture?: unknown): Item | undefined {
    const { tool, draft } = this;
    const { scenario, scale } = draft;
    if (!tool) return undefined;
    const at = snapped(point);
    if ("type" in tool) {
      const force =
        scenario.sides.flatMap(forcesOf).find((one) => one === tool.force) ?? scenario.sides[0];
      const unit = { type: tool.type, at };
      draft.edit(() => Object.assign(force, { units: [...(force.units ?? []), unit] }), gesture);
      return unit;
    }
    const terrain = scenario.terrain ?? [];
    const ground: Ground = { kind: tool.kind, at, size: snapped([6 * scale, 4 * scale]) };
    this.#chosen = ground;
    this.tool = null;
    draft.edit(() => Object.assign(scenario, { terrain: [...terrain, ground] }), gesture);
    return ground;
  }

  copy(item: Item): void {
    const { scenario, scale } = this.draft;
    const twin = { ...structuredClone(item), name: undefined };
    const lists: (Item[] | undefined)[] = [
      scenario.terrain,
      ...scenario.sides.flatMap(forcesOf).map((f) => f.units),
    ];
    shift(twin, snapped([2 * scale, 0]));
    this.#chosen = twin;
    this.draft.edit(() => lists.find((list) => list?.includes(item))?.push(twin));
  }

  tap(key: string | undefined, spot: Spot): void {
    const at = this.pointOf(spot);
    if (!this.place(at)) this.choose(this.#itemAt(key, at));
  }

  drag(key: string | undefined, spot: Spot): Drag | undefined {
    const start = this.pointOf(spot);
    const gesture = {};
    const dragging = (move: (to: Point) => unknown): Drag => {
      const follow = (to: Spot) => this.draft.edit(() => move(this.pointOf(to)), gesture);
      return { move: follow, drop: follow, cancel() {} };
    };
    const handle = this.handles.find(({ at }) => apart(at, start) < this.#finger);
    if (handle) return dragging(handle.move);

    if (this.tool && "kind" in this.tool) {
      const ground = this.place(start, gesture) as Ground;
      return dragging((to) => {
        const [a, b] = [snapped(start), snapped(to)];
        ground.at = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
        ground.size = [0, 1].map((k) => Math.max(GRID, Math.abs(a[k] - b[k]))) as Point;
      });
    }
    const item = this.#itemAt(key, start) ?? this.place(start, gesture);
    // Zoomed in, there may be nothing but terrain to pan by.
    if (!item || (isGround(item) && item !== this.chosen && this.stage.camera.zoom > 1))
      return undefined;
    this.choose(item, this.tool);
    let moved: Point = [0, 0];
    return dragging((to) => {
      const whole = snapped([to[0] - start[0], to[1] - start[1]]);
      shift(item, [whole[0] - moved[0], whole[1] - moved[1]]);
      moved = whole;
    });
  }

  /** It tells whether the key was one of its own. */
  press(key: string): boolean {
    const item = this.chosen;
    const way = ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown"].indexOf(key);
    if (key === "Escape") this.choose(undefined);
    else if (item && ["Delete", "Backspace"].includes(key)) this.draft.remove(item);
    else if (item && way >= 0)
      this.draft.edit(() => shift(item, toward([0, 0], 90 * way, 1)), item);
    else return false;
    return true;
  }
}

export function LayoutMarks({ layout }: { layout: Layout }) {
  const { draft, stage, chosen } = layout;
  const pixels = stage.sight[2];
  const outline = (item: Item, kind: string) => {
    const at = middleOf(item);
    const corners = isGround(item) ? cornersOf(item).map((one) => draft.inInches(one)) : [];
    const r = isGround(item) ? (item.radius ?? 0) / draft.scale : stage.frame.scale;
    if (corners.length) return <polygon class={kind} points={pointsOf(corners)} />;
    return at && <Ring at={draft.inInches(at)} r={r} kind={kind} />;
  };
  return (
    <>
      {draft.units.map((unit) => (unit.arrives ? outline(unit, "reach") : null))}
      {draft.mistakes.map(({ item }, i) => {
        const wrong = layout.items.find((one) => one === item);
        const at = wrong && middleOf(wrong);
        if (!at) return null;
        const [x, y] = draft.inInches(at);
        return (
          <>
            {outline(wrong, "mistake")}
            <Tag at={[x, y + stage.frame.scale]} pixels={pixels} kind="now" words={`! ${i + 1}`} />
          </>
        );
      })}
      {chosen && outline(chosen, "planned")}
      {layout.handles.map(({ at }) => (
        <Ring key={at} at={draft.inInches(at)} r={7 / pixels} kind="knob" />
      ))}
    </>
  );
}
