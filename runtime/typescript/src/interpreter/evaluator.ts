import type { Op } from "../bundle/program-data.js";
import type { Code, Run } from "../run.js";
import type { Status } from "../status.js";
import type { Type } from "../type.js";
import type { AnyValue, Point, Value } from "../value.js";
import { pointOf } from "../value.js";

/** An op that is ready to run. It returns a bool or a reference. It leaves a number in `run.x`, and a point in `run.x`, `run.y` and `run.z`. */
export type Evaluator = (run: Run) => unknown;

export type Test = (run: Run) => boolean;

/** Runs a statement. It returns the node's result if it ends the node's tick. */
export type Step = (run: Run) => Status | undefined;

/** Gives ops their code. */
export interface Linker {
  link(op: Op): Evaluator;
}

/** The code of an op, in the form that returns a value of any type. */
export const codeOf = <T extends AnyValue = Value>(op: Op, linker: Linker): Code<T> =>
  (op.kind === "CONSTANT" ? () => op.value : boxing(op.type, linker.link(op))) as Code<T>;

export function boxing(type: Type, evaluate: Evaluator): Code<AnyValue> {
  if (type.form === "number") {
    return (run) => {
      evaluate(run);
      return run.x;
    };
  }
  if (type.form === "point") {
    return (run) => {
      evaluate(run);
      return { x: run.x, y: run.y, z: run.z };
    };
  }
  return evaluate as Code;
}

export function unboxing(type: Type, code: Code<AnyValue>): Evaluator {
  if (type.form === "number") {
    return (run) => {
      run.x = code(run) as number;
    };
  }
  if (type.form === "point") {
    return (run) => run.setPoint(pointOf(code(run) as Point));
  }
  return code;
}
