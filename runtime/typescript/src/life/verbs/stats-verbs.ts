import type { BundleRow } from "../../bundle/rows.js";
import type { Value } from "../../value.js";
import { say } from "../../watcher.js";
import { entity } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Modifier } from "../modifier.js";
import type { Condition } from "../systems/condition.js";
import type { ModifierTimers } from "../systems/modifier-timers.js";
import type { VerbMaker } from "./verb-maker.js";

/** What trees can name of variables, modifiers and the body. */
export function statsVerbs(make: VerbMaker, condition: Condition, timers: ModifierTimers): Verbs {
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
      height: make.ofBeing((it) => it.measure("height")),
      eyeHeight: make.ofBeing((it) => it.measure("eyeHeight")),
      ridingOffset: make.ofBeing((it) => it.measure("ridingOffset")),
      flying: make.ofBeing((it) => it.isAloft),
    },
  };
}

/** A project's attributes and variables, which hide the other properties of their names. */
export function projectProperties(make: VerbMaker, { attributes, variables }: BundleRow): Verbs {
  const variable = make.ofBeing((it, run, _args, { callee, blank }) => {
    const slot = it.compiled.variables.get(callee.name);
    // A creature reads its own variables live, and those of others as last published.
    const memory = run.agent === it.agent ? it.agent : it.published;
    return slot ? memory.read(slot) : blank;
  });
  return {
    properties: Object.fromEntries([
      ...attributes.map((name, index) => [name, make.ofBeing((it) => it.values[index])]),
      ...variables.map(({ name }) => [name, variable]),
    ]),
  };
}
