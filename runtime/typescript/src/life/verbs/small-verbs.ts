import { NONE } from "../../value.js";
import type { Message } from "../../watcher.js";
import { say } from "../../watcher.js";
import { dead, entity, missing } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { Deaths } from "../systems/deaths.js";
import type { Fire } from "../systems/fire.js";
import type { Riding } from "../systems/riding.js";
import type { VerbMaker } from "./verb-maker.js";

// What trees can name of deaths, fire and riding.

export function deathVerbs(make: VerbMaker, deaths: Deaths): Verbs {
  return {
    nodes: {
      suicide: make.action(({ who }) => deaths.suicide(who)),
      despawn: make.action(({ who }) => deaths.remove(who)),
    },
    properties: { dying: make.ofBeing((it) => it.phase === "dying") },
  };
}

export function fireVerbs(make: VerbMaker, fire: Fire): Verbs {
  return {
    nodes: {
      ignite: make.planned<{ seconds: number; damage: number; by: number }>(({ args, who }) => {
        const attacker = make.state.find(args.by);
        return () => fire.ignite(who, attacker, args.seconds, args.damage);
      }),
    },
    properties: { burning: make.ofBeing((it) => it.isBurning) },
  };
}

export function ridingVerbs(make: VerbMaker, riding: Riding): Verbs {
  return {
    nodes: {
      mount: make.planned(
        ({ self, who }) => self && riding.canMount(self, who) && (() => riding.mount(self, who)),
        ({ self, who, run }) => (self ? whyNoMount(self, who) : missing(run.agent.id)),
      ),
      dismount: make.action(({ self }) => riding.dismount(self)),
    },
    properties: { mount: make.ofBeing((it) => it.mount), rider: make.ofBeing((it) => it.rider) },
  };
}

function whyNoMount(rider: Being, mount: Being): Message {
  for (const each of [rider, mount]) {
    if (!each.isAlive) return dead(each.id);
    if (each.mount !== NONE) return say("{0} already rides {1}", entity(each.id), entity(each.mount));
    if (each.rider !== NONE) return say("{0} already rides {1}", entity(each.rider), entity(each.id));
  }
  return say("It cannot ride itself");
}
