// The line that says why something was refused, and the box that asks for a player's own dice.
import { html } from "#pictures/stage.js";
import { drawDie, withRules } from "#pictures/story.js";
import { ArmymenError, type Dice } from "../src/index.js";
import { am, asking, briefly } from "./library.js";

/** The text of every rule that the page has met, by ID. */
export const sentences: Record<string, string | null> = {};

const notice = html("div", { id: "notice", role: "alert" });
document.body.append(notice);

export function dismiss(): void {
  notice.replaceChildren();
}

/** A refusal's words, ending with its rule as an event's do. */
export function wordsOf({ message, rule }: ArmymenError): string {
  return rule && !message.endsWith("]") ? `${message} [${rule}]` : message;
}

export function notify(what: string | ArmymenError): void {
  const close = html("button", { "aria-label": "Dismiss" }, "\u00d7");
  close.onclick = dismiss;
  const words = typeof what === "string" ? what : wordsOf(what);
  notice.replaceChildren(html("p", {}, ...withRules(words, sentences)), close);
}

/** Does what the user asked for, or tells him why not. */
export async function attempt(work: () => unknown): Promise<void> {
  dismiss();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ArmymenError)) throw error;
    notify(error);
  }
}

/** Gives no faces if the player backs out. */
function askFaces(need: ArmymenError, about: string): Promise<number[]> {
  const { count, sides } = need.dice ?? { count: 1, sides: 6 };
  const faces: number[] = [];
  const thrown = html(
    "div",
    { class: "throw", "aria-live": "polite" },
    count > 1 ? "Touch each face that you threw." : "Touch the face that you threw.",
  );
  const dialog = html("dialog", { "aria-label": "Your dice" });
  const add = (face: number) => {
    faces.push(face);
    thrown.replaceChildren(
      ...faces.map((one) => drawDie(sides, one)),
      `${faces.length} of ${count}`,
    );
    if (faces.length === count) dialog.close();
  };
  const button = (face: Node | string, press: () => void) =>
    Object.assign(html("button", { type: "button" }, face), { onclick: press });
  const choices = Array.from({ length: sides }, (_, i) => i + 1).map((face) =>
    button(sides > 20 ? `${face}` : drawDie(sides, face), () => add(face)),
  );
  const roll = () => {
    while (faces.length < count) add(1 + Math.floor(Math.random() * sides));
  };
  const asked = wordsOf(need).replace(/^.*?: /, "");
  dialog.append(
    html("h2", {}, ...withRules(asked[0].toUpperCase() + asked.slice(1), sentences)),
    html("p", {}, about),
    thrown,
    html("div", { class: "faces" }, ...choices),
    html(
      "form",
      { method: "dialog" },
      button("Roll for me", roll),
      " ",
      html("button", {}, "Cancel"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(faces.length === count ? faces : []);
    };
  });
}

/** Tries the action again, from its start, with each throw that it asks for. False if called off. */
export async function withOwnDice(about: string, act: (dice: Dice) => void): Promise<boolean> {
  for (const throws: number[][] = []; ; ) {
    const need = asking(() => briefly(am.dice(throws.flat()), act));
    if (!(need instanceof ArmymenError)) return true;
    if (!need.dice) throw need;
    const earlier = throws.map((faces) => faces.join("+")).join(", ");
    const faces = await askFaces(need, earlier ? `So far: ${earlier}` : about);
    if (!faces.length) return false;
    throws.push(faces);
  }
}
