// What a player is shown before he decides. All of it is asked of the library, on his own view.
import type { Action, Description, Game, Piece, Point, Position } from "../src/index.js";
import { apart, bearing, briefly, maybe, percent, toward } from "./library.js";

/** The chances of any enemy's loss, of any harm to the target, and of a friend's loss. */
export interface Stakes {
  kill: number;
  harm: number;
  own: number;
}

export interface Attack {
  action: Action;
  stakes?: Stakes;
}

export function stakesOf(game: Game, actions: Action[]): Stakes | undefined {
  const chance = (measure: "enemies-lost" | "harm" | "friends-lost") =>
    maybe(() => game.attackOdds(actions, measure).atLeast(1));
  const kill = chance("enemies-lost");
  if (kill === undefined) return undefined;
  return { kill, harm: chance("harm") ?? 0, own: chance("friends-lost") ?? 0 };
}

export const bestChance = (stakes?: Stakes) => (stakes ? Math.max(stakes.kill, stakes.harm) : 0);

export function stakesInWords({ kill, harm, own }: Stakes): string {
  const parts = [
    harm > kill + 1e-9 && `harm ${percent(harm)}`,
    kill > 0 && `kill ${percent(kill)}`,
    own > 0 && `own loss ${percent(own)}`,
  ];
  return parts.filter(Boolean).join(", ") || "no harm";
}

const MOST_TARGETS = 24;

export const isOnField = (piece: Piece): piece is Piece & { at: Point } =>
  piece.fate === "in-play" && !piece.carrier && !!piece.at;

/** The attacks on a target that this game has, such as shooting and fighting. */
export function attacksOn(about: Description, actor: number, target: number): Action[] {
  return Object.entries(about.actions)
    .filter(
      ([, { attack, needs }]) => attack && needs.includes("actor") && needs.includes("target"),
    )
    .map(([kind]) => ({ kind, actor, target }));
}

/** The piece's legal attacks on the nearest enemies, the likeliest first. */
export function attacksOf(
  game: Game,
  about: Description,
  { pieces }: Position,
  piece: Piece,
  most = MOST_TARGETS,
  from = piece.at,
): Attack[] {
  const enemies = pieces.filter(isOnField).filter(({ side }) => side !== piece.side);
  if (from) enemies.sort((a, b) => apart(a.at, from) - apart(b.at, from));
  return enemies
    .slice(0, 3 * most)
    .flatMap(({ id }) => attacksOn(about, piece.id, id))
    .filter((action) => !game.refusal(action))
    .slice(0, most)
    .map((action) => ({ action, stakes: stakesOf(game, [action]) }))
    .sort((a, b) => bestChance(b.stakes) - bestChance(a.stakes));
}

/** The same at its next chance, if it stood there. */
export function attacksFrom(
  game: Game,
  about: Description,
  position: Position,
  piece: Piece,
  at: Point,
  facing: number,
): Attack[] {
  const supposed = maybe(() => game.suppose(piece.id, at, facing));
  return supposed ? briefly(supposed, (it) => attacksOf(it, about, position, piece, 6, at)) : [];
}

/** The outline of where it can go in one move, or nothing if it cannot move. */
export function reachOf(game: Game, { field }: Position, piece: Piece): Point[] {
  const { at } = piece;
  const allowance = at && maybe(() => game.route(piece.id, at).allowance);
  if (!at || !allowance) return [];
  const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  const ends = Array.from({ length: 40 }, (_, i) => {
    const [x, y] = toward(at, 9 * i, allowance);
    const route = maybe(() => game.route(piece.id, [within(x, field[0]), within(y, field[1])]));
    return route && !game.refusal(route.action) ? route.to : at;
  }).filter((end) => apart(end, at) > 0.05);
  return ends.sort((a, b) => bearing(at, a) - bearing(at, b));
}

/** One move toward a point. Where it can make no way, the straight move's refusal says why. */
export function moveToward(game: Game, about: Description, actor: number, to: Point): Action {
  const move = maybe(() => game.route(actor, to).action);
  if (move?.path && !game.refusal(move)) return move;
  const [kind] = Object.entries(about.actions).find(([, { role }]) => role === "move") ?? [""];
  return { kind, actor, path: [to] };
}
