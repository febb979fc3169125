// The field on a page. The library draws each thing (am_game_svg(3)), and this places them, shows
// events on them, and moves the camera. A scenario's words go into the page only as text nodes.

/**
 * @typedef {[number, number]} Spot  inches, with y running down
 * @typedef {[number, number, number, number, string, string, string]} Thing
 *   its layer, x, y and angle; the stencil that turns and the one that does not; and its label
 * @typedef {{name: string, color: string, emblem: string}} Colors
 * @typedef {{box: number[], scale: number, table: string, sides: Colors[]}} Frame
 * @typedef {{effect?: string, from?: Spot, to?: Spot, path?: Spot[], radius?: number}} Shown
 *   an event, whose points have y running up
 * @typedef {{move: (at: Spot) => void, drop: (at: Spot) => void, cancel: () => void}} Drag
 * @typedef {Record<string, string | number>} Attributes
 */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

const SVG = "http://www.w3.org/2000/svg";

/** @type {<N extends keyof HTMLElementTagNameMap>(name: N, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElementTagNameMap[N]} */
export const html = (name, attributes = {}, ...children) =>
  filled(document.createElement(name), attributes, children);

/** @type {<N extends keyof SVGElementTagNameMap>(name: N, attributes?: Attributes, ...children: (Node | string)[]) => SVGElementTagNameMap[N]} */
export const svg = (name, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, name), attributes, children);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** From the field's way up to the picture's, or back. @type {(point: Spot) => Spot} */
export const flipped = ([x, y]) => [x, -y];

/** An event's way across the picture. @type {(event: Shown) => Spot[]} */
export const wayOf = ({ from, path, to }) =>
  [from, ...(path?.length ? path : [to])].flatMap((point) => (point ? [flipped(point)] : []));

/** @type {(path: Spot[], share: number) => Spot} */
export function pointAlong(path, share) {
  const legs = path.slice(1).map(([x, y], i) => Math.hypot(x - path[i][0], y - path[i][1]));
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [i, leg] of legs.entries()) {
    const along = (/** @type {number} */ k) =>
      path[i][k] + ((path[i + 1][k] - path[i][k]) * left) / leg;
    if (left < leg) return [along(0), along(1)];
    left -= leg;
  }
  return path[path.length - 1];
}

/** Adds stencils to the page, where any picture can use them. @param {Record<string, string>} cut */
export function addStencils(cut) {
  let defs = document.querySelector("#stencils defs");
  if (!defs) {
    defs = svg("defs");
    document.body.append(svg("svg", { id: "stencils", "aria-hidden": "true" }, defs));
  }
  const fresh = Object.keys(cut).filter((id) => !document.getElementById(id));
  defs.insertAdjacentHTML("beforeend", fresh.map((id) => cut[id]).join(""));
}

// Effects. Each gives its shapes at a share of the way through, and stays on show at the end.

/** @type {(spot: Spot) => Spot} */
const chestHigh = ([x, y]) => [x, y - 0.9];
/** @type {(kind: string, path: Spot[]) => Element} */
const line = (kind, path) => svg("polyline", { class: kind, points: path.join(" ") });
/** @type {(kind: string, at: Spot, r: number) => Element} */
const circle = (kind, [cx, cy], r) => svg("circle", { class: kind, cx, cy, r });

/** @type {(at: Spot, size: number) => Element} */
function flash([x, y], size) {
  const points = Array.from({ length: 16 }, (_, i) => {
    const reach = i % 2 ? size / 2.2 : size;
    return [x + reach * Math.cos((i * Math.PI) / 8), y + reach * Math.sin((i * Math.PI) / 8)];
  });
  return svg("polygon", { class: "flash", points: points.join(" ") });
}

/** @type {Record<string, ((way: {path: Spot[], from: Spot, to: Spot, radius: number}, share: number) => Element[]) | undefined>} */
const EFFECTS = {
  move: ({ path }) => [line("trail", path)],
  aim: ({ from, to }, share) => [
    line("aim", [from, pointAlong([from, to], share)]),
    circle("aim", to, 0.7),
  ],
  shot({ from, to }, share) {
    const flight = [chestHigh(from), chestHigh(to)];
    const tip = pointAlong(flight, Math.min(1, 1.6 * share));
    return [line("tracer", [flight[0], tip]), flash(tip, 0.2 + 0.3 * share)];
  },
  strike: ({ to }, share) => [flash(chestHigh(to), 0.9 * share)],
  blast: ({ from, to, radius }, share) => [
    line("aim", [from, to]),
    circle("blast", to, radius * Math.sqrt(share)),
    // It dies down, so as not to hide who is left standing.
    flash(to, 0.6 + 0.7 * radius * Math.sin(share * Math.PI)),
  ],
  loss({ to: [x, y] }, share) {
    const d = `M${x - 0.4} ${y - 0.4}l.8 .8m0 -.8l-.8 .8`;
    return share < 1 ? [] : [svg("path", { class: "cross", d })];
  },
  notice: ({ to }, share) => [circle("ring", to, 3 - 1.4 * share)],
};

