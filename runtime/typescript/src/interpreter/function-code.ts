import type { Callee, Op } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import type { Code, Run } from "../run.js";
import type { GameValues } from "../state/game-values.js";
import type { AnyValue, Value } from "../value.js";
import type { Evaluator, Linker } from "./evaluator.js";
import { codeOf } from "./evaluator.js";

/**
 * Calls a game's code that gives a number, and leaves that in `run.x`. Generated source has one for each function and
 * property, in which the JavaScript engine can inline the game's code, and then need not allocate the number.
 */
export type NumberCaller = <T>(run: Run, code: (given: T) => AnyValue, given: T) => void;

const SHARED_CALLER: NumberCaller = (run, code, given) => {
  run.x = code(given) as number;
};

/** Takes what a game's function or property has given. Nothing counts as the type's blank value, and another type is an error. */
export type Checker = (value: unknown) => AnyValue;

export function checkerOf({ type, callee }: Op, values: GameValues): Checker {
  const name = callee?.name ?? "";
  return (value) => (value === undefined || value === null ? type.blank : values.require(value, type, name));
}

/** One use of a function or a property. A property's one argument is the entity. */
export class Use {
  readonly check: Checker;

  constructor(
    readonly op: Op,
    readonly linker: Linker,
    values: GameValues,
    readonly callForNumber = SHARED_CALLER,
  ) {
    this.check = checkerOf(op, values);
  }

  get callee(): Callee {
    return this.op.callee as Callee;
  }

  /** What it gives for an entity that is gone. */
  get blank(): AnyValue {
    return this.op.type.blank;
  }

  /** A function's random id follows its arguments. */
  get randomId(): number {
    return constantOf(operand(this.op, this.callee.parameters.length));
  }

  at<T extends Value>(index: number): Code<T> {
    return codeOf(operand(this.op, index), this.linker);
  }

  /** As `at`, for code that leaves a number or a point in the run, and so allocates nothing. */
  evaluator(index: number): Evaluator {
    return this.linker.link(operand(this.op, index));
  }
}

/** Makes the code for one use of a function or a property that is not made of ops. */
export type FunctionFactory = (use: Use) => Evaluator;
