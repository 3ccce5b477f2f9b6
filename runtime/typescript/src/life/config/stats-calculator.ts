import type { CreatureRow } from "../../bundle/rows.js";
import type { Evaluator } from "../../interpreter/evaluator.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import { byName } from "../../names.js";
import type { Code, Run } from "../../run.js";
import type { Type } from "../../type.js";
import { limit } from "../../value.js";
import type { Modifier } from "../modifier.js";
import { modified } from "../modifier.js";

/** In the order in which a save holds them. */
const MEASURES = [
  "width",
  "height",
  "eyeHeight",
  "ridingOffset",
  "flying",
  "flightHeight",
  "alignToGround",
  "anchored",
  "opensDoors",
  "deathClip",
  "speed",
  "damage",
  "reach",
] as const;

const ZERO: Code<number> = () => 0;

/** Code that leaves a bool in the run too, as 0 or 1. */
function numeric(type: Type, evaluate: Evaluator): Evaluator {
  if (type.form !== "bool") return evaluate;
  return (run) => {
    run.x = evaluate(run) ? 1 : 0;
  };
}

/** How a creature's attributes and body are computed from its files. */
export class StatsCalculator {
  /** Where each of the project's attributes, and each measure of the body, is among a creature's values. */
  readonly attributes: ReadonlyMap<string, number>;
  readonly measures: ReadonlyMap<string, number>;
  readonly widthIndex: number;
  /** Its attributes' bases, then its measures, then every part of its files that is not constant. */
  private readonly parts: readonly Code<number | boolean>[];
  /** The parts that are not constant, again. Each leaves its number in the run. */
  private readonly inputs: readonly Evaluator[];
  private readonly ranges: readonly { name: string; min: number; max: number }[];
  private readonly innate: readonly { row: Modifier; holds: Code<boolean>; amount: Code<number> }[];

  constructor(row: CreatureRow, linker: ProgramLinker) {
    const names = linker.bundle.rows.attributes;
    this.attributes = new Map(names.map((name, i) => [name, i]));
    this.measures = new Map(MEASURES.map((name, i) => [name, names.length + i]));
    this.widthIndex = names.length + MEASURES.indexOf("width");
    const ranges = byName(row.ranges, (range) => range);
    this.ranges = names.map((name) => ({
      name,
      min: ranges.get(name)?.min[0] ?? -Number.MAX_VALUE,
      max: ranges.get(name)?.max[0] ?? Number.MAX_VALUE,
    }));
    this.innate = row.modifiers.map((each) => ({
      row: each,
      holds: linker.code(each.while),
      amount: linker.code(each.amount),
    }));
    const bases = byName(row.attributes, (attribute) => attribute.value);
    const measures = { ...row.body, ...row.steering };
    const own: (number | undefined)[] = [
      ...names.map((name) => bases.get(name)),
      ...MEASURES.map((name) => measures[name]),
    ];
    const changing = [...own, ...row.modifiers.flatMap((each) => [each.while, each.amount])].filter(
      (index): index is number => index !== undefined && linker.op(index).kind !== "CONSTANT",
    );
    this.inputs = changing.map((index) => numeric(linker.op(index).type, linker.evaluator(index)));
    this.parts = [...own, ...changing].map((index) => (index === undefined ? ZERO : linker.code(index)));
  }

  /** The values of a creature before any is computed. */
  blank(): readonly number[] {
    return this.parts.map(() => 0);
  }

  /** Whether any expression in its files gives another result since these values were computed. */
  hasChanged(run: Run, values: readonly number[]): boolean {
    const { inputs } = this;
    const first = values.length - inputs.length;
    for (let i = 0; i < inputs.length; i++) {
      inputs[i](run);
      if (!Object.is(run.x, values[first + i])) return true;
    }
    return false;
  }

  /** The values as they are now, which is `old` itself if none has changed. */
  compute(run: Run, acquired: readonly Modifier[], old: readonly number[]): readonly number[] {
    const modifiers = this.innate
      .filter(({ holds }) => holds(run))
      .map(({ row, amount }): Modifier => ({ ...row, amount: amount(run) }))
      .concat(acquired);
    const values = this.parts.map((part, i) => {
      const base = Number(part(run));
      const range = this.ranges[i];
      const value = range ? limit(modified(range.name, base, modifiers), range.min, range.max) : base;
      return value === old[i] ? old[i] : value;
    });
    return values.every((value, i) => value === old[i]) ? old : values;
  }
}
