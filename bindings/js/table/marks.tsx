// What the table chalks on the field: who can act, where he can go, and whom he can hit.
import type { Piece, Point } from "../src/index.js";
import { bestChance, isOnField } from "./advice.js";
import { percent } from "./library.js";
import type { Orders } from "./orders.js";

export const pointsOf = (points: Point[]) => points.map(([x, y]) => `${x},${-y}`).join(" ");

export function Ring({ at, r, kind }: { at: Point; r: number; kind: string }) {
  return <circle class={kind} cx={at[0]} cy={-at[1]} r={r} />;
}

export function Box({ corners: [a, b], kind }: { corners: [Point, Point]; kind: string }) {
  return <polygon class={kind} points={pointsOf([a, [a[0], b[1]], b, [b[0], a[1]]])} />;
}

/** A few letters that are the same size at any zoom. */
export function Tag(props: { at: Point; pixels: number; kind: string; words: string }) {
  const { at, pixels, kind, words } = props;
  const half = 4.2 * words.length + 5;
  return (
    <g class={`tag ${kind}`} transform={`translate(${at[0]} ${-at[1]})scale(${1 / pixels})`}>
      <rect x={-half} y={-19} width={2 * half} height={18} rx={9} />
      <text y={-5.5}>{words}</text>
    </g>
  );
}

export const sizeOf = ({ radius, length, look }: Piece, scale: number) =>
  Math.max(radius, length / 2, look?.squad ? 1.2 * scale : 0) + 0.35 * scale;

export function GroundMarks({ orders }: { orders: Orders }) {
  const { position, viewer } = orders.battle;
  const { selected, chosen } = orders;
  const home = position.terrain[(position.sides[viewer - 1].home ?? 0) - 1];
  const mine = position.pieces.filter(isOnField).filter(({ side }) => side === viewer);
  return (
    <>
      {chosen?.fate === "reserve" && home && (
        <polygon class="reach" points={pointsOf(home.corners)} />
      )}
      <polygon class="reach" points={pointsOf(orders.reach)} />
      {mine.map((piece) => {
        const kind = selected.includes(piece.id) ? "chosen" : piece.can_act && "ready";
        const r = sizeOf(piece, orders.stage.frame.scale);
        return kind && <Ring key={piece.id} at={piece.at} r={r} kind={kind} />;
      })}
    </>
  );
}

export function OrderMarks({ orders }: { orders: Orders }) {
  const { stage, battle, lasso, knob, chosen } = orders;
  const { scale } = stage.frame;
  const pixels = stage.sight[2];
  const { attacks, later } = orders.attacks;
  const best = attacks.filter(
    ({ action }, i) => attacks.findIndex((other) => other.action.target === action.target) === i,
  );
  return (
    <>
      {orders.drafts.map((action) => {
        const [actor, target] = [orders.piece(action.actor), orders.piece(action.target)];
        const rest = action.path ?? [action.at ?? target?.at].flatMap((at) => (at ? [at] : []));
        const way = [...(actor && isOnField(actor) ? [actor.at] : []), ...rest];
        const hostile = orders.kindOf(action).attack;
        const kind = battle.view.refusal(action) ? "refused" : hostile ? "hostile" : "planned";
        const sized = (hostile && target) || actor;
        return (
          rest.length > 0 && (
            <g key={action.actor}>
              <polyline class={`way ${kind}`} points={pointsOf(way)} />
              <Ring at={way[way.length - 1]} r={sized ? sizeOf(sized, scale) : scale} kind={kind} />
            </g>
          )
        );
      })}
      {knob && chosen?.at && (
        <>
          <polyline class="way planned" points={pointsOf([chosen.at, knob])} />
          <Ring at={knob} r={7 / pixels} kind="knob" />
        </>
      )}
      {best.reverse().map(({ action, stakes }) => {
        const [x, y] = orders.piece(action.target)?.at ?? [0, 0];
        const words = stakes ? percent(bestChance(stakes)) : "?";
        const kind = later ? "later" : "now";
        return <Tag key={action.target} at={[x, y + 2 * scale]} {...{ pixels, kind, words }} />;
      })}
      {lasso && <Box corners={lasso} kind="reach" />}
    </>
  );
}
