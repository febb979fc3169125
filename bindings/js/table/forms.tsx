// The forms that change a draft: its pieces, its sides and their goals, and its rules.
import type { Point, Property, Value } from "../src/index.js";
import type { Draft } from "./draft.js";
import type { Item, Layout } from "./layout.js";
import { am, measureOf, POSES, rounded, titled } from "./library.js";
import { type Army, type Force, isUnit, type Term, type Unit, unitsOf } from "./scenario.js";
import { Button, Check, Emblem, NumberField, Select, TextField } from "./widgets.js";

/** Binds a field to one key of a part of the draft. Typing in it is one step to undo. */
function bound<T extends object, K extends keyof T & string>(draft: Draft, owner: T, key: K) {
  const set = (value: unknown) =>
    draft.edit(
      () => Object.assign(owner, { [key]: value === "" ? undefined : value }),
      document.activeElement,
    );
  return { label: titled(key), value: owner[key], set };
}

const namesOf = (items: { name?: string }[] = []) => [
  ...new Set(items.flatMap(({ name }) => name ?? [])),
];

function Pair(props: { draft: Draft; point: Point; labels: [string, string] }) {
  const { draft, point, labels } = props;
  const { symbol } = measureOf(draft.about);
  return labels.map((label, k) => (
    <NumberField
      key={label}
      label={`${label}, ${symbol}`}
      value={point[k]}
      set={(value) => draft.edit(() => point.splice(k, 1, value ?? 0), document.activeElement)}
    />
  ));
}

function TaskField({ draft, army, holder }: { draft: Draft; army: Army; holder: Force | Unit }) {
  const places = namesOf(draft.scenario.terrain);
  const tasks = [
    ...["defend", "take"].flatMap((kind) => places.map((name) => ({ [kind]: name }))),
    ...namesOf(unitsOf(army)).map((name) => ({ guard: name })),
  ];
  const choices = ["stay", "none", ...tasks].map(
    (task) =>
      [
        JSON.stringify(task),
        typeof task === "string" ? task : Object.entries(task)[0].join(" "),
      ] as const,
  );
  const { set } = bound(draft, holder, "task");
  return (
    <Select
      label={isUnit(holder) ? "Task" : `Task of ${holder.name}`}
      value={JSON.stringify(holder.task)}
      choices={[["", "as its goals suggest"], ...choices]}
      set={(text) => set(text && JSON.parse(text))}
    />
  );
}

export function Inspector({ layout, item }: { layout: Layout; item: Item }) {
  const { draft } = layout;
  const { tables } = draft.about;
  const army = draft.scenario.sides.find((one) => unitsOf(one).includes(item as Unit));
  const reshape = (round: boolean) => {
    if (isUnit(item)) return;
    const across = 2 * (item.radius ?? 0);
    const shape = round
      ? { radius: rounded((item.size?.[0] ?? 0) / 2) }
      : { size: [across, across] };
    draft.edit(() =>
      Object.assign(item, { radius: undefined, size: undefined, angle: undefined }, shape),
    );
  };
  return (
    <section class="card stack" aria-label="What is chosen">
      <div class="row small">
        <h2 class="grow">{isUnit(item) ? `${army?.name} ${item.type}` : item.kind}</h2>
        <Button do={() => layout.copy(item)}>Copy</Button>
        <Button do={() => draft.remove(item)}>Remove</Button>
        <Button do={() => layout.choose(undefined)}>Done</Button>
      </div>
      <div class="row fields">
        <TextField {...bound(draft, item, "name")} />
        {item.at && <Pair draft={draft} point={item.at} labels={["East", "North"]} />}
      </div>
      {isUnit(item) ? (
        <div class="row fields">
          <Select {...bound(draft, item, "pose")} value={item.pose ?? POSES[0]} choices={POSES} />
          <NumberField {...bound(draft, item, "facing")} />
          <NumberField {...bound(draft, item, "arrives")} label="Arrives in turn" />
          {army && <TaskField draft={draft} army={army} holder={item} />}
        </div>
      ) : (
        <div class="row fields">
          <Select {...bound(draft, item, "kind")} choices={Object.keys(tables.terrain.rows)} />
          {item.size && <Pair draft={draft} point={item.size} labels={["Width", "Depth"]} />}
          {item.size && <NumberField {...bound(draft, item, "angle")} />}
          {"radius" in item && !item.size && <NumberField {...bound(draft, item, "radius")} />}
          <NumberField {...bound(draft, item, "height")} />
          {!item.corners && (
            <Check label="Round" value={!item.size} set={(round) => reshape(!!round)} />
          )}
        </div>
      )}
    </section>
  );
}

/** Each kind of victory term: its words, what it names, and the key of its number. */
const TERMS: Record<string, [string, "enemy" | "place" | null, string | null]> = {
  survive: ["Last so many turns", null, "survive"],
  losses: ["Cause so many losses", null, "losses"],
  kill: ["Kill a named enemy", "enemy", null],
  reach: ["Reach a place", "place", "men"],
  hold: ["Hold a place", "place", "turns"],
};

