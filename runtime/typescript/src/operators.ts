import type { ExpressionRow } from "./bundle.js";
import type { Code } from "./run.js";
import { distance, EvaluationError, limit, type Point, same, text, type Value } from "./value.js";

/** One use of an operator, a function or a property in an expression, with its compiled operands. */
export class Use {
  constructor(
    readonly row: ExpressionRow,
    readonly operands: readonly Code[],
    readonly types: readonly string[],
    /** What it gives for an entity that is gone, or past the end of a list. */
    readonly blank: Value,
  ) {}

  at<T extends Value>(index: number): Code<T> {
    return this.operands[index] as Code<T>;
  }

  /** The random number of this use. */
  get roll(): Code<number> {
    const { node, draw } = this.row;
    return (run) => run.roll(node, draw);
  }
}

/** Makes the code for one use of an operator, a function or a property. */
export type CodeFactory = (use: Use) => Code;
type List = readonly Value[];

export function unary<A extends Value>(apply: (a: A, use: Use) => Value): CodeFactory {
  return (use) => {
    const a = use.at<A>(0);
    return (run) => apply(a(run), use);
  };
}

function binary<A extends Value = number, B extends Value = A>(apply: (a: A, b: B, use: Use) => Value): CodeFactory {
  return (use) => {
    const [a, b] = [use.at<A>(0), use.at<B>(1)];
    return (run) => apply(a(run), b(run), use);
  };
}

export function ternary<A extends Value = number, B extends Value = A, C extends Value = A>(
  apply: (a: A, b: B, c: C) => Value,
): CodeFactory {
  return (use) => {
    const [a, b, c] = [use.at<A>(0), use.at<B>(1), use.at<C>(2)];
    return (run) => apply(a(run), b(run), c(run));
  };
}

/** Gives a function its random number as one more operand. */
const rolled =
  (maker: CodeFactory): CodeFactory =>
  (use) =>
    maker(new Use(use.row, [...use.operands, use.roll], use.types, use.blank));

const item = (list: List, index: number, use: Use): Value =>
  index >= 0 && index < list.length ? list[Math.floor(index)] : use.blank;

const MAX_TEXT = 10_000;
const MAX_ITEMS = 1000;

export const OPERATORS: Readonly<Record<string, CodeFactory>> = {
  self: () => (run) => run.agent.id,
  key:
    ({ row }) =>
    (run) =>
      run.agent.keys[row.key],
  list:
    ({ operands }) =>
    (run) =>
      operands.map((each) => each(run)),
  index: binary(item),
  x: unary<Point>((a) => a.x),
  y: unary<Point>((a) => a.y),
  "!": unary((a) => !a),
  negate: unary<number>((a) => -a),
  "&&":
    ({ operands: [a, b] }) =>
    (run) =>
      a(run) && b(run),
  "||":
    ({ operands: [a, b] }) =>
    (run) =>
      a(run) || b(run),
  "?":
    ({ operands: [test, yes, no] }) =>
    (run) =>
      test(run) ? yes(run) : no(run),
  "==": binary<Value>(same),
  "!=": binary<Value>((a, b) => !same(a, b)),
  "<": binary((a, b) => a < b),
  "<=": binary((a, b) => a <= b),
  ">": binary((a, b) => a > b),
  ">=": binary((a, b) => a >= b),
  "+": binary((a, b) => a + b),
  "-": binary((a, b) => a - b),
  "*": binary((a, b) => a * b),
  "/": binary((a, b) => a / b),
  "%": binary((a, b) => a % b),
  join: binary<Value>((a, b, { types }) => {
    const joined = text(a, types[0]) + text(b, types[1]);
    if (joined.length > MAX_TEXT)
      throw new EvaluationError(`joining text with + gave more than ${MAX_TEXT} characters`);
    return joined;
  }),
  checked: binary<number, string>((number, message) => {
    if (Number.isNaN(number)) throw new EvaluationError(message);
    return number;
  }),
  orElse:
    ({ operands: [value, fallback, place] }) =>
    (run) => {
      try {
        return value(run);
      } catch (error) {
        if (!(error instanceof EvaluationError)) throw error;
        run.fault = `${place(run)}: ${error.message}`;
        return fallback(run);
      }
    },
  addPoints: binary<Point>((a, b) => ({ x: a.x + b.x, y: a.y + b.y })),
  subtractPoints: binary<Point>((a, b) => ({ x: a.x - b.x, y: a.y - b.y })),
  scalePoint: binary<Point, number>((a, by) => ({ x: a.x * by, y: a.y * by })),
  dividePoint: binary<Point, number>((a, by) => ({ x: a.x / by, y: a.y / by })),
  limit: ternary(limit),
  limitWhole: ternary((a, min, max) => limit(Math.floor(a), min, max)),
};

export const FUNCTIONS: Readonly<Record<string, CodeFactory>> = {
  abs: unary(Math.abs),
  floor: unary(Math.floor),
  ceil: unary(Math.ceil),
  round: unary<number>((a) => Math.floor(a + 0.5)),
  sqrt: unary(Math.sqrt),
  min: binary((a, b) => Math.min(a, b)),
  max: binary((a, b) => Math.max(a, b)),
  clamp: ternary((a, min, max) => Math.max(min, Math.min(max, a))),
  point: binary((x, y) => ({ x, y })),
  distance: binary(distance),
  direction: binary<Point>((from, to) => {
    const far = distance(from, to);
    return far === 0 ? { x: 0, y: 0 } : { x: (to.x - from.x) / far, y: (to.y - from.y) / far };
  }),
  size: unary<List>((list) => list.length),
  contains: binary<List, Value>((list, wanted) => list.some((each) => same(each, wanted))),
  append: ternary<List, Value, number>((list, last, keep) => {
    const kept = limit(Math.floor(keep), 0, list.length + 1);
    if (kept > MAX_ITEMS) throw new EvaluationError(`append made a list of more than ${MAX_ITEMS} items`);
    return [...list, last].slice(list.length + 1 - kept);
  }),
  time: () => (run) => run.now / 1e6,
  chance: rolled(binary((probability, roll) => roll < probability)),
  uniform: rolled(ternary((min, max, roll) => min + roll * (max - min))),
  randomInt: rolled(
    ternary((min, max, roll) => Math.ceil(min) + Math.floor(roll * Math.max(1, Math.floor(max) - Math.ceil(min) + 1))),
  ),
  pick: rolled(binary<List, number>((list, roll, use) => item(list, roll * list.length, use))),
  received: (use) => (run) => run.agent.arrived.has(use.at<string>(0)(run)),
};
