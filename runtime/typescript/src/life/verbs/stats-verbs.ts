import type { BundleRow } from "../../bundle/rows.js";
import type { FunctionFactory } from "../../interpreter/function-code.js";
import type { Run } from "../../run.js";
import type { Value } from "../../value.js";
import { say } from "../../watcher.js";
import { entity } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being, Measure } from "../being.js";
import type { Modifier } from "../modifier.js";
import type { Condition } from "../systems/condition.js";
import type { ModifierTimers } from "../systems/modifier-timers.js";
import type { VerbMaker } from "./verb-maker.js";

/** What trees can name of variables, modifiers and the body. */
export function statsVerbs(make: VerbMaker, condition: Condition, timers: ModifierTimers): Verbs {
  const measure = (name: Measure) =>
    make.numberOfBeing((it, run) => {
      run.x = it.measure(name);
    });
  return {
    nodes: {
      setOn: make.planned<{ variable: string; value: Value }>(
        ({ args: { variable, value }, who }) =>
          who.compiled.variables.has(variable) && (() => condition.set(who, variable, value)),
        ({ args, who }) => say("{0} has no variable `{1}`", entity(who.id), args.variable),
      ),
      addModifier: make.action<Modifier & { stack: boolean; seconds?: number }>(({ args, who }) => {
        condition.addModifier(who, args, args.stack);
        if (args.seconds !== undefined) timers.start(who, args, args.seconds);
      }),
      removeModifier: make.action<Modifier>(({ args, who }) =>
        condition.removeModifier(who, args.name, args.attribute),
      ),
    },
    properties: {
      maxHealth: make.ofBeing((it) => it.attribute("maxHealth")),
      height: measure("height"),
      eyeHeight: measure("eyeHeight"),
      ridingOffset: measure("ridingOffset"),
      flying: make.ofBeing((it) => it.isAloft),
    },
  };
}

/** A project's attributes and variables, which hide the other properties of their names. */
export function projectProperties(make: VerbMaker, { attributes, variables }: BundleRow): Verbs {
  const attribute = (index: number) =>
    make.numberOfBeing((it, run) => {
      run.x = it.values[index];
    });
  return {
    properties: Object.fromEntries([
      ...attributes.map((name, index) => [name, attribute(index)]),
      ...variables.map(({ name }, index) => [name, variable(make, index)]),
    ]),
  };
}

/** A creature reads its own variables live, and those of others as last published. */
const memoryOf = (it: Being, run: Run) => (run.agent === it.agent ? it.agent : it.published);

/** The code of the project's variable of this index. */
function variable(make: VerbMaker, index: number): FunctionFactory {
  return (use) => {
    if (use.op.type.form !== "number") {
      return make.ofBeing((it, run) => {
        const slot = it.compiled.variablesByIndex[index];
        return slot ? memoryOf(it, run).read(slot) : use.blank;
      })(use);
    }
    const blank = use.blank as number;
    return make.numberOfBeing((it, run) => {
      const slot = it.compiled.variablesByIndex[index];
      if (slot) run.x = memoryOf(it, run).words[slot.index];
      else run.x = blank;
    })(use);
  };
}