function Goals({ draft, army }: { draft: Draft; army: Army }) {
  const { sides, terrain } = draft.scenario;
  const names = {
    enemy: namesOf(sides.filter((other) => other !== army).flatMap(unitsOf)),
    place: namesOf(terrain),
  };
  const terms = army.victory ?? [];
  const setTerms = (victory: Term[]) => draft.edit(() => Object.assign(army, { victory }));
  const add = (kind: string) => {
    const [, named, count] = TERMS[kind];
    const term = {
      ...(named && { [kind]: names[named][0] }),
      ...(count && { [count]: named ? 1 : 5 }),
    };
    setTerms([...terms, term]);
  };
  const open = Object.entries(TERMS).filter(([, [, named]]) => !named || names[named].length);
  return (
    <>
      {terms.map((term) => {
        const kind = Object.keys(TERMS).find((key) => key in term) as string;
        const [words, named, count] = TERMS[kind];
        return (
          <div class="row fields" key={term}>
            {named && <Select {...bound(draft, term, kind)} label={words} choices={names[named]} />}
            {count && (
              <NumberField
                {...bound(draft, term, count)}
                {...(!named && { label: words })}
                value={term[count] as number}
                set={(value) => bound(draft, term, count).set(value ?? 0)}
              />
            )}
            <Button do={() => setTerms(terms.filter((one) => one !== term))}>Remove</Button>
          </div>
        );
      })}
      <Select
        label={`Add a goal for ${army.name}`}
        value=""
        choices={[["", "-"], ...open.map(([kind, [words]]) => [kind, words] as const)]}
        set={add}
      />
    </>
  );
}

export function Sides({ draft }: { draft: Draft }) {
  const { scenario, about, scene } = draft;
  const buys = Object.values(about.actions).some(({ needs }) => needs.includes("type"));
  const rename = (army: Army, name = "") =>
    draft.edit(() => {
      if (scenario.first === army.name) scenario.first = name;
      army.name = name;
    }, army);
  const addSide = () => scenario.sides.push({ name: `side ${scenario.sides.length + 1}` });
  return (
    <>
      <p class="faint">
        A side wins as the last on the field, or by any one goal. Give a piece or some terrain a
        name, and goals and tasks can use it.
      </p>
      {scenario.sides.map((army, i) => (
        <section class="card stack" key={army} aria-label={`Side ${i + 1}`}>
          <div class="row fields">
            {scene.frame?.sides[i] && <Emblem side={scene.frame.sides[i]} />}
            <TextField label="Name" value={army.name} set={(name) => rename(army, name)} />
            <Select {...bound(draft, army, "bot")} value={army.bot ?? "greedy"} choices={am.bots} />
            {scenario.sides.length > 2 && <Button do={() => draft.remove(army)}>Remove</Button>}
          </div>
          {buys && (
            <div class="row fields">
              <Select
                {...bound(draft, army, "home")}
                choices={[["", "-"], ...namesOf(scenario.terrain)]}
              />
              <NumberField {...bound(draft, army, "funds")} />
            </div>
          )}
          <Goals draft={draft} army={army} />
          <div class="row fields">
            {[army, ...(army.groups ?? [])].map((force) => (
              <TaskField key={force} draft={draft} army={army} holder={force} />
            ))}
          </div>
        </section>
      ))}
      {buys && <Button do={() => draft.edit(addSide)}>Add a side</Button>}
    </>
  );
}

interface PropertyProps {
  name: string;
  property: Property;
  value: Value | undefined;
  /** The names of a table's rows. */
  rows: (table: string) => string[];
  set: (value: Value | undefined) => void;
}

/** The right field for an option or a resolver's input. */
export function PropertyField({ name, property, value, rows, set }: PropertyProps) {
  const label = titled(name);
  const choices = property.table ? rows(property.table) : property.choices;
  if (property.type === "flag") return <Check label={label} value={!!value} set={set} />;
  if (!choices) return <NumberField label={label} value={value as number} set={set} />;
  const blank = choices.includes(`${value}`) ? [] : [[`${value ?? ""}`, "-"] as const];
  return (
    <Select label={label} value={value as string} choices={[...blank, ...choices]} set={set} />
  );
}

export function Settings({ draft }: { draft: Draft }) {
  const { scenario, about, scale } = draft;
  const sides = scenario.sides.map(({ name }) => name);
  // To change the measure would change what every number means.
  const options = Object.entries(about.options.columns).filter(([name]) => name !== "measure");
  const setOption = (name: string, value: Value | undefined) =>
    draft.edit(
      () => Object.assign(scenario, { options: { ...scenario.options, [name]: value } }),
      name,
    );
  return (
    <section class="card stack" aria-label="The battle">
      <TextField {...bound(draft, scenario, "title")} />
      <div class="row fields">
        <Pair draft={draft} point={scenario.field} labels={["Width", "Depth"]} />
        <Select {...bound(draft, scenario, "first")} choices={[["", "by a roll"], ...sides]} />
      </div>
      <h3>Options of {scenario.ruleset}</h3>
      {options.map(([name, property]) => {
        const usual =
          property.type === "length" ? rounded(Number(property.default) * scale) : property.default;
        return (
          <div class="option" key={name}>
            <PropertyField
              {...{ name, property }}
              value={scenario.options?.[name] ?? usual ?? undefined}
              rows={(table) => Object.keys(about.tables[table].rows)}
              set={(value) => setOption(name, value)}
            />
            <p class="faint">{property.help}</p>
          </div>
        );
      })}
    </section>
  );
}
