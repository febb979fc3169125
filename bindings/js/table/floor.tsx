// Beside a real floor, during the battle: who is left, an attack, and the rest of the score.
import { useMemo, useRef, useState } from "preact/hooks";
import { drawEvent, drawStanding, type Told } from "#pictures/story.js";
import { ArmymenError, type Inputs, type Piece, type Side } from "../src/index.js";
import { Attack, Bars, type Measured, unplaced } from "./attack.js";
import { Campaign, rolling } from "./campaign.js";
import { PropertyField } from "./forms.js";
import { asking, chancesIn, measureOf, titled } from "./library.js";
import { ListBuilder } from "./lists.js";
import { sentences, wordsOf } from "./notices.js";
import { buys, enlist } from "./skirmish.js";
import {
  Button,
  Check,
  Cited,
  Emblem,
  Nodes,
  NumberField,
  Select,
  Toy,
  useModel,
} from "./widgets.js";

let theCampaign: Campaign | undefined;

type Props = { campaign: Campaign };
type Fighting = Props & NonNullable<Campaign["battle"]>;

function News({ campaign, events }: Props & { events: Told[] }) {
  const told = events.filter(({ effect }) => !["heading", "turn", "aim"].includes(effect ?? ""));
  const make = () =>
    told.map((event) =>
      drawEvent({ ...event, text: unplaced(event.text) }, campaign.colors, sentences, true),
    );
  return (
    <div aria-live="polite" class="news">
      <Nodes make={make} of={events} />
    </div>
  );
}

/** Any of the game's rolls by itself, such as a test of morale. It changes no score. */
function OtherRolls({ campaign }: Props) {
  const { about, rules } = campaign;
  const [name, setName] = useState(Object.keys(about.resolvers)[0]);
  const [given, setGiven] = useState<Inputs>({});
  const [told, setTold] = useState<Told[]>([]);
  const { help, dice, inputs } = about.resolvers[name];
  const { scale } = measureOf(about);
  const inches = Object.entries(given).map(([key, value]) =>
    inputs[key].type === "length" && value ? [key, +value / scale] : [key, value],
  );
  const odds = useMemo(
    () => asking(() => rules.odds(name, Object.fromEntries(inches))),
    [name, given],
  );
  const roll = (own: boolean) =>
    rolling(own, help, (thrown) => {
      const outcome = rules.resolve(name, Object.fromEntries(inches), thrown);
      setTold([{ text: outcome.text, outcome }]);
    });
  const choose = (next: string) => {
    setGiven({});
    setName(next);
  };
  const choices = Object.entries(about.resolvers).map(
    ([key, one]) => [key, `${titled(key)}: ${one.help}`] as const,
  );
  return (
    <div class="stack">
      <Select label="Roll" value={name} choices={choices} set={choose} />
      <p class="faint">{dice}</p>
      <div class="row fields" key={name}>
        {Object.entries(inputs).map(([key, property]) => (
          <PropertyField
            key={key}
            name={key}
            property={property}
            value={given[key] ?? property.default ?? undefined}
            rows={(table) => Object.keys(about.tables[table].rows)}
            set={(value) => setGiven({ ...given, [key]: value })}
          />
        ))}
      </div>
      {odds instanceof ArmymenError ? (
        <Cited text={wordsOf(odds)} />
      ) : (
        <Bars rows={chancesIn(odds).slice(0, 20)} />
      )}
      <div class="row">
        <Button do={() => roll(true)}>Enter the dice</Button>
        <Button do={() => roll(false)}>Roll it</Button>
      </div>
      <News campaign={campaign} events={told} />
    </div>
  );
}

function Purse({ campaign, side }: Props & { side: Side }) {
  const [sum, setSum] = useState<number | undefined>(100);
  const grant = (sign: number) =>
    campaign.change((game) => game.umpire.grant(side.id, sign * (sum ?? 0)));
  const buy = (type: string) =>
    campaign.change((game) => {
      game.umpire.grant(side.id, -campaign.rules.look(type).price);
      enlist(game, side.id, type);
    });
  const wares = Object.entries(campaign.about.looks).filter(
    ([, { price }]) => price && price <= side.money,
  );
  return (
    <div class="row fields">
      <NumberField label="Money" value={sum} set={setSum} />
      <Button do={() => grant(1)}>Gain</Button>
      <Button do={() => grant(-1)}>Pay</Button>
      <Select
        label="Buy"
        value=""
        choices={[
          ["", "-"],
          ...wares.map(([type, look]) => [type, `${type} ${look.price_text}`] as const),
        ]}
        set={buy}
      />
    </div>
  );
}

