// Files in and out, and what the browser keeps between visits.
import { ArmymenError, type Game } from "../src/index.js";
import { am, asking } from "./library.js";
import { notify } from "./notices.js";

/** One byte past the most that the library reads, so that it is the one to refuse. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
}

/** A scenario, a save or a log. The name only says which to try first, and whose error to give. */
export function openGame(bytes: Uint8Array, name: string): Game {
  const sources = [{ scenario: bytes, name }, { save: bytes }, { log: bytes }];
  const likely = /\.(log|jsonl)$/i.test(name) ? 2 : /\.json$/i.test(name) ? 1 : 0;
  const errors = [];
  for (const source of [sources[likely], ...sources.filter((_, i) => i !== likely)]) {
    const game = asking(() => am.game(source));
    if (!(game instanceof ArmymenError)) return game;
    errors.push(game);
  }
  throw errors.find(({ message }) => !/: this is .*, and not /.test(message)) ?? errors[0];
}

export function download(title: string | null, extension: string, text: string): void {
  const link = document.createElement("a");
  const name = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["battle"];
  link.download = `${name.join("-").slice(0, 60)}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const waiting = new Map<string, () => unknown>();
let timer = 0;
let warned = false;

function flush(): void {
  for (const [key, value] of waiting)
    try {
      localStorage.setItem(`armymen-${key}`, JSON.stringify(value()));
    } catch {
      if (!warned) notify("This browser will not keep your work. Save it as a file before you go.");
      warned = true;
    }
  waiting.clear();
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);

/** The value is asked for after a lull, since a long battle's log is slow to write. */
export function keep(key: string, value: () => unknown): void {
  waiting.set(key, value);
  clearTimeout(timer);
  timer = setTimeout(flush, 500);
}

/** What was kept, unless it is missing or no longer opens. */
export function kept<Stored, T>(key: string, revive: (stored: Stored) => T): T | null {
  try {
    const stored = JSON.parse(localStorage.getItem(`armymen-${key}`) ?? "null");
    return stored && revive(stored);
  } catch (error) {
    if (error instanceof ArmymenError) notify(`What was kept no longer opens: ${error.message}`);
    return null;
  }
}
