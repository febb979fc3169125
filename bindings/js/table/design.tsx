// Design: a scenario's field beside the tools that change it.
import { render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addStencils, type Frame, Stage, type Thing } from "#pictures/stage.js";
import { ArmymenError, type Game, type Point } from "../src/index.js";
import { Draft, textOf } from "./draft.js";
import { Fairness } from "./fairness.js";
import { bytesOf, download } from "./files.js";
import { Inspector, Settings, Sides } from "./forms.js";
import { Gallery } from "./gallery.js";
import { Layout, LayoutMarks, type Tool } from "./layout.js";
import { am, asking, examples } from "./library.js";
import { wordsOf } from "./notices.js";
import { forcesOf, isUnit } from "./scenario.js";
import { Button, Cited, Dialog, OpenFile, Portrait, Select, Swatch, useModel } from "./widgets.js";

const TABS = ["Pieces", "Terrain", "Goals", "Rules", "YAML", "Is it fair?"] as const;

/** It outlives a visit to another use, and so does all that can be undone. */
let theDraft: Draft | undefined;

/** A tool can be touched and then used, or dragged to the field, or by a key put in the middle. */
function ToolButton(props: { layout: Layout; tool: Tool; children: preact.ComponentChildren }) {
  const { layout, tool, children } = props;
  const { stage, draft } = layout;
  const nameOf = (one: Tool | null) => one && ("kind" in one ? one.kind : one.type);
  const inHand = nameOf(layout.tool) === nameOf(tool);
  const dropAt = (at: Point) => {
    layout.tool = tool;
    layout.choose(layout.place(at));
  };
  const drop = (event: PointerEvent) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (stage.field.contains(under)) dropAt(layout.pointOf(stage.spotOf(event)));
  };
  const press = ({ detail }: MouseEvent) => {
    if (detail) layout.choose(undefined, inHand ? null : tool);
    else dropAt(draft.scenario.field.map((side) => side / 2) as Point);
  };
  return (
    <button
      type="button"
      aria-pressed={inHand}
      onClick={press}
      onPointerDown={() => addEventListener("pointerup", drop, { once: true })}
    >
      {children}
    </button>
  );
}

function Pieces({ layout }: { layout: Layout }) {
  const { scenario, about, rules } = layout.draft;
  const [index, setIndex] = useState(0);
  const forces = scenario.sides.flatMap((army, i) =>
    forcesOf(army)
      .reverse()
      .map((force) => ({
        force,
        side: i + 1,
        name: force === army ? army.name : `${army.name}: ${force.name}`,
      })),
  );
  const { force, side } = forces[index] ?? forces[0];
  const sides = scenario.sides.map(({ name }) => name);
  const join = (chosen: number) => {
    setIndex(chosen);
    layout.choose(undefined, layout.tool && { ...layout.tool, force: forces[chosen].force });
  };
  const types = Object.entries(about.looks).filter(([, look]) => !look.token);
  return (
    <>
      <div class="row small">
        {forces.map((one, i) => (
          <Button key={one.force} pressed={one.force === force} do={() => join(i)}>
            {one.name} ({one.force.units?.length ?? 0})
          </Button>
        ))}
      </div>
      <div class="shelf tall">
        {types.map(([type, look]) => (
          <ToolButton key={type} layout={layout} tool={{ type, force }}>
            <Portrait {...{ rules, type, sides, side }} />
            {type} <b>{look.price_text}</b>
          </ToolButton>
        ))}
      </div>
    </>
  );
}

