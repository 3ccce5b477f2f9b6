import type { Op } from "../bundle/program-data.js";
import { operand } from "../bundle/program-data.js";
import type { Run } from "../run.js";
import { ANY, TEXT } from "../type.js";
import type { MessagePart } from "../watcher.js";
import { Message, ShownValue } from "../watcher.js";
import type { Evaluator, Linker } from "./evaluator.js";
import { codeOf } from "./evaluator.js";
import { textOf } from "./lists-and-texts.js";

const UNUSABLE = new ShownValue("?", TEXT);

/** The ops that make what a watcher is told. */
export const MESSAGES = {
  MESSAGE(op: Op, linker: Linker): Evaluator {
    const parts = op.operands.map((part) => partOf(part, linker));
    return (run) =>
      new Message(
        op.value as string,
        parts.map((part) => part(run) as MessagePart),
      );
  },
  SHOWN: (op: Op, linker: Linker): Evaluator => shownOf(operand(op, 0), linker),
};

/** A node may never have read the value, so one that cannot be computed is not a fault. */
export function shownOf(op: Op, linker: Linker): (run: Run) => ShownValue {
  const value = codeOf(op, linker);
  return (run) => {
    try {
      return new ShownValue(value(run), op.type);
    } catch {
      return UNUSABLE;
    }
  };
}

/** A message holds nodes, messages and shown values as they are, and anything else as text. */
function partOf(op: Op, linker: Linker): Evaluator {
  const isKeptWhole = op.kind === "THIS" || op.kind === "CHILD" || op.type === ANY;
  return isKeptWhole ? linker.link(op) : textOf(op, linker);
}
