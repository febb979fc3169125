// Beside a real floor, before the battle: each side's list, with its prices and limits.
import { useState } from "preact/hooks";
import type { Campaign } from "./campaign.js";
import { PropertyField } from "./forms.js";
import { am, POSES } from "./library.js";
import { wordsOf } from "./notices.js";
import { buys, type Entry, type Lists } from "./skirmish.js";
import { Button, Cited, Emblem, Portrait, Select, TextField } from "./widgets.js";

function List({ campaign, index }: { campaign: Campaign; index: number }) {
  const { lists, rules, about, budget, colors } = campaign;
  const [joined, setJoined] = useState<string>();
  const side = lists.sides[index];
  const { entries } = side;
  const set = (changes: Partial<Lists["sides"][0]>) =>
    campaign.setLists({ ...lists, sides: lists.sides.with(index, { ...side, ...changes }) });
  const change = (i: number, changes: Partial<Entry>) =>
    set({
      entries: entries.with(i, { ...entries[i], ...changes }).filter(({ count }) => count > 0),
    });
  const add = (type: string) => {
    rules.look(type); // which refuses what is no type
    const i = entries.findIndex((entry) => entry.type === type && entry.pose === POSES[0]);
    if (i < 0) set({ entries: [...entries, { type, pose: POSES[0], count: 1 }] });
    else change(i, { count: entries[i].count + 1 });
  };
  const sides = lists.sides.map(({ name }) => name);
  const total = entries.reduce((sum, { count }) => sum + count, 0);
  return (
    <section class="card stack" aria-label={`List ${index + 1}`}>
      <div class="row fields">
        {colors[index] && <Emblem side={colors[index]} />}
        <TextField label="Side" value={side.name} set={(name = "") => set({ name })} />
        <p class="odds">{budget ? `${campaign.spent(index)} of ${budget}` : `${total} listed`}</p>
      </div>
      {entries.map(({ type, pose, count }, i) => {
        const look = rules.look(type);
        return (
          <div class="row entry" key={i}>
            <span class="grow">
              {count} &times; {type} <span class="faint">{look.price_text}</span>
            </span>
            {!look.machine && !look.squad && (
              <Select
                label={`Pose of ${type}`}
                value={pose}
                choices={POSES}
                set={(next) => change(i, { pose: next })}
              />
            )}
            <Button label={`One fewer ${type}`} do={() => change(i, { count: count - 1 })}>
              &minus;
            </Button>
            <Button label={`One more ${type}`} do={() => change(i, { count: count + 1 })}>
              +
            </Button>
          </div>
        );
      })}
      <div class="shelf">
        {Object.entries(about.looks)
          .filter(([, look]) => !look.token)
          .map(([type, look]) => (
            <Button key={type} do={() => add(type)}>
              <Portrait {...{ rules, type, sides }} side={index + 1} />
              {type} <b>{look.price_text}</b>
            </Button>
          ))}
      </div>
      {buys(about) && (
        <div class="row fields">
          <TextField
            label="Several types in one figure, joined by +"
            value={joined}
            set={setJoined}
          />
          <Button do={() => add(joined ?? "")}>Add</Button>
        </div>
      )}
    </section>
  );
}

export function ListBuilder({ campaign }: { campaign: Campaign }) {
  const { lists, about, objection } = campaign;
  const setOption = (name: string, value: unknown) => {
    const options = { ...lists.options, [name]: value as string };
    if (value !== undefined) campaign.setLists({ ...lists, options });
  };
  const option = (name: string) => (
    <PropertyField
      name={name}
      property={about.options.columns[name]}
      value={about.options.values[name]}
      rows={(table) => Object.keys(about.tables[table].rows)}
      set={(value) => setOption(name, value)}
    />
  );
  const others = Object.entries(about.options.columns).filter(
    ([name]) => !["measure", "turn_limit"].includes(name),
  );
  const setSides = (sides: Lists["sides"]) => campaign.setLists({ ...lists, sides });
  const another = { name: `side ${lists.sides.length + 1}`, entries: [] };
  return (
    <>
      <main class="page stack">
        <h1>Beside a real floor</h1>
        <p class="faint">
          Your tape and your eyes decide. List the toys that you have, and this page will give the
          odds, roll the dice and keep the score.
        </p>
        <div class="row fields">
          <Select
            label="Game"
            value={lists.ruleset}
            choices={am.rulesets}
            set={(name) => campaign.choose(name)}
          />
          {option("measure")}
          {buys(about) && (
            <Button do={() => setSides([...lists.sides, another])}>Add a side</Button>
          )}
          {lists.sides.length > 2 && (
            <Button do={() => setSides(lists.sides.slice(0, -1))}>Drop the last</Button>
          )}
        </div>
        <div class="columns">
          {lists.sides.map((_, i) => (
            <List key={i} campaign={campaign} index={i} />
          ))}
        </div>
        <details>
          <summary>Limits and optional rules; lengths here are in inches</summary>
          <div class="columns">
            {others.map(([name, { help }]) => (
              <div class="option" key={name}>
                {option(name)}
                <p class="faint">{help}</p>
              </div>
            ))}
          </div>
        </details>
      </main>
      <footer class="foot bar">
        <div class="wrong grow" aria-live="polite">
          {objection && <Cited text={wordsOf(objection)} />}
        </div>
        <Button class="main" disabled={!!objection} do={() => campaign.begin()}>
          Begin the battle
        </Button>
      </footer>
    </>
  );
}
