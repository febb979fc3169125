// What every object that holds C memory has in common.
import type * as native from "#native";
import { bad } from "./error.js";
import type { Handle, Runtime } from "./runtime.js";

/** The collector frees one that is forgotten, but only between tasks: free it in a long loop. */
export abstract class Resource<Kind extends string> {
  /** @internal */
  readonly handle: Handle<Kind>;

  /** @internal */
  constructor(handle: native.Handle<Kind>) {
    this.handle = handle as Handle<Kind>;
  }

  /** @internal */
  get runtime(): Runtime {
    return this.handle.runtime;
  }

  /** @internal */
  get c(): native.Calls {
    return this.handle.runtime.c;
  }

  /** Any use after this is an error. Freeing twice is not. */
  free(): void {
    this.handle.free();
  }
}

// For `using`, where the platform has it.
if (Symbol.dispose)
  Object.defineProperty(Resource.prototype, Symbol.dispose, { value: Resource.prototype.free });

/** @internal */
export function handleOf<Kind extends string>(given: Resource<Kind> | null | undefined) {
  if (given === undefined || given === null) return null;
  return given instanceof Resource ? given.handle : bad(`${typeof given} is not the library's own`);
}

/** @internal Frees a new object if setting it up fails. */
export function prepared<T extends Resource<string>>(made: T, prepare: (made: T) => void): T {
  try {
    prepare(made);
    return made;
  } catch (error) {
    made.free();
    throw error;
  }
}

/** @internal */
export function listed<T>(count: number, item: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => item(index));
}

/** @internal */
export function names(nameAt: (index: number) => string | null): string[] {
  const found: string[] = [];
  for (let name = nameAt(0); name; name = nameAt(found.length)) found.push(name);
  return found;
}

/** @internal */
export function freshSeed(): bigint {
  const half = () => BigInt(Math.floor(Math.random() * 2 ** 32));
  return (half() << 32n) | half();
}
