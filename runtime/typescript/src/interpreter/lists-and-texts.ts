import type { Op } from "../bundle/program-data.js";
import { operand } from "../bundle/program-data.js";
import { same, text } from "../type.js";
import type { Value } from "../value.js";
import { EvaluationError, limit } from "../value.js";
import type { Evaluator, Linker } from "./evaluator.js";
import { codeOf, unboxing } from "./evaluator.js";

type List = readonly Value[];

/** The longest text that joining may make; doubling a text in a loop would otherwise fill the memory. */
const MAX_TEXT = 10_000;
const MAX_ITEMS = 1000;

/** The ops on lists and texts. */
export const LISTS_AND_TEXTS = {
  LIST(op: Op, linker: Linker): Evaluator {
    const items = op.operands.map((item) => codeOf(item, linker));
    return (run) => items.map((item) => item(run));
  },
  ITEM(op: Op, linker: Linker): Evaluator {
    const list = codeOf<List>(operand(op, 0), linker);
    const index = linker.link(operand(op, 1));
    const { blank } = op.type;
    if (op.type.form === "number") {
      return (run) => {
        const items = list(run);
        index(run);
        run.x = (run.x >= 0 && run.x < items.length ? items[Math.floor(run.x)] : blank) as number;
      };
    }
    return unboxing(op.type, (run) => {
      const items = list(run);
      index(run);
      return run.x >= 0 && run.x < items.length ? items[Math.floor(run.x)] : blank;
    });
  },
  SIZE(op: Op, linker: Linker): Evaluator {
    const list = codeOf<List>(operand(op, 0), linker);
    return (run) => {
      run.x = list(run).length;
    };
  },
  CONTAINS(op: Op, linker: Linker): Evaluator {
    const list = codeOf<List>(operand(op, 0), linker);
    const item = codeOf(operand(op, 1), linker);
    const { type } = operand(op, 1);
    return (run) => {
      const wanted = item(run);
      const items = list(run);
      for (let i = 0; i < items.length; i++) if (same(items[i], wanted, type)) return true;
      return false;
    };
  },
  APPEND(op: Op, linker: Linker): Evaluator {
    const list = codeOf<List>(operand(op, 0), linker);
    const last = codeOf(operand(op, 1), linker);
    const keep = codeOf<number>(operand(op, 2), linker);
    return (run) => {
      const items = [...list(run), last(run)];
      const kept = limit(Math.floor(keep(run)), 0, items.length);
      if (kept > MAX_ITEMS) throw new EvaluationError(`append made a list of more than ${MAX_ITEMS} items`);
      return items.slice(items.length - kept);
    };
  },
  TEXT: (op: Op, linker: Linker): Evaluator => textOf(operand(op, 0), linker),
  JOIN(op: Op, linker: Linker): Evaluator {
    const first = codeOf<string>(operand(op, 0), linker);
    const second = codeOf<string>(operand(op, 1), linker);
    return (run) => {
      const joined = first(run) + second(run);
      if (joined.length > MAX_TEXT)
        throw new EvaluationError(`joining text with + gave more than ${MAX_TEXT} characters`);
      return joined;
    };
  },
};

/** The code that gives an op's value as text. */
export function textOf(op: Op, linker: Linker): Evaluator {
  const value = codeOf(op, linker);
  return (run) => text(value(run), op.type);
}
