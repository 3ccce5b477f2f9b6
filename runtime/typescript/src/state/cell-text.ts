import type { Cell } from "../bundle/program-data.js";
import type { NodeInfo } from "../watcher.js";

// A snapshot holds each cell as a whole number of 64 bits, in text, because many JSON readers would round it.

const WHOLE_LIMIT = 2 ** 63;
/** All engines write this one of the many NaNs. */
const NAN_BITS = "9221120237041090560";

const bytes = new DataView(new ArrayBuffer(8));

export function writeCell(value: number, cell: Cell, node: NodeInfo): string {
  if (cell.holds === "bits") {
    bytes.setFloat64(0, value);
    return Number.isNaN(value) ? NAN_BITS : bytes.getBigInt64(0).toString();
  }
  if (Number.isSafeInteger(value)) return String(value);
  if (cell.among === "cells") {
    throw new RangeError(
      `The cell \`${cell.name}\` of the node \`${node.path}\` holds ${value}, which is no safe integer. Reserve it with site.cell.`,
    );
  }
  // Java casts an op's word to a long.
  if (value >= WHOLE_LIMIT) return "9223372036854775807";
  return BigInt(Math.trunc(Math.max(value, -WHOLE_LIMIT)) || 0).toString();
}

export function readCell(text: string, cell: Cell, node: NodeInfo): number {
  const place = `The cell \`${cell.name}\` of the node \`${node.path}\``;
  if (!/^-?\d{1,19}$/.test(text) || !fitsIn64Bits(text)) throw new Error(`${place} is damaged.`);
  if (cell.holds === "bits") {
    bytes.setBigInt64(0, BigInt(text));
    return bytes.getFloat64(0);
  }
  const value = Number(text) + 0;
  if (cell.among === "cells" && !Number.isSafeInteger(value))
    throw new RangeError(`${place} holds ${text}, which is too large for JavaScript.`);
  return value;
}

const fitsIn64Bits = (text: string): boolean => text.length < 19 || BigInt.asIntN(64, BigInt(text)) === BigInt(text);
