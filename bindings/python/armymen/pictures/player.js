// Plays a battle's steps on a stage, and tells them. The replay page and the table both use it.
import { clamp, html, pointAlong, svg, wayOf } from "./stage.js";
import { drawEvent, drawStanding, explain } from "./story.js";

/**
 * @typedef {import("./stage.js").Spot} Spot
 * @typedef {import("./stage.js").Thing} Thing
 * @typedef {import("./story.js").Told} Told
 * @typedef {{things: Record<string, Thing | null>, events: Told[],
 *   standing: import("./story.js").Standing}} Step  what one action changed, and what was told
 * @typedef {{standing: HTMLElement, story: HTMLElement, controls: HTMLElement}} Places
 */

const STEPS_RETOLD = 25;

/** @type {(id: string, label: string, ...paths: string[]) => HTMLButtonElement} */
function transport(id, label, ...paths) {
  const icon = svg("svg", { viewBox: "0 0 24 24" }, ...paths.map((d) => svg("path", { d })));
  return html("button", { id, "aria-label": label, title: label }, icon);
}

export class Player {
  /** @type {Step[]} */
  track = [];
  index = 0;
  playing = false;
  speed = 1;
  /** Called whenever it has turned to a step, and when it stops. */
  onTurn = () => {};

  /** What each key does, and its line in the list of keys. @type {Record<string, [() => void, string?, string?]>} */
  keys = {
    " ": [() => this.togglePlay(), "Space", "Play or pause"],
    ArrowLeft: [() => this.seek(this.index - 1), "Left, Right", "One step"],
    ArrowRight: [() => this.stepForward()],
    PageUp: [() => this.#seekTurn(-1), "Page Up, Page Down", "One turn"],
    PageDown: [() => this.#seekTurn(1)],
    Home: [() => this.seek(0), "Home, End", "The start, the end"],
    End: [() => this.seek(this.last)],
    "+": [() => this.stage.zoomBy(1.5), "+, -", "Zoom, as do the wheel and a pinch"],
    "=": [() => this.stage.zoomBy(1.5)],
    "-": [() => this.stage.zoomBy(1 / 1.5)],
    "?": [() => this.#listKeys(), "?", "This list"],
  };

  #frame = 0;
  /** The scene of a step, so that the next need not start from the first. */
  #drawn = { index: -1, scene: /** @type {Map<string, Thing>} */ (new Map()) };
  #now = html("section", { id: "now", "aria-label": "This step" });
  #earlier = html("section", { id: "earlier", "aria-label": "Earlier steps" });
  #play = transport("play", "Play", "M7 4v16l13-8z", "M6 5h4v14H6zM14 5h4v14h-4z");
  #scrub = html("input", { id: "scrub", type: "range", min: 0, value: 0, "aria-label": "Step" });
  #count = html("span", { id: "count" });

  /** @param {import("./stage.js").Stage} stage @param {Places} places @param {import("./story.js").Sentences} sentences */
  constructor(stage, places, sentences) {
    this.stage = stage;
    this.places = places;
    this.sentences = sentences;
    const back = transport("back", "Step back", "M5 5h3v14H5zM19 5v14L9 12z");
    const forward = transport("forward", "Step forward", "M16 5h3v14h-3zM5 5v14l10-7z");
    const help = html("button", { id: "keys", "aria-label": "Keys", title: "Keys" }, "?");
    const speeds = [0.5, 1, 3, 10].map((n) => new Option(`${n}\u00d7`, `${n}`, n === 1, n === 1));
    const speed = html("select", { id: "speed", "aria-label": "Speed" }, ...speeds);
    places.controls.append(back, this.#play, forward, this.#scrub, this.#count, speed, help);
    places.story.append(this.#now, this.#earlier);

    back.onclick = this.keys.ArrowLeft[0];
    forward.onclick = this.keys.ArrowRight[0];
    this.#play.onclick = this.keys[" "][0];
    help.onclick = this.keys["?"][0];
    speed.onchange = () => {
      this.speed = Number(speed.value);
    };
    this.#scrub.oninput = () => this.seek(Number(this.#scrub.value));
    // A button that kept the focus after a click would take the space bar for itself.
    for (const place of [places.controls, places.story, stage.room.parentElement])
      place?.addEventListener("click", ({ detail, target }) => {
        if (detail) /** @type {Element} */ (target).closest("button")?.blur();
      });
  }

  get last() {
    return this.track.length - 1;
  }

  /** The track may grow afterwards. @param {Step[]} track @param {number} index */
  load(track, index) {
    this.track = track;
    this.#drawn.index = Infinity;
    this.stage.point();
    this.seek(index);
  }

  /** @param {number} index */
  seek(index) {
    this.#setPlaying(false);
    this.#turnTo(index);
    this.#settle();
    this.onTurn();
  }

  /** From here to the end of the track. */
  play() {
    if (this.playing || this.index === this.last) return;
    this.#setPlaying(true);
    this.#advance();
  }

  togglePlay() {
    if (this.playing) return this.seek(this.index);
    if (this.index === this.last) this.seek(0);
    this.play();
  }

  stepForward() {
    this.#setPlaying(false);
    this.#advance();
  }

  /** Goes to what killed a piece, if it has fallen by now. @param {string | undefined} key */
  seekCause(key) {
    for (let index = this.index; index >= 0; index--) {
      const { events } = this.track[index];
      const loss = events.find(
        ({ effect, actor, target }) => effect === "loss" && `${target ?? actor}` === key,
      );
      if (loss) return this.seek(this.#causeOf(index, loss)?.index ?? index);
    }
  }

  /** For a page's keydown. @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    const [command] = this.keys[event.key.length === 1 ? event.key.toLowerCase() : event.key] ?? [];
    const taken = target.closest(event.key === " " ? "dialog, button, select" : "dialog");
    if (!command || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  }

  #listKeys() {
    const rows = Object.values(this.keys).flatMap(([, key, does]) =>
      key && does ? [html("dt", {}, key), html("dd", {}, does)] : [],
    );
    const touch = [html("dt", {}, "Touch"), html("dd", {}, "Name a piece, or see how it fell")];
    explain("Keys", html("dl", {}, ...rows, ...touch));
  }

  /** @param {number} by */
  #seekTurn(by) {
    const from = this.track[Math.max(0, this.index + Math.min(by, 0))].standing.turn;
    const index = this.track.findIndex((step) => step.standing.turn >= from + Math.max(by, 0));
    this.seek(index < 0 ? this.last : index);
  }

  /** A cause is so many events before its loss. @param {number} index @param {Told} loss */
  #causeOf(index, loss) {
    if (loss.cause === undefined || loss.index === undefined) return undefined;
    let at = this.track[index].events.indexOf(loss) - (loss.index - loss.cause);
    while (at < 0 && index > 0) at += this.track[--index].events.length;
    return at < 0 ? undefined : { index, event: this.track[index].events[at] };
  }

  /** @param {Told} event @param {boolean} inFull */
  #told(event, inFull) {
    const node = drawEvent(event, this.stage.frame.sides, this.sentences, inFull);
    const cause = inFull && this.#causeOf(this.index, event);
    if (cause && cause.index !== this.index) {
      const link = html("button", { class: "cause" }, `Why: ${cause.event.text}`);
      link.onclick = () => this.seek(cause.index);
      node.append(link);
    }
    return node;
  }

  #tell() {
    const { events, standing } = this.track[this.index];
    this.places.standing.replaceChildren(...drawStanding(standing, this.stage.frame.sides));
    this.#now.replaceChildren(...events.map((event) => this.#told(event, true)));
    this.#now.hidden = !events.length;
    const earlier = [];
    for (let i = this.index - 1; i >= Math.max(0, this.index - STEPS_RETOLD); i--) {
      const step = html("div", {}, ...this.track[i].events.map((one) => this.#told(one, false)));
      step.onclick = () => this.seek(i);
      earlier.push(step);
    }
    this.#earlier.replaceChildren(...earlier);
    this.places.story.scrollTop = 0;
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    this.#play.setAttribute("aria-pressed", `${playing}`);
    this.#now.setAttribute("aria-live", playing ? "off" : "polite");
  }

  #settle() {
    const drawn = this.#drawn;
    if (drawn.index > this.index) Object.assign(drawn, { index: -1, scene: new Map() });
    while (drawn.index < this.index)
      for (const [key, thing] of Object.entries(this.track[++drawn.index].things))
        if (thing) drawn.scene.set(key, thing);
        else drawn.scene.delete(key);
    this.stage.draw(drawn.scene);
    this.stage.show(this.track[this.index].events, 1);
  }

  /** @param {number} index */
  #turnTo(index) {
    cancelAnimationFrame(this.#frame);
    this.index = clamp(index, 0, this.last);
    this.#scrub.max = `${this.last}`;
    this.#scrub.value = `${this.index}`;
    this.#count.textContent = `${this.index} / ${this.last}`;
    this.#tell();
    this.stage.follow(this.track[this.index].events);
  }

  /** The way that each piece goes in a step: its own path, or straight if it has none. @param {Step} step */
  #journeys({ things, events }) {
    return Object.entries(things).flatMap(([key, thing]) => {
      const old = this.stage.placed.get(key)?.thing;
      if (!thing || !old) return [];
      const moves = events.filter(({ effect, actor }) => effect === "move" && `${actor}` === key);
      /** @type {Spot[]} */
      const path = [[old[1], old[2]], ...moves.flatMap(wayOf), [thing[1], thing[2]]];
      return [{ key, path }];
    });
  }

  #advance() {
    if (this.index === this.last) return this.seek(this.index);
    this.#settle();
    this.#turnTo(this.index + 1);
    const step = this.track[this.index];
    const going = this.#journeys(step);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const moving = step.events.some((event) => event.to) ? 450 / this.speed : 0;
    const rolls = step.events.filter((event) => event.outcome).length;
    const reading = (80 + 900 * Math.sqrt(rolls)) / this.speed;
    const start = performance.now();
    let settled = false;
    this.onTurn();

    const frame = () => {
      const passed = performance.now() - start;
      if (passed < moving && !still) {
        for (const { key, path } of going)
          this.stage.moveTo(key, pointAlong(path, passed / moving));
        this.stage.show(step.events, passed / moving);
      } else if (!settled) {
        this.#settle();
        settled = true;
      }
      if (!settled || passed < moving + reading) this.#frame = requestAnimationFrame(frame);
      else if (this.playing) this.#advance();
    };
    frame();
  }
}
