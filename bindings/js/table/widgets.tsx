// Small parts that the three uses share.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { addStencils } from "#pictures/stage.js";
import { withRules } from "#pictures/story.js";
import type { Piece, Rules, Scene } from "../src/index.js";
import { am, briefly, maybe } from "./library.js";
import { attempt, sentences } from "./notices.js";

/** State that lives outside the components, and tells the one that shows it of each change. */
export class Model {
  changed = () => {};
}

export function useModel(model: Model): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    model.changed = () => redraw(null);
    return () => {
      model.changed = () => {};
    };
  }, [model]);
}

/** Holds nodes that were made without Preact. */
export function Nodes({ make, of }: { make: () => (Node | string)[]; of: unknown }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(...make()), [of]);
  return <div class="nodes" ref={holder} />;
}

export function Cited({ text }: { text: string }) {
  return <Nodes make={() => withRules(text, sentences)} of={text} />;
}

interface ButtonProps {
  do: () => unknown;
  children: ComponentChildren;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  label?: string;
  title?: string;
}

/** If the library refuses what it does, the user is told why. */
export function Button({ do: work, pressed, label, ...rest }: ButtonProps) {
  const press = () => attempt(work);
  return (
    <button type="button" onClick={press} aria-pressed={pressed} aria-label={label} {...rest} />
  );
}

type Choice = string | readonly [value: string | number, words: string];

interface SelectProps {
  label: string;
  value: string | number | undefined;
  choices: readonly Choice[];
  set: (value: string) => unknown;
}

export function Select({ label, value, choices, set }: SelectProps) {
  const pairs = choices.map((one) => (typeof one === "string" ? [one, one] : one));
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={`${value ?? ""}`}
        onChange={({ currentTarget }) => attempt(() => set(currentTarget.value))}
      >
        {pairs.map(([own, words]) => (
          <option key={own} value={`${own}`}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FieldProps<T> {
  label: string;
  value: T | undefined;
  set: (value: T | undefined) => unknown;
}

/** What is being typed is left alone, however the model tidies it. */
function useEntry(value: string | number | undefined) {
  const input = useRef<HTMLInputElement>(null);
  const show = () => {
    if (input.current) input.current.value = `${value ?? ""}`;
  };
  useLayoutEffect(() => {
    if (document.activeElement !== input.current) show();
  });
  return { ref: input, onBlur: show };
}

export function TextField({ label, value, set }: FieldProps<string>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...useEntry(value)}
        onInput={({ currentTarget }) => attempt(() => set(currentTarget.value || undefined))}
      />
    </label>
  );
}

export function NumberField({ label, value, set }: FieldProps<number>) {
  const read = ({ value }: HTMLInputElement) => set(value === "" ? undefined : Number(value));
  return (
    <label class="field short">
      <span>{label}</span>
      <input
        type="number"
        step="any"
        {...useEntry(value)}
        onInput={({ currentTarget }) => attempt(() => read(currentTarget))}
      />
    </label>
  );
}

export function Check({ label, value, set }: FieldProps<boolean>) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={!!value}
        onChange={({ currentTarget }) => attempt(() => set(currentTarget.checked))}
      />
      {label}
    </label>
  );
}

export function OpenFile({ label, open }: { label: string; open: (file: File) => unknown }) {
  const chosen = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await attempt(() => open(file));
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={({ currentTarget }) => chosen(currentTarget)} />
    </label>
  );
}

export function Dialog(props: { title: string; close: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.close}>
      <h2>{props.title}</h2>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}

export function Emblem({ side }: { side: { color: string; emblem: string } }) {
  return (
    <i class="emblem" aria-hidden="true" style={{ color: side.color }}>
      {side.emblem}
    </i>
  );
}

/** A piece's toy by itself. The scene's stencils must be on the page. */
export function Toy({ scene, piece }: { scene?: Scene; piece?: Piece }) {
  const scale = scene?.frame?.scale ?? 1;
  const { machine, squad } = piece?.look ?? {};
  const small = (squad ? 4.2 : 3.3) * scale;
  const size = machine && piece?.length ? Math.max(1.2 * piece.length, 2 * scale) : small;
  const box = [-size / 2, -size / 2 - (machine ? 0 : (squad ? 0.3 : 0.6) * scale), size, size];
  const ids = scene?.things[piece?.id ?? 0]?.slice(4, 6) ?? [];
  return (
    <svg class="toy" viewBox={box.join(" ")} text-anchor="middle" aria-hidden="true">
      {ids.map((id) => id && <use key={id} href={`#${id}`} />)}
    </svg>
  );
}

/** A type's toy in the color of one of the sides, drawn by standing it on a field of its own. */
export function Portrait(props: { rules: Rules; type: string; sides: string[]; side: number }) {
  const { rules, type, sides, side } = props;
  const drawn = useMemo(
    () =>
      briefly(am.game({ rules, field: [50, 50] }), (game) =>
        maybe(() => {
          for (const name of sides) game.addSide(name);
          game.addPiece({ side, type, at: [25, 8], facing: 0 });
          const scene = game.scene();
          addStencils(scene.stencils);
          return { scene, piece: game.position().pieces[0] };
        }),
      ),
    [rules.name, type, side, sides.join()],
  );
  return <Toy {...drawn} />;
}

/** A patch of some kind of terrain. */
export function Swatch({ rules, kind }: { rules: Rules; kind: string }) {
  const id = useMemo(
    () =>
      briefly(am.game({ rules, field: [50, 50] }), (game) => {
        maybe(() => game.addTerrain({ kind, at: [3, 3], width: 4.6, depth: 4 }));
        const { things, stencils } = game.scene();
        addStencils(stencils);
        return things.t1?.[5];
      }),
    [rules.name, kind],
  );
  return (
    <svg class="toy" viewBox="0 -6 6 6" aria-hidden="true">
      <use href={`#${id}`} />
    </svg>
  );
}
