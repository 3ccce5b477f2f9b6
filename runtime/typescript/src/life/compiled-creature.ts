import { byName, type CreatureRow, type InstantTreeRow, type Modifier } from "../bundle.js";
import type { Program } from "../program.js";
import type { Code, Run } from "../run.js";
import { limit } from "../value.js";

/** A kind of creature, compiled. One program holds its variables, its brain, its reactions and its onSpawn trees. */
export class CompiledCreature {
  readonly variables: ReadonlyMap<string, number>;
  readonly reactions: ReadonlyMap<string, InstantTreeRow>;
  readonly onSpawn: ReadonlyMap<string, InstantTreeRow>;
  readonly sounds: ReadonlyMap<string, string>;
  /** Where each attribute, and each measure of the body, is among a creature's values. */
  readonly attributes: ReadonlyMap<string, number>;
  readonly measures: ReadonlyMap<string, number>;
  /** Its attributes' bases, then its measures, then every part of its files that is not constant. */
  private readonly parts: readonly Code<number | boolean>[];
  private readonly ranges: readonly { name: string; min: number; max: number }[];

  constructor(
    readonly row: CreatureRow,
    readonly program: Program,
  ) {
    const names = program.bundle.attributes;
    this.variables = byName(row.variables, (variable) => variable.key);
    this.reactions = byName(row.reactions, (tree) => tree);
    this.onSpawn = byName(row.onSpawn, (tree) => tree);
    this.sounds = byName(row.sounds, (sound) => sound.asset);
    this.attributes = new Map(names.map((name, i) => [name, i]));
    this.measures = new Map(row.body.map(({ name }, i) => [name, names.length + i]));
    this.ranges = row.attributes.map(({ min, max }, i) => ({
      name: names[i],
      min: program.constant(min),
      max: program.constant(max),
    }));
    const own = [...row.attributes.map((each) => each.start), ...row.body.map((each) => each.index)];
    const changing = [...own, ...row.modifiers.flatMap((each) => [each.while, each.amount])].filter(
      (index) => !program.isConstant(index),
    );
    this.parts = [...own, ...changing].map((index) => program.code(index));
    for (const index of [...row.variables.map((each) => each.start), ...row.saved.map((each) => each.when)])
      program.optional(index);
    program.linked();
  }

  /** The values of a creature before any is computed. */
  blank(): readonly number[] {
    return this.parts.map(() => 0);
  }

  /** Whether any expression in its files gives another result since these values were computed. */
  hasChanged(run: Run, values: readonly number[]): boolean {
    for (let i = this.attributes.size + this.measures.size; i < this.parts.length; i++) {
      if (!Object.is(Number(this.parts[i](run)), values[i])) return true;
    }
    return false;
  }

  /** The values as they are now, which is `old` itself if none has changed. */
  compute(run: Run, acquired: readonly Modifier[], old: readonly number[]): readonly number[] {
    const modifiers = this.row.modifiers
      .filter((each) => this.program.code(each.while)(run))
      .map((each): Modifier => ({ ...each, amount: this.program.code<number>(each.amount)(run) }))
      .concat(acquired);
    const values = this.parts.map((part, i) => {
      const base = Number(part(run));
      const range = this.ranges[i];
      const value = range ? limit(apply(range.name, base, modifiers), range.min, range.max) : base;
      return value === old[i] ? old[i] : value;
    });
    return values.every((value, i) => value === old[i]) ? old : values;
  }
}

function apply(name: string, base: number, modifiers: readonly Modifier[]): number {
  let [added, share, factor] = [0, 0, 1];
  for (const { attribute, operation, amount } of modifiers) {
    if (attribute !== name) continue;
    if (operation === "add") added += amount;
    else if (operation === "multiplyBase") share += amount;
    else factor *= 1 + amount;
  }
  return (base + added) * (1 + share) * factor;
}
