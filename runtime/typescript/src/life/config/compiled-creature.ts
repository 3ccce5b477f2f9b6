import type { Slot } from "../../bundle/program-data.js";
import { instantTreePath, variablePath } from "../../bundle/program-data.js";
import type { CreatureRow, CreatureSavedRow, DeathRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import { wordsOf } from "../../memory.js";
import { byName, named } from "../../names.js";
import type { InstantTree, Program } from "../../program.js";
import type { Code } from "../../run.js";
import type { CompiledSenses } from "./compiled-senses.js";
import { compileSenses } from "./compiled-senses.js";
import type { DeathSpawn } from "./death-spawn.js";
import { deathSpawnsOf } from "./death-spawn.js";
import { StatsCalculator } from "./stats-calculator.js";

/** A kind of creature with its code. One program holds its variables, its brain, its reactions and its onSpawn trees. */
export class CompiledCreature {
  readonly program: Program;
  readonly stats: StatsCalculator;
  readonly variables: ReadonlyMap<string, Slot>;
  /** The slot of each of the project's variables, in the bundle's order, unless it lacks that one. */
  readonly variablesByIndex: readonly (Slot | undefined)[];
  /** Where its variables are in memory: the index of each of their words, and the slots of those that take none. */
  readonly variableWords: readonly number[];
  readonly referenceVariables: readonly Slot[];
  /** Sorted. */
  readonly variableNames: readonly string[];
  /** The variables that it shares with its squad. */
  readonly sharedVariables: readonly string[];
  readonly senses: CompiledSenses;
  /** The variables whose first value is computed for each creature. */
  readonly starts: readonly { readonly name: string; readonly slot: Slot; readonly code: Code }[];
  readonly saved: readonly { readonly row: CreatureSavedRow; readonly slot: Slot; readonly when: Code<boolean> }[];
  readonly sounds: ReadonlyMap<string, string>;
  readonly deathSpawns: readonly DeathSpawn[];

  constructor(
    readonly row: CreatureRow,
    readonly death: DeathRow,
    linker: ProgramLinker,
  ) {
    this.program = linker.program(row.program);
    this.stats = new StatsCalculator(row, linker);
    this.variables = byName(row.variables, ({ name }) => named(this.program.keys, variablePath(name), "variable"));
    const slots = Array.from(this.variables.values());
    this.variableWords = slots.flatMap(({ type, index }) => Array.from({ length: wordsOf(type) }, (_, i) => index + i));
    this.referenceVariables = slots.filter(({ type }) => type.form === "reference");
    this.variablesByIndex = linker.bundle.rows.variables.map(({ name }) => this.variables.get(name));
    this.variableNames = Array.from(this.variables.keys()).sort();
    this.sharedVariables = row.variables.filter(({ shared }) => shared).map(({ name }) => name);
    this.senses = compileSenses(row.senses, linker);
    this.starts = row.variables
      .filter((variable) => variable.default >= 0)
      .map((variable) => ({
        name: variable.name,
        slot: this.variable(variable.name),
        code: linker.code(variable.default),
      }));
    this.saved = row.saved.map((key) => ({ row: key, slot: this.variable(key.variable), when: linker.code(key.when) }));
    this.sounds = byName(row.sounds, (sound) => sound.value);
    this.deathSpawns = deathSpawnsOf(death);
  }

  variable(name: string): Slot {
    return named(this.variables, name, "variable");
  }

  reaction(trigger: keyof CreatureRow["reactions"]): InstantTree | undefined {
    return this.row.reactions[trigger] === "" ? undefined : this.program.instantTrees.get(instantTreePath(trigger));
  }

  onEvent(event: string): InstantTree | undefined {
    const hasReaction = this.row.onEvent.some(({ name }) => name === event);
    return hasReaction ? this.program.instantTrees.get(instantTreePath(`onEvent ${event}`)) : undefined;
  }

  onSpawn(rule: string): InstantTree | undefined {
    return this.program.instantTrees.get(instantTreePath(`onSpawn ${rule}`));
  }
}
