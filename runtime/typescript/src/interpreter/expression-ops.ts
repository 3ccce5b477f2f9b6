import type { Op, Slot } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import type { Run } from "../run.js";
import { same } from "../type.js";
import type { Point3 } from "../value.js";
import { EvaluationError } from "../value.js";
import { ARITHMETIC, equalNumbers } from "./arithmetic.js";
import type { Evaluator, Linker } from "./evaluator.js";
import { codeOf } from "./evaluator.js";
import { LISTS_AND_TEXTS } from "./lists-and-texts.js";
import { MESSAGES } from "./messages.js";

/** Also finds the code that the game or the engine has for a function or a property. */
export interface CalleeLinker extends Linker {
  callee(op: Op): Evaluator;
}

const operands = (op: Op, linker: Linker, count: number): Evaluator[] =>
  Array.from({ length: count }, (_, index) => linker.link(operand(op, index)));

/** The ops that mean the same in every node. Their operands have been type-checked. */
export const EXPRESSION_OPS = {
  ...ARITHMETIC,
  ...LISTS_AND_TEXTS,
  ...MESSAGES,
  CONSTANT: constant,
  SLOT: slot,
  FLAG:
    ({ index }: Op): Evaluator =>
    (run) =>
      run.agent.isOn(index),
  PARAMETER:
    ({ index }: Op): Evaluator =>
    (run) => {
      run.x = run.parameters[index];
    },
  SELF: (): Evaluator => (run) => {
    run.x = run.agent.id;
  },
  NOW: (): Evaluator => (run) => {
    run.x = run.now;
  },
  TICK_NUMBER: (): Evaluator => (run) => {
    run.x = run.tick;
  },
  DT: (): Evaluator => (run) => {
    run.x = run.dtMicros;
  },
  WATCHED: (): Evaluator => (run) => run.watcher !== undefined,
  NOTING: (): Evaluator => (run) => run.isNoting,
  ROLL(op: Op, linker: Linker): Evaluator {
    const randomId = constantOf<number>(operand(op, 0));
    const draw = linker.link(operand(op, 1));
    return (run) => {
      draw(run);
      run.x = run.roll(randomId, run.x | 0);
    };
  },
  AS_OF(op: Op, linker: Linker): Evaluator {
    const [tick, value] = operands(op, linker, 2);
    return (run) => {
      tick(run);
      run.asOf(run.x | 0, value);
    };
  },
  NOT(op: Op, linker: Linker): Evaluator {
    const [a] = operands(op, linker, 1);
    return (run) => !a(run);
  },
  AND(op: Op, linker: Linker): Evaluator {
    const [a, b] = operands(op, linker, 2);
    return (run) => a(run) && b(run);
  },
  OR(op: Op, linker: Linker): Evaluator {
    const [a, b] = operands(op, linker, 2);
    return (run) => a(run) || b(run);
  },
  CHOOSE(op: Op, linker: Linker): Evaluator {
    const [condition, yes, no] = operands(op, linker, 3);
    return (run) => (condition(run) ? yes(run) : no(run));
  },
  EQUAL(op: Op, linker: Linker): Evaluator {
    const { type } = operand(op, 0);
    if (type.form === "number") return equalNumbers(op, linker);
    const a = codeOf(operand(op, 0), linker);
    const b = codeOf(operand(op, 1), linker);
    return (run) => same(a(run), b(run), type);
  },
  OR_ELSE(op: Op, linker: Linker): Evaluator {
    const [value, fallback] = operands(op, linker, 2);
    const place = constantOf<string>(operand(op, 2));
    return (run) => {
      try {
        return value(run);
      } catch (error) {
        if (!(error instanceof EvaluationError)) throw error;
        run.fault = `${place}: ${error.message}`;
        return fallback(run);
      }
    };
  },
  APPLY(op: Op, linker: Linker): Evaluator {
    const pass = passing(op.operands.slice(0, -1), 0, linker);
    const body = linker.link(operand(op, op.operands.length - 1));
    return (run) => {
      pass?.(run);
      return body(run);
    };
  },
  FUNCTION: (op: Op, linker: CalleeLinker): Evaluator => linker.callee(op),
  PROPERTY: (op: Op, linker: CalleeLinker): Evaluator => linker.callee(op),
};

function constant({ type, value }: Op): Evaluator {
  if (type.form === "point") return (run) => run.setPoint(value as Point3);
  if (typeof value !== "number") return () => value;
  return (run) => {
    run.x = value;
  };
}

function slot({ type, index }: Slot): Evaluator {
  switch (type.form) {
    case "bool":
      return (run) => run.agent.words[index] !== 0;
    case "number":
      return (run) => {
        run.x = run.agent.words[index];
      };
    case "point":
      return (run) => {
        run.x = run.agent.words[index];
        run.y = run.agent.words[index + 1];
        run.z = run.agent.words[index + 2];
      };
    case "reference":
      return (run) => run.agent.references[index];
  }
}

/** Passes arguments to the parameters from `index` on. An argument may apply a function itself, so none is stored until all have been computed. */
function passing(args: readonly Op[], index: number, linker: Linker): ((run: Run) => void) | undefined {
  if (args.length === 0) return undefined;
  const first = linker.link(args[0]);
  const isPoint = args[0].type.form === "point";
  const rest = passing(args.slice(1), index + (isPoint ? 3 : 1), linker);
  return (run) => {
    first(run);
    const { x, y, z } = run;
    rest?.(run);
    run.parameters[index] = x;
    if (!isPoint) return;
    run.parameters[index + 1] = y;
    run.parameters[index + 2] = z;
  };
}