const NOTHING_NEAR = { aspect: 0, withAttacker: [], withTarget: [], first: [] };

function Fight({ campaign, position, scene, news, turn }: Fighting) {
  const [picked, setPicked] = useState<number[]>([]);
  const [measured, setMeasured] = useState<Measured>({ range: 10, cover: false, ...NOTHING_NEAR });
  const [own, setOwn] = useState<boolean>();
  const [leaving, setLeaving] = useState(false);
  const card = useRef<HTMLElement>(null);
  const standing = picked
    .map((id) => position.pieces[id - 1])
    .filter((piece) => piece?.fate === "in-play");
  const [attacker, target] = standing[0]?.id === picked[0] ? standing : [];
  const last = target ?? attacker;

  const pick = (piece: Piece) => {
    const aims = attacker && piece.side !== attacker.side && piece !== target;
    setPicked(aims ? [attacker.id, piece.id] : piece === attacker ? [] : [piece.id]);
    if (!aims) setMeasured({ ...measured, ...NOTHING_NEAR });
    else card.current?.scrollIntoView({ block: "start" });
  };
  const nextTurn = () => rolling(!!own, "The end of the turn", (dice) => campaign.nextTurn(dice));
  const unit = (piece: Piece) => {
    const role = piece === attacker ? "attacks" : piece === target && "target";
    const lost = piece.fate !== "in-play";
    const facts = lost ? [piece.fate] : piece.gauges.map(({ text }) => text);
    return (
      <Button
        key={piece.id}
        class={`wide unit ${lost ? "lost" : ""}`}
        pressed={!!role}
        disabled={lost}
        do={() => pick(piece)}
      >
        <Toy scene={scene} piece={piece} />
        <span>
          {piece.type} {piece.id}
          <small>{facts.join(", ")}</small>
        </span>
        <b>{role}</b>
      </Button>
    );
  };
  const score = { ...scene.standing, phase: undefined, turn };
  return (
    <>
      <main class="page stack">
        <h1 class="unheard">A battle of {position.ruleset} on the floor</h1>
        <div id="standing">
          <Nodes make={() => drawStanding(score, campaign.colors)} of={scene} />
        </div>
        <div class="fight">
          <div class="armies">
            {position.sides.map((side) => (
              <section class="stack" key={side.id} aria-label={side.name}>
                <h2>
                  <Emblem side={campaign.colors[side.id - 1]} /> {side.name}
                </h2>
                {position.pieces
                  .filter((one) => one.side === side.id && one.fate !== "reserve")
                  .map(unit)}
                {buys(campaign.about) && <Purse campaign={campaign} side={side} />}
              </section>
            ))}
          </div>
          <section class="card stack" ref={card} aria-label="The attack">
            <div class="row">
              <h2 class="grow">
                {!attacker
                  ? "Touch the attacker"
                  : `${attacker.label} \u2192 ${target?.label ?? "now touch the target"}`}
              </h2>
              {attacker && <Button do={() => setPicked([])}>Clear</Button>}
            </div>
            {attacker && target && !position.over && (
              <Attack
                {...{ campaign, position, attacker, target, measured }}
                set={(changes) => setMeasured({ ...measured, ...changes })}
              />
            )}
            <News campaign={campaign} events={news} />
            {last && (
              <div class="row small">
                <h3>By hand, for {last.label}</h3>
                <Button do={() => campaign.change((game) => game.umpire.wound(last.id))}>
                  Wound
                </Button>
                <Button do={() => campaign.change((game) => game.umpire.heal(last.id))}>
                  Heal
                </Button>
                <Button do={() => campaign.change((game) => game.umpire.kill(last.id))}>
                  Lost
                </Button>
              </div>
            )}
            <details>
              <summary>Other rolls</summary>
              <OtherRolls campaign={campaign} />
              <Check label="Enter the dice at the end of a turn too" value={own} set={setOwn} />
            </details>
          </section>
        </div>
      </main>
      <footer class="foot bar">
        <Button disabled={campaign.moments.length < 2} do={() => campaign.rewind()}>
          Undo
        </Button>
        <Button do={() => (leaving || position.over ? campaign.rewind(0) : setLeaving(true))}>
          {leaving ? "Give up this battle?" : "The lists"}
        </Button>
        <Button class="main last" disabled={position.over} do={nextTurn}>
          Next turn
        </Button>
      </footer>
    </>
  );
}

export function Floor() {
  theCampaign ??= new Campaign();
  const campaign = theCampaign;
  useModel(campaign);
  return campaign.battle ? (
    <Fight campaign={campaign} {...campaign.battle} />
  ) : (
    <ListBuilder campaign={campaign} />
  );
}
