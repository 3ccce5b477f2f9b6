import { pointAsText } from "../../type.js";
import type { Point3, Value } from "../../value.js";
import { distance, isSomewhere, NONE } from "../../value.js";
import type { Message } from "../../watcher.js";
import { say } from "../../watcher.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { Births } from "../systems/births.js";
import type { Condition } from "../systems/condition.js";
import type { Spawners } from "../systems/spawners.js";
import type { CreatureAction, VerbMaker } from "./verb-maker.js";
import { selfIn } from "./verb-maker.js";

/** What trees can name of spawning, and of the body that the game has made for a creature. */
export function birthVerbs(make: VerbMaker, births: Births, spawners: Spawners, condition: Condition): Verbs {
  const { state } = make;
  return {
    nodes: {
      spawn: make.planned<{ creature: string; at: Point3; rule?: string }>(
        (action) => {
          const { self } = action;
          const { creature, at, rule, ...starts } = action.args;
          state.content.creature(creature);
          const prepare = (born: Being) => {
            born.turn(self.facing.x, self.facing.y);
            for (const [variable, value] of Object.entries<Value>(starts))
              if (born.compiled.variables.has(variable)) condition.set(born, variable, value);
          };
          const fits =
            isSomewhere(at) && (state.surroundings.terrain.canStand(self.id, at, 0) || distance(self.at, at) === 0);
          if (!fits) return false;
          if (!rule) return storingSpawned(action, () => births.spawn(creature, at, { prepare }));
          return (
            spawners.hasRoom(rule) && storingSpawned(action, () => spawners.spawnUnder(rule, creature, at, prepare))
          );
        },
        ({ args }) => whyNoRoom(spawners, args.at, args.rule),
      ),
      convert: make.planned<{ creature: string; keep?: string[]; keepItems: boolean }>((action) => {
        const { creature, keep = [], keepItems } = action.args;
        state.content.creature(creature);
        return storingSpawned(action, () => births.convert(action.who, creature, keep, keepItems));
      }),
      setAnimation(site) {
        const [flag, on] = [site.argument<string>("flag"), site.argument<boolean>("on")];
        return {
          tick(run) {
            const self = selfIn(run);
            if (!self) return "failure";
            const [name, isOn] = [flag(run), on(run)];
            state.space?.setAnimation(self, name, isOn);
            state.game?.bodies?.setAnimation?.(self.id, name, isOn);
            return "success";
          },
        };
      },
    },
    properties: {
      creature: make.ofBeing((it) => it.creature),
      label: make.ofBeing((it) => it.label),
      born: make.ofBeing((it) => it.born / 1e6),
    },
    functions: {
      birthplace: make.ofBeing((it) => it.birthplace),
      hasTag: make.ofBeing((it, run, [, tag]) => it.hasTag(tag(run) as string)),
    },
  };
}

function whyNoRoom(spawners: Spawners, at: Point3, rule: string | undefined): Message {
  if (rule && !spawners.hasRoom(rule))
    return say("The rule `{0}` is at its cap of {1}", rule, String(spawners.mostUnder(rule)));
  if (isSomewhere(at)) return say("Nothing can stand at {0}", pointAsText(at));
  return say("It has no place to spawn at: the place is nowhere");
}

/** Wraps a spawn so that it writes the spawned creature to the key `into`, which holds none until then. */
function storingSpawned(
  { self, run: { agent }, site }: CreatureAction<unknown>,
  birth: () => Being | undefined,
): () => void {
  const into = site.slot("into");
  if (into) agent.write(into, NONE);
  return () => {
    const born = birth();
    if (!into || !born) return;
    agent.write(into, born.id);
    // The key may be a variable, and a save holds only one version of it.
    if (agent === self?.agent) self.publish();
  };
}
