// One instance of the module: its calls as JavaScript functions, its handles and its callbacks.
import { type am_error, type Calls, calls, constants } from "#native";
import { ArmymenError, bad, STATUSES } from "./error.js";
import { checked, encode, type Heap, Memory, sizeOf } from "./memory.js";

type Export = (...values: (number | bigint)[]) => number;
type Exports = Heap & Record<string, Export>;

interface Signature {
  result: string;
  parameters: { name: string; pass: string; type: string }[];
}

/** Takes a callback's C arguments, less the first and the last. A string is a refusal. */
export type Callback = (...pointers: number[]) => string | undefined;

const statusOf = (name: (typeof STATUSES)[number]) => STATUSES.indexOf(name) + 1;

/** A C object. One that is only lent cannot be freed, and may be closed to changes. */
export class Handle<Kind extends string> {
  /** The calls that it is an argument of at this moment. */
  calls = 0;

  constructor(
    readonly runtime: Runtime,
    readonly kind: Kind,
    public find: (() => number) | null,
    readonly use: "own" | "change" | "read",
  ) {}

  get pointer(): number {
    const gone =
      this.use === "own" ? "has been freed" : "was lent only until its callback returned";
    return this.find ? this.find() : bad(`this ${this.kind.slice(3)} ${gone}`);
  }

  free(): void {
    if (this.use !== "own" || !this.find) return;
    if (this.calls) bad(`a callback cannot free the ${this.kind.slice(3)} that called it`);
    const { pointer } = this;
    this.find = null;
    this.runtime.release(this, pointer);
  }
}

