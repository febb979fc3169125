// The replay page: it unpacks what recorder.py wrote, and hands that to the player.
import { Player } from "./player.js";
import { addStencils, Stage } from "./stage.js";

/**
 * @typedef {import("./player.js").Step} Step
 * @typedef {[Record<string, number[] | null>, Step["events"], Step["standing"]?]} Cell
 * @typedef {{frame: import("./stage.js").Frame, stencils: Record<string, string>,
 *   sentences: Record<string, string>, views: (string | null)[], words: string[],
 *   steps: (Cell | 0 | 1)[][]}} Battle
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Battle} */
const battle = JSON.parse(byId("battle").textContent);
const viewChoice = /** @type {HTMLSelectElement} */ (byId("view"));

/** The steps in which a view saw anything. `at` is the place in the whole battle. @param {number} view */
function trackOf(view) {
  /** @type {(Step & {at: number})[]} */
  const track = [];
  battle.steps.forEach((row, at) => {
    const cell = row[view] === 1 ? row[0] : row[view];
    if (!Array.isArray(cell)) return;
    const [packed, events, standing = track[track.length - 1].standing] = cell;
    const things = Object.entries(packed).map(([key, thing]) => [
      key,
      thing?.map((value, i) => (i < 4 ? value : battle.words[value])),
    ]);
    track.push({ at, things: Object.fromEntries(things), events, standing });
  });
  return track;
}

addStencils(battle.stencils);
const places = { standing: byId("standing"), story: byId("story"), controls: byId("controls") };
const player = new Player(new Stage(byId("stage"), battle.frame), places, battle.sentences);

/** A change of view leaves it alone, so that going back and forth loses no place. */
let moment = 0;

/** Shows that moment, or the last before it that the view saw. @param {number} view @param {number} at */
function show(view, at) {
  const track = trackOf(view);
  viewChoice.selectedIndex = view;
  player.onTurn = () => remember(track[player.index].at);
  player.load(track, track.filter((step) => step.at <= at).length - 1);
  remember(at);
}

/** The address holds the place, for a reload or a link. @param {number} at */
function remember(at) {
  moment = at;
  try {
    history.replaceState(null, "", `#view=${viewChoice.selectedIndex}&step=${at}`);
  } catch {
    // A notebook's frame has no address, and some browsers ration these.
  }
}

const nextView = () => show((viewChoice.selectedIndex + 1) % battle.views.length, moment);
player.keys.v = [nextView, "V", "The next side's view"];
player.stage.onTap = (key) => player.seekCause(key);
addEventListener("keydown", (event) => player.press(event));
viewChoice.append(...battle.views.map((side) => new Option(`View: ${side ?? "umpire"}`)));
viewChoice.disabled = battle.views.length === 1;
viewChoice.onchange = () => show(viewChoice.selectedIndex, moment);

const [, lastView = 0, lastStep = 0] = location.hash.match(/view=(\d+)&step=(\d+)/) ?? [];
show(Number(lastView) % battle.views.length, Number(lastStep));
