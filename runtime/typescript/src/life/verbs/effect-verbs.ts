import { say } from "../../watcher.js";
import { dead, entity } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Effects } from "../systems/effects.js";
import { findEffect, isImmune } from "../systems/effects.js";
import type { VerbMaker } from "./verb-maker.js";

/** What trees can name of status effects. */
export function effectVerbs(make: VerbMaker, effects: Effects): Verbs {
  const { state } = make;
  return {
    nodes: {
      applyEffect: make.planned<{ effect: string; seconds?: number; by: number }>(
        ({ args, who }) => {
          const type = state.content.effect(args.effect);
          return (
            who.isAlive &&
            !isImmune(who, type) &&
            (() => effects.give(who, type, args.by, args.seconds ?? type.duration))
          );
        },
        ({ args, who }) => {
          const tag = state.content.effect(args.effect).immuneTags.find((each) => who.hasTag(each));
          return tag === undefined
            ? dead(who.id)
            : say("{0} is immune, since it has the tag `{1}`", entity(who.id), tag);
        },
      ),
      removeEffect: make.planned<{ effect: string }>(({ args, who }) => {
        const { name } = state.content.effect(args.effect);
        return () => effects.remove(who, name);
      }),
    },
    properties: { stunned: make.ofBeing((it) => effects.isStunned(it)) },
    functions: {
      hasEffect: make.ofBeing((it, run, [, name]) => findEffect(it, name(run) as string) !== undefined),
      effectStacks: make.ofBeing((it, run, [, name]) => findEffect(it, name(run) as string)?.stacks ?? 0),
    },
  };
}
