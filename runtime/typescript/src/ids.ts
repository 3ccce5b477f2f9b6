import { NONE } from "./value.js";

export const ID_RULE = "An id is a whole number from 0 up to 2^53 - 1";

export const isIdOrNone = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= NONE;

/** Throws unless a game's number is an id. */
export function requireId(id: number): number {
  if (!isIdOrNone(id) || id === NONE) throw new RangeError(`${ID_RULE}, which ${String(id)} is not.`);
  // -0 becomes 0.
  return id + 0;
}

/** An id as 32 bits, for a hash. One that fits in them stays as it is. */
export const fold = (id: number): number => ((id | 0) + Math.imul(Math.floor(id / 2 ** 32), 0x9e3779b1)) | 0;
