// The one kind of error that the library throws.

/** In the order of am_status, from 1. */
export const STATUSES = [
  "bad-argument",
  "unknown-name",
  "illegal",
  "need-dice",
  "bad-file",
  "limit",
  "no-memory",
  "callback-failed",
  "missing-callback",
  "differs",
] as const;

export type Status = (typeof STATUSES)[number];

export class ArmymenError extends Error {
  override readonly name = "ArmymenError";
  /** The rule that refuses an action. */
  rule?: string;
  /** The place in a file, from 1. */
  line?: number;
  column?: number;
  /** With `need-dice`, what to roll. */
  dice?: { count: number; sides: number };

  constructor(
    readonly status: Status,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** @internal */
export function bad(message: string): never {
  throw new ArmymenError("bad-argument", message);
}