/** @type {(event: Shown) => boolean} */
const isShown = (event) => !!EFFECTS[event.effect ?? ""] && wayOf(event).length > 0;

const [FALLEN, MEN] = [7, 9];
const FINGER = 20;
const LEAST_DRAG = 6;

export class Stage {
  /** Hears of a touch that did not move. @type {(key: string | undefined, at: Spot, event: PointerEvent) => void} */
  onTap = () => {};
  /** May take over a drag, which otherwise pans. @type {(key: string | undefined, at: Spot, event: PointerEvent) => Drag | undefined} */
  onDrag = () => undefined;
  /** Hears that the camera has moved. */
  onLook = () => {};

  /** @type {Map<string, {thing: Thing, node: Element}>} */
  placed = new Map();
  camera = { zoom: 1, x: 0, y: 0 };
  /** For a page's own marks: one on the ground, and one over everything. */
  under = svg("g", { class: "marks" });
  over = svg("g", { class: "marks" });

  #table = svg("use");
  #things = svg("g", { id: "things" });
  #effects = svg("g", { id: "effects" });
  #pointed = html("p", { id: "pointed", hidden: "" });
  #farther = html("button", { id: "farther", "aria-label": "Zoom out" }, "\u2212");
  /** @type {string | undefined} */
  #touched;

