// Beside a real floor: one attack, from what the player measures to its odds and its dice.
import { useEffect, useMemo, useState } from "preact/hooks";
import { captionOf } from "#pictures/story.js";
import { type Action, ArmymenError, type Odds, type Piece, type Position } from "../src/index.js";
import { type Campaign, rolling } from "./campaign.js";
import { asking, measureOf, oddsInWords, percent, titled } from "./library.js";
import { wordsOf } from "./notices.js";
import { Encounter, type Sighting } from "./skirmish.js";
import { Button, Check, Cited, NumberField, Select } from "./widgets.js";

const ASPECTS = [
  [0, "Its front"],
  [90, "Its side"],
  [180, "Its rear"],
] as const;

/** No map means no coordinates. */
export const unplaced = (text: string) =>
  text.replace(/ (at|to|from|near) \([\d.]+, [\d.]+\)/g, "");

export function Bars({ rows }: { rows: [string, number][] }) {
  return (
    <div class="bars">
      {rows.map(([words, chance]) => (
        <>
          <span>{words}</span>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <rect width={chance} height="1" fill="#ecc95f" />
          </svg>
          <span>{percent(chance)}</span>
        </>
      ))}
    </div>
  );
}

function outlookOf(encounter: Encounter, action: Action, times: number): [string, number][] {
  const odds = (measure: Parameters<Encounter["odds"]>[2]) =>
    encounter.odds(action, times, measure);
  const some = (all: Odds | undefined) => all?.atLeast(1) ?? 0;
  const [lost, harm, enemies] = [some(odds("target-lost")), odds("harm"), odds("enemies-lost")];
  const rows: [string, number][] = [
    [`Harmed, by ${harm?.mean.toFixed(1)} on average`, some(harm) > lost + 1e-9 ? some(harm) : 0],
    ["Target lost", lost],
    ["Any enemy lost", some(enemies) > lost + 1e-9 ? some(enemies) : 0],
    ["A friend lost", some(odds("friends-lost"))],
  ];
  const possible = rows.filter(([, chance]) => chance > 0);
  return possible.length || !enemies ? possible : [["Any harm", 0]];
}

function Way({
  campaign,
  encounter,
  action,
}: {
  campaign: Campaign;
  encounter: Encounter;
  action: Action;
}) {
  const [wanted, setWanted] = useState<number>();
  const [amount, setAmount] = useState<number>();
  const order = { ...action, amount };
  const { most, roll } = useMemo(() => encounter.rehearse(order), [encounter, amount]);
  const times = Math.min(wanted ?? most, most);
  const outlook = useMemo(() => outlookOf(encounter, order, times), [encounter, times, amount]);
  const first = useMemo(() => oddsInWords(encounter.firstOdds(order)), [encounter, amount]);
  const refusal = encounter.refusal(order);
  const { resolvers, actions } = campaign.about;
  const make = (own: boolean) =>
    rolling(own, titled(action.kind), (dice) => {
      const { game, events } = encounter.play(order, times, dice);
      campaign.advance(game, events);
    });
  const counts = Array.from({ length: most }, (_, i) => `${i + 1}`);
  const chart = roll && !roll.need && resolvers[roll.resolver]?.dice;
  return (
    <section class="stack" aria-label={titled(action.kind)}>
      <p class="odds">
        {titled(action.kind)}
        {action.weapon && ` (${action.weapon})`}:{" "}
        {roll ? `${roll.count}d${roll.sides}, ${captionOf(roll)}` : "no roll is needed"}
      </p>
      {chart && <p class="faint">{chart}</p>}
      {first && <p class="faint">The roll: {first}</p>}
      <div class="wrong">{refusal && <Cited text={wordsOf(refusal)} />}</div>
      <Bars rows={outlook} />
      <div class="row fields">
        {most > 1 && (
          <Select label="Times" value={times} choices={counts} set={(n) => setWanted(+n)} />
        )}
        {actions[action.kind].takes.includes("amount") && (
          <NumberField label="Dice, if not all" value={amount} set={setAmount} />
        )}
        <Button class="last" disabled={!!refusal} do={() => make(true)}>
          Enter my dice
        </Button>
        <Button class="main" disabled={!!refusal} do={() => make(false)}>
          Roll
        </Button>
      </div>
    </section>
  );
}