export class Runtime {
  readonly c: Calls;
  readonly memory: Memory;
  #exports: Exports;
  #callbacks = new Map<number, Callback | number[]>();
  #lastUser = 0;
  #thrown: unknown;
  #lent: Handle<string>[] = [];
  #forgotten = new FinalizationRegistry<[string, number]>(([kind, pointer]) =>
    this.#exports[`${kind}_free`](pointer),
  );

  static async start(module: WebAssembly.Module): Promise<Runtime> {
    const call = (user: number, ...rest: number[]) => runtime.#answer(user, rest);
    const destroy = (user: number) => runtime.forget(user);
    const host = { destroy, call3: call, call4: call, call5: call, call6: call };
    // The C library's stdio names a few system calls. The referee makes none of them.
    const system = new Proxy({}, { get: (_, name) => () => bad(`${String(name)} was called`) });
    const imports = { host, wasi_snapshot_preview1: system };
    const { exports } = await WebAssembly.instantiate(module, imports);
    const runtime = new Runtime(exports as unknown as Exports);
    return runtime;
  }

  private constructor(exports: Exports) {
    this.#exports = exports;
    exports._initialize();
    this.memory = new Memory(exports);
    const wrapped = Object.entries<Signature>(calls).map(([name, signature]) => [
      name,
      (...given: unknown[]) => this.memory.scoped(() => this.#call(name, signature, given)),
    ]);
    this.c = Object.fromEntries(wrapped);
  }

  /** Blocks of the module's memory that are in use, and functions that it can still call. */
  get allocations(): number {
    return this.#exports.blocks() + this.#callbacks.size;
  }

  release(handle: Handle<string>, pointer: number): void {
    this.#forgotten.unregister(handle);
    this.#exports[`${handle.kind}_free`](pointer);
  }

  /** For the rare call whose result is not its caller's to free. */
  disown(handle: { kind: string }): number {
    this.#forgotten.unregister(handle);
    return (handle as Handle<string>).pointer;
  }

  /** Reads from a handle that is then freed. */
  briefly<H extends { kind: string }, T>(handle: H, read: (handle: H) => T): T {
    try {
      return read(handle);
    } finally {
      (handle as unknown as Handle<string>).free();
    }
  }

  #call(name: string, { result, parameters }: Signature, given: unknown[]): unknown {
    const { memory } = this;
    const values: (number | bigint)[] = [];
    const outs: (() => unknown)[] = [];
    const handles: Handle<string>[] = [];
    let error = 0;
    for (const { name, pass, type } of parameters) {
      if (pass === "error") {
        error = memory.borrowValues("am_error");
        values.push(error);
      } else if (pass.startsWith("out")) {
        outs.push(this.#receive(pass, type, values));
      } else if (pass === "read" || pass === "change") {
        const handle = given.shift();
        if (handle !== null) handles.push(this.#accept(handle, type, pass, name));
        values.push(handle === null ? 0 : (handle as Handle<string>).pointer);
      } else {
        values.push(...this.#pass(pass, type, given.shift(), name));
      }
    }

    let answer: number;
    for (const handle of handles) handle.calls++;
    try {
      answer = this.#exports[name](...values);
    } finally {
      for (const handle of handles) handle.calls--;
    }
    if (error && (result === "status" ? answer : !answer && memory.read("u32", error + 4)))
      throw this.#failure(memory.read("am_error", error) as am_error);
    if (outs.length) return outs.length > 1 ? outs.map((read) => read()) : outs[0]();
    return this.#result(result, answer);
  }

  #accept(handle: unknown, kind: string, pass: string, name: string): Handle<string> {
    if (!(handle instanceof Handle) || handle.kind !== kind)
      bad(`${name} must be the library's ${kind.slice(3)}`);
    if (handle.runtime !== this) bad(`${name} belongs to another load() of the library`);
    if (pass === "change" && handle.use === "read") bad(`this ${kind.slice(3)} can only be read`);
    return handle;
  }

  #pass(pass: string, type: string, value: unknown, name: string): (number | bigint)[] {
    const { memory } = this;
    if (pass === "value") return [checked(type.startsWith("am_") ? "u32" : type, value, name)];
    if (pass === "text") return [value === null ? 0 : memory.borrowBytes(encode(value, name))];
    if (pass === "bytes") {
      const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
      if (!(bytes instanceof Uint8Array)) bad("a file must be a string or a Uint8Array");
      return [memory.borrowBytes(bytes), bytes.length];
    }
    if (pass === "in" && value === null) return [0];
    const items = pass === "in" ? [value] : value;
    if (!Array.isArray(items)) bad(`${name} must be a list`);
    const block = memory.borrowValues(type, items.length);
    for (const [i, item] of items.entries())
      memory.write(type, block + i * sizeOf(type), item, name);
    return pass === "in" ? [block] : [block, items.length];
  }

  /** Adds the arguments for something that C fills, and gives the way to read it. */
  #receive(pass: string, type: string, values: (number | bigint)[]): () => unknown {
    const { memory } = this;
    if (pass === "outIds") {
      const room = constants.AM_MAX_PIECES;
      const [ids, count] = [memory.borrowValues(type, room), memory.borrowValues(type)];
      values.push(ids, room, count);
      const length = () => memory.read(type, count) as number;
      return () => Array.from({ length: length() }, (_, i) => memory.read(type, ids + 4 * i));
    }
    const block =
      pass === "out" ? memory.borrowValues(type) : memory.borrow(constants.AM_TEXT_SIZE);
    values.push(block, ...(pass === "out" ? [] : [constants.AM_TEXT_SIZE]));
    return () => memory.read(type, block);
  }

  #result(type: string, answer: number): unknown {
    if (type === "status") return undefined;
    if (type === "bool") return answer !== 0;
    if (type === "i32" || type === "f64") return answer;
    const pointer = answer >>> 0;
    if (type === "u32") return pointer;
    if (type === "string") return pointer ? this.memory.text(pointer) : null;
    if (type === "text") {
      const text = this.memory.text(pointer);
      this.#exports.am_text_free(pointer);
      return text;
    }
    const handle = new Handle(this, type, () => pointer, "own");
    this.#forgotten.register(handle, [type, pointer], handle);
    return handle;
  }

  #failure({ status, message, rule, line, column, dice_count, dice_sides }: am_error): Error {
    const fromCallback = status === statusOf("callback-failed") && { cause: this.#thrown };
    const error = new ArmymenError(STATUSES[status - 1], message, fromCallback || {});
    this.#thrown = undefined;
    if (rule) error.rule = rule;
    if (line) Object.assign(error, { line, column });
    if (dice_count) error.dice = { count: dice_count, sides: dice_sides };
    return error;
  }

  /** The C function that leads to a callback with so many arguments; with 1, its `destroy`. */
  trampoline(count: number): number {
    return this.#exports.callback(count);
  }

  /** Gives the `user` by which C knows a callback, or several users that go together. */
  remember(callback: Callback | number[]): number {
    this.#callbacks.set(++this.#lastUser, callback);
    return this.#lastUser;
  }

  forget(user: number): void {
    const held = this.#callbacks.get(user);
    for (const each of [user, ...(Array.isArray(held) ? held : [])]) this.#callbacks.delete(each);
  }

  /** For a callback's argument, which lasts until it returns. */
  lend<Kind extends string>(kind: Kind, pointer: number, use: "change" | "read"): Handle<Kind> {
    const handle = new Handle(this, kind, () => pointer, use);
    this.#lent.push(handle);
    return handle;
  }

  /** No exception may cross C's frames, so one becomes a status here and a cause afterwards. */
  #answer(user: number, pointers: number[]): number {
    const mark = this.#lent.length;
    const error = (pointers.pop() as number) >>> 0;
    const fail = (status: number, words: string, more = {}) => {
      const bytes = new TextEncoder().encode(words.replaceAll("\0", "")).subarray(0, 500);
      const message = new TextDecoder().decode(bytes, { stream: true });
      this.memory.write("am_error", error, { status, message, ...more }, "error");
      return status;
    };
    try {
      const callback = this.#callbacks.get(user) as Callback;
      const refusal = this.memory.scoped(() => callback(...pointers.map((one) => one >>> 0)));
      return refusal === undefined ? 0 : fail(statusOf("illegal"), refusal);
    } catch (thrown) {
      this.#thrown = thrown;
      if (!(thrown instanceof ArmymenError))
        return fail(
          statusOf("callback-failed"),
          thrown instanceof Error ? thrown.message : "threw",
        );
      const { status, message, rule, dice } = thrown;
      const more = { rule, dice_count: dice?.count, dice_sides: dice?.sides };
      return fail(statusOf(status), message, more);
    } finally {
      for (const handle of this.#lent.splice(mark)) handle.find = null;
    }
  }
}
