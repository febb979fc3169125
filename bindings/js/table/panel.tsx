// The orders beside the field. Every one is built from the ruleset's description of its actions.
import { useState } from "preact/hooks";
import type { Action, Part, Piece, Point } from "../src/index.js";
import { isOnField, stakesInWords, stakesOf } from "./advice.js";
import {
  apart,
  lengthIn,
  maybe,
  measureOf,
  oddsInWords,
  POSES,
  rounded,
  titled,
} from "./library.js";
import { attempt, wordsOf } from "./notices.js";
import type { Orders } from "./orders.js";
import { Button, Cited, NumberField, Portrait, Select, TextField } from "./widgets.js";

type Props = { orders: Orders };

/** Without its side, which the color and the emblem give. */
const nameOf = ({ name, type, id }: Piece) => (name ? `${name} (${type})` : `${type} ${id}`);

function PartField({ orders, draft, part }: Props & { draft: Action; part: Part }) {
  const { about, position } = orders.battle;
  const { symbol, scale } = measureOf(about);
  const set = (value: unknown) => orders.propose({ ...draft, [part]: value }, orders.goal);
  const pick = (
    choices: Parameters<typeof Select>[0]["choices"],
    read: (text: string) => unknown,
  ) => (
    <Select
      label={titled(part)}
      value={draft[part] as string}
      choices={[["", "-"], ...choices]}
      set={(text) => set(text ? read(text) : undefined)}
    />
  );
  if (part === "target") {
    const present = position.pieces.filter(({ fate }) => fate === "in-play");
    return pick(
      present.map(({ id, label }) => [id, label] as const),
      Number,
    );
  }
  if (part === "pose") return pick(POSES, String);
  if (part === "weapon") return pick(Object.keys(about.tables.weapons?.rows ?? {}), String);
  if (part === "amount") return <NumberField label="Amount" value={draft.amount} set={set} />;
  if (part === "facing") return <NumberField label="Facing &deg;" value={draft.facing} set={set} />;
  if (part === "type" || part === "text")
    return <TextField label={titled(part)} value={draft[part]} set={set} />;

  const point = part === "at" ? draft.at : (orders.goal ?? draft.path?.at(-1));
  const axis = (k: number, label: string) => {
    const move = (value = 0) => {
      const to = [...(point ?? orders.piece(draft.actor)?.at ?? [0, 0])] as Point;
      to[k] = rounded(value / scale);
      return part === "at" ? set(to) : orders.sendTo(to);
    };
    const value = point && rounded(point[k] * scale);
    return <NumberField label={`${label}, ${symbol}`} value={value} set={move} />;
  };
  return (
    <>
      {axis(0, "East")}
      {axis(1, "North")}
    </>
  );
}

/** What the legal drafts come to: an attack's odds, a roll's, or a move's length. */
function outlookOf(orders: Orders, legal: Action[]): string {
  const { view, about } = orders.battle;
  const [first] = legal;
  const stakes = orders.kindOf(first).attack && stakesOf(view, legal);
  if (stakes) return stakesInWords(stakes);
  const way = [orders.piece(first.actor)?.at ?? [0, 0], ...(first.path ?? [])] as Point[];
  const far = way.slice(1).reduce((sum, point, i) => sum + apart(point, way[i]), 0);
  const odds = oddsInWords(maybe(() => view.odds(first)));
  return [far > 0 && lengthIn(measureOf(about), far), odds].filter(Boolean).join(", ");
}

