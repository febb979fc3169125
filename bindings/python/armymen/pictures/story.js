// A battle in words: events with their dice and rules, and how each side stands.
import { html, svg } from "./stage.js";

/**
 * @typedef {import("./stage.js").Colors} Colors
 * @typedef {{sides: number, faces: number[], purpose: string, need?: number, need_most?: number,
 *   reason?: string, modifiers?: {amount: number, reason: string}[]}} Roll
 * @typedef {import("./stage.js").Shown & {text: string, side?: number, actor?: number,
 *   target?: number, index?: number, cause?: number, outcome?: {rolls: Roll[]}}} Told
 *   an event of am_game_json(3), or as much of one as a page needs
 * @typedef {{turn: number, phase?: string, winner?: number | null, notes?: string[],
 *   sides: (number | string)[][]}} Standing
 * @typedef {Record<string, string | null>} Sentences
 */

/** Shows a few words over the page until they are dismissed. @param {string} title @param {Node | string} words */
export function explain(title, words) {
  const close = html("form", { method: "dialog" }, html("button", {}, "Close"));
  const dialog = html("dialog", { "aria-label": title }, html("h2", {}, title), words, close);
  dialog.onclose = () => dialog.remove();
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}

/** Words in which each rule's ID opens its sentence. @param {string} text @param {Sentences} sentences */
export function withRules(text, sentences) {
  const [, words = text, cited = ""] = text.match(/^(.*?) \[([A-Z]{2}-[^\][]*)\]$/s) ?? [];
  const ids = cited ? cited.split(", ") : [];
  const buttons = ids.flatMap((id) => {
    const button = html("button", { class: "rule", type: "button" }, id);
    button.onclick = (event) => {
      event.stopPropagation();
      explain(id, html("p", {}, sentences[id] ?? "The rules do not spell this one out."));
    };
    return [" ", button];
  });
  return [words, ...buttons];
}

// The places of the pips on a grid of nine, for the faces 1 to 6.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} sides @param {number} face */
export function drawDie(sides, face, hit = false) {
  const about = { class: hit ? "die hit" : "die", role: "img", "aria-label": `d${sides}: ${face}` };
  const die = svg("svg", { ...about, viewBox: "-12 -12 24 24" });
  if (sides === 6) {
    die.append(svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4 }));
    for (const pip of [...PIPS[face - 1]].map(Number))
      die.append(svg("circle", { cx: (pip % 3) * 6 - 6, cy: Math.floor(pip / 3) * 6 - 6, r: 2.1 }));
  } else {
    const outline = svg("path", { d: "M0-12l11 6v12l-11 6l-11-6v-12z" });
    die.append(outline, svg("text", { y: 4 }, `${face}`));
  }
  return die;
}

/** What a roll is for, and what it needs. @param {Roll} roll */
export function captionOf({ purpose, need = 0, need_most = 0, reason, modifiers = [] }) {
  const needs = need && `needs ${need}${need_most > need ? ` to ${need_most}` : ""}`;
  const added = modifiers.map((one) => `${one.amount > 0 ? "+" : ""}${one.amount} ${one.reason}`);
  return [purpose, needs, reason, ...added].filter(Boolean).join(", ");
}

/** @param {Roll} roll */
function drawThrow(roll) {
  const { sides, faces, need = 0, need_most = 0 } = roll;
  const dice = faces.map((face) => drawDie(sides, face, face >= need && face <= need_most));
  return html("div", { class: "throw" }, ...dice, html("span", {}, captionOf(roll)));
}

/** @param {Told} event @param {Colors[]} sides @param {Sentences} sentences @param {boolean} inFull */
export function drawEvent(event, sides, sentences, inFull) {
  const node = html("div", { class: "event" }, ...withRules(event.text, sentences));
  if (event.side) node.style.setProperty("--side", sides[event.side - 1].color);
  if (inFull) node.append(...(event.outcome?.rolls ?? []).map(drawThrow));
  return node;
}

/** @param {Standing} standing @param {Colors[]} sides */
export function drawStanding(standing, sides) {
  const { turn, phase, winner, notes = [] } = standing;
  const when = [turn ? `turn ${turn}` : "setting up", phase, ...notes];
  const result = winner ? `${sides[winner - 1].name} wins` : "a draw";
  const words =
    winner === undefined ? when.filter(Boolean).join(", ") : `${result} in turn ${turn}`;
  const each = standing.sides.map(([up, lost, ...more], i) => {
    const emblem = html("i", { class: "emblem", "aria-hidden": "true" }, sides[i].emblem);
    emblem.style.setProperty("--side", sides[i].color);
    const facts = html("span", {}, [`${up} up, ${lost} lost`, ...more].join("; "));
    return html("li", {}, emblem, html("b", {}, sides[i].name), facts);
  });
  const list = html("ul", { id: "sides", tabindex: 0, "aria-label": "The sides" }, ...each);
  return [html("p", { id: "turn", class: winner === undefined ? "" : "over" }, words), list];
}