const toggled = <T,>(list: T[], item: T) =>
  list.includes(item) ? list.filter((one) => one !== item) : [...list, item];

export type Measured = Omit<Sighting, "attacker" | "target">;

interface Props {
  campaign: Campaign;
  position: Position;
  attacker: Piece;
  target: Piece;
  measured: Measured;
  set: (changes: Partial<Measured>) => void;
}

export function Attack({ campaign, position, attacker, target, measured, set }: Props) {
  const { about, battle } = campaign;
  const { symbol, scale } = measureOf(about);
  const others = position.pieces.filter(
    (piece) => piece.fate === "in-play" && piece !== attacker && piece !== target,
  );
  const encounter = useMemo(() => {
    const present = (ids: number[]) => ids.filter((id) => others.some((piece) => piece.id === id));
    const near = {
      withAttacker: present(measured.withAttacker),
      withTarget: present(measured.withTarget),
    };
    const sighting = { ...measured, ...near, attacker: attacker.id, target: target.id };
    return asking(
      () => new Encounter((battle as NonNullable<typeof battle>).game, about, sighting),
    );
  }, [position, attacker, target, measured]);
  useEffect(
    () => () => void (encounter instanceof Encounter && encounter.game.free()),
    [encounter],
  );

  const made = encounter instanceof ArmymenError ? undefined : encounter;
  const ways = useMemo(() => made?.ways() ?? [], [made]);
  const legal = ways.filter(({ refusal }) => !refusal);
  const refusal = made ? !legal.length && ways[0]?.refusal : (encounter as ArmymenError);
  const beside = (key: "withAttacker" | "withTarget", title: string) => (
    <div class="row small">
      <h3>{title}</h3>
      {others.map(({ id, label }) => (
        <Button
          key={id}
          pressed={measured[key].includes(id)}
          do={() => set({ [key]: toggled(measured[key], id) })}
        >
          {label}
        </Button>
      ))}
    </div>
  );
  const step = (by: number) =>
    set({ range: Math.max(0, Math.round(measured.range * scale + by)) / scale });
  return (
    <>
      <div class="row fields">
        <Button label="Nearer" do={() => step(-1)}>
          &minus;
        </Button>
        <NumberField
          label={`Range, ${symbol}`}
          value={+(measured.range * scale).toFixed(2)}
          set={(range = 0) => set({ range: range / scale })}
        />
        <Button label="Farther" do={() => step(1)}>
          +
        </Button>
        <Check label="In cover" value={measured.cover} set={(cover) => set({ cover })} />
        {target.length > 0 && (
          <Select
            label="Hit on"
            value={measured.aspect}
            choices={ASPECTS}
            set={(aspect) => set({ aspect: +aspect })}
          />
        )}
        {[...new Set([...measured.first, ...(made?.preparations() ?? [])])].sort().map((kind) => (
          <Check
            key={kind}
            label={`${titled(kind)} first`}
            value={measured.first.includes(kind)}
            set={() => set({ first: toggled(measured.first, kind) })}
          />
        ))}
      </div>
      {made && measured.cover && !made.covered && (
        <p class="faint">These rules give it nothing for cover.</p>
      )}
      <div class="wrong" aria-live="polite">
        {refusal && <Cited text={unplaced(wordsOf(refusal))} />}
      </div>
      {made &&
        legal.map(({ action }) => (
          <Way
            key={`${action.kind} ${action.weapon} ${attacker.id}`}
            {...{ campaign, action }}
            encounter={made}
          />
        ))}
      {others.length > 0 && (
        <details>
          <summary>Who else is close: officers, spotters, men in the blast</summary>
          {beside("withAttacker", "Right beside the attacker")}
          {beside("withTarget", "Right beside the target")}
        </details>
      )}
    </>
  );
}
