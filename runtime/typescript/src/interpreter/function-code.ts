import { type Callee, constantOf, type Op, operand } from "../bundle/program-data.js";
import type { Code, Run } from "../run.js";
import type { Value } from "../value.js";
import { codeOf, type Evaluator, type Linker } from "./evaluator.js";

/**
 * Calls a game's code that gives a number, and leaves that in `run.x`. Generated source has one for each function and
 * property, in which the JavaScript engine can inline the game's code, and then need not allocate the number.
 */
export type NumberCaller = <T>(run: Run, code: (given: T) => Value, given: T) => void;

const SHARED_CALLER: NumberCaller = (run, code, given) => {
  run.x = code(given) as number;
};

/** One use of a function or a property. A property's one argument is the entity. */
export class Use {
  constructor(
    readonly op: Op,
    readonly linker: Linker,
    readonly callForNumber = SHARED_CALLER,
  ) {}

  get callee(): Callee {
    return this.op.callee as Callee;
  }

  /** What it gives for an entity that is gone. */
  get blank(): Value {
    return this.op.type.blank;
  }

  /** A function's random id follows its arguments. */
  get randomId(): number {
    return constantOf(operand(this.op, this.callee.parameters.length));
  }

  at<T extends Value>(index: number): Code<T> {
    return codeOf(operand(this.op, index), this.linker);
  }
}

/** Makes the code for one use of a function or a property that is not made of ops. */
export type FunctionFactory = (use: Use) => Evaluator;
