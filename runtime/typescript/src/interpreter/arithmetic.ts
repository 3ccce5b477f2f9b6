import type { Op } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import { EvaluationError, length, micros, NOWHERE } from "../value.js";
import type { Evaluator, Linker } from "./evaluator.js";

// The ops on numbers. All of them give the same bits in every language. Each spells out its own function, since one that
// was passed the operator would have to allocate the numbers that it passed on.

const unary = (make: (a: Evaluator) => Evaluator) => (op: Op, linker: Linker) => make(linker.link(operand(op, 0)));

const binary = (make: (a: Evaluator, b: Evaluator) => Evaluator) => (op: Op, linker: Linker) =>
  make(linker.link(operand(op, 0)), linker.link(operand(op, 1)));

const ternary = (make: (a: Evaluator, b: Evaluator, c: Evaluator) => Evaluator) => (op: Op, linker: Linker) =>
  make(linker.link(operand(op, 0)), linker.link(operand(op, 1)), linker.link(operand(op, 2)));

export const equalNumbers = binary((a, b) => (run) => {
  a(run);
  const left = run.x;
  b(run);
  return left === run.x;
});

export const ARITHMETIC = {
  NEGATE: unary((a) => (run) => {
    a(run);
    run.x = -run.x;
  }),
  ABS: unary((a) => (run) => {
    a(run);
    run.x = Math.abs(run.x);
  }),
  FLOOR: unary((a) => (run) => {
    a(run);
    run.x = Math.floor(run.x);
  }),
  CEIL: unary((a) => (run) => {
    a(run);
    run.x = Math.ceil(run.x);
  }),
  SQRT: unary((a) => (run) => {
    a(run);
    run.x = Math.sqrt(run.x);
  }),
  MICROS: unary((a) => (run) => {
    a(run);
    run.x = micros(run.x);
  }),
  ADD: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = left + run.x;
  }),
  SUBTRACT: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = left - run.x;
  }),
  MULTIPLY: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = left * run.x;
  }),
  DIVIDE: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = left / run.x;
  }),
  REMAINDER: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = left % run.x;
  }),
  MIN: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = Math.min(left, run.x);
  }),
  MAX: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    run.x = Math.max(left, run.x);
  }),
  LENGTH: ternary((a, b, c) => (run) => {
    a(run);
    const x = run.x;
    b(run);
    const y = run.x;
    c(run);
    run.x = length(x, y, run.x);
  }),
  LESS: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    return left < run.x;
  }),
  AT_MOST: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    return left <= run.x;
  }),
  MORE: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    return left > run.x;
  }),
  AT_LEAST: binary((a, b) => (run) => {
    a(run);
    const left = run.x;
    b(run);
    return left >= run.x;
  }),
  /** It treats the height as `pointAt` does. */
  POINT: ternary((a, b, c) => (run) => {
    a(run);
    const x = run.x;
    b(run);
    const y = run.x;
    c(run);
    const z = Number.isFinite(x) && Number.isFinite(y) ? run.x + 0 : 0;
    run.x = x;
    run.y = y;
    run.z = z;
    if (!Number.isFinite(z)) run.setPoint(NOWHERE);
  }),
  CHECKED(op: Op, linker: Linker): Evaluator {
    const number = linker.link(operand(op, 0));
    const message = constantOf<string>(operand(op, 1));
    return (run) => {
      number(run);
      if (Number.isNaN(run.x)) throw new EvaluationError(message);
    };
  },
};