  /** @param {HTMLElement} room @param {Frame} frame */
  constructor(room, frame) {
    const about = { role: "img", "aria-label": "The field", "text-anchor": "middle" };
    this.field = svg("svg", about, this.#table, this.#things, this.#effects, this.over);
    this.room = html("div", { id: "table" }, this.field);
    const closer = html("button", { id: "closer", "aria-label": "Zoom in" }, "+");
    room.append(this.room, html("div", { id: "zoom" }, closer, this.#farther), this.#pointed);
    this.frame = frame;
    this.setFrame(frame);
    closer.onclick = () => this.zoomBy(1.5);
    this.#farther.onclick = () => this.zoomBy(1 / 1.5);
    this.#listen();
    new ResizeObserver(() => this.look(this.camera.x, this.camera.y)).observe(this.room);
  }

  /** @param {Frame} frame */
  setFrame(frame) {
    this.frame = frame;
    this.#table.setAttribute("href", `#${frame.table}`);
    this.#effects.setAttribute("transform", `scale(${frame.scale})`);
    this.look(this.camera.x, this.camera.y);
  }

  /** Touches only what differs, since a large field is slow to build. @param {Map<string, Thing>} scene */
  draw(scene) {
    for (const [key, { thing, node }] of this.placed)
      if (scene.get(key) !== thing) {
        node.remove();
        this.placed.delete(key);
      }
    const order = [...scene].sort(([, a], [, b]) => a[0] - b[0] || a[2] - b[2]);
    const nodes = order.map(([key, thing]) => {
      const placed = this.placed.get(key) ?? { thing, node: drawThing(key, thing) };
      this.placed.set(key, placed);
      this.moveTo(key, [thing[1], thing[2]]);
      return placed.node;
    });
    const ground = order.filter(([, thing]) => thing[0] < FALLEN).length;
    let next = this.#things.firstChild;
    for (const node of [...nodes.slice(0, ground), this.under, ...nodes.slice(ground)])
      if (node === next) next = next.nextSibling;
      else this.#things.insertBefore(node, next);
    this.point(this.#touched);
  }

  /** Until the next drawing. @param {string} key @param {Spot} spot */
  moveTo(key, [x, y]) {
    const node = this.placed.get(key)?.node;
    const place = `translate(${x} ${y})`;
    if (node?.getAttribute("transform") !== place) node?.setAttribute("transform", place);
  }

  /** A phone has no tooltips, so what was touched is named in a corner. @param {string} [key] */
  point(key) {
    const label = key && this.placed.get(key)?.thing[6];
    this.#touched = key;
    this.#pointed.textContent = label ?? "";
    this.#pointed.hidden = !label;
  }

  /** @param {Shown[]} events @param {number} share */
  show(events, share) {
    const { scale } = this.frame;
    const shapes = events.filter(isShown).flatMap((event) => {
      const path = wayOf(event).map(([x, y]) => /** @type {Spot} */ ([x / scale, y / scale]));
      const radius = (event.radius ?? 0) / scale;
      const way = { path, from: path[0], to: path[path.length - 1], radius };
      return EFFECTS[event.effect ?? ""]?.(way, share) ?? [];
    });
    this.#effects.replaceChildren(...shapes);
  }

  // The camera

  /** The inches that are on the screen, across and down, and the pixels to an inch. */
  get sight() {
    const { width, height } = this.room.getBoundingClientRect();
    const { box } = this.frame;
    const pixels = Math.min(width / box[2], height / box[3]) * this.camera.zoom || 1;
    return [width / pixels, height / pixels, pixels];
  }

  /** @param {number} x @param {number} y */
  look(x, y) {
    const { camera, frame } = this;
    const [across, down] = this.sight;
    /** @type {(at: number, start: number, size: number, seen: number) => number} */
    const within = (at, start, size, seen) =>
      seen >= size ? start + size / 2 : clamp(at, start + seen / 2, start + size - seen / 2);
    camera.x = within(x, frame.box[0], frame.box[2], across);
    camera.y = within(y, frame.box[1], frame.box[3], down);
    const box = [camera.x - across / 2, camera.y - down / 2, across, down];
    this.field.setAttribute("viewBox", box.join(" "));
    this.#farther.disabled = camera.zoom === 1;
    this.onLook();
  }

  /** Keeps a spot still, if one is given. @param {number} factor @param {Spot} [still] */
  zoomBy(factor, still) {
    const { camera, frame } = this;
    const [x, y] = still ?? [camera.x, camera.y];
    const before = camera.zoom;
    camera.zoom = clamp(before * factor, 1, Math.max(2, frame.box[2] / 12, frame.box[3] / 12));
    const shrink = before / camera.zoom;
    this.look(x + (camera.x - x) * shrink, y + (camera.y - y) * shrink);
  }

  /** Turns to a way that is off the screen: to all of it, or else to its end. @param {Spot[]} way */
  reveal(way) {
    const [across, down] = this.sight;
    const seen = (/** @type {Spot} */ [x, y]) =>
      Math.abs(x - this.camera.x) < 0.45 * across && Math.abs(y - this.camera.y) < 0.45 * down;
    const ends = [way[0], way[way.length - 1]];
    if (!ends.every(seen)) this.look(...pointAlong(ends, 0.5));
    if (!seen(ends[1])) this.look(...ends[1]);
  }

  /** @param {Shown[]} events */
  follow(events) {
    const first = events.find(isShown);
    if (first) this.reveal(wayOf(first));
  }

  // Pointers

  /** @param {MouseEvent} event @returns {Spot} */
  spotOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.field.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }

  /** The piece that a finger most likely means, or else whatever is under it. @param {PointerEvent} event */
  #keyOf(event) {
    const [x, y] = this.spotOf(event);
    const under = /** @type {Element} */ (event.target).closest("[data-key]");
    let found = under?.getAttribute("data-key") ?? undefined;
    let nearest = Math.max(0.7 * this.frame.scale, FINGER / this.sight[2]);
    for (const [key, { thing }] of this.placed) {
      if (!Number(key)) continue;
      const top = thing[2] - (thing[0] === MEN && thing[5] ? 1.3 * this.frame.scale : 0);
      const body = Math.hypot(x - thing[1], y - clamp(y, top, thing[2]));
      const gap = body + Math.abs(y - thing[2]) / 10 + (thing[0] === FALLEN ? 0.6 : 0);
      if (gap < nearest) [found, nearest] = [key, gap];
    }
    return found;
  }

  #listen() {
    const { field, camera } = this;
    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    /** @type {{start: PointerEvent, key?: string, moved?: boolean, drag?: Drag} | undefined} */
    let touch;
    /** @type {(a: PointerEvent, b: PointerEvent) => number} */
    const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    const abandon = () => {
      touch?.drag?.cancel();
      touch = undefined;
    };

    field.addEventListener("pointerdown", (event) => {
      abandon();
      if (!fingers.size && !event.button) touch = { start: event, key: this.#keyOf(event) };
      fingers.set(event.pointerId, event);
      field.setPointerCapture(event.pointerId);
    });
    field.addEventListener("pointermove", (event) => {
      const before = fingers.get(event.pointerId);
      if (!before || (touch && !touch.moved && gap(event, touch.start) < LEAST_DRAG)) return;
      fingers.set(event.pointerId, event);
      if (touch && !touch.moved) {
        touch.moved = true;
        touch.drag = this.onDrag(touch.key, this.spotOf(touch.start), touch.start);
      }
      const other = [...fingers.values()].find((finger) => finger !== event);
      const pixels = this.sight[2];
      if (touch?.drag) touch.drag.move(this.spotOf(event));
      else if (other) this.zoomBy(gap(event, other) / gap(before, other), this.spotOf(other));
      else
        this.look(
          camera.x - (event.clientX - before.clientX) / pixels,
          camera.y - (event.clientY - before.clientY) / pixels,
        );
    });
    field.addEventListener("pointerup", (event) => {
      const ended = touch;
      fingers.delete(event.pointerId);
      touch = undefined;
      ended?.drag?.drop(this.spotOf(event));
      if (!ended || ended.moved) return;
      this.point(ended.key);
      this.onTap(ended.key, this.spotOf(event), event);
    });
    field.addEventListener("pointercancel", (event) => {
      fingers.delete(event.pointerId);
      abandon();
    });
    field.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, this.spotOf(event));
    });
  }
}

/** @type {(key: string, thing: Thing) => Element} */
function drawThing(key, [, , , angle, plan, upright, label]) {
  const node = svg("g", { "data-key": key }, svg("title", {}, label));
  if (plan) node.append(svg("use", { href: `#${plan}`, transform: `rotate(${angle})` }));
  if (upright) node.append(svg("use", { href: `#${upright}` }));
  return node;
}