function Composer({ orders, draft }: Props & { draft: Action }) {
  const { view } = orders.battle;
  const { needs, takes, help } = orders.kindOf(draft);
  const { drafts, wanted } = orders;
  const legal = drafts.filter((action) => !view.refusal(action));
  const missing = wanted && !draft[wanted];
  const refusal = !legal.length && !missing && drafts[0] && view.refusal(drafts[0]);
  const who = drafts.length > 1 ? `${legal.length} of ${drafts.length} pieces` : undefined;
  const actor = orders.piece(draft.actor);
  const repeats = orders.goal || draft.target || (draft.at && orders.kindOf(draft).attack);
  const prompt =
    repeats && legal.length
      ? "Touch it again to go ahead."
      : wanted && `Touch ${wanted === "at" ? "a place" : "a piece"} on the field.`;
  const parts = [...needs, ...takes].filter((part) => part !== "actor");
  const onField = (part: Part) => ["at", "target", "path", "facing"].includes(part);
  return (
    <section class="card stack" aria-label="The order">
      <div class="row">
        <h2 class="grow">
          {who ?? (actor && nameOf(actor)) ?? titled(draft.kind)}
          {draft.target ? ` \u2192 ${orders.piece(draft.target)?.label}` : ""}
        </h2>
        <Button class="main" do={() => orders.confirm()} disabled={!legal.length}>
          {titled(draft.kind)}
        </Button>
        <Button do={() => orders.propose(null)}>Cancel</Button>
      </div>
      <div aria-live="polite" class={refusal ? "wrong" : "odds"}>
        {refusal ? <Cited text={wordsOf(refusal)} /> : legal[0] && outlookOf(orders, legal)}
      </div>
      <p class="faint">
        {titled(help)}. {prompt}
      </p>
      {parts.length > 0 && (
        <details key={draft.kind} open={!needs.every((part) => part === "actor" || onField(part))}>
          <summary>
            Details: {parts.map((part) => (part === "at" ? "place" : part)).join(", ")}
          </summary>
          <div class="row">
            {parts.map((part) => (
              <PartField key={part} {...{ orders, draft, part }} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
}

function Shop({ orders, offers }: Props & { offers: Action[] }) {
  const { view, viewer, position } = orders.battle;
  const { rules } = view;
  const sides = position.sides.map(({ name }) => name);
  const priced = offers.map((offer) => ({ offer, look: rules.look(offer.type as string) }));
  return (
    <section class="shelf" aria-label="For sale">
      {priced.map(({ offer, look }) => (
        <Button key={offer.type} do={() => orders.give(offer)}>
          <Portrait rules={rules} type={offer.type as string} sides={sides} side={viewer} />
          {offer.type} <b>{look.price_text}</b>
        </Button>
      ))}
    </section>
  );
}

/** Orders that are on the menu come first. The rest can be begun too, and then say why not. */
function Kinds({ orders }: Props) {
  const { menu, selected, battle } = orders;
  const [typed, setTyped] = useState<string>();
  const kinds = Object.entries(battle.about.actions).filter(
    ([, { needs, role }]) => role !== "end" && needs.includes("actor") === selected.length > 0,
  );
  const offered = kinds.filter(([kind, { role, attack, needs }]) => {
    const byTouch =
      role === "move" || (attack && needs.includes("actor") && needs.includes("target"));
    const open = selected.length > 1 ? needs.length === 1 : true;
    const actions = selected.length > 1 ? battle.view.menu(selected[0]) : menu;
    return open && !byTouch && !needs.includes("type") && actions.some((one) => one.kind === kind);
  });
  const buttons = (list: typeof kinds, review: boolean) => (
    <div class="row">
      {list.map(([kind, { help }]) => (
        <Button key={kind} title={help} do={() => orders.begin(kind, review)}>
          {titled(kind)}
        </Button>
      ))}
    </div>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(() => orders.give(battle.view.parse(typed ?? "")));
  };
  return (
    <>
      {buttons(offered, false)}
      <details>
        <summary>All orders</summary>
        {buttons(kinds, true)}
        <form class="row" onSubmit={submit}>
          <TextField label="Or type one, such as: move 5 north 4" value={typed} set={setTyped} />
          <button type="submit">Give</button>
        </form>
      </details>
    </>
  );
}

function Chosen({ orders, piece }: Props & { piece: Piece }) {
  const { attacks, later } = orders.attacks;
  const facts = piece.gauges.map(({ text }) => text);
  const group = orders.battle.position.groups[(piece.group ?? 0) - 1];
  const moves = orders.reach.length > 0;
  const advice = [
    moves && "Drag to move, or the knob to turn.",
    attacks.length > 0 && (later ? "Pale odds are for its next attack." : "Touch an enemy to aim."),
    !attacks.length && piece.can_act && "It has nobody to hit from here.",
    !piece.can_act && "It can do nothing more for now.",
  ];
  return (
    <section class="card stack" aria-label="The chosen piece">
      <div class="row">
        <h2 class="grow">{nameOf(piece)}</h2>
        <Button do={() => orders.select([])}>Put down</Button>
      </div>
      {(facts.length > 0 || group) && <p>{[...facts, group?.name].filter(Boolean).join(", ")}</p>}
      <p class="faint">{advice.filter(Boolean).join(" ")}</p>
      {!later &&
        attacks.slice(0, 4).map(({ action, stakes }) => (
          <Button
            key={`${action.kind} ${action.target}`}
            class="wide"
            do={() => orders.give(action)}
          >
            <span>
              {titled(action.kind)} {nameOf(orders.piece(action.target) as Piece)}
            </span>
            <b>{stakes && stakesInWords(stakes)}</b>
          </Button>
        ))}
      <Kinds orders={orders} />
    </section>
  );
}

function Roster({ orders, title, pieces }: Props & { title: string; pieces: Piece[] }) {
  const choose = (id: number) => orders.select([...(orders.several ? orders.selected : []), id]);
  const rest = pieces.filter(({ id }) => !orders.selected.includes(id));
  return (
    rest.length > 0 && (
      <section class="row small" aria-label={title}>
        <h3>{title}</h3>
        {rest.map((piece) => (
          <Button key={piece.id} do={() => choose(piece.id)}>
            {nameOf(piece)}
          </Button>
        ))}
      </section>
    )
  );
}

export function Panel({ orders }: Props) {
  const { draft, chosen, selected, battle } = orders;
  if (draft) return <Composer orders={orders} draft={draft} />;
  if (chosen && !orders.several) return <Chosen orders={orders} piece={chosen} />;

  const ready = battle.position.pieces.filter(({ can_act }) => can_act);
  const onField = ready.filter(isOnField);
  const offers = selected.length ? [] : orders.menu.filter(({ type }) => type);
  const name = battle.position.sides[battle.viewer - 1].name;
  const several = () => {
    orders.several = !orders.several;
    battle.changed();
  };
  const advice = selected.length
    ? "Drag any of them to move them all, or touch an enemy for all to attack."
    : offers.length
      ? "Touch what you want to buy."
      : onField.length
        ? "Touch a ringed piece, or drag it. Drag a box round several."
        : ready.length
          ? "Choose a piece, and then touch its place."
          : "No piece can act now.";
  return (
    <section class="card stack" aria-label="Your go">
      <div class="row">
        <h2 class="grow">{selected.length ? `${selected.length} chosen` : `${name}: your go`}</h2>
        {(onField.length > 1 || orders.several) && (
          <Button pressed={orders.several} do={several}>
            Several
          </Button>
        )}
        {selected.length > 0 && <Button do={() => orders.select([])}>Put down</Button>}
      </div>
      <p class="faint">{advice}</p>
      {offers.length > 0 && <Shop orders={orders} offers={offers} />}
      <Roster
        orders={orders}
        title="Off the field"
        pieces={ready.filter((one) => !isOnField(one))}
      />
      <Kinds orders={orders} />
      {onField.length > 0 && (
        <details>
          <summary>Pieces that can act: {onField.length}</summary>
          <Roster orders={orders} title="Ready" pieces={onField} />
        </details>
      )}
    </section>
  );
}
