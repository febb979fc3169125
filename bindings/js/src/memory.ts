// Reading and writing C values in the module's memory, by the layouts in native.ts.
import { structs } from "#native";
import { ArmymenError, bad } from "./error.js";

interface Field {
  name: string;
  type: string;
  offset: number;
  room: number;
  length?: number;
}
type Fields = Record<string, unknown>;

const layouts: Record<string, { size: number; fields: Field[] } | undefined> = structs;
const SIZES: Record<string, number> = { bool: 1, i32: 4, u32: 4, f64: 8, u64: 8 };

/** The field that says how much of each array is in use. */
const COUNTS: Record<string, string | undefined> = {
  path: "point_count",
  corners: "corner_count",
  faces: "face_count",
  modifiers: "modifier_count",
  modifier_reasons: "modifier_count",
};

/** An outcome has a private part, so it goes back to C as the bytes that it came as. */
const BYTES = Symbol("bytes");

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const sizeOf = (type: string) => layouts[type]?.size ?? SIZES[type];

export function encode(text: unknown, name: string): Uint8Array {
  if (typeof text !== "string") bad(`${name} must be a string`);
  if (text.includes("\0")) bad(`${name} cannot hold a NUL`);
  return encoder.encode(text);
}

/** WebAssembly would round or wrap a wrong number in silence. */
export function checked(type: string, value: unknown, name: string): number | bigint {
  if (type === "bool")
    return typeof value === "boolean" ? Number(value) : bad(`${name} must be true or false`);
  if (type === "u64") {
    const whole = Number.isSafeInteger(value) ? BigInt(value as number) : value;
    if (typeof whole === "bigint" && whole === BigInt.asUintN(64, whole)) return whole;
    bad(`${name} must be a whole number from 0 to 2^64 - 1, and a bigint past 2^53`);
  }
  if (typeof value !== "number") bad(`${name} must be a number`);
  if (type !== "f64" && value !== (type === "i32" ? value | 0 : value >>> 0))
    bad(`${name} must be a whole number${type === "u32" ? " from 0" : ""}, within 32 bits`);
  return value;
}

export interface Heap {
  memory: WebAssembly.Memory;
  calloc(count: number, size: number): number;
  free(block: number): void;
}

export class Memory {
  #heap: Heap;
  #view: DataView;
  #bytes: Uint8Array;
  #borrowed: number[] = [];

  constructor(heap: Heap) {
    this.#heap = heap;
    this.#view = new DataView(heap.memory.buffer);
    this.#bytes = new Uint8Array(heap.memory.buffer);
  }

  /** Growing the memory empties the old views of it. */
  get bytes(): Uint8Array {
    if (!this.#bytes.length) {
      this.#view = new DataView(this.#heap.memory.buffer);
      this.#bytes = new Uint8Array(this.#heap.memory.buffer);
    }
    return this.#bytes;
  }

  get view(): DataView {
    return this.bytes && this.#view;
  }

  /** Frees all that `borrow` gives out while the work is being done. */
  scoped<T>(work: () => T): T {
    const mark = this.#borrowed.length;
    try {
      return work();
    } finally {
      for (const block of this.#borrowed.splice(mark)) this.#heap.free(block);
    }
  }

  borrow(size: number): number {
    const block = size < 2 ** 31 && this.#heap.calloc(1, size || 1) >>> 0;
    if (!block) throw new ArmymenError("no-memory", "out of memory");
    this.#borrowed.push(block);
    return block;
  }

  /** With a NUL after them. */
  borrowBytes(bytes: Uint8Array): number {
    const block = this.borrow(bytes.length + 1);
    this.bytes.set(bytes, block);
    return block;
  }

  /** Zeros, but for a struct's size. */
  borrowValues(type: string, count = 1): number {
    const size = sizeOf(type);
    const block = this.borrow(size * count);
    if (layouts[type]?.fields[0].name === "size")
      for (let i = 0; i < count; i++) this.view.setUint32(block + i * size, size, true);
    return block;
  }

  text(at: number): string {
    return at ? decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at))) : "";
  }

  read(type: string, at: number): unknown {
    const view = this.view;
    switch (type) {
      case "bool":
        return view.getUint8(at) !== 0;
      case "i32":
        return view.getInt32(at, true);
      case "u32":
        return view.getUint32(at, true);
      case "u64":
        return view.getBigUint64(at, true);
      case "f64":
        return view.getFloat64(at, true);
      case "char":
        return this.text(at);
      case "string":
        return this.text(view.getUint32(at, true));
      case "am_point":
        return [view.getFloat64(at, true), view.getFloat64(at + 8, true)];
      default:
        return this.#readStruct(type, at);
    }
  }

  #readStruct(type: string, at: number): Fields {
    const found: Fields = {};
    for (const { name, type: inner, offset, room, length } of layouts[type]?.fields ?? []) {
      const item = (_: unknown, i: number) => this.read(inner, at + offset + i * room);
      if (name === "working")
        Object.assign(found, { [BYTES]: this.bytes.slice(at, at + sizeOf(type)) });
      else if (length)
        found[name] = Array.from({ length: Number(found[COUNTS[name] ?? ""] ?? length) }, item);
      else if (name !== "size") found[name] = item(null, 0);
    }
    return found;
  }

  write(type: string, at: number, value: unknown, name: string, room = 0): void {
    if (type === "char") {
      const bytes = encode(value, name);
      if (bytes.length >= room) bad(`${name} has more than ${room - 1} bytes`);
      this.bytes.fill(0, at, at + room).set(bytes, at);
    } else if (type === "string") {
      this.write("u32", at, this.borrowBytes(encode(value, name)), name);
    } else if (type === "am_point") {
      if (!Array.isArray(value) || value.length !== 2) bad(`${name} must be a point: [x, y]`);
      for (const i of [0, 1]) this.write("f64", at + 8 * i, value[i], name);
    } else if (layouts[type]) {
      if (!value || typeof value !== "object") bad(`${name} must be an object`);
      if (BYTES in value) this.bytes.set(value[BYTES] as Uint8Array, at);
      else this.#writeStruct(layouts[type].fields, at, value as Fields, name);
    } else {
      const number = checked(type, value, name);
      if (typeof number === "bigint") this.view.setBigUint64(at, number, true);
      else if (type === "bool") this.view.setUint8(at, number);
      else if (type === "f64") this.view.setFloat64(at, number, true);
      else this.view.setInt32(at, number, true);
    }
  }

  /** The counts of arrays, and flags such as `has_facing`, follow from what is given. */
  #writeStruct(fields: Field[], at: number, given: Fields, whole: string): void {
    const find = (name?: string) => fields.find((field) => field.name === name);
    const follow = (field: Field | undefined, value: unknown) =>
      field && this.write(field.type, at + field.offset, value, field.name);
    for (const [name, value] of Object.entries(given)) {
      const field = name !== "size" && !Object.values(COUNTS).includes(name) && find(name);
      if (!field) bad(`${whole} has no field "${name}"`);
      if (value === undefined || value === null) continue;
      const { type, offset, room, length } = field;
      const items = length ? value : [value];
      if (!Array.isArray(items) || items.length > (length ?? 1))
        bad(`${name} must be a list of at most ${length}`);
      for (const [i, item] of items.entries())
        this.write(type, at + offset + i * room, item, name, room);
      follow(find(COUNTS[name]), items.length);
      follow(find(`has_${name}`), true);
    }
  }
}