function Text({
  draft,
  typed,
  type,
}: {
  draft: Draft;
  typed: Typed | null;
  type: (text: string) => void;
}) {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = (typed?.text ?? "").split("\n");
  const line = typed?.error?.line ?? 0;
  const goThere = () => {
    const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.focus();
  };
  return (
    <>
      <textarea
        class="yaml"
        aria-label="The scenario as YAML"
        spellcheck={false}
        ref={area}
        value={typed?.text ?? draft.text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <div class="wrong" aria-live="polite">
        {typed?.error && <Cited text={wordsOf(typed.error)} />}
      </div>
      {line > 0 && <Button do={goThere}>Go to line {line}</Button>}
    </>
  );
}

/** Text that has not opened. The draft stays as it was until it does. */
interface Typed {
  text: string;
  error?: ArmymenError;
  /** The draft's text that it was typed over. */
  over: string;
}

const MOST_TYPED = 1 << 20;

export function Design({ play }: { play: (game: Game) => void }) {
  theDraft ??= new Draft();
  const draft = theDraft;
  useModel(draft);
  const room = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<Layout>();
  const [tab, setTab] = useState<(typeof TABS)[number]>("Pieces");
  const [starting, setStarting] = useState(false);
  const [typed, setTyped] = useState<Typed | null>(null);
  const { scenario, scene, mistakes } = draft;

  useLayoutEffect(() => {
    const made = new Layout(draft, new Stage(room.current as HTMLElement, scene.frame as Frame));
    made.stage.onTap = (key, spot) => made.tap(key, spot);
    made.stage.onDrag = (key, spot) => made.drag(key, spot);
    made.stage.onLook = () => render(<LayoutMarks layout={made} />, made.stage.over);
    const press = (event: KeyboardEvent) => {
      const typing = (event.target as Element).closest("input, select, textarea, dialog");
      if (!typing && made.press(event.key)) event.preventDefault();
    };
    addEventListener("keydown", press);
    setLayout(made);
    return () => removeEventListener("keydown", press);
  }, []);

  useLayoutEffect(() => {
    addStencils(scene.stencils);
    layout?.stage.draw(new Map(Object.entries(scene.things as Record<string, Thing>)));
    layout?.stage.point();
    layout?.stage.setFrame(scene.frame as Frame);
  });

  // What is typed is read after a lull, since a large field is slow to draw.
  const type = (text: string) => setTyped({ text, over: draft.text });
  useEffect(() => {
    if (!typed || typed.error) return;
    const timer = setTimeout(() => {
      const error = asking(() => draft.open(typed.text, "line", "typing"));
      setTyped(error ? { ...typed, error } : null);
    }, 250);
    return () => clearTimeout(timer);
  }, [typed]);
  const open = async (file: File) => {
    const bytes = await bytesOf(file);
    const error = asking(() => draft.open(bytes, file.name));
    const text = bytes.length < MOST_TYPED && textOf(bytes);
    setStarting(false);
    if (!(error instanceof ArmymenError)) return;
    if (text && error.line) {
      setTyped({ text, error, over: draft.text });
      setTab("YAML");
    }
    throw error;
  };
  const begin = (work: () => void) => {
    work();
    setStarting(false);
  };
  const turnTo = (next: typeof tab) => {
    layout?.choose(undefined);
    setTab(next);
  };
  const laying = tab === "Pieces" || tab === "Terrain";
  const items = layout?.items ?? [];
  const listed = items.map(
    (one, i) => [i, `${isUnit(one) ? one.type : one.kind} ${one.name ?? one.at ?? ""}`] as const,
  );
  return (
    <main class="desk">
      <div class="head">
        <h1>{scenario.title ?? "A scenario"}</h1>
        <p class="faint grow">
          {scenario.ruleset}; {mistakes.length ? `to mend: ${mistakes.length}` : "ready to play"}
        </p>
        <Button do={() => setStarting(true)}>New or open</Button>
      </div>
      <div class="stage" ref={room} />
      <div class="side stack">
        <div class="row tabs small">
          {TABS.map((name) => (
            <Button key={name} pressed={tab === name} do={() => turnTo(name)}>
              {name}
            </Button>
          ))}
        </div>
        <div class="stack wrong" aria-live="polite">
          {mistakes.slice(0, 4).map(({ error }, i) => (
            <Cited key={error} text={`! ${i + 1}: ${wordsOf(error)}`} />
          ))}
        </div>
        {layout?.chosen && <Inspector key={layout.chosen} layout={layout} item={layout.chosen} />}
        {laying && !layout?.chosen && (
          <p class="faint">
            {layout?.tool
              ? `Touch the field to place it${tab === "Terrain" ? ", or drag out its shape" : ""}.`
              : "Choose one to add, or drag what is on the field."}
          </p>
        )}
        {layout && tab === "Pieces" && <Pieces layout={layout} />}
        {layout && tab === "Terrain" && (
          <div class="shelf tall">
            {Object.keys(draft.about.tables.terrain.rows).map((kind) => (
              <ToolButton key={kind} layout={layout} tool={{ kind }}>
                <Swatch rules={draft.rules} kind={kind} />
                {kind}
              </ToolButton>
            ))}
          </div>
        )}
        {layout && laying && (
          <Select
            label="Or choose from all that is in the scenario"
            value={layout.chosen && items.indexOf(layout.chosen)}
            choices={[["", "-"], ...listed]}
            set={(index) => layout.choose(index ? items[+index] : undefined)}
          />
        )}
        {tab === "Goals" && <Sides draft={draft} />}
        {tab === "Rules" && <Settings draft={draft} />}
        {tab === "YAML" && (
          <Text draft={draft} typed={typed?.over === draft.text ? typed : null} type={type} />
        )}
        {tab === "Is it fair?" && <Fairness draft={draft} />}
      </div>
      <div class="foot">
        <Button disabled={!draft.canUndo} do={() => draft.undo()}>
          Undo
        </Button>
        <Button do={() => download(scenario.title ?? null, "yaml", draft.text)}>
          Save the YAML
        </Button>
        <Button
          class="main last"
          disabled={mistakes.length > 0}
          do={() => play(am.game({ scenario: draft.text }))}
        >
          Play it
        </Button>
      </div>
      {starting && (
        <Dialog title="Start from" close={() => setStarting(false)}>
          <div class="row fields">
            <Select
              label="An empty field"
              value=""
              choices={[["", "Choose a game"], ...am.rulesets]}
              set={(ruleset) => begin(() => draft.clear(ruleset))}
            />
            <OpenFile label="A file" open={open} />
            <Button do={() => setStarting(false)}>Cancel</Button>
          </div>
          <Gallery choose={(name) => begin(() => draft.open(examples[name]))} />
        </Dialog>
      )}
    </main>
  );
}
