// Reads the C headers, and describes the calls that src/ uses and every struct.
//   interface.js INCLUDE SRC native.ts layouts.c exports.rsp DEPFILE
// native.ts has their types and layouts, layouts.c has the compiler check those, and exports.rsp
// tells the linker what to keep.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [include, src, nativeFile, layoutsFile, exportsFile, depfile] = process.argv.slice(2);
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const textOf = (files) => files.map((file) => readFileSync(file, "utf8")).join("\n");
const included = new Set();

/** A header, with those that it includes in their places. */
function expanded(name) {
  if (included.has(name)) return "";
  included.add(name);
  const text = textOf([join(include, name)]).replace(/\/\*.*?\*\//gs, "");
  return text.replace(/#include <armymen\/(.+)>/g, (_, other) => expanded(other));
}

const headers = expanded("armymen.h");
const used = new Set(textOf(filesIn(src)).match(/(?<=\bc\.)am_\w+/g));
const all = (pattern) => [...headers.matchAll(pattern)].map((match) => match.slice(1));

const constants = Object.fromEntries(all(/#define (AM_\w+) (\d+)/g));
const handles = new Set(all(/typedef struct (\w+) \1;/g).flat());
const scalars = { bool: "bool", double: "f64", int32_t: "i32", uint64_t: "u64" };
for (const name of ["uint32_t", "size_t", "am_id", ...all(/typedef enum (\w+)/g).flat()])
  scalars[name] = "u32";
const sizes = { bool: 1, char: 1, i32: 4, u32: 4, string: 4, f64: 8, u64: 8 };
const structs = {};

/** Splits a declaration such as `const char *name` or `am_point path[32]`. */
function declared(text) {
  const callback = text.match(/\(\*(\w+)\)/);
  if (callback) return { type: "void", pointer: true, name: callback[1], lengths: [] };
  const [, constant, type, star, name, brackets] = text.match(
    /^\s*(const )?(\w+)\s+(\*?)(\w+)((?:\[\w+\])*)\s*$/,
  );
  const lengths = (brackets.match(/\w+/g) ?? []).map((word) => Number(constants[word] ?? word));
  return { constant: !!constant, type, pointer: !!star, name, lengths };
}

const roundUp = (size, alignment) => Math.ceil(size / alignment) * alignment;

for (const [name, body] of all(/typedef struct (\w+) \{(.*?)\} \1;/gs)) {
  let size = 0;
  let alignment = 1;
  const fields = body.split(";").slice(0, -1);
  const laid = fields.map(declared).map(({ type, pointer, name, lengths }) => {
    const kind = pointer ? (type === "char" ? "string" : "u32") : (scalars[type] ?? type);
    const own = structs[kind] ?? { size: sizes[kind], alignment: sizes[kind] };
    const offset = roundUp(size, own.alignment);
    const room = kind === "char" ? lengths.pop() : own.size;
    size = offset + room * (lengths[0] ?? 1);
    alignment = Math.max(alignment, own.alignment);
    return { name, type: kind, offset, room, length: lengths[0] };
  });
  structs[name] = { size: roundUp(size, alignment), alignment, fields: laid };
}

function typeOf(kind) {
  const simple = { bool: "boolean", char: "string", string: "string", u64: "bigint" };
  if (kind === "am_point") return "[number, number]";
  return simple[kind] ?? (structs[kind] ? kind : "number");
}

/** How each parameter is passed. Some take their size or their count from the next ones. */
function parametersOf(list) {
  const waiting = list.trim() === "void" ? [] : list.split(",").map(declared);
  const parameters = [];
  while (waiting.length) {
    const { constant, type, pointer, name } = waiting.shift();
    const kind = scalars[type] ?? type;
    const add = (pass, typed, skip = 0) => {
      parameters.push({ name, pass, type: kind, typed });
      waiting.splice(0, skip);
    };
    const sized = waiting[0]?.type === "size_t" || waiting[0]?.name.endsWith("_count");
    const given = typeOf(kind) === kind ? `Given<${kind}>` : typeOf(kind);
    if (type === "am_error") add("error");
    else if (!pointer) add("value", kind === "u64" ? "bigint | number" : given);
    else if (handles.has(type)) add(constant ? "read" : "change", `Handle<"${type}"> | null`);
    else if (type === "char" && !constant) add("outText", "string", 1);
    else if (type === "char" && sized) add("bytes", "string | Uint8Array", 1);
    else if (type === "char") add("text", "string | null");
    else if (!scalars[type] && !structs[type]) add("value", "number");
    else if (waiting[0]?.name === "room") add("outIds", "number[]", 2);
    else if (!constant) add("out", typeOf(kind));
    else if (sized) add("array", `readonly ${given}[]`, 1);
    else add("in", `${given} | null`);
  }
  return parameters;
}

function resultOf({ constant, type, pointer }) {
  if (type === "char") return constant ? ["string", "string | null"] : ["text", "string"];
  if (pointer && constant) return ["u32", "number"];
  if (pointer) return [type, `Handle<"${type}">`];
  if (type === "am_status" || type === "void") return ["status", "void"];
  return [scalars[type], typeOf(scalars[type])];
}

const calls = {};
const methods = [];
for (const [head, list] of all(/^AM_API ([^(;]+)\(([^;]*)\);/gm)) {
  const { name } = declared(head);
  if (!used.has(name) && !name.endsWith("_free")) continue;
  const parameters = parametersOf(list);
  const [result, resultType] = resultOf(declared(head));
  const outs = parameters.filter(({ pass }) => pass.startsWith("out")).map(({ typed }) => typed);
  const ins = parameters.filter(({ pass, typed }) => typed && !pass.startsWith("out"));
  const gives = outs.length > 1 ? `[${outs.join(", ")}]` : (outs[0] ?? resultType);
  methods.push(`${name}(${ins.map((one) => `${one.name}_: ${one.typed}`).join(", ")}): ${gives};`);
  calls[name] = { result, parameters: parameters.map(({ typed: _, ...rest }) => rest) };
}

const interfaces = Object.entries(structs).map(([name, { fields }]) => {
  const members = fields.map((one) => `${one.name}: ${typeOf(one.type)}${one.length ? "[]" : ""};`);
  return `export interface ${name} { ${members.join(" ")} }`;
});
const checks = Object.entries(structs).flatMap(([name, { size, fields }]) => [
  `sizeof(${name}) == ${size}`,
  ...fields.map((field) => `offsetof(${name}, ${field.name}) == ${field.offset}`),
]);

const write = (file, ...lines) => writeFileSync(file, `${lines.flat().join("\n")}\n`);
write(
  nativeFile,
  "export interface Handle<Kind extends string> { readonly kind: Kind }",
  "export type Given<T> = { [K in keyof T]?: T[K] extends bigint ? bigint | number : Readonly<T[K]> | null };",
  interfaces,
  `export interface Calls {\n${methods.join("\n")}\n}`,
  `export const constants = ${JSON.stringify(constants).replace(/"(\d+)"/g, "$1")};`,
  `export const structs = ${JSON.stringify(structs)};`,
  `export const calls = ${JSON.stringify(calls)};`,
);
write(
  layoutsFile,
  "#include <armymen/armymen.h>",
  checks.map((check) => `_Static_assert(${check}, "native.ts is wrong");`),
);
write(
  exportsFile,
  Object.keys(calls).map((name) => `--export=${name}`),
);
const read = [...filesIn(include), ...filesIn(src)].map((file) => file.replaceAll(" ", "\\ "));
write(depfile, `${nativeFile}: ${read.join(" ")}`);
